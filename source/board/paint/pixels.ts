import {DEFAULT, squaredDistance, type Colour} from './colour.js';
import type {Point, Surface} from './surface.js';
import type {Theme} from './theme.js';

/** Nothing is drawn here, so the paper shows. */
const CLEAR = -1;

/** By a bit for each quarter of a cell that is filled: 1 top left, 2 top right, 4 bottom left and 8 bottom right. */
const BLOCKS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const ALL_QUARTERS = 0b1111;

/** The block that fills the upper half of a cell, the lower half, both or neither. */
export function halfBlock(hasUpper: boolean, hasLower: boolean): string {
	if (hasUpper) return hasLower ? '█' : '▀';
	return hasLower ? '▄' : ' ';
}

/**
 * A picture to be shown in block characters. Each cell has four *dots*, two across and two down, and each dot has a colour.
 * Two dots side by side are a square *pixel*.
 */
export class Pixels {
	private readonly dots: Int32Array;
	private readonly dotsAcross: number;
	private readonly dotsDown: number;

	constructor(
		private readonly width: number,
		private readonly lines: number,
	) {
		this.dotsAcross = 2 * width;
		this.dotsDown = 2 * lines;
		this.dots = new Int32Array(this.dotsAcross * this.dotsDown).fill(CLEAR);
	}

	setDot(x: number, y: number, colour: Colour): void {
		if (x >= 0 && x < this.dotsAcross && y >= 0 && y < this.dotsDown) this.dots[y * this.dotsAcross + x] = colour;
	}

	fillDots(x: number, y: number, width: number, height: number, colour: Colour): void {
		const {dots, dotsAcross} = this;
		const right = Math.min(x + width, dotsAcross);
		const bottom = Math.min(y + height, this.dotsDown);
		for (let row = Math.max(0, y); row < bottom; row++) {
			for (let col = Math.max(0, x); col < right; col++) dots[row * dotsAcross + col] = colour;
		}
	}

	/** Counts in square pixels. */
	fill(x: number, y: number, width: number, height: number, colour: Colour): void {
		this.fillDots(2 * x, y, 2 * width, height, colour);
	}

	/** Sets a pixel for each `#` in some rows of text. */
	stamp(rows: readonly string[], corner: Point, colour: Colour): void {
		for (const [y, row] of rows.entries()) {
			for (const {index: x} of row.matchAll(/#/g)) this.fill(corner.x + x, corner.y + y, 1, 1, colour);
		}
	}

	/** The colour that most of a cell's dots have. Of two that tie, it is the one less like `ground`. */
	mainColourOf({x, y}: Point, ground: Colour): Colour {
		const topLeft = 2 * y * this.dotsAcross + 2 * x;
		const bottomLeft = topLeft + this.dotsAcross;
		const quarters = [topLeft, topLeft + 1, bottomLeft, bottomLeft + 1].map(index => this.dots[index]!);
		const countOf = (colour: Colour): number => quarters.filter(each => each === colour).length;
		if (countOf(quarters[0]!) === quarters.length) return quarters[0]!;
		return quarters.toSorted(
			(a, b) => countOf(b) - countOf(a) || squaredDistance(b, ground) - squaredDistance(a, ground),
		)[0]!;
	}

	drawOn(surface: Surface, corner: Point, theme: Theme): void {
		const {dots, dotsAcross} = this;
		const quarters = new Int32Array(4);
		for (let line = 0; line < this.lines; line++) {
			for (let col = 0; col < this.width; col++) {
				const topLeft = 2 * line * dotsAcross + 2 * col;
				quarters[0] = dots[topLeft]!;
				quarters[1] = dots[topLeft + 1]!;
				quarters[2] = dots[topLeft + dotsAcross]!;
				quarters[3] = dots[topLeft + dotsAcross + 1]!;
				if (theme.isFlat) surface.put(corner.x + col, corner.y + line, silhouetteOf(quarters), DEFAULT);
				else drawCell(surface, corner.x + col, corner.y + line, quarters, theme);
			}
		}
	}
}

/** Without colours, a dot is just drawn or not. */
function silhouetteOf(quarters: Int32Array): string {
	let filled = 0;
	for (let index = 0; index < 4; index++) {
		if (quarters[index] !== CLEAR) filled |= 1 << index;
	}
	return BLOCKS[filled]!;
}

function drawCell(surface: Surface, x: number, y: number, quarters: Int32Array, {colours}: Theme): void {
	let isOneColour = true;
	for (let index = 0; index < 4; index++) {
		if (quarters[index] === CLEAR) quarters[index] = colours.paper;
		if (quarters[index] !== quarters[0]) isOneColour = false;
	}
	if (isOneColour) {
		// Walls are blocks rather than backgrounds, so that they survive being copied as text.
		const colour = quarters[0]!;
		surface.put(x, y, colour === colours.wall ? '█' : ' ', colour, colour);
		return;
	}

	const {first, second} = bestTwoColours(quarters);
	let inSecond = 0;
	for (let index = 0; index < 4; index++) {
		if (squaredDistance(quarters[index]!, second) < squaredDistance(quarters[index]!, first)) inSecond |= 1 << index;
	}
	// The top left dot is always the background: in many fonts a block that starts there leaves a hairline above it.
	if (inSecond & 1) surface.put(x, y, BLOCKS[ALL_QUARTERS ^ inSecond]!, first, second);
	else surface.put(x, y, BLOCKS[inSecond]!, second, first);
}

/** A cell can show only two colours. These are the two of its own that leave the least error. */
function bestTwoColours(quarters: Int32Array): {first: Colour; second: Colour} {
	let best = {first: quarters[0]!, second: quarters[0]!};
	let leastError = Infinity;
	for (let i = 0; i < 3 && leastError > 0; i++) {
		for (let j = i + 1; j < 4; j++) {
			const error = errorWith(quarters, quarters[i]!, quarters[j]!);
			if (error >= leastError) continue;
			leastError = error;
			best = {first: quarters[i]!, second: quarters[j]!};
		}
	}
	return best;
}

function errorWith(quarters: Int32Array, first: Colour, second: Colour): number {
	let error = 0;
	for (let index = 0; index < 4; index++) {
		error += Math.min(squaredDistance(quarters[index]!, first), squaredDistance(quarters[index]!, second));
	}
	return error;
}
