import stringWidth from 'string-width';
import type {Colour} from '../../board/paint/colour.js';
import type {Palette} from '../../board/paint/palettes.js';
import {BOLD, COLOUR_BITS, INVERSE, type Surface} from '../../board/paint/surface.js';

// oxlint-disable-next-line no-control-regex
const styleCode = /\u001B\[([\d;]*)m/;
/** ASCII, arrows, lines, blocks and shapes: one cell each, with nothing to measure. */
const narrowText = /^[ -~\u00B7\u2022\u2026\u2190-\u2199\u2500-\u25EF\u2605\u2606]*$/;

/** The style in force at some point of a line. */
type Brush = {readonly pen: number; readonly background: Colour | undefined};

/** The first number of each ANSI style code that Ink writes. */
const Code = {
	bold: 1,
	inverse: 7,
	notBold: 22,
	notInverse: 27,
	colour: 38,
	defaultColour: 39,
	background: 48,
	defaultBackground: 49,
} as const;

/** Lays one line of Ink's output on a surface. What is beneath shows through its plain spaces. */
export function drawAnsi(surface: Surface, y: number, line: string, {text, paper}: Palette): void {
	let brush: Brush = {pen: text, background: undefined};
	let x = 0;
	// Splitting gives text and style codes by turns.
	for (const [index, piece] of line.split(styleCode).entries()) {
		if (index % 2 === 1) {
			brush = restyled(brush, piece, text);
			continue;
		}
		const showsSpaces = brush.background !== undefined || (brush.pen & INVERSE) !== 0;
		for (const glyph of glyphsOf(piece)) {
			if (glyph !== ' ' || showsSpaces) surface.put(x, y, glyph, brush.pen, brush.background ?? paper);
			x += 1;
		}
	}
}

/** One string for each cell. The second cell of a wide character gets the empty string. */
function glyphsOf(text: string): Iterable<string> {
	if (narrowText.test(text)) return text;
	const characters = Array.from(new Intl.Segmenter().segment(text), ({segment}) => segment);
	return characters.flatMap(character => [character, ''].slice(0, stringWidth(character)));
}

/** The brush after a style code, such as `1` for bold or `38;2;255;0;0` for red. */
function restyled(brush: Brush, parameters: string, textColour: Colour): Brush {
	const [code, , red = 0, green = 0, blue = 0] = parameters.split(';').map(Number);
	const colour = (red << 16) | (green << 8) | blue;
	if (code === Code.background) return {pen: brush.pen, background: colour};
	if (code === Code.defaultBackground) return {pen: brush.pen, background: undefined};
	return {pen: penAfter(brush.pen, code, colour, textColour), background: brush.background};
}

function penAfter(pen: number, code: number | undefined, colour: Colour, textColour: Colour): number {
	switch (code) {
		case Code.colour:
			return (pen & ~COLOUR_BITS) | colour;
		case Code.defaultColour:
			return (pen & ~COLOUR_BITS) | textColour;
		case Code.bold:
			return pen | BOLD;
		case Code.notBold:
			return pen & ~BOLD;
		case Code.inverse:
			return pen | INVERSE;
		case Code.notInverse:
			return pen & ~INVERSE;
		default:
			return pen;
	}
}
