import type {StateSpace} from '../maze/state-space.js';
import type {Observer} from '../search/search.js';
import {grown, IntList} from '../support/int-list.js';

/** A room's mark: 0 until it is come to. */
const [CAME, LEFT] = [1, 2];
/** A step's byte holds its shift in the low three bits, then whether it backs up, and then the change of mark. */
const [SHIFT_BITS, BACK, MARK_AT] = [0b111, 0b1000, 4];
/** The shift of a step that is not to a neighbour: it is in the list of leaps. */
const LEAP = 4;

/** How things stand after a step. */
type Head = {step: number; state: number; leaps: number; readonly marks: Uint8Array};

/**
 * Where a search goes: every move of a walk, or each new room of a flood. A step is kept as a byte of differences, so
 * a walk of a hundred million steps fits in memory and can be wound either way.
 */
export class Tour implements Observer {
	/** By step: the moves from the origin. Kept only where the turn matters. */
	readonly depths = new IntList();
	/** Of the next state to be come to. */
	private depth = 0;
	private log: Uint8Array;
	private readonly leaps = new IntList();
	private readonly offsets: Int32Array;
	private readonly end: Head;
	private head: Head | undefined;
	/** For a flood, which has no thread to tell its depth. */
	private readonly flood = {queued: 0, taken: 0, layerEnd: 0};

	constructor(readonly space: StateSpace) {
		const {cols, cells} = space.rules.maze;
		this.log = new Uint8Array(2 * cells.length);
		this.offsets = Int32Array.of(-cols, cols, -1, 1);
		this.end = this.beginning();
		this.depths.push(0);
	}

	get length(): number {
		return this.end.step;
	}

	added(state: number): void {
		this.flood.queued++;
		if (this.end.marks[this.space.roomOf(state)] === 0) this.note(state, this.depth, CAME);
	}

	took(): void {
		const {flood} = this;
		if (flood.taken++ < flood.layerEnd) return;
		this.depth++;
		flood.layerEnd = flood.queued;
	}

	entered(state: number): void {
		this.note(state, this.depth++, CAME);
	}

	left(_state: number, end: number): void {
		if (end >= 0) this.note(end, --this.depth - 1, LEFT);
	}

	/** It is valid until the next call. */
	at(step: number): Readonly<Head> {
		if (step === this.length) return this.end;
		let head = (this.head ??= this.beginning());
		const distance = Math.abs(step - head.step);
		// A fresh start costs a pass over the rooms, which is far quicker than as many steps.
		if (distance > head.marks.length >> 4 && Math.min(step, this.length - step) < distance) {
			if (2 * step < this.length) head = this.beginning(head.marks.fill(0));
			else (head = {...this.end, marks: head.marks}).marks.set(this.end.marks);
		}
		while (head.step !== step) this.wind(head, step > head.step);
		return (this.head = head);
	}

	private beginning(marks: Uint8Array = new Uint8Array(this.space.rules.maze.cells.length)): Head {
		const {origin} = this.space;
		marks[this.space.roomOf(origin)] = CAME;
		return {step: 0, state: origin, leaps: 0, marks};
	}

	/** A step back marks the room that it leaves, and any other the room that it comes to. */
	private note(state: number, depth: number, mark: number): void {
		const {end, offsets, space} = this;
		const room = space.roomOf(mark === LEFT ? end.state : state);
		let shift = 0;
		while (shift < LEAP && offsets[shift] !== state - end.state) shift++;
		if (shift === LEAP) this.leaps.push(state - end.state);
		if (space.rules.period > 1) this.depths.push(depth);
		if (end.step === this.log.length) this.log = grown(this.log, 2 * end.step);
		this.log[end.step++] = shift | (mark === LEFT ? BACK : 0) | ((end.marks[room]! ^ mark) << MARK_AT);
		end.marks[room] = mark;
		end.state = state;
		end.leaps = this.leaps.length;
	}

	private wind(head: Head, isForward: boolean): void {
		const byte = this.log[isForward ? head.step++ : --head.step]!;
		const shift = byte & SHIFT_BITS;
		const change = shift < LEAP ? this.offsets[shift]! : this.leaps.at(isForward ? head.leaps++ : --head.leaps);
		const next = head.state + (isForward ? change : -change);
		const isBack = (byte & BACK) > 0;
		head.marks[this.space.roomOf(isBack === isForward ? head.state : next)]! ^= byte >> MARK_AT;
		head.state = next;
	}
}
