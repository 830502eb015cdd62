// The rules of a maze that never changes, as one byte a room. `Sweep` reads this in place of a call for each move.

import type {Task} from '../../support/task.js';
import {Cell} from '../cells.js';
import type {Rules} from '../maze-rules.js';
import type {Size} from '../maze.js';
import {doesMoreThan, entryMasks, typeOf} from '../rooms.js';
import {ASK_RULES} from './room-bits.js';

/** Filling the table pauses after this many rooms. */
const ROOMS_A_SLICE = 2 ** 21;
/** With fewer rooms than this, making the table of pairs would take longer than it saves. */
const FEWEST_ROOMS_FOR_PAIRS = 200_000;

const hasSpecialExits = doesMoreThan('cost', 'bars', 'refusesWaiting');
const byteOfCell = entryMasks.map((mask, cell) =>
	hasSpecialExits[cell] || cell === Cell.goal ? mask | ASK_RULES : mask,
);

/** The table can leave a room's exits to the rules, but not the move into a room. That must be a step and no more. */
export function fitsStepTable(rules: Rules): boolean {
	const neverChanges = rules.layers === 1 && rules.actorGroups.length === 0;
	return neverChanges && rules.roomsDoOnly(['cost', 'bars', 'refusesWaiting', 'sharesExits', 'rides']);
}

/**
 * Gives each room the bit `1 << direction` for each direction in which it can be entered, and ASK_RULES if it is a goal
 * or its exits are anything but the four rooms beside it.
 */
export function* fillStepTable(rules: Rules, table: Uint8Array): Task<void> {
	const {cells, extraGoals = []} = rules.maze;
	for (let first = 0; first < cells.length; first += ROOMS_A_SLICE) {
		if (first > 0) yield first;
		translate(cells.subarray(first, first + ROOMS_A_SLICE), table.subarray(first));
	}
	markEdges(rules.maze, table);
	for (const goal of extraGoals) table[goal]! |= ASK_RULES;
}

/** A move from the edge of a floor may wrap. */
function markEdges({rows, cols, floors}: Size, table: Uint8Array): void {
	for (let floor = 0; floor < floors; floor++) {
		const corner = floor * rows * cols;
		for (let col = 0; col < cols; col++) {
			table[corner + col]! |= ASK_RULES;
			table[corner + (rows - 1) * cols + col]! |= ASK_RULES;
		}
		for (let row = 0; row < rows; row++) {
			table[corner + row * cols]! |= ASK_RULES;
			table[corner + row * cols + cols - 1]! |= ASK_RULES;
		}
	}
}

/** Writes the byte of each cell into the table. A large maze is done four cells at a time, and the rest one by one. */
function translate(cells: Uint8Array, table: Uint8Array): void {
	const doneInFours = cells.length < FEWEST_ROOMS_FOR_PAIRS ? 0 : cells.length - (cells.length % 4);
	if (doneInFours > 0) {
		const from = new DataView(cells.buffer, cells.byteOffset, doneInFours);
		const to = new DataView(table.buffer, table.byteOffset, doneInFours);
		translateFours(from, to, pairTable());
	}
	for (let room = doneInFours; room < cells.length; room++) table[room] = byteOfCell[cells[room]!]!;
}

function translateFours(from: DataView, to: DataView, pairs: Uint16Array): void {
	const end = from.byteLength;
	for (let index = 0; index < end; index += 4) {
		const four = from.getInt32(index, true);
		const lowPair = pairs[four & 0xffff]!;
		const highPair = pairs[four >>> 16]!;
		to.setInt32(index, lowPair | (highPair << 16), true);
	}
}

let bytesOfPair: Uint16Array | undefined;

/** `byteOfCell` for two cells side by side, made when it is first needed. */
function pairTable(): Uint16Array {
	if (bytesOfPair) return bytesOfPair;
	bytesOfPair = new Uint16Array(2 ** 16);
	const cells = [...byteOfCell.keys()].filter(cell => typeOf(cell) !== undefined);
	for (const high of cells) {
		for (const low of cells) bytesOfPair[(high << 8) | low] = (byteOfCell[high]! << 8) | byteOfCell[low]!;
	}
	return bytesOfPair;
}
