import {LimitError, MazeError} from '../../support/errors.js';
import {IntList} from '../../support/int-list.js';
import {limits} from '../../support/limits.js';
import {leastCommonMultiple} from '../../support/numbers.js';
import {grouped} from '../../support/text.js';
import {Cell} from '../cells.js';
import {neighbourWithin, roomName, type Maze} from '../maze.js';
import {Action, opposite} from '../moves.js';
import {followRoute, Pacing, Patrol, type ActionSet, type Beat, type Run} from './critter-beats.js';

/** Periods past this are treated as never repeating, which keeps every turn within a period a small integer. */
const LONGEST_PERIOD = 2 ** 29;
const NO_LINK = 0;

/** Where all the critters of a maze are on any turn. */
export class Timetable {
	/** Turns until all critters repeat together; Infinity if that is astronomical. */
	readonly period: number = 1;
	/** Each critter's beat, by the room that it starts in. */
	readonly beatByStart = new Map<number, Beat>();

	// The beats that cross each room are a linked list: `firstLinks` is by room, and the other two are by link.
	private readonly firstLinks: Int32Array;
	private readonly beatOfLink: Array<Beat | undefined> = [undefined];
	private readonly nextLinks = new IntList();
	private turnsInAll = 0;

	constructor(
		private readonly maze: Maze,
		starts: Int32Array,
	) {
		this.firstLinks = new Int32Array(maze.cells.length);
		this.nextLinks.push(NO_LINK);
		for (const start of starts) {
			const route = maze.routes.get(start);
			const beat = route === undefined ? this.addPacer(start) : this.addPatrol(start, route);
			this.beatByStart.set(start, beat);
			if (this.period !== Infinity) this.period = leastCommonMultiple(this.period, beat.period);
			if (this.period > LONGEST_PERIOD) this.period = Infinity;
		}
	}

	isOnAnyBeat(room: number): boolean {
		return this.firstLinks[room]! > NO_LINK;
	}

	/** The next move of each critter that is in a room after `turn` moves. The set is empty, or 0, if none is there. */
	headingsIn(room: number, turn: number): ActionSet {
		let headings = 0;
		for (let link = this.firstLinks[room]!; link !== NO_LINK; link = this.nextLinks.at(link)) {
			headings |= this.beatOfLink[link]!.headingsIn(room, turn);
		}
		return headings;
	}

	private addPatrol(start: number, route: string): Beat {
		this.countTurns(route.length);
		const rooms = followRoute(this.maze, start, route);
		if (!(rooms instanceof Int32Array)) {
			throw new MazeError(`the critter at ${roomName(this.maze, start)}: ${rooms.message}`);
		}
		const patrol = new Patrol(rooms, route);
		this.linkToItsRooms(patrol);
		return patrol;
	}

	/** A critter paces its row if it has room to, or else its column. Those that pace one run share its beat. */
	private addPacer(start: number): Beat {
		const {maze} = this;
		const pacesRow = canPace(maze, start, start, Action.left) || canPace(maze, start, start, Action.right);
		const forward = pacesRow ? Action.right : Action.down;
		let pacing = this.pacingThrough(start, forward);
		if (pacing === undefined) {
			pacing = new Pacing(runThrough(maze, start, forward));
			this.countTurns(pacing.period);
			this.linkToItsRooms(pacing);
		}
		pacing.addCritter(start);
		return pacing;
	}

	private pacingThrough(room: number, forward: Action): Pacing | undefined {
		for (let link = this.firstLinks[room]!; link !== NO_LINK; link = this.nextLinks.at(link)) {
			const beat = this.beatOfLink[link];
			if (beat instanceof Pacing && beat.run.forward === forward) return beat;
		}
		return undefined;
	}

	private countTurns(turns: number): void {
		this.turnsInAll += turns;
		if (this.turnsInAll <= limits.critterTurns) return;
		throw new LimitError(`the critters' beats add up to more than the limit of ${grouped(limits.critterTurns)} turns`);
	}

	/** A beat is linked to a room once, however often it crosses it. */
	private linkToItsRooms(beat: Beat): void {
		for (const room of beat.rooms()) {
			const link = this.firstLinks[room]!;
			if (this.beatOfLink[link] === beat) continue;
			this.firstLinks[room] = this.beatOfLink.length;
			this.beatOfLink.push(beat);
			this.nextLinks.push(link);
		}
	}
}

/** Whether the critter that starts in `start` may pace on from a room: into an empty room, or another critter's start. */
function canPace(maze: Maze, start: number, room: number, direction: Action): boolean {
	const cell = maze.cells[neighbourWithin(maze, room, direction)];
	return cell === Cell.empty || cell === maze.cells[start];
}

function runThrough(maze: Maze, start: number, forward: Action): Run {
	const spacing = forward === Action.right ? 1 : maze.cols;
	let first = start;
	while (canPace(maze, start, first, opposite(forward))) first -= spacing;
	let last = start;
	while (canPace(maze, start, last, forward)) last += spacing;
	return {first, spacing, length: (last - first) / spacing + 1, forward};
}
