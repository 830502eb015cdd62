import {DEFAULT, type Colour} from './colour.js';
import type {Point, Surface} from './surface.js';
import type {Theme} from './theme.js';

/** Nothing is drawn here, so the paper shows. */
const CLEAR = -1;

/** The block that fills the upper half of a cell, the lower half, both or neither. */
export function halfBlock(hasUpper: boolean, hasLower: boolean): string {
	if (hasUpper) return hasLower ? '█' : '▀';
	return hasLower ? '▄' : ' ';
}

/** A small picture of square pixels, two to a cell. */
export class Pixels {
	private readonly colours: Int32Array;

	constructor(
		private readonly width: number,
		private readonly lines: number,
	) {
		this.colours = new Int32Array(2 * width * lines).fill(CLEAR);
	}

	set(x: number, y: number, colour: Colour): void {
		this.colours[y * this.width + x] = colour;
	}

	fill(x: number, y: number, width: number, height: number, colour: Colour): void {
		for (let row = y; row < y + height; row++) {
			for (let col = x; col < x + width; col++) this.set(col, row, colour);
		}
	}

	/** Sets a pixel for each `#` in some rows of text. */
	stamp(rows: readonly string[], corner: Point, colour: Colour): void {
		for (const [y, row] of rows.entries()) {
			for (const {index: x} of row.matchAll(/#/g)) this.set(corner.x + x, corner.y + y, colour);
		}
	}

	drawOn(surface: Surface, corner: Point, theme: Theme): void {
		const {colours, width} = this;
		for (let line = 0; line < this.lines; line++) {
			for (let col = 0; col < width; col++) {
				const upper = colours[2 * line * width + col]!;
				const lower = colours[(2 * line + 1) * width + col]!;
				drawCell(surface, corner.x + col, corner.y + line, upper, lower, theme);
			}
		}
	}
}

function drawCell(surface: Surface, x: number, y: number, upperPixel: Colour, lowerPixel: Colour, theme: Theme): void {
	if (theme.isFlat) {
		surface.put(x, y, halfBlock(upperPixel !== CLEAR, lowerPixel !== CLEAR), DEFAULT);
		return;
	}
	const {paper, wall} = theme.colours;
	const upper = upperPixel === CLEAR ? paper : upperPixel;
	const lower = lowerPixel === CLEAR ? paper : lowerPixel;
	if (upper === lower) {
		// Walls are blocks rather than backgrounds, so that they survive being copied as text.
		surface.put(x, y, upper === wall ? '█' : ' ', upper, upper);
	} else {
		// Only the lower half block is used: in many fonts the upper one leaves a hairline above it.
		surface.put(x, y, '▄', lower, upper);
	}
}
