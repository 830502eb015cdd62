// Players that do not think. A puzzle is as hard as it is unlikely to fall to them.
import type {Random} from '../../support/random.js';
import type {Chart} from './chart.js';

/** How little a walker wants a room, given how often it has been there and how far off the goal is as the crow flies. */
export type Walker = (visits: number, distance: number) => number;

export const wanderer: Walker = visits => visits;

/** Two ways of heading for the goal: among the rooms entered least, and until the way there is worn out. */
export const homers: readonly Walker[] = [
	(visits, distance) => 1000 * visits + distance,
	(visits, distance) => 2 * visits + distance,
];

/** What a run may cost and still count as a win: a quarter over par. */
const allowanceOf = (par: number): number => Math.ceil((5 * par) / 4);

/** Of some runs: how many won, and how many came within a quarter of par of doing so. */
export function tryWalker(
	chart: Chart,
	walker: Walker,
	runs: number,
	random: Random,
): {wins: number; nearMisses: number} {
	const {rooms, toGoal, par, rules, crowFlights} = chart;
	const {firstEdges, targets, costs} = chart.graph;
	const visits = Array<number>(rules.maze.cells.length);
	const allowance = allowanceOf(par);
	let [wins, nearMisses] = [0, 0];
	for (let run = 0; run < runs; run++) {
		visits.fill(0);
		let [node, spent, nearest] = [0, 0, par];
		// A run is given up as soon as not even perfect play could save it.
		while (spent + toGoal[node]! <= allowance && (nearest = Math.min(nearest, toGoal[node]!)) > 0) {
			visits[rooms[node]!]!++;
			let chosen = firstEdges[node]!;
			for (let edge = chosen, least = Infinity, ties = 0; edge < firstEdges[node + 1]!; edge++) {
				const dislike = walker(visits[rooms[targets[edge]!]!]!, crowFlights[rooms[targets[edge]!]!]!);
				if (dislike < least) {
					chosen = edge;
					least = dislike;
					ties = 1;
				} else if (dislike === least && random.below(++ties) === 0) chosen = edge;
			}

			node = targets[chosen]!;
			spent += costs[chosen]!;
		}
		if (nearest === 0) wins++;
		else if (4 * nearest <= par) nearMisses++;
	}
	return {wins, nearMisses};
}
