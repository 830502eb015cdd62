import {neighbour, neighbourOffsets} from '../maze/maze.js';
import {Action, directions, opposite} from '../maze/moves.js';
import {hopsOf} from '../maze/outcome.js';
import {findMove} from '../maze/replay.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Observer} from '../search/search.js';
import {grown, IntList} from '../support/int-list.js';
import {clamp} from '../support/numbers.js';
import type {Mark} from './marks.js';
import type {Recording} from './recording.js';

// A room's mark.
const UNVISITED = 0;
const VISITED = 1;
const REVISITED = 2;

// A move's byte. Its lowest three bits say how the state's number changed: by the offset of a direction, or by a LEAP,
// whose size is in a list. The next bit is set if the walk backs up. The bits above that turn the room's old mark into
// its new one by exclusive or, which also turns it back.
const CHANGE_BITS = 0b0111;
const LEAP = 4;
const BACKS_UP = 0b1000;
const MARK_SHIFT = 4;

/** Winding one move takes about as long as setting up this many rooms afresh. */
const ROOMS_A_MOVE = 16;

/** Besides its moves, a walk has a first step that takes the start, and a last that empties the stack. */
const STEPS_WITHOUT_MOVE = 2;

/** A bit for each side of a room: those that the thread crosses now, and those by which new rooms have been found. */
export type ThreadLines = {readonly thread: number; readonly tree: number};

/** How things stand after some moves. */
type Snapshot = {
	moves: number;
	state: number;
	/** How many of the moves so far were leaps. */
	leaps: number;
	/** The length of the thread, in moves. */
	depth: number;
	/** By room. */
	readonly marks: Uint8Array;
	/** Two for each room: how often the thread crosses its lower side, and its right side. */
	readonly crossings: Uint8Array;
	/** By room: how many of its states are on the stack, besides the start. */
	readonly stacked: Uint16Array;
};

/**
 * A depth-first walk, with the thread that it pays out as it goes on and winds in as it backs up. A move is kept as one byte
 * of differences, so a walk of a hundred million fits in memory and can be played either way. The player and the lab both
 * draw a walk from this, and its steps are numbered as a `Recording`'s are.
 */
export class Tour implements Observer {
	/** A byte for each move. */
	private log: Uint8Array;
	private readonly leaps = new IntList();
	private readonly offsets: readonly number[];
	/** By room: a bit for the side by which it was first entered, if that was from the room beside it. */
	private readonly firstSides: Uint8Array;
	/** The walk is back at the start, with nothing left to try. */
	private isComplete = false;
	/** After the latest move. It has no thread or stack, which is right only once the walk is complete. */
	private readonly end: Snapshot;
	/** After the move that was last asked for. */
	private cursor: Snapshot | undefined;

	constructor(readonly space: StateSpace) {
		const {maze} = space.rules;
		this.log = new Uint8Array(2 * maze.cells.length);
		this.firstSides = new Uint8Array(maze.cells.length);
		this.offsets = neighbourOffsets(maze);
		this.end = this.beginning();
	}

	/** How many steps the whole walk has. */
	get total(): number {
		return this.end.moves + STEPS_WITHOUT_MOVE;
	}

	entered(state: number): void {
		this.record(state, false);
	}

	left(_state: number, pathEnd: number): void {
		if (pathEnd >= 0) this.record(pathEnd, true);
		else this.isComplete = true;
	}

	/** Takes in the steps that a recording of the walk has gained, in place of observing the search itself. */
	catchUpWith(recording: Recording): void {
		while (!this.isComplete && this.total <= recording.steps) {
			const step = this.total;
			const entry = recording.currentAt(step);
			if (entry < 0) this.isComplete = true;
			else this.record(recording.states.at(entry), recording.isBackingAt(step));
		}
	}

	/** The state that the walk is in after a step, and how many moves from the start that is along the thread. */
	placeAt(step: number): {state: number; depth: number} {
		const {state, depth} = this.at(step);
		return {state, depth};
	}

	/** A room that is off the stack again is `visited` if the walk was in it once, and `revisited` if it came back to it. */
	markAt(room: number, step: number): Mark | undefined {
		const {space} = this;
		const {state, marks, stacked} = this.at(step);
		if (step < this.total) {
			if (step > 0 && room === space.roomOf(state)) return 'current';
			if (stacked[room]! > 0 || room === space.roomOf(space.origin)) return 'frontier';
		}
		if (marks[room] === UNVISITED) return undefined;
		return marks[room] === VISITED ? 'visited' : 'revisited';
	}

	linesAt(room: number, step: number): ThreadLines {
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

	/** How things stand after a step. The result is valid until the next call. */
	private at(step: number): Readonly<Snapshot> {
		const moves = clamp(step - 1, 0, this.end.moves);
		if (this.isComplete && moves === this.end.moves) return this.end;
		const cursor = this.nearestTo(moves);
		while (cursor.moves < moves) this.playForward(cursor);
		while (cursor.moves > moves) this.playBackward(cursor);
		this.cursor = cursor;
		return cursor;
	}

	private beginning(): Snapshot {
		const {origin, rules} = this.space;
		const rooms = rules.maze.cells.length;
		const marks = new Uint8Array(rooms);
		marks[this.space.roomOf(origin)] = VISITED;
		const crossings = new Uint8Array(2 * rooms);
		return {moves: 0, state: origin, leaps: 0, depth: 0, marks, crossings, stacked: new Uint16Array(rooms)};
	}

	/** Where to wind from to get to some number of moves soonest: the cursor, the beginning, or a copy of the end. */
	private nearestTo(moves: number): Snapshot {
		const {cursor, end} = this;
		const fromCursor = Math.abs(moves - (cursor?.moves ?? 0));
		const fromEnd = this.isComplete ? end.moves - moves : Infinity;
		const isWorthRestarting = Math.min(moves, fromEnd) < fromCursor && fromCursor * ROOMS_A_MOVE > end.marks.length;
		if (!isWorthRestarting) return cursor ?? this.beginning();
		if (moves < fromEnd) return this.beginning();
		return {...end, marks: end.marks.slice(), crossings: end.crossings.slice(), stacked: end.stacked.slice()};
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
		if (end.moves === this.log.length) this.log = grown(this.log, 2 * end.moves);
		this.log[end.moves] = change | (backsUp ? BACKS_UP : 0) | ((oldMark ^ newMark) << MARK_SHIFT);

		end.moves += 1;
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
		const byte = this.log[cursor.moves]!;
		const change = byte & CHANGE_BITS;
		const before = cursor.state;
		const after = before + (change === LEAP ? this.leaps.at(cursor.leaps) : this.offsets[change]!);
		if (change === LEAP) cursor.leaps += 1;
		cursor.moves += 1;
		cursor.state = after;
		cursor.marks[this.space.roomOf(after)]! ^= byte >> MARK_SHIFT;
		if (byte & BACKS_UP) this.moveThread(cursor, after, before, -1);
		else this.moveThread(cursor, before, after, 1);
	}

	private playBackward(cursor: Snapshot): void {
		cursor.moves -= 1;
		const byte = this.log[cursor.moves]!;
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
		cursor.stacked[toRoom]! += by;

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
