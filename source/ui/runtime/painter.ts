import {DEFAULT, type Colour} from '../../board/paint/colour.js';
import {BOLD, COLOUR_BITS, INVERSE, Surface} from '../../board/paint/surface.js';
import {backgroundCode, foregroundCode} from './colours.js';

const RESET = '\u001B[0m';
const CLEAR_SCREEN = '\u001B[2J';
/** A terminal that knows these two shows all that comes between them at once. */
const BEGIN_UPDATE = '\u001B[?2026h';
const END_UPDATE = '\u001B[?2026l';
/** A frame of more bytes than this could be seen half drawn. */
const LARGE_FRAME = 1000;
const MOST_CACHED_COLOURS = 4096;
/** The cursor's place when it is not known. */
const LOST = -1;

/** Turns each frame into the escape codes for just the cells that differ from the frame before. */
export class Painter {
	private previous: Surface | undefined;
	/** The style that the terminal is writing in. */
	private pen = DEFAULT;
	private background = DEFAULT;
	private readonly foregroundCode: (colour: Colour) => string;
	private readonly backgroundCode: (colour: Colour) => string;

	/** `depth` is the terminal's bits of colour. */
	constructor(depth: number) {
		this.foregroundCode = cached(colour => foregroundCode(colour, depth));
		this.backgroundCode = cached(colour => backgroundCode(colour, depth));
	}

	/** The next frame is painted whole, on a cleared screen. */
	forget(): void {
		this.previous = undefined;
	}

	paint(next: Surface): string {
		const {previous} = this;
		this.previous = next;
		const isSameSize = previous?.width === next.width && previous.height === next.height;
		const output = isSameSize
			? this.changes(previous, next)
			: RESET + CLEAR_SCREEN + this.changes(new Surface(next.width, next.height), next);
		return output.length > LARGE_FRAME ? BEGIN_UPDATE + output + END_UPDATE : output;
	}

	private changes(before: Surface, next: Surface): string {
		const {width, glyphs, pens, backgrounds} = next;
		let output = '';
		let cursor = LOST;
		for (let index = 0; index < glyphs.length; index++) {
			const glyph = glyphs[index]!;
			const pen = pens[index]!;
			const background = backgrounds[index]!;
			const isSame =
				glyph === before.glyphs[index] && pen === before.pens[index] && background === before.backgrounds[index];
			// The empty glyph is the second half of a wide one.
			if (isSame || glyph === '') continue;

			if (index !== cursor || index % width === 0) output += moveCursor(index, width);
			output += this.setStyle(this.penFor(glyph, pen), background);
			output += glyph;
			// Terminals disagree on the width of some characters, so the cursor is placed anew after any unusual one.
			const isPlain = glyph.length === 1 && glyphs[index + 1] !== '';
			cursor = isPlain ? index + 1 : LOST;
		}
		return output + this.setStyle(DEFAULT, DEFAULT);
	}

	/** A space shows only its background, so it can be written with the pen that is already set. */
	private penFor(glyph: string, pen: number): number {
		const isInverse = ((this.pen | pen) & INVERSE) !== 0;
		return glyph === ' ' && !isInverse ? this.pen : pen;
	}

	/** The code that sets just those parts of the style that differ from the terminal's. */
	private setStyle(pen: number, background: Colour): string {
		const changedBits = this.pen ^ pen;
		const isNewBackground = background !== this.background;
		if (changedBits === 0 && !isNewBackground) return '';
		this.pen = pen;
		this.background = background;
		if (pen === DEFAULT && background === DEFAULT) return RESET;

		let parameters = this.penCode(pen, changedBits);
		if (isNewBackground) parameters += this.backgroundCode(background);
		return parameters === '' ? '' : `\u001B[${parameters.slice(1)}m`;
	}

	private penCode(pen: number, changedBits: number): string {
		let parameters = '';
		if (changedBits & BOLD) parameters += pen & BOLD ? ';1' : ';22';
		if (changedBits & INVERSE) parameters += pen & INVERSE ? ';7' : ';27';
		if (changedBits & COLOUR_BITS) parameters += this.foregroundCode(pen & COLOUR_BITS);
		return parameters;
	}
}

function moveCursor(index: number, width: number): string {
	const line = Math.floor(index / width) + 1;
	const column = (index % width) + 1;
	return `\u001B[${line};${column}H`;
}

function cached(codeOf: (colour: Colour) => string): (colour: Colour) => string {
	const codes = new Map<Colour, string>();
	return colour => {
		let code = codes.get(colour);
		if (code === undefined) {
			if (codes.size >= MOST_CACHED_COLOURS) codes.clear();
			code = codeOf(colour);
			codes.set(colour, code);
		}
		return code;
	};
}
