import {carved, randomWalls} from '../inputs.js';
import {inRounds, median, ms, program, table, target, timed, times} from '../measure.js';

const solvers = ['amaze', 'pathfinding-astar', 'pathfinding-bfs', 'easystarjs', 'fast-astar'];

/** The first solve of a fresh process includes compiling the solver; the later ones do not. */
const timings = {
	first: rounds => rounds[0].milliseconds,
	later: rounds => median(rounds.slice(2).map(({milliseconds}) => milliseconds)),
};

export default async function peers() {
	const mazes = {perfect: carved(1001), braided: carved(1001, 50), '25% random walls': randomWalls(1001)};
	const rows = [];
	for (const [name, file] of Object.entries(mazes)) {
		const solveWith = solver => () =>
			JSON.parse(timed(process.execPath, [program('solve-with.js'), solver, file, '5']).stdout);
		const processes = await inRounds(5, solvers.map(solveWith));
		const lengths = processes.map(each => [...new Set(each.flat().map(({steps}) => steps))].join());
		if (lengths[0] !== lengths[solvers.indexOf('pathfinding-bfs')])
			throw new Error(`${name}: the shortest lengths differ`);
		for (const [which, timeOf] of Object.entries(timings)) {
			// A solver with another length has no time.
			const medians = processes.map((each, index) =>
				lengths[index] === lengths[0] ? median(each.map(timeOf)) : Infinity,
			);
			const ratio = Math.min(...medians.slice(1)) / medians[0];
			const cells = medians.map((value, index) => (value === Infinity ? `wrong (${lengths[index]})` : ms(value)));
			rows.push([`${name}, ${lengths[0]} steps`, which, ...cells, times(ratio), target(ratio >= 10, '10×')]);
		}
	}
	table('Build and solve 1001×1001', ['maze', 'solve', ...solvers, 'faster', 'target'], rows);
}
