import {cellsOf} from '../cells.js';
import {directions, opposite, sidesEntered, type Action} from '../moves.js';
import type {Look} from './look.js';
import type {RoomType, Rule} from './rule.js';
import {pointing, polygon} from './shapes.js';

/** By the direction of the move that is refused. */
const againstArrow = sidesEntered.map(side => ({
	name: 'one-way',
	words: `one-way: cannot enter from ${side}`,
	brief: 'against the arrow',
}));

/** It stops short of the room's sides, so that a row of them does not run together. */
const arrowhead = polygon([0.14, 0.08], [1, 0.5], [0.14, 0.92]);

/** By direction. */
const looks = directions.map((heading): Look => ({
	hue: 'orange',
	shapes: [pointing(heading, arrowhead)],
	heading,
	glyph: '▲▼◄►'[heading]!,
	textStyle: 'pattern',
}));

const arrowOf = (cell: number): Action => arrowCells.indexOf(cell) as Action;

export const oneWay: RoomType = {
	symbols: '^v<>',
	name: 'one-way',
	help: 'Cannot be entered against its arrow.',
	takesMark: true,
	does: {bars: (cell, direction) => (direction === opposite(arrowOf(cell)) ? againstArrow[direction] : undefined)},
	look: ({cell}) => looks[arrowOf(cell)]!,
	printedAs: '►',
};

/** By direction: the room that points that way. */
export const arrowCells = cellsOf(oneWay);

/** A one-way room refuses a move in against its arrow. Every other way in, and every way out, is open. */
export const oneWays = {
	name: 'one-ways',
	alias: 'one-way',
	inFull:
		'A large arrowhead marks a one-way room. It cannot be entered by a move against its arrow. The other three ways in, and all four ways out, are open.',
	rooms: [oneWay],
} as const satisfies Rule;
