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
const hues: readonly Hue[] = ['player', 'pink', 'violet', 'sky', 'green'];

export const LOGO_LINES = 3;

export function drawLogo(surface: Surface, theme: Theme): void {
	const pixels = new Pixels(picture[0]!.length, LOGO_LINES);
	for (const [y, row] of picture.entries()) {
		for (const {index: x} of row.matchAll(/#/g))
			pixels.fill(x, y, 1, 1, theme.colours[hues[Math.floor(x / LETTER_WIDTH)]!]);
	}
	pixels.drawOn(surface, {x: 2, y: 0}, theme);
}
