import {cellsOf} from '../cells.js';
import {opposite, sidesEntered, type Action} from '../moves.js';
import type {RoomType, Rule} from './rule.js';

/** By the direction of the move that is refused. */
const againstArrow = sidesEntered.map(side => ({
	name: 'one-way',
	words: `one-way: cannot enter from ${side}`,
	brief: 'against the arrow',
}));

const arrowOf = (cell: number): Action => arrowCells.indexOf(cell) as Action;

export const oneWay: RoomType = {
	symbols: '^v<>',
	name: 'one-way',
	help: 'Cannot be entered against its arrow.',
	takesMark: true,
	does: {bars: (cell, direction) => (direction === opposite(arrowOf(cell)) ? againstArrow[direction] : undefined)},
	look: ({cell}) => ({glyph: '▲▼◄►'[arrowOf(cell)]!, hue: 'silver', shape: 'belt', heading: arrowOf(cell)}),
	printedAs: '►',
};

/** By direction: the room that points that way. */
export const arrowCells = cellsOf(oneWay);

/** A one-way room refuses a move in against its arrow. Every other way in, and every way out, is open. */
export const oneWays = {
	name: 'one-ways',
	alias: 'one-way',
	inFull:
		'A triangle is a one-way room. It cannot be entered by a move against its arrow. The other three ways in, and all four ways out, are open.',
	rooms: [oneWay],
} as const satisfies Rule;
