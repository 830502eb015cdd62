import {DEFAULT, type Colour} from './colour.js';
import type {Point, Surface} from './surface.js';
import type {Theme} from './theme.js';

/** Nothing is drawn here, so the paper shows. */
const CLEAR = -1;

/** Square pixels, two to a cell. */
export class Pixels {
	private readonly colours: Int32Array;

	constructor(
		private readonly width: number,
		private readonly lines: number,
	) {
		this.colours = new Int32Array(2 * width * lines).fill(CLEAR);
	}

	fill(x: number, y: number, width: number, height: number, colour: Colour): void {
		for (let row = y; row < y + height; row++) {
			for (let col = x; col < x + width; col++) this.colours[row * this.width + col] = colour;
		}
	}

	/** Walls are blocks rather than backgrounds, so that they survive being copied as text. */
	drawOn(surface: Surface, {x, y}: Point, {colours: {paper, wall}, isFlat}: Theme): void {
		const {colours, width} = this;
		for (let line = 0; line < this.lines; line++) {
			for (let col = 0, index = 2 * line * width; col < width; col++, index++) {
				const upper = colours[index] === CLEAR ? paper : colours[index]!;
				const lower = colours[index + width] === CLEAR ? paper : colours[index + width]!;
				if (isFlat) {
					const glyph = ' ▀▄█'[Number(colours[index] !== CLEAR) + 2 * Number(colours[index + width] !== CLEAR)]!;
					surface.put(x + col, y + line, glyph, DEFAULT);
				} else if (upper !== lower) {
					// Only the lower half block is used: in many fonts the upper one leaves a hairline above it.
					surface.put(x + col, y + line, '▄', lower, upper);
				} else surface.put(x + col, y + line, upper === wall ? '█' : ' ', upper, upper);
			}
		}
	}
}
