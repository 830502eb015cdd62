import {cellOf} from '../cells.js';
import {neighbour, roomName, type Maze} from '../maze.js';
import {Action, actionNames, arrows, everyAction} from '../moves.js';
import type {ActionSet} from './critter-beats.js';
import {Timetable} from './critter-timetable.js';
import type {Look} from './look.js';
import type {Actors, Census, Now, Refusal, RoomType, Rule} from './rule.js';
import {box, detail, oval, pair, polygon} from './shapes.js';

export const CRITTER = cellOf('C');

const inThatRoom: Refusal = {name: 'critter', words: 'critter: it would end this turn in that room', brief: 'critter'};
const inYourRoom: Refusal = {name: 'critter', words: 'critter: it would end this turn in your room', brief: 'critter'};
const headOn: Refusal = {name: 'critter-swap', words: 'critter: it is coming the other way', brief: 'critter'};

/** Several critters in one room are drawn facing the first of these that any of them goes. */
const headingOrder = [Action.up, Action.left, Action.down, Action.right, Action.wait];

/** Every set of actions as a list, made in advance so that a search allocates nothing. */
const listBySet = Array.from({length: 2 ** everyAction.length}, (_, set: ActionSet) =>
	headingOrder.filter(action => (set & (1 << action)) !== 0),
);

/** A round body and six legs. */
const beetle = [
	...pair(polygon([0.02, 0.1], [0.18, 0], [0.45, 0.35], [0.32, 0.44])),
	...pair(polygon([0.02, 0.9], [0.18, 1], [0.45, 0.65], [0.32, 0.56])),
	...pair(detail(box(0, 0.43, 0.3, 0.57))),
	oval(0.5, 0.5, 0.31, 0.33),
];

/** All the critters in one room, with where they go next. */
function lookOf(headings: readonly Action[]): Look {
	const heading = headings[0]!;
	const sign = headings.length > 1 ? '+' : (arrows[heading] ?? '·');
	const wide = sign === '←' ? '←C ' : ` C${sign}`;
	return {hue: 'red', shapes: beetle, label: sign, heading, glyph: `C${sign}`, wide, textStyle: 'badge'};
}

export const critter: RoomType = {
	symbols: 'C',
	name: 'critter',
	help: 'Moves when you do. You may not meet it.',
	detail: ', next room',
	takesMark: false,
	look: () => lookOf([Action.right]),
};

/** Critters keep to a timetable, one move a turn. The player may not end a turn with one, or swap rooms with one. */
export const critters = {
	name: 'critters',
	rooms: [critter],
	actors(maze, census): Actors | undefined {
		const starts = census.rooms(CRITTER);
		return starts.length > 0 ? new Critters(maze, new Timetable(maze, starts)) : undefined;
	},
	without: maze => ({...maze, routes: new Map()}),
	inFull:
		'C is a critter, and its small arrowhead shows its next move. ' +
		'Critters move once each turn, together with you. You may not enter or wait in a room where a ' +
		'critter ends that turn, nor swap rooms with one. On a slide that holds for each room, so a critter farther on ' +
		'stops you short of it.',
	changes: "the critters' beats",
	describeTurn: turn => `critters differ on turn ${turn}`,
} as const satisfies Rule;

/** A census that gives the rules only some of a maze's critters. */
export function withOnlyCritters(census: Census, starts: Int32Array): Census {
	return {...census, rooms: cell => (cell === CRITTER ? starts : census.rooms(cell))};
}

class Critters implements Actors {
	readonly period: number;

	constructor(
		private readonly maze: Maze,
		private readonly timetable: Timetable,
	) {
		this.period = timetable.period;
	}

	visits(room: number): boolean {
		return this.timetable.isOnAnyBeat(room);
	}

	refusal(from: number, to: number, action: Action, now: Now): Refusal | undefined {
		if (this.isDueIn(to, now)) return action === Action.wait ? inYourRoom : inThatRoom;
		const headings = this.headingsIn(to, now);
		for (let index = 0; index < headings.length; index++) {
			if (neighbour(this.maze, to, headings[index]!) === from) return headOn;
		}
		return undefined;
	}

	figureIn(room: number, now: Now): Look | undefined {
		const headings = this.headingsIn(room, now);
		return headings.length > 0 ? lookOf(headings) : undefined;
	}

	isDueIn(room: number, {turn}: Now): boolean {
		return this.timetable.headingsIn(room, turn + 1) !== 0;
	}

	beatOf(start: number): Iterable<number> {
		return this.timetable.beatByStart.get(start)?.rooms() ?? [];
	}

	timetables(): string[] {
		return Array.from(this.timetable.beatByStart, ([start, beat]) => {
			const who = `The critter at ${roomName(this.maze, start)}`;
			const moves = beat.movesFrom(start);
			if (moves.every(move => move === Action.wait)) return `${who} stands still.`;
			const words = moves.map(move => (move === Action.wait ? 'pause' : actionNames[move]));
			return `${who} goes, turn by turn: ${words.join(', ')}; and then repeats that.`;
		});
	}

	/** The next move of each critter that is in a room now. */
	private headingsIn(room: number, {turn}: Now): readonly Action[] {
		return listBySet[this.timetable.headingsIn(room, turn)]!;
	}
}
