import {cellOf} from '../cells.js';
import type {RoomType, Rule} from './rule.js';
import {detail, inked, polygon, wholeRoom} from './shapes.js';

export const ICE = cellOf('=');

const sheetWithGlints = [
	inked('faint', wholeRoom),
	inked('half', polygon([0.5, 0.04], [0.7, 0.04], [0.28, 0.56], [0.08, 0.56])),
	detail(inked('half', polygon([0.76, 0.42], [0.92, 0.42], [0.52, 0.92], [0.36, 0.92]))),
];

export const iceRoom: RoomType = {
	symbols: '=',
	name: 'ice',
	help: 'You slide on until it ends or something stops you.',
	detail: ' slides',
	takesMark: true,
	does: {
		slides: {endless: {name: 'endless-slide', words: 'ice: that slide would never end', brief: 'an endless slide'}},
	},
	look: () => ({hue: 'sky', shapes: sheetWithGlints, label: '=', isGround: true, glyph: '='}),
};

/** A move on to ice slides on. `Rules.landing` does the sliding, for any room that says it `slides`. */
export const ice = {
	name: 'ice',
	rooms: [iceRoom],
	inFull:
		'A pale room marked = is ice. A move that enters it goes on the same way for as long as it is on ice and the next room lets it in. ' +
		'The whole slide is one step and one turn. A slide that would never end is not allowed.',
} as const satisfies Rule;
