// How a search's marks and its way look in SVG. The colours are those of the lab's light theme.

import {hex, mix, WHITE} from '../board/paint/colour.js';
import {palettes, type Hue} from '../board/paint/palettes.js';
import {figures} from '../board/pieces.js';
import {highlights} from '../board/tile.js';
import type {Mark} from '../solve/marks.js';

/** How much of a colour a mark's ground has. Numbers have to be read on it. */
const GROUND_STRENGTH = 0.4;

export function colourOf(hue: Hue): string {
	return hex(palettes.light[hue]);
}

export function paleColourOf(hue: Hue): string {
	return hex(mix(WHITE, palettes.light[hue], GROUND_STRENGTH));
}

export const WAY_STYLE = `fill="none" stroke="${colourOf('way')}" stroke-opacity=".6" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"`;

/** Each has an outline of its own, so that they can be told apart on a photocopy. */
function outlined(hue: Hue, outline: string): string {
	return `fill="${paleColourOf(hue)}" stroke="${colourOf(hue)}" ${outline}`;
}

const examinedStyle = `fill="${paleColourOf(highlights.examined.ground)}"`;

const markStyles: Partial<Record<Mark, string>> = {
	frontier: outlined(highlights.frontier.ground, 'stroke-dasharray="3 2"'),
	backward: outlined(highlights.backward.ground, 'stroke-dasharray="1 2"'),
	visited: outlined(highlights.visited.ground, 'stroke-width=".7"'),
	detour: outlined(figures.detour.hue, 'stroke-width="2.5"'),
	hint: outlined(figures.hint.hue, 'stroke-width="2" stroke-dasharray="3 2"'),
	current: `rx="7" ${outlined(figures.current.hue, 'stroke-width="3.5"')}`,
};

/** A mark fills its room. Any that has no style of its own looks examined. */
export function markShape(mark: Mark): string {
	return `<rect x="1.5" y="1.5" width="21" height="21" ${markStyles[mark] ?? examinedStyle}/>`;
}
