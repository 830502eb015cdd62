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

/** Two stacks. The last patch of `past` is the next to be undone, and the last of `future` the next to be redone. */
export type History = {readonly past: readonly Patch[]; readonly future: readonly Patch[]};

/** The version that undo or redo comes to, and the history as seen from there. */
export type Restored = {readonly version: Version; readonly history: History};

export const emptyHistory: History = {past: [], future: []};

/** The history after a change. What could have been redone is dropped. */
export function recordChange(history: History, before: Version, after: Maze): History {
	const past = [...history.past, patchToRestore(before, after)];
	return {past: withoutOldest(past), future: []};
}

/** Undefined if there is nothing to undo. */
export function stepBack({past, future}: History, current: Version): Restored | undefined {
	const patch = past.at(-1);
	if (patch === undefined) return undefined;
	const {version, reverse} = swap(current, patch);
	return {version, history: {past: past.slice(0, -1), future: [...future, reverse]}};
}

/** Undefined if there is nothing to redo. */
export function stepForward({past, future}: History, current: Version): Restored | undefined {
	const patch = future.at(-1);
	if (patch === undefined) return undefined;
	const {version, reverse} = swap(current, patch);
	return {version, history: {past: [...past, reverse], future: future.slice(0, -1)}};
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
	const {rows, cols, floors} = patch.mazeWithoutCells;
	const roomCount = rows * cols * floors;
	const cells = roomCount === from.cells.length ? new Uint8Array(from.cells) : new Uint8Array(roomCount);
	cells.set(patch.cells, patch.firstRoom);
	return {maze: {...patch.mazeWithoutCells, cells}, cursor: patch.cursor, revision: patch.revision};
}

/** The newest patch stays, however large it is. */
function withoutOldest(patches: readonly Patch[]): readonly Patch[] {
	let rooms = patches.reduce((sum, patch) => sum + patch.cells.length, 0);
	let dropped = 0;
	while (rooms > MOST_ROOMS && dropped < patches.length - 1) {
		rooms -= patches[dropped]!.cells.length;
		dropped += 1;
	}
	return dropped === 0 ? patches : patches.slice(dropped);
}
