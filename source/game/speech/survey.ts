// What a screen reader says when the player asks to look farther.

import {placeOf, roomAt} from '../../maze/maze.js';
import {entryCosts, hooks, ruleOf} from '../../maze/rooms.js';
import {capitalised} from '../../support/text.js';
import {numbersAround, roomsAround, type Sight} from './sight.js';
import {bearing, EMPTY, nameOfActorIn, nameOfRoom, runsOf} from './words.js';

const MOST_LANDMARKS = 15;
/** Landmarks are looked for this many rooms off, and a row is read this far each way. */
const REACH = 40;
const FLOOR_REACH = 2;

/** The goals, and then the nearest special rooms and actors, each with its bearing. */
export function landmarks(sight: Sight): string {
	const {rules, position, isHidden} = sight;
	const sentenceOn = (name: string, room: number): string =>
		`${capitalised(name)}: ${bearing(rules.maze, position.room, room)}.`;

	const sentences: string[] = [];
	for (const goal of rules.goals.subarray(0, MOST_LANDMARKS)) {
		if (!isHidden(goal)) sentences.push(sentenceOn('goal', goal));
	}

	const others: string[] = [];
	for (const room of roomsAround(sight, REACH, FLOOR_REACH)) {
		const name = landmarkIn(sight, room);
		if (name !== EMPTY) others.push(sentenceOn(name, room));
	}
	sentences.push(...others.slice(0, MOST_LANDMARKS));
	if (others.length > MOST_LANDMARKS) sentences.push(`And ${others.length - MOST_LANDMARKS} more.`);

	return sentences.length > 0 ? sentences.join(' ') : 'No landmarks are in sight.';
}

function landmarkIn({rules, position}: Sight, room: number): string {
	const actor = nameOfActorIn(rules, position, room);
	if (actor) return actor;
	const cell = rules.maze.cells[room]!;
	// Ice and mud are ground, and there is too much of them to list.
	const isGround = ruleOf(cell) === undefined || hooks.slides[cell] !== undefined || entryCosts[cell] !== 1;
	return isGround ? EMPTY : nameOfRoom(rules, position, room);
}

/** A row of the player's floor from left to right, such as "Row 1: wall, you, 3 empty, goal, wall." */
export function rowInWords(sight: Sight, row: number): string {
	const {maze} = sight.rules;
	const here = placeOf(maze, sight.position.room);
	const cols = numbersAround(here.col, REACH, maze.cols);
	const names = cols.map(col => whatIsIn(sight, roomAt(maze, {row, col, floor: here.floor})));
	const runs = runsOf(names).map(({word, count}) => (count > 1 ? `${count} ${word}` : word));
	const heading = cols[0] === 0 ? `Row ${row}` : `Row ${row}, from column ${cols[0]}`;
	return `${heading}: ${runs.join(', ')}.`;
}

function whatIsIn({rules, position, isHidden}: Sight, room: number): string {
	if (room === position.room) return 'you';
	if (isHidden(room)) return 'unseen';
	return nameOfActorIn(rules, position, room) ?? nameOfRoom(rules, position, room);
}
