import {isDirection, type Action, type Route} from '../maze/moves.js';
import {SEEN, WAY_IN} from '../maze/room-bits.js';
import type {Rules} from '../maze/rules.js';
import type {StateSpace} from '../maze/state-space.js';
import {grown} from '../support/int-list.js';
import {Queue} from '../support/queue.js';
import {finish, type Task} from '../support/task.js';

const MOST_VISITS = 0xff;
const TRACE_SLICE = 32_768;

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

	constructor({space, explore = false, roomTarget = Infinity, observer}: SearchSetup) {
		this.space = space;
		this.rules = space.rules;
		this.explore = explore;
		this.roomTarget = roomTarget;
		this.observer = observer;
		this.marks = new Uint8Array(space.capacity);
		this.roomMarks = space.layers > 1 ? new Uint8Array(this.rules.maze.cells.length) : undefined;
		this.latest = space.origin;
		this.reach(space.origin, 0);
		observer?.added(space.origin, -1, false);
	}

	/** Takes up to `budget` steps. */
	abstract advance(budget: number): void;

	/** How many steps take about a millisecond. */
	get slice(): number {
		return 2048;
	}

	get found(): boolean {
		return this.goal >= 0;
	}

	/** One byte a room, with SEEN set on each room reached. */
	get reached(): Uint8Array {
		return this.roomMarks ?? this.marks;
	}

	/** The way to the goal, once one is found. */
	route(): Route | undefined {
		return finish(this.traceRoute());
	}

	/** `route` with pauses, since a way can be millions of steps long. */
	*traceRoute(): Task<Route | undefined> {
		if (!this.found) return undefined;
		const rooms = yield* this.statesTo(this.goal);
		const actions = new Uint8Array(rooms.length);
		for (let first = 0; first < rooms.length; first += TRACE_SLICE) {
			if (first > 0) yield this.expanded;
			this.turnIntoSteps(rooms, actions, first, Math.min(rooms.length, first + TRACE_SLICE));
		}
		return {rooms, actions: actions.subarray(1)};
	}

	/** In a maze of several layers, how many steps away the newest room was first reached. */
	depth(): number {
		return finish(this.statesTo(this.latest)).length - 1;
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

	/** The states on the way from the origin to `end`. */
	protected *statesTo(end: number): Task<Int32Array> {
		const states = new Queue();
		states.push(end);
		while (!this.followParents(states)) yield this.expanded;
		return states.items.subarray(0, states.tail).reverse();
	}

	private followParents(states: Queue): boolean {
		const {origin} = this.space;
		states.reserve(Math.min(TRACE_SLICE, this.expanded));
		const {items} = states;
		const end = Math.min(items.length, states.tail + TRACE_SLICE);
		let {tail} = states;
		let state = items[tail - 1]!;
		while (state !== origin && tail < end) items[tail++] = state = this.parentOf(state);
		states.tail = tail;
		return state === origin;
	}

	/** Puts each state's room in its place, and its way in beside it. */
	private turnIntoSteps(states: Int32Array, actions: Uint8Array, first: number, end: number): void {
		const {marks, space} = this;
		for (let step = first; step < end; step++) actions[step] = marks[states[step]!]! & WAY_IN;
		if (space.layers > 1) for (let step = first; step < end; step++) states[step] = space.roomOf(states[step]!);
	}
}

/** Runs a search until it is done or has expanded about `most` states. */
export function* complete(search: Search, most = Infinity): Task<Search> {
	const {slice} = search;
	for (search.advance(slice); !search.done && search.expanded < most; search.advance(slice)) yield search.expanded;
	return search;
}
