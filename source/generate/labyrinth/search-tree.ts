// The searches that the generator runs on its own drafts.

import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {without} from '../../maze/rooms.js';
import {critters} from '../../maze/rules/critters.js';
import {timed} from '../../maze/rules/timed.js';
import {algorithms, flood} from '../../search/algorithms.js';
import {NO_PARENT} from '../../search/graph.js';
import {run} from '../../solve/run.js';
import type {Task} from '../../support/task.js';

/** The depth of a room that is out of reach. It is below every real depth. */
const UNREACHED = -1;

/** The breadth-first tree of all the rooms that can be reached from the start. */
export type SearchTree = {
	/** The rooms reached, each after its parent. */
	readonly order: Int32Array;
	/** By room: the room that it was reached from. `NO_PARENT` for the start and for rooms out of reach. */
	readonly parents: Int32Array;
	/** By room: the steps from the start, or `UNREACHED`. */
	readonly depths: Int32Array;
};

/** Only for a maze in which nothing moves or changes, so that each node of the search is just a room. */
export function* searchTreeOf(maze: Maze): Task<SearchTree> {
	const order = new Int32Array(maze.cells.length);
	const parents = new Int32Array(maze.cells.length).fill(NO_PARENT);
	const depths = new Int32Array(maze.cells.length).fill(UNREACHED);
	let count = 0;
	function added(room: number, parent: number): void {
		order[count] = room;
		count += 1;
		parents[room] = parent;
		depths[room] = parent === NO_PARENT ? 0 : depths[parent]! + 1;
	}
	yield* run(new Rules(maze), flood, {observe: () => ({added})});
	return {order: order.subarray(0, count), parents, depths};
}

/** The rooms from the start to `end`. */
export function pathTo({parents, depths}: SearchTree, end: number): Int32Array {
	const path = new Int32Array(depths[end]! + 1);
	for (let room = end; room !== NO_PARENT; room = parents[room]!) path[depths[room]!] = room;
	return path;
}

/** The steps of a shortest way, or undefined if there is none. */
export function* shortestLength(maze: Maze): Task<number | undefined> {
	const solving = yield* run(new Rules(maze), algorithms.bfs);
	return solving.route()?.actions.length;
}

/** A length that no way is shorter than. It leaves out all that depends on the turn, so the search has far fewer states. */
export function* lowerBound(maze: Maze): Task<number> {
	const timeless = without(without(maze, critters), timed);
	const length = yield* shortestLength({...timeless, wait: false});
	return length ?? Infinity;
}
