import {neighbour, neighbourOffsets} from '../maze/maze.js';
import {Action, directions, opposite} from '../maze/moves.js';
import {hopsOf} from '../maze/outcome.js';
import {findMove} from '../maze/replay.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Observer} from '../search/search.js';
import {grown, IntList} from '../support/int-list.js';

// A room's mark.
const UNVISITED = 0;
export const VISITED = 1;
export const REVISITED = 2;

// A step's byte. Its lowest three bits say how the state's number changed: by the offset of a direction, or by a LEAP,
// whose size is in a list. The next bit is set if the walk backs up. The bits above that turn the room's old mark into
// its new one by exclusive or, which also turns it back.
const CHANGE_BITS = 0b0111;
const LEAP = 4;
const BACKS_UP = 0b1000;
const MARK_SHIFT = 4;

/** Winding one step takes about as long as setting up this many rooms afresh. */
const ROOMS_A_STEP = 16;

/** How things stand after a step. */
type Snapshot = {
	step: number;
	state: number;
	/** How many of the steps so far were leaps. */
	leaps: number;
	/** The length of the thread, in moves. */
	depth: number;
	/** By room. */
	readonly marks: Uint8Array;
	/** Two for each room: how often the thread crosses its lower side, and its right side. */
	readonly crossings: Uint8Array;
};

/**
 * A depth-first walk, with the thread that it pays out as it goes on and winds in as it backs up. A step is kept as one byte
 * of differences, so a walk of a hundred million steps fits in memory and can be played either way.
 */
export class Tour implements Observer {
	/** A byte for each step. */
	private log: Uint8Array;
	private readonly leaps = new IntList();
	private readonly offsets: readonly number[];
	/** By room: a bit for the side by which it was first entered, if that was from the room beside it. */
	private readonly firstSides: Uint8Array;
	/** After the last step, when the thread has all been wound in. */
	private readonly end: Snapshot;
	/** After the step that was last asked for. */
	private cursor: Snapshot | undefined;

	constructor(readonly space: StateSpace) {
		const {maze} = space.rules;
		this.log = new Uint8Array(2 * maze.cells.length);
		this.firstSides = new Uint8Array(maze.cells.length);
		this.offsets = neighbourOffsets(maze);
		this.end = this.beginning();
	}

	get length(): number {
		return this.end.step;
	}

	entered(state: number): void {
		this.record(state, false);
	}

	left(_state: number, pathEnd: number): void {
		if (pathEnd >= 0) this.record(pathEnd, true);
	}

	/** How things stand after a step. The result is valid until the next call. */
	at(step: number): Readonly<Snapshot> {
		if (step === this.length) return this.end;
		const cursor = this.nearestTo(step);
		while (cursor.step < step) this.playForward(cursor);
		while (cursor.step > step) this.playBackward(cursor);
		this.cursor = cursor;
		return cursor;
	}

	/** A bit for each side of a room: those that the thread crosses now, and those by which new rooms have been found. */
	linesAt(room: number, step: number): {thread: number; tree: number} {
		const {marks, crossings} = this.at(step);
		let thread = 0;
		let tree = marks[room] === UNVISITED ? 0 : this.firstSides[room]!;
		for (const side of directions) {
			const beside = neighbour(this.space.rules.maze, room, side);
			if (beside < 0) continue;
			if (crossings[crossingOf(room, side, beside)]! > 0) thread |= 1 << side;
			const wasFoundFromHere = (this.firstSides[beside]! & (1 << opposite(side))) !== 0;
			if (wasFoundFromHere && marks[beside] !== UNVISITED) tree |= 1 << side;
		}
		return {thread, tree};
	}

	private beginning(): Snapshot {
		const {origin, rules} = this.space;
		const marks = new Uint8Array(rules.maze.cells.length);
		marks[this.space.roomOf(origin)] = VISITED;
		return {step: 0, state: origin, leaps: 0, depth: 0, marks, crossings: new Uint8Array(2 * marks.length)};
	}

