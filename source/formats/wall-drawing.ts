import {Cell, cellOf, symbolOf} from '../maze/rooms.js';
import {supplyEnds} from './drawing-ends.js';
import type {Format} from './format.js';
import {MARKED_GRID} from './room-symbols.js';
import {blankSymbols, endLetters, Tally, translate, type Sheet} from './sheet.js';
import {aboveFooter} from './surroundings.js';
import {Body, type Lines} from './text/body.js';
import {SPACE} from './text/characters.js';

const [DASH, BAR, DOT] = [cellOf('-'), cellOf('|'), cellOf('.')];
const isPost = (byte: number | undefined): boolean => byte === 0x2b || byte === 0x6f || byte === 0x4f;

const isEndLetter = (byte: number): boolean => /[SGFEAB]/i.test(symbolOf(byte));
const isBorder = (line = ''): boolean => /^[+o][-\sSGFEAB]+[+o][-+o\sSGFEAB]*$/i.test(line) && /[-+]/.test(line);

export const wallDrawing: Format = {
	title: 'a wall drawing',
	ends: {start: 'an S', goal: 'a G'},
	stepsPerCell: 2,
	beginsAt: (line, source, end) =>
		isBorder(line.head) || (/^[SGFEAB](\s+[SGFEAB])?$/i.test(line.head) && isBorder(source.lineAfter(line, end)?.head)),
	read(content) {
		const span = aboveFooter(content);
		const drawing = new Drawing(new Body(content.source, span));
		const sheet = {...drawing.blocks(), end: span.end};
		const {legend, notes} = endLetters(sheet.tally);
		const draft = translate(content, sheet, [[' ', Cell.empty], ['|', Cell.wall], ...legend], quoted =>
			quoted === '"X"' ? MARKED_GRID : `${quoted} does not belong here in a wall drawing; expected a space, S or G`,
		);
		return supplyEnds({...draft, format: 'drawing', notes: [...notes, ...drawing.notes]});
	},
};

/** Lines of posts and dashes with lines of bars between them. Each post, wall and cell becomes one block. */
class Drawing {
	readonly notes: string[] = [];
	/** Letters outside the border, with the block of the border that each stands beside. */
	private readonly outside: Array<{offset: number; room: number}> = [];
	private readonly lines: Lines;
	private readonly inked: Int32Array;
	/** Lines that hold only the letters of ends. */
	private readonly above: number | undefined;
	private readonly below: number | undefined;
	private readonly tally = new Tally();
	private readonly indent: number;
	/** Characters from one post to the next. */
	private readonly pitch: number;
	private readonly width: number;

	constructor(private readonly body: Body) {
		const lines = (this.lines = body.lines());
		const inked = lines.inked();
		const [from, to] = [Number(this.isLetterLine(inked[0])), inked.length - Number(this.isLetterLine(inked.at(-1)))];
		this.inked = inked.subarray(from, to);
		this.above = from > 0 ? inked[0] : undefined;
		this.below = to < inked.length ? inked.at(-1) : undefined;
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
			this.readLine(line, isPosts, symbols.subarray(first, first + cols), first);
		}
		if (this.above !== undefined) this.readLetterLine(this.above, 0);
		if (this.below !== undefined) this.readLetterLine(this.below, (rows - 1) * cols);
		this.moveIntoGaps(symbols);
		return {rows, cols, floors: 1, body, symbols, tally};
	}

	private isLetterLine(line: number | undefined): boolean {
		if (line === undefined) return false;
		const ink = this.body.bytes.subarray(this.lines.inkStarts.at(line), this.lines.inkEnds.at(line));
		return ink.every(byte => byte === SPACE || isEndLetter(byte));
	}

	private readLetterLine(line: number, firstRoom: number): void {
		const {body, lines, pitch, width} = this;
		for (let offset = lines.inkStarts.at(line); offset < lines.inkEnds.at(line); offset++) {
			if (body.bytes[offset] === SPACE) continue;
			const column = offset - lines.starts.at(line) - this.indent;
			const isBesideCell = column > 0 && column < width && column % pitch !== 0;
			this.outside.push({offset, room: isBesideCell ? firstRoom + 2 * Math.floor(column / pitch) + 1 : -1});
		}
	}

	/** The ink of a line without a letter that stands to the left or right of the border. */
	private withinBorder(line: number, firstRoom: number, lastRoom: number): [first: number, end: number] {
		const {bytes} = this.body;
		const margin = this.lines.starts.at(line) + this.indent;
		let [first, end] = [this.lines.inkStarts.at(line), this.lines.inkEnds.at(line)];
		if (first < margin && isEndLetter(bytes[first]!)) {
			this.outside.push({offset: first++, room: firstRoom});
			while (first < margin && (first >= end || bytes[first] === SPACE)) first++;
		}
		if (end > margin + this.width && isEndLetter(bytes[end - 1]!)) {
			this.outside.push({offset: --end, room: lastRoom});
			while (end > margin + this.width && bytes[end - 1] === SPACE) end--;
		}
		return [first, end];
	}

	private moveIntoGaps(symbols: Uint8Array): void {
		const {body, outside} = this;
		for (const {offset, room} of outside) {
			if (symbols[room] !== SPACE) {
				throw body.error(
					offset,
					`${body.quotedAt(offset)} is outside the drawing; expected it beside a gap in the border`,
				);
			}
			symbols[room] = body.bytes[offset]!;
			this.tally.add(symbols[room], offset);
		}
		if (outside.length > 0) this.notes.push('a letter outside the border stands for the gap beside it');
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

	private readLine(line: number, isPosts: boolean, blocks: Uint8Array, firstRoom: number): void {
		const {body, lines, pitch, width} = this;
		const margin = lines.starts.at(line) + this.indent;
		const [first, end] = this.withinBorder(line, firstRoom, firstRoom + blocks.length - 1);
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
