import {modulo} from '../../support/numbers.js';
import {Cell} from '../cells.js';
import {neighbour, roomName, type Maze} from '../maze.js';
import {Action, opposite} from '../moves.js';

export const routeActions: Readonly<Record<string, Action>> = {
	U: Action.up,
	D: Action.down,
	L: Action.left,
	R: Action.right,
	'.': Action.wait,
};

/** A loop that one or more critters go round. */
export type Beat = {
	/** Turns until it repeats. */
	readonly period: number;
	rooms(): Iterable<number>;
	/** For a room of this beat: a bit for the next move of each critter that is there after `turn` moves. */
	headingsIn(room: number, turn: number): number;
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

	headingsIn(room: number, turn: number): number {
		const phase = turn % this.period;
		return this.roomByTurn[phase] === room ? 1 << routeActions[this.route[phase]!]! : 0;
	}
}

/** Any number of critters going to and fro along a straight run of rooms, first in the direction `on`. */
export class Pacing implements Beat {
	readonly period: number;
	/** How far along the run each critter starts. */
	private readonly offsets = new Set<number>();

	constructor(
		private readonly first: number,
		private readonly stride: number,
		private readonly length: number,
		readonly on: Action,
	) {
		this.period = Math.max(1, 2 * (length - 1));
	}

	addCritter(room: number): void {
		this.offsets.add((room - this.first) / this.stride);
	}

	*rooms(): Iterable<number> {
		for (let along = 0; along < this.length; along++) yield this.first + along * this.stride;
	}

	headingsIn(room: number, turn: number): number {
		if (this.length === 1) return 1 << Action.wait;
		const along = (room - this.first) / this.stride;
		const isGoing = along < this.length - 1 && this.offsets.has(modulo(along - turn, this.period));
		const isComing = along > 0 && this.offsets.has(modulo(-along - turn, this.period));
		return (isGoing ? 1 << this.on : 0) | (isComing ? 1 << opposite(this.on) : 0);
	}
}

type CritterGrid = Pick<Maze, 'rows' | 'cols' | 'floors' | 'wrap' | 'cells'>;
export type RouteFault = {/** Of the letter at fault. */ readonly index: number; readonly message: string};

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
