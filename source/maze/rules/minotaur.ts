// After Robert Abbott's puzzle "Theseus and the Minotaur".

import {Cell, cellOf} from '../cells.js';
import {isGoal, neighbourWithin, placeOf, roomName, type Maze} from '../maze.js';
import {Action} from '../moves.js';
import type {Look} from './look.js';
import {countingHint, type Actors, type Census, type Now, type Refusal, type Rule, type WorldPart} from './rule.js';

export const MINOTAUR = cellOf('&');

const look: Look = {glyph: '&', wide: '\\&/', hue: 'red', shape: 'bull'};
const inTheWay: Refusal = {name: 'minotaur', words: 'Minotaur: he stands in that room', brief: 'Minotaur'};
const caught: Refusal = {name: 'caught', words: 'Minotaur: he would catch you there', brief: 'caught'};

const lairOf = (census: Census): number => census.rooms(MINOTAUR)[0]!;
const isOnHisFloor = (maze: Maze, census: Census, room: number): boolean =>
	Math.floor(room / (maze.rows * maze.cols)) === Math.floor(lairOf(census) / (maze.rows * maze.cols));

/** The room that he stands in. */
const place: WorldPart = {
	name: 'Minotaur',
	values(maze, census) {
		const rooms = [lairOf(census)];
		for (let room = 0; room < maze.cells.length; room++) {
			if (maze.cells[room] !== Cell.wall && room !== rooms[0] && isOnHisFloor(maze, census, room)) rooms.push(room);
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
	const [you, he] = [placeOf(maze, player), placeOf(maze, from)];
	if (you.floor !== he.floor) return from;
	const tried = (gap: number, back: Action, on: Action): number | undefined => {
		const direction = gap < 0 ? back : on;
		const to = neighbourWithin(maze, from, direction);
		return gap !== 0 && !isGoal(maze, to) && now.admits(to, direction) ? to : undefined;
	};

	return tried(you.col - he.col, Action.left, Action.right) ?? tried(you.row - he.row, Action.up, Action.down) ?? from;
}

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
	actors: (maze, census): Actors => ({
		period: 1,
		visits: room => isOnHisFloor(maze, census, room),
		refusal: (_from, to, _action, now) => (to === now.valueIn(place) ? inTheWay : undefined),
		chase: {
			steps: 2,
			caught,
			cornered: 'The Minotaur has you cornered.',
			step: (player, from, now) => stepToward(maze, player, from, now),
		},
		figureIn: (room, now) => (room === now.valueIn(place) ? look : undefined),
	}),
	changes: "the Minotaur's places",
	hint: countingHint(
		'draws the Minotaur on and turns back',
		({action, to}, step, {rooms}) => action !== Action.wait && to === rooms[step - 1],
	),
} as const satisfies Rule;
