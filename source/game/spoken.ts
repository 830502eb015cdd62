// The game in words, for a screen reader.

import {Cell, symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {placeOf, roomAt, type Maze, type Place} from '../maze/maze.js';
import {Action, isDirection, type Position, type Route} from '../maze/moves.js';
import {entryCosts, hooks, ruleOf, typeOf} from '../maze/rooms.js';
import {isRefusal} from '../maze/rules/rule.js';
import {mannerOf} from '../solve/manner.js';
import {circumstancesOf} from '../solve/world-words.js';
import {capitalised} from '../support/text.js';
import type {GameSession} from './game-session.js';

const LANDMARKS_TOLD = 15;
/** Rooms are looked for this far off, and a row is read this far each way. Actors are told of unasked within `NEAR`, and a chaser anywhere. */
const [SIGHT, NEAR] = [40, 3];
const MOST_LEGS = 200;

const moveWords = ['up', 'down', 'left', 'right', 'ride up', 'ride down', 'wait'];

/** What stands in a room as things are now, such as "shut gate" or "pad 2". */
function nameOfRoom(rules: Rules, {turn, world}: Position, room: number): string {
	const cell = rules.maze.cells[room]!;
	const {name, symbols, does, look, isUsedUp} = typeOf(cell)!;
	const now = rules.now(turn, world);
	if (cell === Cell.empty || ruleOf(cell)?.actors || isUsedUp?.(cell, now)) return 'empty';
	const heading = look?.({cell, isShut: false, rides: []}).heading;
	const which = heading === undefined ? (symbols.length > 2 ? symbolOf(cell) : '') : moveWords[heading];
	return [does?.shuts && (rules.whyShut(room, turn, world) ? 'shut' : 'open'), name, which].filter(Boolean).join(' ');
}

/** Such as "critter going left". */
function actorIn(rules: Rules, {turn, world}: Position, room: number): string | undefined {
	for (const [{rooms}, actors] of rules.actors) {
		const figure = actors.figureIn(room, rules.now(turn, world));
		const heading = figure?.heading;
		if (figure)
			return `${rooms[0]!.name}${heading !== undefined && isDirection(heading) ? ` going ${moveWords[heading]}` : ''}`;
	}

	return undefined;
}

/** Such as "2 down, 5 right". */
export function bearing(maze: Maze, from: number, to: number): string {
	const [here, there] = [placeOf(maze, from), placeOf(maze, to)];
	const leg = (by: number, back: string, on: string): string[] =>
		by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? back : on}`];
	const legs = [...leg(there.row - here.row, 'up', 'down'), ...leg(there.col - here.col, 'left', 'right')];
	return [...legs, ...(there.floor === here.floor ? [] : [`floor ${there.floor}`])].join(', ') || 'here';
}

/** The rooms that have been seen within some distance of the player, on some floors, nearest first. */
function roomsAround({rules: {maze}, game, fog}: GameSession, reach: number, floorReach = 0): number[] {
	const here = placeOf(maze, game.position.room);
	const span = (middle: number, by: number, count: number): number[] =>
		Array.from({length: 2 * by + 1}, (_, index) => middle - by + index).filter(line => line >= 0 && line < count);
	const places = span(here.floor, floorReach, maze.floors).flatMap(floor =>
		span(here.row, reach, maze.rows).flatMap(row => span(here.col, reach, maze.cols).map(col => ({row, col, floor}))),
	);
	const distance = ({row, col, floor}: Place): number =>
		Math.abs(row - here.row) + Math.abs(col - here.col) + SIGHT * Math.abs(floor - here.floor);
	return places
		.toSorted((a, b) => distance(a) - distance(b))
		.map(place => roomAt(maze, place))
		.filter(room => !fog?.hides(room));
}

/** What the last move did besides going one room on. */
function eventsOf({game, rules}: GameSession): string[] {
	const {move, position} = game.now;
	if (move === undefined) return [];
	const before = game.history[game.cursor - 1]!.position;
	const stride = {from: before.room, off: move.pad ?? before.room, action: move.action, to: position.room};
	// Where a chaser stands is told by its bearing.
	const chasers = rules.chasers.map(({place}) => place.name);
	const was = circumstancesOf(rules, before);
	const changes = circumstancesOf(rules, position).filter(
		({name, inWords}, index) => name !== 'turn' && !chasers.includes(name) && inWords !== was[index]!.inWords,
	);
	return [...mannerOf(rules.maze, stride), ...changes.map(({inWords}) => `now ${inWords}`)];
}

/** Where the player is, what has just happened, and which ways are open. */
export function surroundings(session: GameSession): string {
	const {game, rules} = session;
	const {maze} = rules;
	const {position, chosenPad = position.room} = game;
	const {row, col, floor} = placeOf(maze, position.room);
	const under = nameOfRoom(rules, position, position.room);
	const place = [
		`Step ${game.steps}: row ${row}, column ${col}`,
		maze.floors > 1 && `floor ${floor}`,
		under !== 'empty' && `on ${under}`,
		...eventsOf(session),
	];

	const ways = Object.values(Action).flatMap(action => {
		const next = rules.attempt(position, game.moveFor(action));
		if (isRefusal(next))
			return next.brief && next.name !== 'wall' && next.name !== 'edge'
				? {shut: `${moveWords[action]} (${next.brief})`}
				: [];
		const name = isDirection(action) ? nameOfRoom(rules, position, next.room) : 'empty';
		return {open: name === 'empty' ? moveWords[action]! : `${moveWords[action]} (${name})`};
	});
	const [open, shut] = (['open', 'shut'] as const).map(kind =>
		ways.flatMap(way => (way as Partial<Record<typeof kind, string>>)[kind] ?? []).join(', '),
	);
	const chasers = rules.chasers.map(chaser => rules.worlds.valueIn(position.world, chaser.place));
	const watched = [
		...(rules.actors.length > 0 ? roomsAround(session, NEAR) : []),
		...chasers.filter(room => !session.fog?.hides(room)),
	];
	const near = [...new Set(watched)].flatMap(room => {
		const actor = actorIn(rules, position, room);
		return actor ? `${capitalised(actor)}: ${bearing(maze, position.room, room)}` : [];
	});
	return `${[
		place.filter(Boolean).join(', '),
		chosenPad !== position.room && `You step off the pad ${bearing(maze, position.room, chosenPad)}; Tab chooses`,
		`Open: ${open || 'nothing'}`,
		shut && `Barred: ${shut}`,
		...near,
	]
		.filter(Boolean)
		.join('. ')}.`;
}

/** The goals, and then the nearest special rooms and actors, each with its bearing. */
export function landmarks(session: GameSession): string {
	const {rules, game, fog} = session;
	const {position} = game;
	const told = (name: string, room: number): string =>
		`${capitalised(name)}: ${bearing(rules.maze, position.room, room)}.`;
	const goals = [...rules.goals.subarray(0, LANDMARKS_TOLD)]
		.filter(goal => !fog?.hides(goal))
		.map(goal => told('goal', goal));
	const others = roomsAround(session, SIGHT, 2).flatMap(room => {
		const cell = rules.maze.cells[room]!;
		// Ice and mud are ground, and there is too much of them to list.
		const isLandmark = ruleOf(cell) && !hooks.slides[cell] && entryCosts[cell] === 1;
		const name = actorIn(rules, position, room) ?? (isLandmark ? nameOfRoom(rules, position, room) : 'empty');
		return name === 'empty' ? [] : told(name, room);
	});
	const more = others.length > LANDMARKS_TOLD ? [`And ${others.length - LANDMARKS_TOLD} more.`] : [];
	return [...goals, ...others.slice(0, LANDMARKS_TOLD), ...more].join(' ') || 'No landmarks are in sight.';
}

/** Each run of equal items, with its length. */
function runsOf(items: readonly string[]): Array<[item: string, length: number]> {
	const runs: Array<[string, number]> = [];
	for (const item of items) {
		if (runs.at(-1)?.[0] === item) runs.at(-1)![1]++;
		else runs.push([item, 1]);
	}

	return runs;
}

/** A row of the player's floor, from left to right. */
export function rowInWords({rules, game, fog}: GameSession, row: number): string {
	const {maze} = rules;
	const {position} = game;
	const here = placeOf(maze, position.room);
	const [first, end] = [Math.max(0, here.col - SIGHT), Math.min(maze.cols, here.col + SIGHT + 1)];
	const names = Array.from({length: end - first}, (_, index) => {
		const room = roomAt(maze, {...here, row, col: first + index});
		if (room === position.room) return 'you';
		return fog?.hides(room) ? 'unseen' : (actorIn(rules, position, room) ?? nameOfRoom(rules, position, room));
	});
	return `Row ${row}${first > 0 ? `, from column ${first}` : ''}: ${runsOf(names)
		.map(([name, count]) => (count > 1 ? `${count} ${name}` : name))
		.join(', ')}.`;
}

/** Such as "right 3, down 2, pad 1, up 4". */
export function wayInWords(rules: Rules, route: Route): string {
	const {maze} = rules;
	const words = Array.from(route.actions.subarray(0, 20 * MOST_LEGS)).flatMap((_, step) => {
		const [from, {off, action}] = [route.rooms[step]!, rules.strideOf(route, step)];
		const pads = isDirection(action) ? (rules.linkedPads(from)?.length ?? 0) : 0;
		// Arriving on a pad chooses another, so the way says when that choice is not the one to keep.
		const pad = `pad ${symbolOf(maze.cells[from]!)}`;
		const jump =
			pads < 2
				? []
				: off === from
					? [`Tab to this same ${pad}`]
					: [pads > 2 ? `${pad} (${bearing(maze, from, off)})` : pad];
		return [...jump, moveWords[action]!];
	});
	const legs = runsOf(words).map(([word, count]) => (moveWords.includes(word) ? `${word} ${count}` : word));
	return `${capitalised(legs.slice(0, MOST_LEGS).join(', '))}${legs.length > MOST_LEGS || route.actions.length > 20 * MOST_LEGS ? ', and more' : ''}.`;
}
