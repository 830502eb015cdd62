import type {Hue} from '../paint/palettes.js';
import {Pixels} from '../paint/pixels.js';
import type {Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';

const picture = [
	' ###  #   #  ###  ##### #####',
	'#   # ## ## #   #    #  #    ',
	'##### # # # #####   #   #### ',
	'#   # #   # #   #  #    #    ',
	'#   # #   # #   # ##### #####',
];
const LETTER_WIDTH = 6;
const letterHues: readonly Hue[] = ['yellow', 'pink', 'violet', 'sky', 'green'];

const LEFT_MARGIN = 2;

/** A line of the screen holds two rows of pixels. */
export const LOGO_LINES = Math.ceil(picture.length / 2);

export function drawLogo(surface: Surface, theme: Theme): void {
	const pixels = new Pixels(picture[0]!.length, LOGO_LINES);
	for (const [index, hue] of letterHues.entries()) {
		const x = index * LETTER_WIDTH;
		const letter = picture.map(row => row.slice(x, x + LETTER_WIDTH));
		pixels.stamp(letter, {x, y: 0}, theme.colours[hue]);
	}
	pixels.drawOn(surface, {x: LEFT_MARGIN, y: 0}, theme);
}
