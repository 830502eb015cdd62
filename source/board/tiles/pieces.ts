import {Action} from '../../maze/moves.js';
import {arrowCells, cellOf, cellsOf, padDigit, symbolOf, typeOf} from '../../maze/rooms.js';
import type {Hue} from '../paint/palettes.js';
import type {Shape} from './sprites.js';

/** Something in a room. Every meaning has its own glyph, so nothing is told by colour alone. */
export type Piece = {
	/** One or two characters. */
	readonly glyph: string;
	/** Three, in place of two, for a room that has a middle column. */
	readonly wide?: string;
	readonly hue: Hue;
	readonly shape: Shape;
	/** As in the report, an X takes the place of some rooms and leaves others. */
	readonly takesMark?: boolean;
};

export const arrows = ['↑', '↓', '←', '→'];

const token = (glyph: string, hue: Hue): Piece => ({glyph, hue, shape: 'token'});

export const figures = {
	player: token('●', 'player'),
	/** Goes ahead of the player in an animation. */
	walker: token('☻', 'way'),
	/** The best run, being raced. */
	ghost: token('☺', 'muted'),
	chosenPad: token('◎', 'current'),
	current: token('◉', 'current'),
	detour: token('!', 'critter'),
	hint: token('?', 'way'),
};

/** Of a key and of its doors. */
export const keyHueOf = (cell: number): Hue =>
	(['pad4', 'pad1', 'pad2', 'pad9'] as const)[cellsOf('key').indexOf(cellOf(symbolOf(cell).toLowerCase()))]!;

function makeFixture(cell: number, isShut: boolean): Omit<Piece, 'takesMark'> | undefined {
	switch (typeOf(cell)?.kind) {
		case 'start':
			return {glyph: 'S', hue: 'start', shape: 'plate'};
		case 'goal':
			return {glyph: 'G', hue: 'goal', shape: 'flag'};
		case 'pad':
			return {glyph: symbolOf(cell), hue: `pad${padDigit(cell)}` as Hue, shape: 'frame'};
		case 'one-way':
			return {glyph: '▲▼◄►'[arrowCells.indexOf(cell)]!, hue: 'arrow', shape: 'belt'};
		case 'elevator':
			return {glyph: 'E', hue: 'elevator', shape: 'frame'};
		case 'timed':
			return isShut
				? {glyph: '▒', hue: 'timed', shape: 'door'}
				: {glyph: '::', wide: ': :', hue: 'timed', shape: 'doorway'};
		case 'switch':
			return {glyph: 'Z', hue: 'gate', shape: 'frame'};
		case 'gate':
			return isShut
				? {glyph: '╬', hue: 'gate', shape: 'door'}
				: {glyph: '[]', wide: '[ ]', hue: 'gate', shape: 'doorway'};
		case 'mud':
			return {glyph: '~~', wide: '~~~', hue: 'mud', shape: 'sheet'};
		case 'ice':
			return {glyph: '=', hue: 'ice', shape: 'sheet'};
		case 'key':
			return {glyph: `${symbolOf(cell)}♦`, wide: `♦${symbolOf(cell)}♦`, hue: keyHueOf(cell), shape: 'plate'};
		case 'door':
			return isShut
				? {glyph: symbolOf(cell), hue: keyHueOf(cell), shape: 'slab'}
				: {glyph: '[]', wide: `[${symbolOf(cell)}]`, hue: keyHueOf(cell), shape: 'doorway'};
		default:
			return undefined;
	}
}

const fixtures = [false, true].map(isShut =>
	Array.from({length: 128}, (_, cell) => {
		const fixture = makeFixture(cell, isShut);
		return fixture && {...fixture, takesMark: typeOf(cell)!.takesMark};
	}),
);

/** What is built into a room, if anything. */
export const fixtureOf = (cell: number, isShut = false): Piece | undefined => fixtures[Number(isShut)]![cell];

export function elevatorOf(rides: readonly Action[]): Piece {
	const signs = rides.map(action => (action === Action.ascend ? '↑' : '↓'));
	const [first = '', last = first] = signs;
	const wide = first ? `${first}E${last}` : undefined;
	return {glyph: `E${signs.length > 1 ? '↕' : first}`, wide, hue: 'elevator', shape: 'frame'};
}

/** All the critters in one room, with where they go next. */
export function critterOf(headings: readonly Action[]): Piece {
	const [first] = headings;
	const heading = headings.some(each => each !== first) ? '+' : first === Action.wait ? '·' : arrows[first!]!;
	return {...token(`C${heading}`, 'critter'), wide: heading === '←' ? '←C ' : ` C${heading}`};
}
