// What the formats that draw walls as lines share. Each post, wall and cell becomes one room:
//
//   +--+--+       |||||
//   |S    |   ▶   |S  |      so cell r,c is room 2r+1,2c+1
//   +--+  +       ||| |
import {cellOf} from '../../../maze/cells.js';
import {greatestCommonDivisor} from '../../../support/numbers.js';
import {quotedAt, type Line} from '../lines/line.js';
import {headingOf, type Heading} from './arrows.js';
import {Sheet, SPACE} from './sheet.js';

/** The symbol that stands for every post and wall. */
export const BAR = cellOf('|');
export const ON_A_WALL = 'on a wall; expected it in a cell or a gap';

/** A character of the file that is to go in a room, such as the letter of an end. */
export type Mark = {readonly row: number; readonly col: number; readonly line: Line; readonly index: number};

type BorderArrow = {readonly room: number; readonly end: 'S' | 'G'; readonly line: Line; readonly index: number};

/** A sheet of cells with walls between them. */
export class WalledCells extends Sheet {
	private readonly arrows: BorderArrow[] = [];

	/** It has `down` by `across` cells. `isWall` is asked about each room between two posts. */
	constructor(top: Line, down: number, across: number, isWall: (row: number, col: number) => boolean = () => false) {
		super(top, (2 * down + 1) * (2 * across + 1));
		this.setSize({rows: 2 * down + 1, cols: 2 * across + 1, floors: 1});
		for (let row = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++) {
				const isPost = row % 2 === 0 && col % 2 === 0;
				const isCell = row % 2 === 1 && col % 2 === 1;
				this.codes[row * this.cols + col] = isPost || (!isCell && isWall(row, col)) ? BAR : SPACE;
			}
		}
	}

	/**
	 * Puts a character of the file, or `letter` in its place, in an open room. `fault` completes the error for a room
	 * that is not open. An arrow in the border waits for `finish`.
	 */
	mark({row, col, line, index}: Mark, fault: string, letter?: string): void {
		const room = row * this.cols + col;
		const isOpen = col >= 0 && col < this.cols && this.codes[room] === SPACE;
		if (!isOpen) throw line.error(`${quotedAt(line, index)} is ${fault}`, index);

		const symbol = letter ?? String.fromCodePoint(line.text.codePointAt(index)!);
		const inward = this.inwardFrom(row, col);
		const heading = inward && headingOf(symbol);
		if (heading === undefined) this.put(room, cellOf(this.alphabet.encode(symbol)), line, index);
		else if (heading !== 'unknown') this.arrows.push({room, line, index, end: heading === inward ? 'S' : 'G'});
	}

	/** An arrow that points in is the start, and one that points out the goal. Two alike only show where the gaps are. */
	finish(rest: readonly Line[]): this {
		const {arrows} = this;
		const areAlike = arrows.length === 2 && arrows[0]!.end === arrows[1]!.end;
		if (!areAlike) {
			for (const {room, end, line, index} of arrows) this.put(room, cellOf(end), line, index);
		}
		this.rest = rest;
		return this;
	}

	/** The way into the maze from a room of its border. Undefined for any other room. */
	private inwardFrom(row: number, col: number): Heading | undefined {
		if (row === this.rows - 1) return 'up';
		if (row === 0) return 'down';
		if (col === this.cols - 1) return 'left';
		return col === 0 ? 'right' : undefined;
	}
}

/** The row or column of rooms at a distance in characters from the first post, where posts are `spacing` apart. */
export function roomIndexAt(distance: number, spacing: number): number {
	const postBefore = 2 * Math.floor(distance / spacing);
	return distance % spacing === 0 ? postBefore : postBefore + 1;
}

/** The least index at which any line has a character that matches. Infinity if none has. */
export function leftmost(lines: readonly Line[], pattern: RegExp): number {
	let least = Infinity;
	for (const {text} of lines) {
		const index = text.search(pattern);
		if (index >= 0) least = Math.min(least, index);
	}
	return least;
}

type SpacingRules = {
	/** Matches each character that must stand in a column of posts. */
	readonly post: RegExp;
	/** Matches the character before each place where a level wall begins or ends. */
	readonly wallEnd: RegExp;
	readonly least: number;
};

/** The widest spacing of posts that fits some rows, so that no wall stops halfway between two posts. */
export function postSpacingOf(rows: readonly string[], {post, wallEnd, least}: SpacingRules): number | undefined {
	let widest = 0;
	for (const row of rows) {
		for (const {index} of row.matchAll(post)) widest = greatestCommonDivisor(index, widest);
	}
	for (let spacing = widest; spacing >= least; spacing--) {
		if (widest % spacing === 0 && rows.every(row => wallsEndAtPosts(row, wallEnd, spacing))) return spacing;
	}
	return undefined;
}

function wallsEndAtPosts(row: string, wallEnd: RegExp, spacing: number): boolean {
	return [...row.matchAll(wallEnd)].every(({index}) => index % spacing === 0 || (index + 1) % spacing === 0);
}
