// After Robert Abbott's puzzle "Theseus and the Minotaur".

import {Cell, cellOf} from '../cells.js';
import {isGoal, neighbourWithin, placeOf, roomName, type Maze} from '../maze.js';
import {Action} from '../moves.js';
import type {MadeMove} from '../outcome.js';
import type {Look} from './look.js';
import {
	countingHint,
	type Actors,
	type Census,
	type HintedWay,
	type Now,
	type Refusal,
	type Rule,
	type WorldPart,
} from './rule.js';
import {box, detail, inked, pair, polygon} from './shapes.js';

export const MINOTAUR = cellOf('&');

const horns = pair(polygon([0, 0], [0.14, 0], [0.19, 0.22], [0.34, 0.28], [0.3, 0.46], [0.04, 0.36]));
const head = polygon([0.22, 0.26], [0.78, 0.26], [0.76, 0.62], [0.66, 1], [0.34, 1], [0.24, 0.62]);
const eyes = pair(detail(inked('hole', box(0.3, 0.4, 0.43, 0.56))));
const look: Look = {
	hue: 'red',
	shapes: [...horns, head, ...eyes],
	label: '&',
	glyph: '&',
	wide: '\\&/',
	textStyle: 'badge',
};

const inTheWay: Refusal = {name: 'minotaur', words: 'Minotaur: he stands in that room', brief: 'Minotaur'};
const caught: Refusal = {name: 'caught', words: 'Minotaur: he would catch you there', brief: 'caught'};

function startOf(census: Census): number {
	return census.rooms(MINOTAUR)[0]!;
}

/** He never leaves the floor that he starts on, whose rooms are numbered from `first` up to `end`. */
function hisFloor(maze: Maze, census: Census): {first: number; end: number} {
	const floorSize = maze.rows * maze.cols;
	const first = placeOf(maze, startOf(census)).floor * floorSize;
	return {first, end: first + floorSize};
}

/** The room that he stands in. */
const place: WorldPart = {
	name: 'Minotaur',
	values(maze, census) {
		const start = startOf(census);
		const {first, end} = hisFloor(maze, census);
		const rooms = [start];
		for (let room = first; room < end; room++) {
			if (maze.cells[room] !== Cell.wall && room !== start) rooms.push(room);
		}
		return rooms;
	},
	inWords: (room, maze) => `Minotaur at ${roomName(maze, room)}`,
	inBrief: (room, maze) => roomName(maze, room),
	tag: (room, maze) => `&${roomName(maze, room)}`,
	toJson: (room, maze) => ({minotaur: placeOf(maze, room)}),
};

/** One of his steps: across toward the player if he can, or else up or down. */
function stepToward(maze: Maze, player: number, from: number, now: Now): number {
	const you = placeOf(maze, player);
	const he = placeOf(maze, from);
	if (you.floor !== he.floor) return from;

	if (you.col !== he.col) {
		const across = stepIfAdmitted(maze, from, you.col < he.col ? Action.left : Action.right, now);
		if (across !== from) return across;
	}
	if (you.row === he.row) return from;
	return stepIfAdmitted(maze, from, you.row < he.row ? Action.up : Action.down, now);
}

/** The next room in a direction, or `from` if he may not enter it. */
function stepIfAdmitted(maze: Maze, from: number, direction: Action, now: Now): number {
	const to = neighbourWithin(maze, from, direction);
	return !isGoal(maze, to) && now.admits(to, direction) ? to : from;
}

function minotaurIn(maze: Maze, census: Census): Actors {
	const {first, end} = hisFloor(maze, census);
	return {
		period: 1,
		visits: room => room >= first && room < end,
		refusal: (_from, to, _action, now) => (to === now.valueIn(place) ? inTheWay : undefined),
		chase: {
			steps: 2,
			caught,
			cornered: 'The Minotaur has you cornered.',
			step: (player, from, now) => stepToward(maze, player, from, now),
		},
		figureIn: (room, now) => (room === now.valueIn(place) ? look : undefined),
	};
}

/** Whether a move goes straight back to the room that the move before it left. */
function turnsBack(made: MadeMove, step: number, way: HintedWay): boolean {
	return made.move.action !== Action.wait && made.to.room === way.moves[step - 1]?.from.room;
}

/** After each move he takes two steps toward the player. A move after which he would arrive is refused. */
export const minotaur = {
	name: 'minotaur',
	rooms: [
		{
			symbols: '&',
			name: 'Minotaur',
			help: 'Two steps at you a move: across first, else up or down.',
			takesMark: false,
			isSingle: true,
			look: () => look,
		},
	],
	part: place,
	actors: minotaurIn,
	inFull:
		'& is the Minotaur. After each of your moves he takes two steps, and decides each afresh: one column toward ' +
		'you if he can; failing that, one row toward you; failing that, he stays. He cannot enter a goal, a wall, a ' +
		'one-way room against its arrow, or a room that is shut for you on that turn, once your move has flipped its ' +
		'switch or taken its key. He sets nothing off, does not slide, wrap, jump or ride, ignores critters, and stands ' +
		'still while you are on another floor. You may not enter his room, or make a move after which he would reach you.',
	changes: "the Minotaur's places",
	hint: countingHint('draws the Minotaur on and turns back', turnsBack),
} as const satisfies Rule;
