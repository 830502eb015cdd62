// The two ways in which a critter moves: along a route that the file gives, or to and fro.

import {modulo} from '../../support/numbers.js';
import {Cell} from '../cells.js';
import {neighbour, roomName, type Maze} from '../maze.js';
import {Action, opposite} from '../moves.js';

/** What each letter of a route stands for. */
export const routeActions: Readonly<Record<string, Action>> = {
	U: Action.up,
	D: Action.down,
	L: Action.left,
	R: Action.right,
	'.': Action.wait,
};

/** A set of actions, with the bit `1 << action` set for each. */
export type ActionSet = number;

/** A loop that one or more critters go round, like a police officer's beat. */
export type Beat = {
	/** Turns until it repeats. */
	readonly period: number;
	rooms(): Iterable<number>;
	/** For a room of this beat: the next move of each critter that is there after `turn` moves. */
	headingsIn(room: number, turn: number): ActionSet;
	/** One round of the moves of the critter that starts in a room. */
	movesFrom(start: number): Action[];
};

/** One critter on a route of its own. */
export class Patrol implements Beat {
	readonly period: number;

	constructor(
		private readonly roomByTurn: Int32Array,
		private readonly route: string,
	) {
		this.period = route.length;
	}

	rooms(): Iterable<number> {
		return this.roomByTurn;
	}

	movesFrom(): Action[] {
		return Array.from(this.route, letter => routeActions[letter]!);
	}

	headingsIn(room: number, turn: number): ActionSet {
		const phase = turn % this.period;
		return this.roomByTurn[phase] === room ? 1 << routeActions[this.route[phase]!]! : 0;
	}
}

/** A straight run of rooms: `first`, and then each `spacing` further on in the direction `forward`. */
export type Run = {readonly first: number; readonly spacing: number; readonly length: number; readonly forward: Action};

/**
 * Any number of critters going to and fro along one run. Think of the run unfolded into a loop: on a run of 3 rooms the
 * places 0, 1, 2, 3 of the loop are the rooms 0, 1, 2, 1, and each critter goes one place on with each turn.
 */
export class Pacing implements Beat {
	readonly period: number;
	/** The place in the loop at which each critter starts. */
	private readonly startingPlaces = new Set<number>();

	constructor(readonly run: Run) {
		this.period = Math.max(1, 2 * (run.length - 1));
	}

	addCritter(room: number): void {
		this.startingPlaces.add(this.distanceAlong(room));
	}

	*rooms(): Iterable<number> {
		const {first, spacing, length} = this.run;
		for (let along = 0; along < length; along++) yield first + along * spacing;
	}

	movesFrom(start: number): Action[] {
		const {length, forward} = this.run;
		if (length === 1) return [Action.wait];
		return Array.from({length: this.period}, (_, turn) => {
			const place = (this.distanceAlong(start) + turn) % this.period;
			return place < length - 1 ? forward : opposite(forward);
		});
	}

	headingsIn(room: number, turn: number): ActionSet {
		const {length, forward} = this.run;
		if (length === 1) return 1 << Action.wait;
		// A room is at the place `along` on the way out, and at `-along` on the way back.
		const along = this.distanceAlong(room);
		let headings = 0;
		if (along < length - 1 && this.hasCritterAt(along, turn)) headings |= 1 << forward;
		if (along > 0 && this.hasCritterAt(-along, turn)) headings |= 1 << opposite(forward);
		return headings;
	}

	private hasCritterAt(place: number, turn: number): boolean {
		return this.startingPlaces.has(modulo(place - turn, this.period));
	}

	private distanceAlong(room: number): number {
		return (room - this.run.first) / this.run.spacing;
	}
}

type CritterGrid = Pick<Maze, 'rows' | 'cols' | 'floors' | 'wrap' | 'cells'>;

/** What is wrong with a route, and the index of the letter at fault. */
export type RouteFault = {readonly index: number; readonly message: string};

/** The room a critter is in after each turn of its route, starting with `start`; or what is wrong with the route. */
export function followRoute(grid: CritterGrid, start: number, route: string): Int32Array | RouteFault {
	if (route === '') return {index: 0, message: 'expected a route in the letters U D L R and . (a pause)'};
	const rooms = new Int32Array(route.length);
	let room = start;
	for (let index = 0; index < route.length; index++) {
		const action = routeActions[route[index]!];
		if (action === undefined) return {index, message: 'expected U, D, L, R or . (a pause) in the route'};
		rooms[index] = room;
		room = neighbour(grid, room, action);
		if (room < 0) return {index, message: 'the route leaves a maze that does not wrap; expected it to stay inside'};
		if (grid.cells[room] === Cell.wall) {
			return {index, message: `the route runs into the wall at ${roomName(grid, room)}; expected an open room`};
		}
	}
	if (room === start) return rooms;
	const message = `the route ends at ${roomName(grid, room)}; expected it to end where it began, ${roomName(grid, start)}`;
	return {index: route.length - 1, message};
}
