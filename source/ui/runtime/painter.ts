import {DEFAULT} from '../../board/paint/colour.js';
import {BOLD, COLOUR_BITS, INVERSE, Surface} from '../../board/paint/surface.js';
import {colourCode} from './colours.js';

const RESET = '\u001B[0m';
const CACHED_COLOURS = 4096;
/** Past this many bytes, terminals that know how are asked to show the frame all at once. */
const LARGE_FRAME = 1000;

/** Turns each frame into the escape codes for just the cells that differ from the frame before. */
export class Painter {
	private previous: Surface | undefined;
	private readonly codes = new Map<number, string>();

	constructor(private readonly depth: number) {}

	/** The next frame is painted whole, on a cleared screen. */
	forget(): void {
		this.previous = undefined;
	}

	paint(next: Surface): string {
		const {width, height, glyphs, pens, backgrounds} = next;
		const kept = this.previous?.width === width && this.previous.height === height ? this.previous : undefined;
		const before = kept ?? new Surface(width, height);
		this.previous = next;
		let output = kept ? '' : `${RESET}\u001B[2J`;
		let [pen, background, cursor] = [DEFAULT, DEFAULT, -1];
		for (let index = 0; index < glyphs.length; index++) {
			const glyph = glyphs[index]!;
			const isSame =
				glyph === before.glyphs[index] &&
				pens[index] === before.pens[index] &&
				backgrounds[index] === before.backgrounds[index];
			// The empty glyph is the second half of a wide one.
			if (isSame || glyph === '') continue;
			if (index !== cursor || index % width === 0)
				output += `\u001B[${Math.floor(index / width) + 1};${(index % width) + 1}H`;
			// A space shows only its background, so it can do with the pen in hand.
			const nextPen = glyph === ' ' && ((pen | pens[index]!) & INVERSE) === 0 ? pen : pens[index]!;
			if (nextPen !== pen || backgrounds[index] !== background) {
				output += this.restyle(pen, background, nextPen, backgrounds[index]!);
				pen = nextPen;
				background = backgrounds[index]!;
			}
			output += glyph;
			// Terminals disagree on the width of some characters, so the cursor is placed anew after any unusual one.
			cursor = glyph.length === 1 && glyphs[index + 1] !== '' ? index + 1 : -1;
		}
		if (pen !== DEFAULT || background !== DEFAULT) output += RESET;
		return output.length > LARGE_FRAME ? `\u001B[?2026h${output}\u001B[?2026l` : output;
	}

	/** Sets only the parts of the style that differ. */
	private restyle(oldPen: number, oldBackground: number, pen: number, background: number): string {
		if (pen === DEFAULT && background === DEFAULT) return RESET;
		const changed = oldPen ^ pen;
		let code = '';
		if (changed & BOLD) code += pen & BOLD ? ';1' : ';22';
		if (changed & INVERSE) code += pen & INVERSE ? ';7' : ';27';
		if (changed & COLOUR_BITS) code += this.codeFor(pen & COLOUR_BITS, 38);
		if (background !== oldBackground) code += this.codeFor(background, 48);
		return code && `\u001B[${code.slice(1)}m`;
	}

	private codeFor(colour: number, layer: 38 | 48): string {
		const key = layer === 38 ? colour : ~colour;
		let code = this.codes.get(key);
		if (code === undefined) {
			if (this.codes.size >= CACHED_COLOURS) this.codes.clear();
			this.codes.set(key, (code = colourCode(colour, layer, this.depth)));
		}
		return code;
	}
}
