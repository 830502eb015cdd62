// The words that a screen reader is given for rooms, actors, moves and directions.

import {Cell, symbolOf} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {placeOf, type Maze} from '../../maze/maze.js';
import {isDirection, type Position} from '../../maze/moves.js';
import {ruleOf, typeOf} from '../../maze/rooms.js';

/** By action. */
export const moveWords = ['up', 'down', 'left', 'right', 'ride up', 'ride down', 'wait'];

export const EMPTY = 'empty';

/** What is built into a room as things are now, such as "shut gate" or "pad 2". */
export function nameOfRoom(rules: Rules, {turn, world}: Position, room: number): string {
	const cell = rules.maze.cells[room]!;
	const type = typeOf(cell)!;
	const isActorsStart = ruleOf(cell)?.actors !== undefined;
	if (cell === Cell.empty || isActorsStart || type.isUsedUp?.(cell, rules.now(turn, world))) return EMPTY;

	const name = nameOfCell(cell);
	if (type.does?.shuts === undefined) return name;
	return rules.whyShut(room, turn, world) ? `shut ${name}` : `open ${name}`;
}

/** With what tells it from others of its kind, as in "one-way left" or "key k". */
function nameOfCell(cell: number): string {
	const {name, symbols, look} = typeOf(cell)!;
	const heading = look?.({cell, isShut: false, rides: []}).heading;
	if (heading !== undefined) return `${name} ${moveWords[heading]}`;
	// The two gates differ only in being open or shut, which is said anyway.
	return symbols.length > 2 ? `${name} ${symbolOf(cell)}` : name;
}

/** Such as "critter going left". Undefined if no actor is in the room. */
export function nameOfActorIn(rules: Rules, {turn, world}: Position, room: number): string | undefined {
	for (const {rule, actors} of rules.actorGroups) {
		const figure = actors.figureIn(room, rules.now(turn, world));
		if (figure === undefined) continue;
		const {name} = rule.rooms[0]!;
		const {heading} = figure;
		return heading !== undefined && isDirection(heading) ? `${name} going ${moveWords[heading]}` : name;
	}
	return undefined;
}

/** Where one room lies from another, such as "2 down, 5 right". */
export function bearing(maze: Maze, from: number, to: number): string {
	const here = placeOf(maze, from);
	const there = placeOf(maze, to);
	const parts: string[] = [];
	if (there.row < here.row) parts.push(`${here.row - there.row} up`);
	if (there.row > here.row) parts.push(`${there.row - here.row} down`);
	if (there.col < here.col) parts.push(`${here.col - there.col} left`);
	if (there.col > here.col) parts.push(`${there.col - here.col} right`);
	if (there.floor !== here.floor) parts.push(`floor ${there.floor}`);
	return parts.length > 0 ? parts.join(', ') : 'here';
}

/** A word that comes several times in a row. */
export type Run = {readonly word: string; count: number};

export function runsOf(words: readonly string[]): Run[] {
	const runs: Run[] = [];
	for (const word of words) {
		const latest = runs.at(-1);
		if (latest?.word === word) latest.count += 1;
		else runs.push({word, count: 1});
	}
	return runs;
}
