import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {leastCommonMultiple, modulo} from '../support/numbers.js';
import {grouped} from '../support/text.js';
import {neighbour, neighbourWithin, roomName, type Maze} from './maze.js';
import {Action, directions} from './moves.js';
import {Cell} from './rooms.js';

export const routeActions: Readonly<Record<string, Action>> = {
	U: Action.up,
	D: Action.down,
	L: Action.left,
	R: Action.right,
	'.': Action.wait,
};

/** Periods past this are treated as never repeating, which keeps every phase a small integer. */
const LONGEST_PERIOD = 2 ** 29;

type Grid = Pick<Maze, 'rows' | 'cols' | 'floors' | 'wrap' | 'cells'>;
export type RouteFault = {/** Of the letter at fault. */ readonly index: number; readonly message: string};

/** The room a critter is in after each turn of its route, starting with `start`; or what is wrong with the route. */
export function followRoute(grid: Grid, start: number, route: string): Int32Array | RouteFault {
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

/** A closed loop of rooms, and how far along it each of its critters starts. Critters that pace one run share it. */
type Beat = {readonly rooms: Int32Array; readonly offsets: Set<number>; readonly route?: string};
type Stop = {readonly beat: Beat; readonly phase: number; readonly next: Stop | undefined};
type Run = {readonly first: number; readonly stride: number; readonly length: number};

/** Where every critter is on any turn. */
export class Critters {
	/** Turns until all critters repeat together; Infinity if that is astronomical. */
	readonly period: number = 1;
	private readonly stops = new Map<number, Stop>();
	private readonly beats = new Map<number, Beat>();
	/** Spares most rooms a look-up in `stops`. */
	private readonly isVisited: Uint8Array;
	private turnsStored = 0;

	constructor(
		private readonly maze: Maze,
		readonly starts: Int32Array,
	) {
		this.isVisited = new Uint8Array(starts.length > 0 ? maze.cells.length : 0);
		const paced = new Map<string, Beat>();
		let run: Run | undefined;
		for (const start of starts) {
			const route = maze.routes.get(start);
			let beat: Beat;
			let offset = 0;
			if (route === undefined) {
				if (run?.stride !== 1 || start >= run.first + run.length) run = this.runThrough(start);
				const key = `${run.first}+${run.stride}`;
				beat = paced.get(key) ?? this.addPacing(run);
				paced.set(key, beat);
				offset = (start - run.first) / run.stride;
			} else beat = this.addRoute(start, route);
			beat.offsets.add(offset);
			this.beats.set(start, beat);
			if (this.period !== Infinity) this.period = leastCommonMultiple(this.period, beat.rooms.length);
			if (this.period > LONGEST_PERIOD) this.period = Infinity;
		}
	}

	get count(): number {
		return this.starts.length;
	}

	/** Whether any critter ever comes to this room. */
	visits(room: number): boolean {
		return this.isVisited[room] === 1;
	}

	/** The loop of rooms that the critter which began in `start` goes round. */
	beatOf(start: number): Int32Array {
		return this.beats.get(start)!.rooms;
	}

	/** Whether a critter is in `room` after `turn` moves and, if `next` is given, goes there on the move after. */
	isAt(room: number, turn: number, next?: number): boolean {
		for (let stop = this.stops.get(room); stop !== undefined; stop = stop.next) {
			if (isManned(stop, turn) && (next === undefined || roomAfter(stop) === next)) return true;
		}
		return false;
	}

	/** The next move of each critter that is in `room` after `turn` moves. */
	headings(room: number, turn: number): Action[] {
		const headings: Action[] = [];
		for (let stop = this.stops.get(room); stop !== undefined; stop = stop.next) {
			if (isManned(stop, turn)) headings.push(this.headingFrom(stop, room));
		}
		return headings;
	}

	private headingFrom(stop: Stop, room: number): Action {
		if (stop.beat.route !== undefined) return routeActions[stop.beat.route[stop.phase]!]!;
		return directions.find(action => neighbourWithin(this.maze, room, action) === roomAfter(stop)) ?? Action.wait;
	}

	private runThrough(start: number): Run {
		const end = (action: Action): number => {
			for (let room = start; ;) {
				const next = neighbourWithin(this.maze, room, action);
				const cell = this.maze.cells[next];
				if (cell !== Cell.empty && cell !== Cell.critter) return room;
				room = next;
			}
		};
		const [left, right] = [end(Action.left), end(Action.right)];
		if (left < right) return {first: left, stride: 1, length: right - left + 1};
		const top = end(Action.up);
		return {first: top, stride: this.maze.cols, length: (end(Action.down) - top) / this.maze.cols + 1};
	}

	private addPacing({first, stride, length}: Run): Beat {
		const period = Math.max(1, 2 * (length - 1));
		this.reserve(period);
		const rooms = Int32Array.from({length: period}, (_, phase) => first + stride * Math.min(phase, period - phase));
		return this.add({rooms, offsets: new Set()});
	}

	private addRoute(start: number, route: string): Beat {
		this.reserve(route.length);
		const rooms = followRoute(this.maze, start, route);
		if (rooms instanceof Int32Array) return this.add({rooms, offsets: new Set(), route});
		throw new MazeError(`the critter at ${roomName(this.maze, start)}: ${rooms.message}`);
	}

	private reserve(turns: number): void {
		this.turnsStored += turns;
		if (this.turnsStored <= limits.critterTurns) return;
		throw new LimitError(`the critters' beats add up to more than the limit of ${grouped(limits.critterTurns)} turns`);
	}

	private add(beat: Beat): Beat {
		for (const [phase, room] of beat.rooms.entries()) {
			this.stops.set(room, {beat, phase, next: this.stops.get(room)});
			this.isVisited[room] = 1;
		}
		return beat;
	}
}

function isManned({beat, phase}: Stop, turn: number): boolean {
	return beat.offsets.has(modulo(phase - turn, beat.rooms.length));
}

function roomAfter({beat, phase}: Stop): number {
	return beat.rooms[(phase + 1) % beat.rooms.length]!;
}
