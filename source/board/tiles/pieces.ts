import type {Action} from '../../maze/moves.js';
import {ruleOf, typeOf} from '../../maze/rooms.js';
import type {Look} from '../../maze/rules/look.js';
import type {Hue} from '../paint/palettes.js';

/** Something in a room: a rule's look, or one of the board's own figures. */
export type Piece = Omit<Look, 'hue'> & {
	readonly hue: Hue;
	/** As in the report, an X takes the place of some rooms and leaves others. */
	readonly takesMark?: boolean;
};

const token = (glyph: string, hue: Hue): Piece => ({glyph, hue, shape: 'token'});

export const figures = {
	player: token('●', 'player'),
	/** Goes ahead of the player in an animation. */
	walker: token('☻', 'way'),
	/** The pad to step off, or where an elevator lands. */
	landing: token('◎', 'current'),
	current: token('◉', 'current'),
	detour: {glyph: '!', wide: '/!\\', hue: 'red', shape: 'sign'} as Piece,
	hint: token('?', 'way'),
};

/** What is built into a room, if anything. The room in which an actor starts has nothing. */
export function fixtureOf(cell: number, isShut = false, rides: readonly Action[] = []): Piece | undefined {
	const {look, takesMark} = typeOf(cell)!;
	return look && !ruleOf(cell)?.actors ? {...look({cell, isShut, rides}), takesMark} : undefined;
}
