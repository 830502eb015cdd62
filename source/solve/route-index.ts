import type {Rules} from '../maze/maze-rules.js';
import {Action, isDirection, opposite, rideActions, type Route} from '../maze/moves.js';
import {hasJumped, lastHeading, type MadeMove} from '../maze/outcome.js';
import {Replay} from '../maze/replay.js';
import {firstIndex} from '../support/numbers.js';
import type {Task} from '../support/task.js';

/** How a way passes through one room. */
export type WayMark = {
	/** The sides by which it is left and entered, for `leaves` and `enters` to read. */
	readonly links: number;
	/** Whether it only slides over the room, and never stands in it. */
	readonly isSlidOver: boolean;
	/** How many turns it waits here. */
	readonly waits: number;
	/** In small rooms only one in a few shows the heading, since more arrows would hide the X's. */
	readonly hasArrow: boolean;
};

/** A way as far as one of its steps; from its start, or from the step `since`. */
export type Walked = {readonly way: RouteIndex; readonly step: number; readonly since?: number};

/** A jump between pads, or a ride, in the step that counts from 1. */
export type Leap = {readonly step: number; readonly from: number; readonly to: number};

/** One move's going over a room in a slide. */
type Pass = {readonly step: number; readonly links: number};

const STEPS_TO_AN_ARROW = 3;
/** Past this many, a way's slides are drawn by their ends alone. */
const MOST_SLID_ROOMS = 1_000_000;
/** Making the index pauses after this many steps. */
const STEPS_A_SLICE = 8192;

// A room's links are a bit for each side that it is left by, and above those a bit for each side that it is entered by.
const leavingBit = (side: Action): number => 0b1 << side;
const enteringBit = (side: Action): number => 0b1_0000 << side;

export const leaves = (links: number, side: Action): boolean => (links & leavingBit(side)) !== 0;
export const enters = (links: number, side: Action): boolean => (links & enteringBit(side)) !== 0;
export const crosses = (links: number, side: Action): boolean => leaves(links, side) || enters(links, side);

// Each step, counting from 1, has two events: it leaves one room, and arrives in another. Events count from 1 too.
const NO_EVENT = 0;
const leavingEvent = (step: number): number => 2 * step - 1;
const arrivalEvent = (step: number): number => 2 * step;
const isLeaving = (event: number): boolean => event % 2 === 1;
/** How many steps have been finished at an event. */
const stepsDoneAt = (event: number): number => Math.floor(event / 2);

/** A route that can be looked up by room, as far as any of its steps. The board draws a way from this. */
export class RouteIndex {
	// Each room's events are a linked list, in order: `firstEvents` is by room, and `nextEvents` by event.
	private readonly firstEvents: Int32Array;
	private readonly nextEvents: Int32Array;
	/** By step, from 0: the action by which it enters its last room. */
	private readonly lastHeadings: Uint8Array;
	/** From the last to the first. */
	private readonly leaps: Leap[] = [];
	private readonly passesByRoom = new Map<number, Pass[]>();

	private constructor(
		readonly route: Route,
		roomCount: number,
	) {
		this.firstEvents = new Int32Array(roomCount);
		this.nextEvents = new Int32Array(arrivalEvent(this.length) + 1);
		this.lastHeadings = route.actions.slice();
	}

	static *of(rules: Rules, route: Route): Task<RouteIndex> {
		const index = new RouteIndex(route, rules.maze.cells.length);
		const replay = new Replay(rules, route);
		// From the last step to the first, since each event goes on the front of its room's list.
		for (let step = index.length; step > 0; step--) {
			index.prepend(route.rooms[step]!, arrivalEvent(step));
			if (replay.isPlainStep(step - 1)) index.prepend(route.rooms[step - 1]!, leavingEvent(step));
			else index.addMove(replay.moveAt(step - 1), step);
			if (step % STEPS_A_SLICE === 0) yield index.length - step;
		}
		return index;
	}

	get length(): number {
		return this.route.actions.length;
	}

	/** Whether the way stands in a room, or steps off it, between the steps `since` and `step`. */
	has(room: number, step = this.length, since = 0): boolean {
		const first = this.firstEventIn(room, since);
		return (first !== NO_EVENT && first <= arrivalEvent(step)) || room === this.route.rooms[since];
	}

	markAt(room: number, step: number, since = 0): WayMark {
		let links = 0;
		let waits = 0;
		let hasArrow = false;

		let event = this.firstEventIn(room, since);
		while (event !== NO_EVENT && event <= arrivalEvent(step)) {
			links |= this.linkAt(event);
			if (isLeaving(event)) {
				const stepsDone = stepsDoneAt(event);
				if (this.route.actions[stepsDone] === Action.wait) waits += 1;
				if (stepsDone % STEPS_TO_AN_ARROW === 1) hasArrow = true;
			}
			event = this.nextEvents[event]!;
		}

		for (const pass of this.passesByRoom.get(room) ?? []) {
			if (pass.step > since && pass.step <= step) links |= pass.links;
		}
		return {links, isSlidOver: !this.has(room, step, since), waits, hasArrow};
	}

	/** The latest `most` jumps and rides between the steps `since` and `step`, each with how many came before it. */
	leapsBetween(since: number, step: number, most: number): Array<Leap & {readonly earlier: number}> {
		const latest = firstIndex(this.leaps.length, index => this.leaps[index]!.step <= step);
		const leaps = this.leaps.slice(latest, latest + most).filter(leap => leap.step > since);
		return leaps.map((leap, index) => ({...leap, earlier: this.leaps.length - 1 - latest - index}));
	}

	private linkAt(event: number): number {
		const moveIndex = stepsDoneAt(event - 1);
		const action = this.route.actions[moveIndex] as Action;
		if (!isDirection(action)) return 0;
		return isLeaving(event) ? leavingBit(action) : enteringBit(opposite(this.lastHeadings[moveIndex] as Action));
	}

	private firstEventIn(room: number, since: number): number {
		let event = this.firstEvents[room]!;
		while (event !== NO_EVENT && event <= arrivalEvent(since)) event = this.nextEvents[event]!;
		return event;
	}

	private addMove(made: MadeMove, step: number): void {
		this.prepend(made.steppedOff, leavingEvent(step));
		this.lastHeadings[step - 1] = lastHeading(made);
		if (hasJumped(made)) this.leaps.push({step, from: made.from.room, to: made.steppedOff});
		if (rideActions.includes(made.move.action)) this.leaps.push({step, from: made.from.room, to: made.to.room});

		let headingIn = made.move.action;
		for (const [index, room] of made.passed.entries()) {
			if (this.passesByRoom.size >= MOST_SLID_ROOMS) return;
			const headingOut = made.headings[index]!;
			const pass = {step, links: enteringBit(opposite(headingIn)) | leavingBit(headingOut)};
			this.passesByRoom.set(room, [...(this.passesByRoom.get(room) ?? []), pass]);
			headingIn = headingOut;
		}
	}

	private prepend(room: number, event: number): void {
		this.nextEvents[event] = this.firstEvents[room]!;
		this.firstEvents[room] = event;
	}
}
