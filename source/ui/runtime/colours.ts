// Turns a colour into the parameters of an ANSI style code, for a terminal with 1, 4, 8 or 24 bits of colour.
// Each result starts with a semicolon, and is empty if the terminal has no such colour.
import {channels, DEFAULT, nearestOf256, type Colour} from '../../board/paint/colour.js';

const FIRST_BASIC_COLOUR = 30;
const SET_FOREGROUND = 38;
const DEFAULT_FOREGROUND = 39;
const SET_BACKGROUND = 48;
const DEFAULT_BACKGROUND = 49;
/** A colour whose channels differ by less than this is a grey. */
const GREY_SPREAD = 48;

/** One of the six basic hues, or the terminal's own colour for a grey. */
function basicCode(colour: Colour): number {
	const [red, green, blue] = channels(colour);
	const low = Math.min(red, green, blue);
	const high = Math.max(red, green, blue);
	if (high - low < GREY_SPREAD) return DEFAULT_FOREGROUND;

	const middle = (low + high) / 2;
	let code = FIRST_BASIC_COLOUR;
	if (red > middle) code += 1;
	if (green > middle) code += 2;
	if (blue > middle) code += 4;
	return code;
}

/** As an index among 256 colours, or as red, green and blue. */
function richCode(colour: Colour, depth: number): string {
	return depth === 8 ? `5;${nearestOf256(colour).index}` : `2;${channels(colour).join(';')}`;
}

export function foregroundCode(colour: Colour, depth: number): string {
	if (depth === 1) return '';
	if (colour === DEFAULT) return `;${DEFAULT_FOREGROUND}`;
	if (depth < 8) return `;${basicCode(colour)}`;
	return `;${SET_FOREGROUND};${richCode(colour, depth)}`;
}

export function backgroundCode(colour: Colour, depth: number): string {
	if (depth < 8) return '';
	if (colour === DEFAULT) return `;${DEFAULT_BACKGROUND}`;
	return `;${SET_BACKGROUND};${richCode(colour, depth)}`;
}
