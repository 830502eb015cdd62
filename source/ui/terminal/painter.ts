import {DEFAULT, Surface} from '../../render/surface.js';
import {styleCode} from './colours.js';

const CACHED_STYLES = 4096;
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
		const {width, height, glyphs, inks, backgrounds} = next;
		const kept = this.previous?.width === width && this.previous.height === height ? this.previous : undefined;
		const before = kept ?? new Surface(width, height);
		this.previous = next;
		let output = kept ? '' : '\u001B[0m\u001B[2J';
		let [ink, background, cursor] = [DEFAULT, DEFAULT, -1];
		for (let index = 0; index < glyphs.length; index++) {
			const glyph = glyphs[index]!;
			const isSame =
				glyph === before.glyphs[index] &&
				inks[index] === before.inks[index] &&
				backgrounds[index] === before.backgrounds[index];
			// The empty glyph is the second half of a wide one.
			if (isSame || glyph === '') continue;
			if (index !== cursor || index % width === 0)
				output += `\u001B[${Math.floor(index / width) + 1};${(index % width) + 1}H`;
			if (inks[index] !== ink || backgrounds[index] !== background) {
				ink = inks[index]!;
				background = backgrounds[index]!;
				output += this.codeFor(ink, background);
			}
			output += glyph;
			// Terminals disagree on the width of some characters, so the cursor is placed anew after any unusual one.
			cursor = glyph.length === 1 && glyphs[index + 1] !== '' ? index + 1 : -1;
		}
		if (ink !== DEFAULT || background !== DEFAULT) output += '\u001B[0m';
		return output.length > LARGE_FRAME ? `\u001B[?2026h${output}\u001B[?2026l` : output;
	}

	private codeFor(ink: number, background: number): string {
		const key = ink * 2 ** 25 + background;
		let code = this.codes.get(key);
		if (code === undefined) {
			if (this.codes.size >= CACHED_STYLES) this.codes.clear();
			this.codes.set(key, (code = styleCode(ink, background, this.depth)));
		}
		return code;
	}
}
