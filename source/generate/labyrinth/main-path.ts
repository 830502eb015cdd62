import {NO_ROOM} from '../../maze/maze.js';
import {Action, opposite} from '../../maze/moves.js';
import type {Task} from '../../support/task.js';
import {isTimeToPause, type Draft, type Passage} from './draft.js';
import {pathTo, searchTreeOf, type SearchTree} from './search-tree.js';

/**
 * The one path from start to goal through a draft that has no loops yet. Every other room is on a side branch of it.
 * A "step" of the main path is an index into `rooms`: the start is step 0.
 */
export type MainPath = SearchTree & {
	readonly rooms: Int32Array;
	/** By room: the step at which its side branch leaves the main path. For a room on the path, its own step. */
	readonly branchSteps: Int32Array;
};

/** A walled passage whose opening would make another way from step `leaves` of the main path to the later step `rejoins`. */
export type Bypass = Passage & {
	/** The junction at the passage's other end. */
	readonly to: number;
	readonly leaves: number;
	readonly rejoins: number;
	/** How much longer that way is than the main path; below 0 for a short cut. */
	readonly extraSteps: number;
};

export function* mainPathOf(draft: Draft, goal: number): Task<MainPath> {
	const tree = yield* searchTreeOf(draft.maze);
	const {order, parents, depths} = tree;
	const rooms = pathTo(tree, goal);
	const branchSteps = new Int32Array(parents.length);
	for (let index = 0; index < order.length; index++) {
		const room = order[index]!;
		const depth = depths[room]!;
		const isOnPath = rooms[depth] === room;
		branchSteps[room] = isOnPath ? depth : branchSteps[parents[room]!]!;
		if (isTimeToPause(index)) yield index;
	}
	return {...tree, rooms, branchSteps};
}

/** How far down its side branch a room is: 0 for a room on the main path. */
export function stepsOffPath({depths, branchSteps}: MainPath, room: number): number {
	return depths[room]! - branchSteps[room]!;
}

/** Every bypass between two empty junctions. */
export function* bypassesOf(draft: Draft, mainPath: MainPath): Task<Bypass[]> {
	const {junctions} = draft;
	const {branchSteps} = mainPath;
	const bypasses: Bypass[] = [];

	function add(from: number, direction: Action, to: number): void {
		const leaves = branchSteps[from]!;
		const rejoins = branchSteps[to]!;
		const length = stepsOffPath(mainPath, from) + junctions.distance(from, to) + stepsOffPath(mainPath, to);
		bypasses.push({from, direction, to, leaves, rejoins, extraSteps: length - (rejoins - leaves)});
	}

	function consider(here: number, direction: Action): void {
		const next = junctions.next(here, direction);
		if (next === NO_ROOM || branchSteps[here] === branchSteps[next] || draft.isOpen(here, direction)) return;
		if (!draft.isEmpty(here) || !draft.isEmpty(next)) return;
		if (branchSteps[here]! < branchSteps[next]!) add(here, direction, next);
		else add(next, opposite(direction), here);
	}

	for (let index = 0; index < junctions.all.length; index++) {
		// Looking only down and right meets each passage once.
		consider(junctions.all[index]!, Action.down);
		consider(junctions.all[index]!, Action.right);
		if (isTimeToPause(index)) yield index;
	}
	return bypasses;
}

/** Whether a room of the main path is not plain corridor: it is an end, a pad, an elevator or a gap in the outer wall. */
export function isSpecial(draft: Draft, room: number): boolean {
	return !draft.isEmpty(room) || !draft.junctions.isInside(room);
}
