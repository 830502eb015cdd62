import {isDirection, type Action, type Route} from '../maze/moves.js';
import type {Rules} from '../maze/rules.js';
import type {StateSpace} from '../maze/state-space.js';
import {grown, IntList} from '../support/int-list.js';
import {finish, type Task} from '../support/task.js';

/** Set in the mark of a state that has been reached. The low three bits then hold the action that led in. */
export const SEEN = 0x80;
const WAY_IN = 0x07;
const MOST_VISITS = 0xff;
const TRACE_SLICE = 32_768;

export type States = Pick<IntList, 'length' | 'at'>;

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
		return finish(this.traceRoute());
	}

	/** `route` with pauses, since a way can be millions of steps long. */
	*traceRoute(): Task<Route | undefined> {
		if (!this.found) return undefined;
		const states = yield* this.statesBackFrom(this.goal);
		const route = {rooms: new Int32Array(states.length), actions: new Uint8Array(states.length - 1)};
		for (let first = 0; first < states.length; first += TRACE_SLICE) {
			this.copySteps(states, route, first, Math.min(states.length, first + TRACE_SLICE));
			yield this.expanded;
		}
		return route;
	}

	/** In a maze of several layers, how many steps away the newest room was first reached. */
	depth(): number {
		return finish(this.statesBackFrom(this.latest)).length - 1;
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

	/** The states on the way to `end`, last first. */
	protected *statesBackFrom(end: number): Task<States> {
		const states = new IntList();
		states.push(end);
		while (!this.followParents(states)) yield this.expanded;
		return states;
	}

	private followParents(states: IntList): boolean {
		const {origin} = this.space;
		let state = states.last();
		for (let count = 0; count < TRACE_SLICE && state !== origin; count++) states.push((state = this.parentOf(state)));
		return state === origin;
	}

	private copySteps(states: States, {rooms, actions}: Route, first: number, end: number): void {
		for (let step = first; step < end; step++) {
			const state = states.at(states.length - 1 - step);
			rooms[step] = this.space.roomOf(state);
			if (step > 0) actions[step - 1] = this.wayInto(state);
		}
	}
}

/** Steps between pauses: a millisecond or a few. */
const SLICE = 4096;

/** Runs a search until it is done or has expanded about `most` states. */
export function* complete(search: Search, most = Infinity): Task<Search> {
	for (search.advance(SLICE); !search.done && search.expanded < most; search.advance(SLICE)) yield search.expanded;
	return search;
}
