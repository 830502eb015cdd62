import {cellOf} from '../../../maze/cells.js';
import {quotedAt, type Line} from '../lines/line.js';
import {headingOf} from './arrows.js';
import {Sheet, SPACE} from './sheet.js';

export const BAR = cellOf('|');

/** Cells with walls between them, as a sheet: each post, wall and cell is one block, so cell `r,c` is block `2r+1,2c+1`. */
export class WalledCells extends Sheet {
	private readonly arrows: Array<{room: number; end: 'S' | 'G'; line: Line; index: number}> = [];

	/** `isWall` is asked about each block between two posts. */
	constructor(top: Line, down: number, across: number, isWall: (row: number, col: number) => boolean = () => false) {
		super(top, (2 * down + 1) * (2 * across + 1));
		[this.rows, this.cols] = [2 * down + 1, 2 * across + 1];
		for (let row = 0, room = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++)
				this.codes[room++] = (row % 2 === col % 2 ? row % 2 === 0 : isWall(row, col)) ? BAR : SPACE;
		}
	}

	/** Puts the character at `index` of a line, or `letter` in its stead, on an open block. An arrow in the border waits for `finish`. */
	mark(row: number, col: number, line: Line, index: number, fault: string, letter?: string): void {
		const room = col >= 0 && col < this.cols ? row * this.cols + col : -1;
		if (this.codes[room] !== SPACE) throw line.error(`${quotedAt(line, index)} is ${fault}`, index);
		const symbol = letter ?? String.fromCodePoint(line.text.codePointAt(index)!);
		const inward = [row === this.rows - 1, row === 0, col === this.cols - 1, col === 0].indexOf(true);
		const heading = inward < 0 ? undefined : headingOf(symbol);
		if (heading === undefined) this.put(room, cellOf(this.alphabet.narrowed(symbol)), line, index);
		else if (heading !== 'unknown') this.arrows.push({room, line, index, end: heading === inward ? 'S' : 'G'});
	}

	/** An arrow that points in is the start, and one that points out the goal. Any others only show where the gaps are. */
	finish(rest: readonly Line[]): this {
		const {arrows} = this;
		const areAlike = arrows.length === 2 && arrows[0]!.end === arrows[1]!.end;
		for (const {room, end, line, index} of areAlike ? [] : arrows) this.put(room, cellOf(end), line, index);
		this.rest = rest;
		return this;
	}
}

/** The block at a distance from the first post, where posts are `pitch` apart. */
export const blockAt = (distance: number, pitch: number): number =>
	2 * Math.floor(distance / pitch) + Number(distance % pitch !== 0);
