import {isDirection, type Action, type Route} from '../maze/moves.js';
import type {Rules} from '../maze/rules.js';
import type {StateSpace} from '../maze/state-space.js';
import {grown} from '../support/int-list.js';
import type {Task} from '../support/task.js';

/** Set in the mark of a state that has been reached. The low three bits then hold the action that led in. */
export const SEEN = 0x80;
const WAY_IN = 0x07;
const MOST_VISITS = 0xff;

/** Hears what a search does. Each `took`, `entered` and `left` begins a new step. */
export type Observer = {
	/** A state joined the frontier. The origin's parent is -1. `isCheaper`: it had been reached before, at more cost. */
	added(state: number, parent: number, isCheaper: boolean): void;
	took(state: number): void;
	/** A depth-first search went on to a state, from the top of its stack. */
	entered(state: number): void;
	/** A depth-first search backed out of the top of its stack. */
	left(state: number): void;
};

export type SearchSetup = {
	readonly space: StateSpace;
	/** Treat goals as ordinary rooms and visit everything. */
	readonly explore?: boolean;
	/** Stop once this many rooms are reached, because it is known that no more can be. */
	readonly roomTarget?: number;
	readonly observer?: Observer;
};

/** What all searches share. A search does a few steps at a time, so batch work and the screen run the same code. */
export abstract class Search {
	readonly space: StateSpace;
	readonly rules: Rules;
	done = false;
	/** States taken from the frontier. */
	expanded = 0;
	roomsReached = 0;
	/** The goal state found, or -1. */
	protected goal = -1;
	/** One byte a state. */
	protected marks: Uint8Array;
	/** For each group of linked pads, the state from which its exits were taken. */
	protected readonly padOpeners = new Map<number, number>();
	protected readonly observer: Observer | undefined;
	private readonly explore: boolean;
	private readonly roomTarget: number;
	/** Where a room has several states: SEEN plus how often it was reached. */
	private readonly roomMarks: Uint8Array | undefined;
	private latest: number;

	constructor({space, explore = false, roomTarget = Infinity, observer}: SearchSetup, marks?: Uint8Array) {
		this.space = space;
		this.rules = space.rules;
		this.explore = explore;
		this.roomTarget = roomTarget;
		this.observer = observer;
		this.marks = marks ?? new Uint8Array(space.capacity);
		this.roomMarks = space.layers > 1 ? new Uint8Array(this.rules.maze.cells.length) : undefined;
		this.latest = space.origin;
		this.reach(space.origin, 0);
		observer?.added(space.origin, -1, false);
	}

	/** Takes up to `budget` steps. */
	abstract advance(budget: number): void;

	get found(): boolean {
		return this.goal >= 0;
	}

	/** One byte a room, with SEEN set on each room reached. */
	get reached(): Uint8Array {
		return this.roomMarks ?? this.marks;
	}

	/** The way to the goal, once one is found. */
	route(): Route | undefined {
		return this.found ? this.routeTo(this.goal) : undefined;
	}

	/** In a maze of several layers, how many steps away the newest room was first reached. */
	depth(): number {
		return this.stepsTo(this.latest);
	}

	protected get hasReachedAll(): boolean {
		return this.roomsReached >= this.roomTarget;
	}

	protected isGoal(state: number): boolean {
		return !this.explore && this.rules.isGoal(this.space.roomOf(state));
	}

	protected isSeen(state: number): boolean {
		// A state numbered after the marks last grew reads as undefined, which is unseen.
		return (this.marks[state]! & SEEN) !== 0;
	}

	protected visitsTo(state: number): number {
		return this.roomMarks?.[this.space.roomOf(state)] ?? 0;
	}

	protected reach(state: number, wayIn: Action): void {
		if (state >= this.marks.length) this.grow(this.space.capacity);
		const {reached} = this;
		const room = this.space.roomOf(state);
		if ((reached[room]! & SEEN) === 0) {
			this.roomsReached++;
			this.latest = state;
		}
		if (this.roomMarks) reached[room] = Math.min(MOST_VISITS, (reached[room]! | SEEN) + 1);
		this.marks[state] = (this.marks[state]! & ~WAY_IN) | SEEN | wayIn;
	}

	protected wayInto(state: number): Action {
		return (this.marks[state]! & WAY_IN) as Action;
	}

	/** Makes room in every array that has an item a state. */
	protected grow(capacity: number): void {
		this.marks = grown(this.marks, capacity);
	}

	protected parentOf(state: number): number {
		const action = this.wayInto(state);
		const from = this.space.before(state, action);
		const isOffPad = isDirection(action) && this.rules.linkedPads(this.space.roomOf(from)) !== undefined;
		return isOffPad ? this.padOpeners.get(this.space.padGroupOf(from))! : from;
	}

	protected routeTo(end: number): Route {
		const steps = this.stepsTo(end);
		const rooms = new Int32Array(steps + 1);
		const actions = new Uint8Array(steps);
		let state = end;
		for (let step = steps; step > 0; step--) {
			rooms[step] = this.space.roomOf(state);
			actions[step - 1] = this.wayInto(state);
			state = this.parentOf(state);
		}
		rooms[0] = this.space.roomOf(state);
		return {rooms, actions};
	}

	private stepsTo(end: number): number {
		let steps = 0;
		for (let state = end; state !== this.space.origin; state = this.parentOf(state)) steps++;
		return steps;
	}
}

/** Steps between pauses: a millisecond or a few. */
const SLICE = 4096;

/** Runs a search until it is done or has expanded about `most` states. */
export function* complete(search: Search, most = Infinity): Task<Search> {
	for (search.advance(SLICE); !search.done && search.expanded < most; search.advance(SLICE)) yield search.expanded;
	return search;
}
