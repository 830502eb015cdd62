import type {Rules} from '../maze/maze-rules.js';
import {isDirection, opposite, type Action, type Route} from '../maze/moves.js';
import {roomsSlidOver} from '../maze/slides.js';
import type {Task} from '../support/task.js';

/** How a way passes through one room. */
export type WayMark = {
	/** The sides by which it is left and entered, for `leaves` and `enters` to read. */
	readonly links: number;
	/** How far along the way it is, from 0 to 1. */
	readonly share: number;
	/** One room in a few shows the heading. More would be a thicket. */
	readonly hasArrow: boolean;
	/** On a pad: whether a jump begins or ends here. */
	readonly jump?: 'begins' | 'ends';
};

const STEPS_TO_AN_ARROW = 4;

/** A way as far as one of its steps; from its start, or from the step `since`. */
export type Walked = {readonly way: RouteIndex; readonly step: number; readonly since?: number};

/** Past this many, a way's slides are drawn by their ends alone. */
const MOST_SLID_ROOMS = 1_000_000;

export const leaves = (links: number, side: Action): boolean => (links & (1 << side)) > 0;
export const enters = (links: number, side: Action): boolean => (links & (16 << side)) > 0;
export const crosses = (links: number, side: Action): boolean => leaves(links, side) || enters(links, side);

/** A route that can be looked up by room, as far as any of its steps. */
export class RouteIndex {
	/** Each room's events as a linked list, in order. Event 2n - 1 is the leaving of move n, and 2n its arrival. */
	private readonly firstEvents: Int32Array;
	private readonly nextEvents: Int32Array;
	/** The events at which a jump begins or ends. */
	private readonly jumpEvents = new Set<number>();
	/** The steps that slide over a room. */
	private readonly slides = new Map<number, number[]>();

	private constructor(
		readonly route: Route,
		rooms: number,
	) {
		this.firstEvents = new Int32Array(rooms);
		this.nextEvents = new Int32Array(2 * this.length + 1);
	}

	static *of(rules: Rules, route: Route): Task<RouteIndex> {
		const way = new RouteIndex(route, rules.maze.cells.length);
		for (let step = way.length; step > 0; step--) {
			const from = route.rooms[step - 1]!;
			const stride = rules.strideOf(route, step - 1);
			const pad = stride.off;
			for (const room of rules.slides ? roomsSlidOver(rules.maze, stride) : []) {
				if (way.slides.size < MOST_SLID_ROOMS) way.slides.set(room, [...(way.slides.get(room) ?? []), step]);
			}
			way.prepend(route.rooms[step]!, 2 * step);
			way.prepend(pad, 2 * step - 1);
			if (pad !== from) way.jumpEvents.add(2 * step - 2).add(2 * step - 1);
			if (step % 8192 === 0) yield way.length - step;
		}
		return way;
	}

	get length(): number {
		return this.route.actions.length;
	}

	has(room: number, step = this.length, since = 0): boolean {
		const first = this.firstEventIn(room, since);
		return (first > 0 && first <= 2 * step) || room === this.route.rooms[since];
	}

	markAt(room: number, step: number, since = 0): WayMark {
		let [links, latest, hasArrow] = [0, 0, false];
		let jump: WayMark['jump'];
		for (let event = this.firstEventIn(room, since); event > 0 && event <= 2 * step; event = this.nextEvents[event]!) {
			const [action, isLeaving] = [this.route.actions[(event - 1) >> 1] as Action, event % 2 === 1];
			if (isDirection(action)) links |= isLeaving ? 1 << action : 16 << opposite(action);
			if (this.jumpEvents.has(event)) jump = isLeaving ? 'ends' : 'begins';
			// The room after the start, or after a jump, always has one.
			hasArrow ||= isLeaving && ((event >> 1) % STEPS_TO_AN_ARROW === 1 || this.jumpEvents.has(event - 2));
			latest = event >> 1;
		}

		for (const each of this.slides.get(room) ?? []) {
			const action = this.route.actions[each - 1] as Action;
			if (each <= since || each > step) continue;
			links |= (1 << action) | (16 << opposite(action));
			[latest, hasArrow] = [Math.max(latest, each), true];
		}

		return {links, share: latest / Math.max(1, this.length), hasArrow, jump};
	}

	private firstEventIn(room: number, since: number): number {
		let event = this.firstEvents[room]!;
		while (event > 0 && event <= 2 * since) event = this.nextEvents[event]!;
		return event;
	}

	private prepend(room: number, event: number): void {
		this.nextEvents[event] = this.firstEvents[room]!;
		this.firstEvents[room] = event;
	}
}
