import stringWidth from 'string-width';
import {BOLD, COLOUR_BITS, DEFAULT, INVERSE, Surface} from '../render/surface.js';
import {isNarrow} from '../support/narrow-text.js';

// oxlint-disable-next-line no-control-regex
const styleCode = /\u001B\[([\d;]*)m/;
let segmenter: Intl.Segmenter | undefined;

type Pen = {ink: number; background: number};

/** Reads Ink's output into cells. */
export function surfaceFromAnsi(text: string, width: number): Surface {
	const lines = text.split('\n');
	const surface = new Surface(width, lines.length);
	const pen = {ink: DEFAULT, background: DEFAULT};
	for (const [y, line] of lines.entries()) {
		let x = 0;
		for (const [index, piece] of line.split(styleCode).entries()) {
			if (index % 2 === 1) applyCode(pen, piece.split(';').map(Number));
			else for (const glyph of cellsOf(piece)) surface.put(x++, y, glyph, pen.ink, pen.background);
		}
	}
	return surface;
}

function cellsOf(text: string): Iterable<string> {
	if (isNarrow(text)) return text;
	segmenter ??= new Intl.Segmenter();
	return [...segmenter.segment(text)].flatMap(({segment}) => [segment, ''].slice(0, stringWidth(segment)));
}

function applyCode(pen: Pen, [code, , red = 0, green = 0, blue = 0]: number[]): void {
	const colour = code === 38 || code === 48 ? (red << 16) | (green << 8) | blue : DEFAULT;
	if (code === 38 || code === 39) pen.ink = (pen.ink & ~COLOUR_BITS) | colour;
	else if (code === 48 || code === 49) pen.background = colour;
	else if (code === 1) pen.ink |= BOLD;
	else if (code === 22) pen.ink &= ~BOLD;
	else if (code === 7) pen.ink |= INVERSE;
	else if (code === 27) pen.ink &= ~INVERSE;
}
