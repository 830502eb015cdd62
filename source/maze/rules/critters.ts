import {LimitError, MazeError} from '../../support/errors.js';
import {IntList} from '../../support/int-list.js';
import {limits} from '../../support/limits.js';
import {leastCommonMultiple} from '../../support/numbers.js';
import {grouped} from '../../support/text.js';
import {Cell, cellOf} from '../cells.js';
import {neighbour, neighbourWithin, roomName, type Maze} from '../maze.js';
import {Action, arrows} from '../moves.js';
import {followRoute, Pacing, Patrol, type Beat} from './critter-beats.js';
import type {Look} from './look.js';
import type {Actors, Census, Now, Refusal, RoomType, Rule} from './rule.js';

/** Periods past this are treated as never repeating, which keeps every phase a small integer. */
const LONGEST_PERIOD = 2 ** 29;

export const CRITTER = cellOf('C');

const meeting = (room: string): Refusal => ({
	name: 'critter',
	words: `critter: it would end this turn in ${room}`,
	brief: 'critter',
});
const [inThatRoom, inYourRoom] = [meeting('that room'), meeting('your room')];
const headOn: Refusal = {name: 'critter-swap', words: 'critter: it is coming the other way', brief: 'critter'};

/** All the critters in one room, with where they go next. */
function lookOf(headings: readonly Action[]): Look {
	const [heading] = headings;
	const sign = headings.some(each => each !== heading) ? '+' : (arrows[heading!] ?? '·');
	return {glyph: `C${sign}`, wide: sign === '←' ? '←C ' : ` C${sign}`, hue: 'red', shape: 'beast', heading};
}

export const critter: RoomType = {
	symbols: 'C',
	name: 'critter',
	help: 'Moves when you do. You may not meet it.',
	detail: ', next room',
	takesMark: false,
	look: () => lookOf([Action.right]),
};

export const critters = {
	name: 'critters',
	rooms: [critter],
	actors: (maze, census): Actors | undefined =>
		census.rooms(CRITTER).length > 0 ? new Critters(maze, census.rooms(CRITTER)) : undefined,
	without: maze => ({...maze, routes: new Map()}),
	changes: "the critters' beats",
	describeTurn: turn => `critters differ on turn ${turn}`,
} as const satisfies Rule;

/** A census that gives the rules only some of a maze's critters. */
export const withOnlyCritters = (census: Census, starts: Int32Array): Census => ({
	...census,
	rooms: cell => (cell === CRITTER ? starts : census.rooms(cell)),
});

/** Where every critter is on any turn. */
class Critters implements Actors {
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
		starts: Int32Array,
	) {
		this.firstLink = new Int32Array(maze.cells.length);
		for (const start of starts) {
			const route = maze.routes.get(start);
			const beat = route === undefined ? this.pacingFrom(start) : this.patrolFrom(start, route);
			this.beatByStart.set(start, beat);
			if (this.period !== Infinity) this.period = leastCommonMultiple(this.period, beat.period);
			if (this.period > LONGEST_PERIOD) this.period = Infinity;
		}
	}

	visits(room: number): boolean {
		return this.firstLink[room]! > 0;
	}

	refusal(from: number, to: number, action: Action, {turn}: Now): Refusal | undefined {
		if (this.headingsIn(to, turn + 1) > 0) return action === Action.wait ? inYourRoom : inThatRoom;
		const isComing = actionsIn(this.headingsIn(to, turn)).some(heading => neighbour(this.maze, to, heading) === from);
		return isComing ? headOn : undefined;
	}

	figureIn(room: number, {turn}: Now): Look | undefined {
		const headings = this.headingsIn(room, turn);
		return headings > 0 ? lookOf(actionsIn(headings)) : undefined;
	}

	isDueIn(room: number, {turn}: Now): boolean {
		return this.headingsIn(room, turn + 1) > 0;
	}

	beatOf(start: number): Iterable<number> {
		return this.beatByStart.get(start)?.rooms() ?? [];
	}

	/** A bit for the next move of each critter that is in a room after `turn` moves. */
	private headingsIn(room: number, turn: number): number {
		let headings = 0;
		for (let link = this.firstLink[room]!; link > 0; link = this.nextLinks.at(link - 1))
			headings |= this.beatAt(link).headingsIn(room, turn);
		return headings;
	}

	private beatAt(link: number): Beat {
		return this.beats[this.linkBeats.at(link - 1)]!;
	}

	/** Critters that pace one run share its beat. */
	private pacingFrom(start: number): Beat {
		const isFree = (action: Action, room: number): boolean => {
			const cell = this.maze.cells[neighbourWithin(this.maze, room, action)];
			return cell === Cell.empty || cell === CRITTER;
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
