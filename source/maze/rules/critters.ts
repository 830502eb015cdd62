import {LimitError, MazeError} from '../../support/errors.js';
import {IntList} from '../../support/int-list.js';
import {limits} from '../../support/limits.js';
import {leastCommonMultiple} from '../../support/numbers.js';
import {grouped} from '../../support/text.js';
import {neighbour, neighbourWithin, roomName, type Maze} from '../maze.js';
import {Action} from '../moves.js';
import {Cell} from '../rooms.js';
import {Pacing, Patrol, routeActions, type Beat} from './critter-beats.js';

/** Periods past this are treated as never repeating, which keeps every phase a small integer. */
const LONGEST_PERIOD = 2 ** 29;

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

/** Where every critter is on any turn. */
export class Critters {
	/** Turns until all critters repeat together; Infinity if that is astronomical. */
	readonly period: number = 1;
	private readonly beats: Beat[] = [];
	private readonly beatByStart = new Map<number, Beat>();
	/** The beats that cross each room, as linked lists. Links count from 1, so that 0 ends a list. */
	private readonly firstLink: Int32Array;
	private readonly linkBeats = new IntList();
	private readonly nextLinks = new IntList();
	private turnsInAll = 0;

	constructor(
		private readonly maze: Maze,
		readonly starts: Int32Array,
	) {
		this.firstLink = new Int32Array(starts.length > 0 ? maze.cells.length : 0);
		for (const start of starts) {
			const route = maze.routes.get(start);
			const beat = route === undefined ? this.pacingFrom(start) : this.patrolFrom(start, route);
			this.beatByStart.set(start, beat);
			if (this.period !== Infinity) this.period = leastCommonMultiple(this.period, beat.period);
			if (this.period > LONGEST_PERIOD) this.period = Infinity;
		}
	}

	get count(): number {
		return this.starts.length;
	}

	/** Whether any critter ever comes to this room. */
	visits(room: number): boolean {
		return room < this.firstLink.length && this.firstLink[room]! > 0;
	}

	/** The rooms that the critter which began in `start` goes through. */
	beatOf(start: number): Iterable<number> {
		return this.beatByStart.get(start)!.rooms();
	}

	/** Whether a critter is in `room` after `turn` moves and, if `next` is given, goes there on the move after. */
	isAt(room: number, turn: number, next?: number): boolean {
		for (let link = this.firstLink[room] ?? 0; link > 0; link = this.nextLinks.at(link - 1)) {
			const headings = this.beatAt(link).headingsIn(room, turn);
			if (headings === 0) continue;
			if (next === undefined) return true;
			if (actionsIn(headings).some(action => neighbour(this.maze, room, action) === next)) return true;
		}
		return false;
	}

	/** The next move of each critter that is in `room` after `turn` moves. */
	headings(room: number, turn: number): Action[] {
		const headings: Action[] = [];
		for (let link = this.firstLink[room] ?? 0; link > 0; link = this.nextLinks.at(link - 1)) {
			headings.push(...actionsIn(this.beatAt(link).headingsIn(room, turn)));
		}
		return headings;
	}

	private beatAt(link: number): Beat {
		return this.beats[this.linkBeats.at(link - 1)]!;
	}

	/** Critters that pace one run share its beat. */
	private pacingFrom(start: number): Beat {
		const isFree = (action: Action, room: number): boolean => {
			const cell = this.maze.cells[neighbourWithin(this.maze, room, action)];
			return cell === Cell.empty || cell === Cell.critter;
		};
		const isAcross = isFree(Action.left, start) || isFree(Action.right, start);
		const [back, on] = isAcross ? [Action.left, Action.right] : [Action.up, Action.down];
		let beat: Pacing | undefined;
		for (let link = this.firstLink[start]!; link > 0 && !beat; link = this.nextLinks.at(link - 1)) {
			const known = this.beatAt(link);
			if (known instanceof Pacing && known.on === on) beat = known;
		}
		if (beat === undefined) {
			const stride = isAcross ? 1 : this.maze.cols;
			let [first, last] = [start, start];
			while (isFree(back, first)) first -= stride;
			while (isFree(on, last)) last += stride;
			beat = new Pacing(first, stride, (last - first) / stride + 1, on);
			this.reserve(beat.period);
			this.add(beat);
		}
		beat.addCritter(start);
		return beat;
	}

	private patrolFrom(start: number, route: string): Beat {
		this.reserve(route.length);
		const rooms = followRoute(this.maze, start, route);
		if (rooms instanceof Int32Array) return this.add(new Patrol(rooms, route));
		throw new MazeError(`the critter at ${roomName(this.maze, start)}: ${rooms.message}`);
	}

	private reserve(turns: number): void {
		this.turnsInAll += turns;
		if (this.turnsInAll <= limits.critterTurns) return;
		throw new LimitError(`the critters' beats add up to more than the limit of ${grouped(limits.critterTurns)} turns`);
	}

	/** A beat is linked to a room once, however often it crosses it. */
	private add(beat: Beat): Beat {
		const index = this.beats.push(beat) - 1;
		for (const room of beat.rooms()) {
			const link = this.firstLink[room]!;
			if (link > 0 && this.linkBeats.at(link - 1) === index) continue;
			this.linkBeats.push(index);
			this.nextLinks.push(link);
			this.firstLink[room] = this.linkBeats.length;
		}
		return beat;
	}
}

const headingOrder = [Action.up, Action.left, Action.down, Action.right, Action.wait];
const actionSets = Array.from({length: 128}, (_, bits) => headingOrder.filter(action => bits & (1 << action)));
const actionsIn = (bits: number): readonly Action[] => actionSets[bits]!;
