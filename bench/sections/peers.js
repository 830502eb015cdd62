import {carved, randomWalls} from '../inputs.js';
import {inRounds, median, ms, program, table, target, timed, times} from '../measure.js';

const solvers = ['amaze', 'pathfinding-astar', 'pathfinding-bfs', 'easystarjs', 'fast-astar'];

export default async function peers() {
	const rows = [];
	for (const [name, file] of Object.entries({
		perfect: carved(1001),
		braided: carved(1001, 50),
		'25% random walls': randomWalls(1001),
	})) {
		const solveWith = solver => () =>
			JSON.parse(
				timed(process.execPath, [program('solve-with.js'), solver, file])
					.stdout.trim()
					.split('\n')
					.at(-1),
			);
		const runs = await inRounds(7, solvers.map(solveWith));
		const {steps} = runs[0][0];
		if (steps === null || runs[2][0].steps !== steps)
			throw new Error(`${name}: amaze and breadth-first pathfinding disagree`);
		// A solver with another length has no time.
		const medians = runs.map(each =>
			each.every(run => run.steps === steps) ? median(each.map(run => run.milliseconds)) : Infinity,
		);
		const ratio = Math.min(...medians.slice(1)) / medians[0];
		const cells = medians.map((value, index) => (value === Infinity ? `wrong (${runs[index][0].steps})` : ms(value)));
		rows.push([name, steps, ...cells, times(ratio), target(ratio >= 10, '10×')]);
	}
	table('Build and solve 1001×1001', ['maze', 'steps', ...solvers, 'faster than the best peer', 'target'], rows);
}
