import {cellOf} from '../cells.js';
import type {RoomType, Rule} from './rule.js';

export const ICE = cellOf('=');

export const iceRoom: RoomType = {
	symbols: '=',
	name: 'ice',
	help: 'You slide on until it ends or something stops you.',
	takesMark: true,
	does: {
		slides: {endless: {name: 'endless-slide', words: 'ice: that slide would never end', brief: 'an endless slide'}},
	},
	look: () => ({glyph: '=', hue: 'sky', shape: 'sheet', outline: 'M4 14l8-8M9 18l11-11'}),
};

/** A move on to ice slides on. `Rules.landing` does the sliding, for any room that says it `slides`. */
export const ice = {
	name: 'ice',
	rooms: [iceRoom],
	inFull:
		'Slanted strokes are ice. A move that enters it goes on the same way for as long as it is on ice and the next room lets it in. ' +
		'The whole slide is one step and one turn. A slide that would never end is not allowed.',
} as const satisfies Rule;
