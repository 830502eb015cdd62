import type {Graph} from '../search/graph.js';
import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {Cell} from './cells.js';
import type {Rules} from './maze-rules.js';
import {neighbour} from './maze.js';
import {directions, isDirection, opposite, type Action} from './moves.js';
import {isSlippery} from './slides.js';

/**
 * The graph of a maze in which nothing changes, with its edges turned round. A node is a room, and the start is one
 * more, with an edge to each goal. It is for one breadth-first search: each group of pads is listed only once.
 */
export function reversedGraph(rules: Rules, order: readonly Action[] = directions): Graph {
	if (rules.layers > 1 || rules.hasCosts) {
		const reason = rules.hasCosts
			? 'with mud, the first meeting need not be on the cheapest way'
			: `the state in which the way ends is not known, since it depends on ${listed(rules.changing.map(({changes}) => changes!))}`;
		throw new MazeError(`this maze cannot be searched from its goals: ${reason}`);
	}
	const {cells} = rules.maze;
	const offered = new Set<Int32Array>();
	const canBeStoodIn = (room: number): boolean =>
		room === rules.maze.start || (room >= 0 && cells[room] !== Cell.wall && !rules.whyShut(room, 0, 0));
	return {
		start: cells.length,
		isGoal: () => false,
		forEachEdge(room, visit) {
			if (room === cells.length) return void rules.goals.some(goal => visit(goal, 0, 0));
			const offer = (from: number, back: Action): boolean | void => {
				const pads = back === opposite(back) ? undefined : rules.linkedPads(from);
				if (pads === undefined) return visit(from, 1, back);
				return !offered.has(pads) && offered.add(pads) && pads.some(pad => visit(pad, 1, back));
			};
			const comeFrom = (_room: number, back: Action, beside: number): boolean => {
				const action = opposite(back);
				if (beside < 0 || rules.refusal(beside, room, action, 0, 0) || rules.landing(room, action, 0, 0) !== room)
					return false;
				// A slide that ends here may have begun on any room of the ice behind, or just beyond it.
				for (let from = beside; canBeStoodIn(from); from = neighbour(rules.maze, from, back)) {
					if (offer(from, back)) return true;
					if (!isSlippery(rules.maze, from) || !isDirection(back)) break;
				}
				return false;
			};
			if (!rules.forEachStepOff(room, comeFrom, order)) rules.forEachOtherAction(room, comeFrom);
		},
	};
}
