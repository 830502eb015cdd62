import {neighbour} from '../maze/maze.js';
import {Action, directions, isDirection, opposite} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Observer} from '../search/search.js';
import {grown, IntList} from '../support/int-list.js';

/** A room's mark: 0 until it is come to. */
export const [VISITED, REVISITED] = [1, 2];
/** A step's byte holds its shift in the low three bits, then whether it backs up, and then the change of mark. */
const [SHIFT_BITS, BACK, MARK_AT] = [0b111, 0b1000, 4];
/** The shift of a step that is not to the next state in some direction. Its size is in the list of leaps. */
const LEAP = 4;

/** How things stand after a step. */
type Head = {
	step: number;
	state: number;
	leaps: number;
	/** The length of the thread, in moves. */
	depth: number;
	readonly marks: Uint8Array;
	/** Two for each room: how often the thread crosses its lower side, and its right side. */
	readonly crossings: Uint8Array;
};

/**
 * A depth-first walk, with the thread that it pays out and winds back. A step is kept as a byte of differences, so a walk
 * of a hundred million steps fits in memory and can be wound either way.
 */
export class Tour implements Observer {
	private log: Uint8Array;
	private readonly leaps = new IntList();
	private readonly offsets: Int32Array;
	/** By room: a bit for the side by which it was first entered, if that was from the room beside it. */
	private readonly firstSides: Uint8Array;
	private readonly end: Head;
	private head: Head | undefined;

	constructor(readonly space: StateSpace) {
		const {cols, cells} = space.rules.maze;
		this.log = new Uint8Array(2 * cells.length);
		this.firstSides = new Uint8Array(cells.length);
		this.offsets = Int32Array.of(-cols, cols, -1, 1);
		this.end = this.beginning();
	}

	get length(): number {
		return this.end.step;
	}

	entered(state: number): void {
		this.note(state, 0);
	}

	left(_state: number, end: number): void {
		if (end >= 0) this.note(end, BACK);
	}

	/** It is valid until the next call. */
	at(step: number): Readonly<Head> {
		if (step === this.length) return this.end;
		let head = (this.head ??= this.beginning());
		const distance = Math.abs(step - head.step);
		// A fresh start costs a pass over the rooms, which is far quicker than as many steps.
		if (distance > head.marks.length >> 4 && Math.min(step, this.length - step) < distance) {
			head = this.beginning();
			if (2 * step >= this.length)
				(head = {...this.end, marks: head.marks, crossings: head.crossings}).marks.set(this.end.marks);
		}

		while (head.step !== step) this.wind(head, step > head.step);
		return (this.head = head);
	}

	/** A bit for each side of a room: those that the thread crosses now, and those by which new rooms have been found. */
	linesAt(room: number, step: number): {thread: number; tree: number} {
		const {marks, crossings} = this.at(step);
		let [thread, tree] = [0, marks[room]! > 0 ? this.firstSides[room]! : 0];
		for (const side of directions) {
			const beside = neighbour(this.space.rules.maze, room, side);
			if (beside < 0) continue;
			if (crossings[crossingOf(room, side, beside)]! > 0) thread |= 1 << side;
			if (marks[beside]! > 0 && this.firstSides[beside]! & (1 << opposite(side))) tree |= 1 << side;
		}

		return {thread, tree};
	}

	private beginning(): Head {
		const {origin, rules} = this.space;
		const marks = new Uint8Array(rules.maze.cells.length);
		marks[this.space.roomOf(origin)] = VISITED;
		return {step: 0, state: origin, leaps: 0, depth: 0, marks, crossings: new Uint8Array(2 * marks.length)};
	}

	private note(state: number, back: number): void {
		const {end, offsets, space} = this;
		const room = space.roomOf(state);
		const mark = end.marks[room] === 0 ? VISITED : REVISITED;
		if (mark === VISITED) this.firstSides[room] = (1 << this.sideBetween(room, space.roomOf(end.state))) & 0b1111;
		let shift = 0;
		while (shift < LEAP && offsets[shift] !== state - end.state) shift++;
		if (shift === LEAP) this.leaps.push(state - end.state);
		if (end.step === this.log.length) this.log = grown(this.log, 2 * end.step);
		this.log[end.step++] = shift | back | ((end.marks[room]! ^ mark) << MARK_AT);
		end.marks[room] = mark;
		end.state = state;
		end.leaps = this.leaps.length;
	}

	/** The side of a room on which another lies, or -1. */
	private sideBetween(room: number, other: number): number {
		for (let side = 0; side < 4; side++)
			if (neighbour(this.space.rules.maze, room, side as Action) === other) return side;
		return -1;
	}

	private wind(head: Head, isForward: boolean): void {
		const byte = this.log[isForward ? head.step++ : --head.step]!;
		const shift = byte & SHIFT_BITS;
		const change = shift < LEAP ? this.offsets[shift]! : this.leaps.at(isForward ? head.leaps++ : --head.leaps);
		const next = head.state + (isForward ? change : -change);
		head.marks[this.space.roomOf(isForward ? next : head.state)]! ^= byte >> MARK_AT;
		const paysOut = isForward === ((byte & BACK) === 0);
		if (paysOut) this.lay(head, head.state, next, 1);
		else this.lay(head, next, head.state, -1);
		head.state = next;
	}

	/** Lays the thread along the move from one state to another, or takes it up. */
	private lay(head: Head, from: number, to: number, by: 1 | -1): void {
		const {space} = this;
		const {rules} = space;
		const [off, end] = [space.roomOf(from), space.roomOf(to)];
		const side = rules.slides || rules.linkedPads(off) ? -1 : this.sideBetween(off, end);
		const stride = side < 0 ? rules.strideTo(space.positionOf(from), end)! : {off, action: side as Action, to: end};
		head.depth += by;
		if (!isDirection(stride.action)) return;
		let room = stride.off;
		do {
			const next = neighbour(rules.maze, room, stride.action);
			head.crossings[crossingOf(room, stride.action, next)]! += by;
			room = next;
		} while (room !== end);
	}
}

const crossingOf = (room: number, side: Action, beside: number): number =>
	2 * (side === Action.down || side === Action.right ? room : beside) + Number(side >= Action.left);