	/** Where to wind from to get to a step soonest: the cursor, the beginning, or a copy of the end. */
	private nearestTo(step: number): Snapshot {
		const {cursor, end} = this;
		const fromCursor = Math.abs(step - (cursor?.step ?? 0));
		const fromAnEnd = Math.min(step, this.length - step);
		const isWorthRestarting = fromAnEnd < fromCursor && fromCursor * ROOMS_A_STEP > end.marks.length;
		if (!isWorthRestarting) return cursor ?? this.beginning();
		if (step < this.length / 2) return this.beginning();
		return {...end, marks: end.marks.slice(), crossings: new Uint8Array(end.crossings.length)};
	}

	private record(state: number, backsUp: boolean): void {
		const {end, space} = this;
		const room = space.roomOf(state);
		const oldMark = end.marks[room]!;
		const newMark = oldMark === UNVISITED ? VISITED : REVISITED;
		if (oldMark === UNVISITED) {
			const side = this.sideBetween(room, space.roomOf(end.state));
			if (side !== undefined) this.firstSides[room] = 1 << side;
		}

		const change = this.encodeChange(state - end.state);
		if (end.step === this.log.length) this.log = grown(this.log, 2 * end.step);
		this.log[end.step] = change | (backsUp ? BACKS_UP : 0) | ((oldMark ^ newMark) << MARK_SHIFT);

		end.step += 1;
		end.state = state;
		end.leaps = this.leaps.length;
		end.marks[room] = newMark;
	}

	private encodeChange(difference: number): number {
		for (let direction = 0; direction < LEAP; direction++) {
			if (this.offsets[direction] === difference) return direction;
		}
		this.leaps.push(difference);
		return LEAP;
	}

	/** The side of a room on which another lies, if it lies beside it. */
	private sideBetween(room: number, other: number): Action | undefined {
		for (let index = 0; index < directions.length; index++) {
			const side = directions[index]!;
			if (neighbour(this.space.rules.maze, room, side) === other) return side;
		}
		return undefined;
	}

	private playForward(cursor: Snapshot): void {
		const byte = this.log[cursor.step]!;
		const change = byte & CHANGE_BITS;
		const before = cursor.state;
		const after = before + (change === LEAP ? this.leaps.at(cursor.leaps) : this.offsets[change]!);
		if (change === LEAP) cursor.leaps += 1;
		cursor.step += 1;
		cursor.state = after;
		cursor.marks[this.space.roomOf(after)]! ^= byte >> MARK_SHIFT;
		if (byte & BACKS_UP) this.moveThread(cursor, after, before, -1);
		else this.moveThread(cursor, before, after, 1);
	}

	private playBackward(cursor: Snapshot): void {
		cursor.step -= 1;
		const byte = this.log[cursor.step]!;
		const change = byte & CHANGE_BITS;
		if (change === LEAP) cursor.leaps -= 1;
		const after = cursor.state;
		const before = after - (change === LEAP ? this.leaps.at(cursor.leaps) : this.offsets[change]!);
		cursor.state = before;
		cursor.marks[this.space.roomOf(after)]! ^= byte >> MARK_SHIFT;
		if (byte & BACKS_UP) this.moveThread(cursor, after, before, 1);
		else this.moveThread(cursor, before, after, -1);
	}

	/** Lays the thread along the move from one state to another, if `by` is 1, or takes it up, if that is -1. */
	private moveThread(cursor: Snapshot, from: number, to: number, by: 1 | -1): void {
		const {space} = this;
		const {rules} = space;
		const fromRoom = space.roomOf(from);
		const toRoom = space.roomOf(to);
		cursor.depth += by;

		// A short cut: with no slide or jump, a move to the room next door can only be a step through the side between them.
		const isPlain = !rules.slides && rules.linkedPads(fromRoom) === undefined;
		const side = isPlain ? this.sideBetween(fromRoom, toRoom) : undefined;
		if (side !== undefined) {
			cursor.crossings[crossingOf(fromRoom, side, toRoom)]! += by;
			return;
		}

		const made = findMove(rules, space.positionOf(from), toRoom)!;
		for (const hop of hopsOf(made)) cursor.crossings[crossingOf(hop.from, hop.direction, hop.to)]! += by;
	}
}

/** The index in `crossings` of the side between two rooms. It belongs to the room that is above it, or to its left. */
function crossingOf(room: number, side: Action, beside: number): number {
	const owner = side === Action.down || side === Action.right ? room : beside;
	const isLowerSide = side === Action.up || side === Action.down;
	return isLowerSide ? 2 * owner : 2 * owner + 1;
}
