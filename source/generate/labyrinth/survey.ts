import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {without} from '../../maze/rooms.js';
import {critters} from '../../maze/rules/critters.js';
import {timed} from '../../maze/rules/timed.js';
import {algorithms, flood} from '../../search/algorithms.js';
import type {Observer} from '../../search/search.js';
import {run} from '../../solve/run.js';
import type {Task} from '../../support/task.js';

/** The breadth-first tree from the start of a maze in which nothing moves or changes. */
export type Survey = {
	/** The rooms reached, each after its parent. */
	readonly order: Int32Array;
	/** -1 for the start and for rooms out of reach. */
	readonly parents: Int32Array;
	/** Steps from the start; -1 for rooms out of reach. */
	readonly depths: Int32Array;
};

export function* survey(maze: Maze): Task<Survey> {
	const order = new Int32Array(maze.cells.length);
	const parents = new Int32Array(maze.cells.length).fill(-1);
	const depths = new Int32Array(maze.cells.length).fill(-1);
	let count = 0;
	// With no clock and no gates, a state is a room.
	const added: Observer['added'] = (room, parent) => {
		order[count++] = room;
		parents[room] = parent;
		depths[room] = parent < 0 ? 0 : depths[parent]! + 1;
	};
	yield* run(new Rules(maze), flood, {observe: () => ({added})});
	return {order: order.subarray(0, count), parents, depths};
}

/** The rooms from the start to `end`. */
export function wayTo({parents, depths}: Survey, end: number): Int32Array {
	const way = new Int32Array(depths[end]! + 1);
	for (let room = end; room >= 0; room = parents[room]!) way[depths[room]!] = room;
	return way;
}

/** Undefined if there is no way. */
export function* shortestLength(maze: Maze): Task<number | undefined> {
	return (yield* run(new Rules(maze), algorithms.bfs)).route()?.actions.length;
}

/** A length that no way is shorter than. It leaves out what moves, so the search has far fewer states. */
export function* lowerBound(maze: Maze): Task<number> {
	return (yield* shortestLength({...[critters, timed].reduce(without, maze), wait: false})) ?? Infinity;
}
