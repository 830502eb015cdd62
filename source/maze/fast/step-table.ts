// The rules of a maze without actors, as one byte a state. `Sweep` reads this in place of a call for each move.

import type {Task} from '../../support/task.js';
import {Cell, cellsOf} from '../cells.js';
import type {Rules} from '../maze-rules.js';
import {neighbour, type Size} from '../maze.js';
import {Action, directions} from '../moves.js';
import {actsOnEntry, doesMoreThan, entryMasks, hooks, specialRoomTypes, typeOf} from '../rooms.js';
import {FEW_LAYERS, type StateSpace} from '../state-space.js';
import {ASK_RULES} from './room-bits.js';

/** Filling the table pauses after this many rooms. */
const ROOMS_A_SLICE = 2 ** 21;
/** With fewer rooms than this, making the table of pairs would take longer than it saves. */
const FEWEST_ROOMS_FOR_PAIRS = 200_000;
/** Of many layers a search meets only some, so filling them all is worth it only up to this many states. */
const MOST_STATES_IN_MANY_LAYERS = 2 ** 26;

/** By cell: 1 if the moves out of it may be anything but the four steps and a wait. */
const hasSpecialExits = doesMoreThan('cost', 'bars', 'shuts', 'refusesWaiting');

export function fitsStepTable({rules, isDense, layers, capacity}: StateSpace): boolean {
	if (!isDense || rules.actorGroups.length > 0) return false;
	return layers <= FEW_LAYERS || capacity <= MOST_STATES_IN_MANY_LAYERS;
}

/**
 * Gives each state the bit `1 << action` for each step or wait that can lead to it from the turn before. It gets ASK_RULES
 * if it is a goal, or if any move out of it may be more than such a step.
 */
export function* fillStepTable(space: StateSpace, table: Uint8Array): Task<void> {
	const {rules} = space;
	const {cells, extraGoals = []} = rules.maze;
	for (let layer = 0; layer < space.layers; layer++) {
		const firstState = space.stateIn(layer, 0);
		const layerTable = table.subarray(firstState, firstState + cells.length);
		const {turn, world} = space.positionOf(space.stepBefore(firstState, Action.wait));
		yield* translate(cells, layerTable, bytesByCell(rules, turn, world));
		markEdges(rules.maze, layerTable);
		markBesideActingRooms(rules, layerTable);
		for (const goal of extraGoals) layerTable[goal]! |= ASK_RULES;
	}
}

/** The byte of each cell, for the move that follows `turn` moves. */
function bytesByCell(rules: Rules, turn: number, world: number): number[] {
	const now = rules.now(turn, world);
	const bytes: number[] = [];
	for (let cell = 0; cell < entryMasks.length; cell++) {
		let byte = hooks.shuts[cell]?.(cell, now) ? 0 : entryMasks[cell]!;
		if (rules.maze.wait && !hooks.refusesWaiting[cell]) byte |= 1 << Action.wait;
		if (hasSpecialExits[cell] || cell === Cell.goal) byte |= ASK_RULES;
		bytes.push(byte);
	}
	return bytes;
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

/** A move from beside a switch, a key or ice may change the world or go farther. */
function markBesideActingRooms({maze, census}: Rules, table: Uint8Array): void {
	const {cells} = maze;
	const actingCells = specialRoomTypes.flatMap(cellsOf).filter(cell => actsOnEntry[cell] && census.count(cell) > 0);
	for (const cell of actingCells) {
		for (let room = cells.indexOf(cell); room >= 0; room = cells.indexOf(cell, room + 1)) {
			for (const direction of directions) {
				const beside = neighbour(maze, room, direction);
				if (beside >= 0) table[beside]! |= ASK_RULES;
			}
		}
	}
}

/** Writes the byte of each cell into the table. A large maze is done four cells at a time, and the rest one by one. */
function* translate(cells: Uint8Array, table: Uint8Array, bytes: readonly number[]): Task<void> {
	const doneInFours = cells.length < FEWEST_ROOMS_FOR_PAIRS ? 0 : cells.length - (cells.length % 4);
	if (doneInFours > 0) {
		const from = new DataView(cells.buffer, cells.byteOffset, doneInFours);
		const to = new DataView(table.buffer, table.byteOffset, doneInFours);
		const pairs = pairTable(bytes);
		for (let first = 0; first < doneInFours; first += ROOMS_A_SLICE) {
			yield first;
			translateFours(from, to, pairs, first, Math.min(first + ROOMS_A_SLICE, doneInFours));
		}
	}
	for (let room = doneInFours; room < cells.length; room++) table[room] = bytes[cells[room]!]!;
}

function translateFours(from: DataView, to: DataView, pairs: Uint16Array, start: number, end: number): void {
	for (let index = start; index < end; index += 4) {
		const four = from.getInt32(index, true);
		const lowPair = pairs[four & 0xffff]!;
		const highPair = pairs[four >>> 16]!;
		to.setInt32(index, lowPair | (highPair << 16), true);
	}
}

/** The bytes of two cells side by side. */
function pairTable(bytes: readonly number[]): Uint16Array {
	const pairs = new Uint16Array(2 ** 16);
	const cells = [...bytes.keys()].filter(cell => typeOf(cell) !== undefined);
	for (const high of cells) {
		for (const low of cells) pairs[(high << 8) | low] = (bytes[high]! << 8) | bytes[low]!;
	}
	return pairs;
}
