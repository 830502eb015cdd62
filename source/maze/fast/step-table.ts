import type {Visit} from '../../search/graph.js';
import type {Task} from '../../support/task.js';
import {Cell} from '../cells.js';
import type {Rules} from '../maze-rules.js';
import type {Action} from '../moves.js';
import {doesMoreThan, entryCosts, entryMasks, hooks, typeOf} from '../rooms.js';
import type {StateSpace} from '../state-space.js';
import {ASK_RULES} from './room-bits.js';

const SLICE = 2 ** 21;

/** The rooms whose moves in or out are more than a step to the next room. */
const needsRules = doesMoreThan('cost', 'bars', 'refusesWaiting');
/** Of those, the rooms that the step table cannot hold at all, since it is the move into them that is special. */
const defeatsTable = doesMoreThan('cost', 'bars', 'refusesWaiting', 'sharesExits', 'rides');

const byteOfCell = entryMasks.map((mask, cell) => (needsRules[cell] || cell === Cell.goal ? mask | ASK_RULES : mask));

export const fitsStepTable = ({layers, actors, census}: Rules): boolean =>
	layers === 1 && actors.length === 0 && !defeatsTable.some((defeats, cell) => defeats && census.count(cell) > 0);

/**
 * The rules of a maze that never changes, as one byte a room, for a search to use in place of a call per move.
 * Bit `d` says that the room can be entered by moving in direction `d`.
 */
export function* fillStepTable(rules: Rules, table: Uint8Array): Task<void> {
	const {cells, rows, cols, floors, extraGoals = []} = rules.maze;
	for (let first = 0; first < cells.length; first += SLICE) {
		if (first > 0) yield first;
		translate(cells.subarray(first, first + SLICE), table.subarray(first));
	}
	for (let floor = 0; floor < floors; floor++) {
		const first = floor * rows * cols;
		for (let col = 0; col < cols; col++) {
			table[first + col]! |= ASK_RULES;
			table[first + (rows - 1) * cols + col]! |= ASK_RULES;
		}
		for (let row = 0; row < rows; row++) {
			table[first + row * cols]! |= ASK_RULES;
			table[first + row * cols + cols - 1]! |= ASK_RULES;
		}
	}
	for (const goal of extraGoals) table[goal]! |= ASK_RULES;
}

/** The rooms that have more exits than the four beside them. */
const hasFarExits = hooks.sharesExits.map((shares, cell) => Boolean(shares ?? hooks.rides[cell]));

/** The same bytes read straight from the cells: a short cut to the edges of most rooms, for any search. */
export class PlainSteps {
	private readonly offsets: Int32Array;
	private readonly rules: Rules;

	private constructor(
		private readonly space: StateSpace,
		private readonly order: readonly Action[],
	) {
		this.rules = space.rules;
		const {cols} = space.rules.maze;
		this.offsets = Int32Array.of(-cols, cols, -1, 1);
	}

	/** Undefined where a step on to plain floor is more than a room and a turn on. */
	static of(space: StateSpace, order: readonly Action[]): PlainSteps | undefined {
		const {maze, chasers} = space.rules;
		const isSimple = space.isDense && space.horizon === Infinity && !maze.wait && chasers.length === 0;
		return isSimple ? new PlainSteps(space, order) : undefined;
	}

	/** Gives false for a state whose exits the rules must list. */
	forEachEdge(state: number, room: number, visit: Visit): boolean {
		const {offsets, order, space, rules} = this;
		const {cells, rows, cols, floors} = rules.maze;
		const line = (room / cols) | 0;
		const col = room - line * cols;
		const row = floors === 1 ? line : line % rows;
		if (col === 0 || col === cols - 1 || row === 0 || row === rows - 1 || hasFarExits[cells[room]!]) return false;
		const later = space.turnLater(state);
		for (let index = 0; index < 4; index++) {
			const action = order[index]!;
			const to = room + offsets[action]!;
			const cell = cells[to]!;
			if ((byteOfCell[cell]! & (1 << action)) === 0) continue;
			if (defeatsTable[cell] || rules.isVisited(to)) {
				const next = space.after(state, room, action, to);
				if (next >= 0 && visit(next, rules.costOf(space.roomOf(next)), action)) break;
			} else if (visit(later + offsets[action]!, entryCosts[cell]!, action)) break;
		}
		return true;
	}
}

let bytesOfPair: Uint16Array | undefined;

/** Looks cells up two at a time, once the maze is large enough to repay making that table. */
function translate(cells: Uint8Array, table: Uint8Array): void {
	const whole = cells.length < 200_000 ? 0 : cells.length & ~3;
	if (whole > 0) {
		const viewOf = ({buffer, byteOffset}: Uint8Array): DataView => new DataView(buffer, byteOffset, whole);
		translateFours(viewOf(cells), viewOf(table), (bytesOfPair ??= pairTable()));
	}
	for (let room = whole; room < cells.length; room++) table[room] = byteOfCell[cells[room]!]!;
}

function translateFours(from: DataView, to: DataView, pairs: Uint16Array): void {
	for (let index = 0, end = from.byteLength; index < end; index += 4) {
		const four = from.getInt32(index, true);
		to.setInt32(index, pairs[four & 0xffff]! | (pairs[four >>> 16]! << 16), true);
	}
}

function pairTable(): Uint16Array {
	const pairs = new Uint16Array(1 << 16);
	const cells = [...byteOfCell.keys()].filter(cell => typeOf(cell) !== undefined);
	for (const high of cells) {
		for (const low of cells) pairs[(high << 8) | low] = (byteOfCell[high]! << 8) | byteOfCell[low]!;
	}
	return pairs;
}
