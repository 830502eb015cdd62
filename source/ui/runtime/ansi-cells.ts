import stringWidth from 'string-width';
import type {Colour} from '../../board/paint/colour.js';
import type {Palette} from '../../board/paint/palettes.js';
import {BOLD, COLOUR_BITS, INVERSE, type Surface} from '../../board/paint/surface.js';

// oxlint-disable-next-line no-control-regex
const styleCode = /\u001B\[([\d;]*)m/;
/** ASCII, arrows, lines, blocks and shapes: one cell each, with nothing to measure. */
const narrow = /^[ -~\u00B7\u2022\u2026\u2190-\u2199\u2500-\u25EF\u2605\u2606]*$/;

type Brush = {pen: number; background: Colour | undefined};

/** Lays one line of Ink's output on a surface. What is beneath shows through its plain spaces. */
export function drawAnsi(surface: Surface, y: number, line: string, {text, paper}: Palette): void {
	const brush: Brush = {pen: text, background: undefined};
	let x = 0;
	for (const [index, piece] of line.split(styleCode).entries()) {
		if (index % 2 === 1) applyCode(brush, text, piece.split(';').map(Number));
		for (const glyph of index % 2 === 0 ? cellsOf(piece) : []) {
			if (glyph !== ' ' || brush.background !== undefined || brush.pen & INVERSE)
				surface.put(x, y, glyph, brush.pen, brush.background ?? paper);
			x++;
		}
	}
}

function cellsOf(text: string): Iterable<string> {
	if (narrow.test(text)) return text;
	return [...new Intl.Segmenter().segment(text)].flatMap(({segment}) => [segment, ''].slice(0, stringWidth(segment)));
}

function applyCode(brush: Brush, textColour: Colour, [code, , red = 0, green = 0, blue = 0]: number[]): void {
	const colour = (red << 16) | (green << 8) | blue;
	if (code === 38 || code === 39) brush.pen = (brush.pen & ~COLOUR_BITS) | (code === 38 ? colour : textColour);
	else if (code === 48 || code === 49) brush.background = code === 48 ? colour : undefined;
	else if (code === 1) brush.pen |= BOLD;
	else if (code === 22) brush.pen &= ~BOLD;
	else if (code === 7) brush.pen |= INVERSE;
	else if (code === 27) brush.pen &= ~INVERSE;
}
