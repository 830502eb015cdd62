import type {Action} from '../maze/moves.js';
import {ruleOf, typeOf} from '../maze/rooms.js';
import type {Look} from '../maze/rules/look.js';
import {box, inked, oval, pair, polygon} from '../maze/rules/shapes.js';
import type {Hue} from './paint/palettes.js';

/** Something in a room: a rule's look, or one of the board's own figures. */
export type Piece = Omit<Look, 'hue'> & {
	readonly hue: Hue;
	/** As in the report, the way writes its X on some kinds of room and not on others. */
	readonly takesMark?: boolean;
};

/** A head, a neck, arms, a body and two legs. */
const person = [
	oval(0.5, 0.17, 0.2, 0.19),
	box(0.43, 0.3, 0.57, 0.5),
	box(0.12, 0.5, 0.88, 0.66),
	box(0.36, 0.5, 0.64, 0.78),
	...pair(polygon([0.36, 0.75], [0.47, 0.75], [0.4, 1], [0.2, 1])),
];
const disc = [oval(0.5, 0.5, 0.42)];
const diamond = [polygon([0.5, -0.05], [1.05, 0.5], [0.5, 1.05], [-0.05, 0.5])];
const border = [...pair(box(0, 0, 0.12, 1)), box(0, 0, 1, 0.13), box(0, 0.87, 1, 1)];

export const figures = {
	player: {hue: 'player', shapes: person, glyph: '☻', textStyle: 'badge'},
	/** Goes ahead of the player in an animation. */
	walker: {hue: 'cursor', shapes: person, glyph: '☺', textStyle: 'badge'},
	/** Where an elevator would put the player. */
	landing: {hue: 'player', shapes: person.map(shape => inked('half', shape)), glyph: '◎', textStyle: 'badge'},
	/** The room that a search has just taken. */
	current: {hue: 'current', shapes: disc, label: '◉', glyph: '◉', textStyle: 'badge'},
	detour: {hue: 'red', shapes: diamond, label: '!', glyph: '!', wide: '/!\\', textStyle: 'badge'},
	hint: {hue: 'way', shapes: disc, label: '?', glyph: '?', textStyle: 'badge'},
	cursor: {hue: 'cursor', shapes: border, glyph: '+'},
} as const satisfies Record<string, Piece>;

/** What is built into a room, if anything. The room in which an actor starts has nothing. */
export function fixtureOf(cell: number, isShut = false, rides: readonly Action[] = []): Piece | undefined {
	const {look, takesMark} = typeOf(cell)!;
	if (look === undefined || ruleOf(cell)?.actors) return undefined;
	return {...look({cell, isShut, rides}), takesMark};
}
