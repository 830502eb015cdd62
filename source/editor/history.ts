// Undo and redo. A step holds only the run of rooms that it changed, so a thousand small changes to a large maze take
// little memory. Nothing here changes its arguments.

import type {Maze, Place} from '../maze/maze.js';

/** The oldest steps are forgotten once all the steps together hold more rooms than this. */
const MOST_ROOMS = 200_000_000;

/** A maze at one point of its editing. Two versions with the same revision have the same maze. */
export type Version = {readonly maze: Maze; readonly cursor: Place; readonly revision: number};

/**
 * How to get a version back from the one next to it in the history. To get `..#.#.` back from `......`, the patch
 * holds the cells `#.#` and a `firstRoom` of 2. If the two differ in their number of rooms, it holds every cell.
 */
type Patch = {
	readonly mazeWithoutCells: Omit<Maze, 'cells'>;
	readonly cells: Uint8Array;
	readonly firstRoom: number;
	readonly cursor: Place;
	readonly revision: number;
};

/** A stack as a linked list, so that a push or a pop copies nothing. Undefined is the empty stack. */
type Stack = {
	readonly top: Patch;
	readonly below: Stack | undefined;
	/** How many rooms all its patches hold together. */
	readonly rooms: number;
};

/** The top of `past` is the next patch to be undone, and the top of `future` the next to be redone. */
export type History = {readonly past: Stack | undefined; readonly future: Stack | undefined};

/** The version that undo or redo comes to, and the history as seen from there. */
export type Restored = {readonly version: Version; readonly history: History};

export const emptyHistory: History = {past: undefined, future: undefined};

/** The history after a change. What could have been redone is dropped. */
export function recordChange(history: History, before: Version, after: Maze): History {
	const past = push(history.past, patchToRestore(before, after));
	return {past: withoutOldest(past), future: undefined};
}

/** Like `recordChange`, but one undo takes back this change and the last. This one must keep the maze's size. */
export function extendLastChange(history: History, before: Version, after: Maze): History {
	if (history.past === undefined) return recordChange(history, before, after);
	const {top, below} = history.past;
	const merged = mergePatches(top, patchToRestore(before, after), before.maze);
	return {past: withoutOldest(push(below, merged)), future: undefined};
}

/** Undefined if there is nothing to undo. */
export function stepBack({past, future}: History, current: Version): Restored | undefined {
	if (past === undefined) return undefined;
	const {version, reverse} = swap(current, past.top);
	return {version, history: {past: past.below, future: push(future, reverse)}};
}

/** Undefined if there is nothing to redo. */
export function stepForward({past, future}: History, current: Version): Restored | undefined {
	if (future === undefined) return undefined;
	const {version, reverse} = swap(current, future.top);
	return {version, history: {past: push(past, reverse), future: future.below}};
}

function push(below: Stack | undefined, top: Patch): Stack {
	return {top, below, rooms: (below?.rooms ?? 0) + top.cells.length};
}

/** Applies a patch, and makes the one that reverses it. Both put the cursor where the change was made. */
function swap(current: Version, patch: Patch): {version: Version; reverse: Patch} {
	const version = applyPatch(patch, current.maze);
	const reverse = patchToRestore({...current, cursor: patch.cursor}, version.maze);
	return {version, reverse};
}

function patchToRestore(wanted: Version, from: Maze): Patch {
	const {cells, ...mazeWithoutCells} = wanted.maze;
	let firstRoom = 0;
	let end = cells.length;
	const fromCells = from.cells;
	if (cells.length === fromCells.length) {
		while (firstRoom < end && cells[firstRoom] === fromCells[firstRoom]) firstRoom += 1;
		while (end > firstRoom && cells[end - 1] === fromCells[end - 1]) end -= 1;
	}
	// A view of the old cells would keep all of them in memory, so this is a copy.
	const changed = new Uint8Array(cells.subarray(firstRoom, end));
	return {mazeWithoutCells, cells: changed, firstRoom, cursor: wanted.cursor, revision: wanted.revision};
}

function applyPatch(patch: Patch, from: Maze): Version {
	const roomCount = roomCountOf(patch);
	const cells = roomCount === from.cells.length ? new Uint8Array(from.cells) : new Uint8Array(roomCount);
	cells.set(patch.cells, patch.firstRoom);
	return {maze: {...patch.mazeWithoutCells, cells}, cursor: patch.cursor, revision: patch.revision};
}

/** How many rooms there are in the maze that a patch restores. */
function roomCountOf({mazeWithoutCells: {rows, cols, floors}}: Patch): number {
	return rows * cols * floors;
}

/** One patch that undoes two changes in a row. `between` is the maze after the earlier and before the later. */
function mergePatches(earlier: Patch, later: Patch, between: Maze): Patch {
	const holdsEveryCell = earlier.cells.length === roomCountOf(earlier);
	if (holdsEveryCell) return {...earlier, cursor: later.cursor};
	const firstRoom = Math.min(earlier.firstRoom, later.firstRoom);
	const end = Math.max(earlier.firstRoom + earlier.cells.length, later.firstRoom + later.cells.length);
	const cells = new Uint8Array(between.cells.subarray(firstRoom, end));
	cells.set(earlier.cells, earlier.firstRoom - firstRoom);
	return {...earlier, cells, firstRoom, cursor: later.cursor};
}

/** The newest patch stays, however large it is. */
function withoutOldest(stack: Stack): Stack | undefined {
	if (stack.rooms <= MOST_ROOMS) return stack;
	const newestFirst = [stack.top];
	let rooms = stack.top.cells.length;
	for (let older = stack.below; older !== undefined; older = older.below) {
		rooms += older.top.cells.length;
		if (rooms > MOST_ROOMS) break;
		newestFirst.push(older.top);
	}
	let kept: Stack | undefined;
	for (const patch of newestFirst.toReversed()) kept = push(kept, patch);
	return kept;
}
