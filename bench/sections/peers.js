import {carved, randomWalls} from '../inputs.js';
import {inRounds, median, ms, program, table, timed, times} from '../measure.js';

const ours = ['amaze-bfs', 'amaze-astar'];
const solvers = [...ours, 'pathfinding-astar', 'pathfinding-bfs', 'easystarjs', 'fast-astar', 'l1-path-finder'];
const otherAStars = ['pathfinding-astar', 'easystarjs', 'fast-astar', 'l1-path-finder'];

/** The first solve of a fresh process includes compiling the solver; the later ones do not. */
const timings = {
	first: rounds => rounds[0].milliseconds,
	later: rounds => median(rounds.slice(2).map(({milliseconds}) => milliseconds)),
};

export async function peers() {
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
			const ratio = Math.min(...medians.slice(ours.length)) / Math.min(...medians.slice(0, ours.length));
			const cells = medians.map((value, index) => (value === Infinity ? `wrong (${lengths[index]})` : ms(value)));
			const bestAStar = Math.min(...otherAStars.map(solver => medians[solvers.indexOf(solver)]));
			const aStarRatio = bestAStar / medians[solvers.indexOf('amaze-astar')];
			rows.push([`${name}, ${lengths[0]} steps`, which, ...cells, times(ratio), times(aStarRatio)]);
		}
	}
	table('Build and solve 1001×1001', ['maze', 'solve', ...solvers, 'best to best', 'A* to best A*'], rows);
}
