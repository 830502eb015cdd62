import {Cell, cellOf} from '../maze/rooms.js';
import {supplyEnds} from './drawing-ends.js';
import type {Format} from './format.js';
import {MARKED_GRID} from './room-symbols.js';
import {blankSymbols, endLetters, Tally, translate, type Sheet} from './sheet.js';
import {aboveFooter} from './surroundings.js';
import {Body, type Lines} from './text/body.js';
import {SPACE} from './text/characters.js';

const [DASH, BAR, DOT] = [cellOf('-'), cellOf('|'), cellOf('.')];
const isPost = (byte: number | undefined): boolean => byte === 0x2b || byte === 0x6f || byte === 0x4f;

export const wallDrawing: Format = {
	title: 'a wall drawing',
	ends: {start: 'an S', goal: 'a G'},
	stepsPerCell: 2,
	beginsAt: ({head}) => /^[+o][-\sSGFEAB]+[+o][-+o\sSGFEAB]*$/i.test(head) && /[-+]/.test(head),
	read(content) {
		const span = aboveFooter(content);
		const sheet = {...new Drawing(new Body(content.source, span)).blocks(), end: span.end};
		const {legend, notes} = endLetters(sheet.tally);
		const draft = translate(content, sheet, [[' ', Cell.empty], ['|', Cell.wall], ...legend], quoted =>
			quoted === '"X"' ? MARKED_GRID : `${quoted} does not belong here in a wall drawing; expected a space, S or G`,
		);
		return supplyEnds({...draft, format: 'drawing', notes});
	},
};

/** Lines of posts and dashes with lines of bars between them. Each post, wall and cell becomes one block. */
class Drawing {
	private readonly lines: Lines;
	private readonly inked: Int32Array;
	private readonly tally = new Tally();
	private readonly indent: number;
	/** Characters from one post to the next. */
	private readonly pitch: number;
	private readonly width: number;

	constructor(private readonly body: Body) {
		const lines = (this.lines = body.lines());
		this.inked = lines.inked();
		const top = this.inked[0] ?? 0;
		this.indent = lines.inkStarts.at(top) - lines.starts.at(top);
		this.width = lines.inkLength(top);
		this.pitch = this.inked.reduce((least, line) => Math.min(least, this.postDistance(line)), Infinity);
		if (!this.isPostLine(top) || this.pitch === Infinity || (this.width - 1) % this.pitch !== 0) {
			throw body.error(
				lines.inkStarts.at(top),
				'this is not the top of a drawing; expected evenly spaced posts: +---+---+',
			);
		}
	}

	blocks(): Omit<Sheet, 'end'> {
		const {body, lines, inked, tally} = this;
		const last = inked.at(-1)!;
		const rows = 2 * inked.filter(line => this.isPostLine(line)).length - 1;
		if (rows === 1 || !this.isPostLine(last)) {
			throw body.error(lines.inkStarts.at(last), 'the drawing stops here; expected a last line of posts: +---+---+');
		}
		const cols = (2 * (this.width - 1)) / this.pitch + 1;
		const symbols = blankSymbols(body, rows * cols).fill(SPACE);
		let row = -2;
		let previous = -2;
		for (const line of inked) {
			const isPosts = this.isPostLine(line);
			if (isPosts && line === previous + 1) {
				throw body.error(lines.inkStarts.at(line), 'two lines of posts touch; expected a line of cells between them');
			}
			if (isPosts) [row, previous] = [row + 2, line];
			// A tall cell is drawn on several lines, which all fall on one row.
			const first = (isPosts ? row : row + 1) * cols;
			this.readLine(line, isPosts, symbols.subarray(first, first + cols));
		}
		return {rows, cols, floors: 1, body, symbols, tally};
	}

	private isPostLine(line: number): boolean {
		return this.lines.inkLength(line) > 0 && isPost(this.body.bytes[this.lines.inkStarts.at(line)]);
	}

	/** From the line's first post to its second. */
	private postDistance(line: number): number {
		if (!this.isPostLine(line)) return Infinity;
		const [first, length] = [this.lines.inkStarts.at(line), this.lines.inkLength(line)];
		for (let distance = 2; distance < length; distance++)
			if (isPost(this.body.bytes[first + distance])) return distance;
		return Infinity;
	}

	private readLine(line: number, isPosts: boolean, blocks: Uint8Array): void {
		const {body, lines, pitch, width} = this;
		const margin = lines.starts.at(line) + this.indent;
		const [first, end] = [lines.inkStarts.at(line), lines.inkEnds.at(line)];
		if (first < margin || end > margin + width || (isPosts && lines.inkLength(line) < width)) {
			const offset = first < margin ? first : Math.min(end, margin + width);
			throw body.error(offset, `this line is out of step with the top one; expected it ${width} wide, and under it`);
		}
		if (isPosts) for (let col = 0; col < blocks.length; col += 2) blocks[col] = BAR;
		for (let offset = first; offset < end; offset++) {
			const symbol = body.bytes[offset]!;
			if (symbol === SPACE || symbol === DOT) continue;
			const isOnPosts = (offset - margin) % pitch === 0;
			const col = 2 * Math.floor((offset - margin) / pitch) + (isOnPosts ? 0 : 1);
			const isDrawn = symbol === DASH || symbol === BAR || isPost(symbol);
			const belongs = isPosts
				? isOnPosts
					? isDrawn
					: symbol === DASH || !isDrawn
				: !isDrawn || (isOnPosts && symbol === BAR);
			const block = isDrawn ? BAR : symbol;
			if (!belongs || (blocks[col] !== SPACE && blocks[col] !== block)) {
				const expected = `posts and bars every ${pitch} columns, and one thing between two of them`;
				throw body.error(offset, `${body.quotedAt(offset)} is out of place in the drawing; expected ${expected}`);
			}
			if (!isDrawn && blocks[col] === SPACE) this.tally.add(symbol, offset);
			blocks[col] = block;
		}
	}
}
