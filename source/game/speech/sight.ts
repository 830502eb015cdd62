import type {Rules} from '../../maze/maze-rules.js';
import {placeOf, roomAt, type Place} from '../../maze/maze.js';
import type {Position} from '../../maze/moves.js';
import type {MadeMove} from '../../maze/outcome.js';

/** What a player can see of a game, and so all that a screen reader may be told. */
export type Sight = {
	readonly rules: Rules;
	readonly position: Position;
	/** On a pad: the pad that the next move steps off. */
	readonly chosenPad: number | undefined;
	/** Undefined at the start. */
	readonly lastMove: MadeMove | undefined;
	/** Whether fog hides a room. */
	readonly isHidden: (room: number) => boolean;
};

/** In putting rooms in order of nearness, each floor counts for this many rooms. */
const ROOMS_A_FLOOR = 40;

/** The rooms in sight that are at most `reach` rows and columns and `floorReach` floors from the player, nearest first. */
export function roomsAround({rules, position, isHidden}: Sight, reach: number, floorReach = 0): number[] {
	const {maze} = rules;
	const here = placeOf(maze, position.room);
	const places: Place[] = [];
	for (const floor of numbersAround(here.floor, floorReach, maze.floors)) {
		for (const row of numbersAround(here.row, reach, maze.rows)) {
			for (const col of numbersAround(here.col, reach, maze.cols)) places.push({row, col, floor});
		}
	}

	const distance = ({row, col, floor}: Place): number =>
		Math.abs(row - here.row) + Math.abs(col - here.col) + ROOMS_A_FLOOR * Math.abs(floor - here.floor);
	places.sort((a, b) => distance(a) - distance(b));
	return places.map(place => roomAt(maze, place)).filter(room => !isHidden(room));
}

/** The numbers from 0 up to `count` that are within `reach` of `middle`. */
export function numbersAround(middle: number, reach: number, count: number): number[] {
	const numbers: number[] = [];
	const last = Math.min(count - 1, middle + reach);
	for (let number = Math.max(0, middle - reach); number <= last; number++) numbers.push(number);
	return numbers;
}
