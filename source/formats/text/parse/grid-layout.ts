import {greatestCommonDivisor} from '../../../support/numbers.js';
import type {Body} from '../../stages.js';
import {Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {widthBy} from '../recognise/numbers.js';
import {Alphabet, Sheet, SPACE} from './sheet.js';

export type GridStyle = {
	readonly walls: string;
	readonly dotsAreFloor: boolean;
	/** When blocks of rows that blank lines part are floors. */
	readonly floors: 'if alike' | 'if likely' | 'never';
	/** Whether a room is two characters wide. Undefined leaves it to be seen. */
	readonly isWide?: boolean;
};

const PAIRED_ENDS_TO_BE_SURE = 8;

const isGap = (character: string | undefined): boolean =>
	character === ' ' || character === '\t' || character === ',' || character === ';';

/**
 * Decides which characters of a grid are rooms. A space may be floor, a margin or the gap between two cells, and a
 * blank line a row, a parting of floors or nothing. Each guess that could change the answer is noted.
 */
export class GridLayout {
	private readonly notes: string[] = [];
	private readonly alphabet = new Alphabet();
	private readonly lines: Line[];
	/** The indexes of the lines that are not blank. */
	private readonly nonBlank: number[];
	private readonly rows: Line[];
	/** With the format named, every space that could be a room is one. */
	private readonly isLiteral: boolean;
	private readonly spacesAreFloor: boolean;
	/** Characters before the first room of a line. Undefined where each line's rooms begin with its ink. */
	private indent: number | undefined;
	/** Characters from one room to the next. */
	private stride = 1;
	private cols: number;

	constructor(
		private readonly body: Body,
		private readonly style: GridStyle,
	) {
		this.lines = body.lines.slice(0, gridEnd(body.lines)).map(line => {
			const text = this.alphabet.narrowed(line.text);
			return text === line.text ? line : new Line(text, line.number, line.raw, index => line.placeAt(index));
		});
		this.nonBlank = [...this.lines.keys()].filter(index => !this.lines[index]!.isBlank);
		const rows = (this.rows = this.nonBlank.map(index => this.lines[index]!));
		if (rows.length === 0) throw body.lines[0]!.error('there are no rooms here; expected the rows of a maze');
		this.isLiteral = body.isNamed || body.hasExactSpaces === true;
		this.indent = rows.reduce((least, {indent}) => Math.min(least, indent), Infinity);
		const width = widthBy(body.size, rows.length);
		if (width === undefined || this.widest(line => line.end) > width) this.findStride();
		const hasInnerSpaces = rows.some(line => this.someRoom(line, character => character === ' '));
		this.spacesAreFloor = !style.dotsAreFloor || !this.has(/\./) || hasInnerSpaces || body.hasExactSpaces === true;
		if (!this.spacesAreFloor && rows.every(line => line.end - line.indent === rows[0]!.end - rows[0]!.indent))
			this.indent = undefined;
		this.cols = this.widest(line => line.end);
		if (!this.spacesAreFloor || this.stride > 1 || this.cols === width) return;
		// A size says how many of the spaces round the ink are rooms.
		if (width !== undefined && this.cols + this.indent! <= width) [this.indent, this.cols] = [0, width];
		else this.keepMargins();
	}

	sheet(): Sheet {
		const {style, body} = this;
		const mayHaveFloors =
			style.floors === 'if alike' ||
			(style.floors === 'if likely' && (this.has(/[1-9]/) || (this.has(/e/i) && this.has(/[gf]/i))));
		const height = mayHaveFloors && !body.size ? this.blockHeight() : undefined;
		const chosen = height !== undefined || widthBy(body.size, this.rows.length) ? this.rows : this.rowLines();
		if (height !== undefined) this.notes.push('blank lines part the floors');
		const isWide = style.isWide ?? this.hasWideRooms();
		const [cols, stride] = isWide ? [Math.ceil(this.cols / 2), 2] : [this.cols, this.stride];
		const sheet = new Sheet(this.rows[0]!, chosen.length * cols, body.scratch, this.alphabet);
		sheet.codes.fill(SPACE);
		for (const [row, line] of chosen.entries()) {
			const {text, indent, end} = line;
			// How wide a tab is cannot be known, so one is let through only in the margin that all lines share.
			const tab = end > 0 ? text.slice(0, indent).indexOf('\t', this.firstRoom(line)) : -1;
			if (tab >= 0) sheet.put(row * cols, 0x09, line, tab);
			const isPlain = stride === 1 && !/[^\p{ASCII}]/u.test(text);
			if (isPlain) sheet.putRun(row * cols + indent - this.firstRoom(line), line, indent, end);
			for (let index = this.firstRoom(line), room = row * cols; !isPlain && index < end; index += stride, room++) {
				const at =
					isWide && /[ .]/.test(text[index]!) && index + 1 < end && text[index + 1] !== ' ' ? index + 1 : index;
				if (at >= indent) sheet.put(room, text.charCodeAt(at), line, at);
			}
		}
		const short = chosen.find(line => !line.isBlank && this.widthTo(line, line.text.length) < this.cols);
		if (short && body.size && !this.spacesAreFloor)
			throw short.error(`this row is short; expected ${cols} rooms, as in the others`, short.end);
		if (short) this.notes.push(`short lines end in floor, from line ${short.number}`);
		sheet.notes.push(...this.notes);
		return Object.assign(sheet, {
			rows: height ?? chosen.length,
			cols,
			floors: chosen.length / (height ?? chosen.length),
			isWidthGuessed: isWide && !style.isWide && !body.size,
			rest: body.lines.slice(this.lines.length),
		});
	}

	private has(pattern: RegExp): boolean {
		return this.rows.some(({text}) => pattern.test(text));
	}

	private someRoom({text, indent, end}: Line, test: (character: string) => boolean): boolean {
		if (!text.includes(' ', indent)) return false;
		for (let index = indent; index < end; index += this.stride) if (test(text[index]!)) return true;
		return false;
	}

	private firstRoom(line: Line): number {
		return this.indent ?? line.indent;
	}

	private widthTo(line: Line, end: number): number {
		return Math.ceil((end - this.firstRoom(line)) / this.stride);
	}

	private widest(endOf: (line: Line) => number): number {
		return this.rows.reduce((most, line) => Math.max(most, this.widthTo(line, endOf(line))), 0);
	}

	private isWall(line: Line, col: number): boolean {
		const code = line.text.charCodeAt(this.firstRoom(line) + col * this.stride);
		return code > 0 && this.style.walls.includes(this.alphabet.symbolOf(code));
	}

	/** Cells are parted where every symbol stands a multiple of some distance from the margin. */
	private findStride(): void {
		let stride = 0;
		for (const line of this.rows) {
			for (let index = this.indent!, {end} = line; index < end; index++) {
				if (!isGap(line.text[index])) stride = greatestCommonDivisor(index - this.indent!, stride);
				if (stride === 1) return;
			}
		}
		const isGuess = !(this.style.dotsAreFloor && this.has(/\./)) && !this.has(/[-0]/);
		if (stride === 0 || this.style.isWide || (isGuess && (stride > 2 || this.isLiteral || this.rows.length < 3)))
			return;
		this.stride = stride;
		this.notes.push(isGuess ? 'spaces part the cells (--format grid: they are rooms)' : 'cells are parted');
	}

	/** Walls that all come in pairs may be rooms of two characters. Where that is only a chance, the user must say. */
	private hasWideRooms(): boolean {
		const {rows, cols, body} = this;
		if (body.isNamed || cols < 6 || rows.length < 3 || this.stride > 1) return false;
		/** Each end of an inner wall is a place where a grid of single rooms would break the pairs half the time. */
		let innerEnds = 0;
		for (const [row, line] of rows.entries()) {
			for (let col = 0; col < cols; col += 2) {
				const pair = line.text.slice(this.firstRoom(line) + col, this.firstRoom(line) + col + 2);
				if (this.isWall(line, col) !== this.isWall(line, col + 1) || /^([^ .])(?!\1)[^ .]/.test(pair)) return false;
				const isInner = row > 0 && row < rows.length - 1 && col > 0 && col < cols - 2;
				if (isInner && this.isWall(line, col))
					innerEnds += [col - 2, col + 2].filter(beside => !this.isWall(line, beside)).length;
			}
		}
		const width = widthBy(body.size, rows.length);
		const isBordered =
			rows.filter(line => this.isWall(line, 0) && this.isWall(line, cols - 1)).length >= rows.length - 2;
		const isSure =
			this.has(/SS|AA/i) || this.rows.some(({raw}) => raw.includes('█')) || innerEnds >= PAIRED_ENDS_TO_BE_SURE;
		const isPossible = isSure || (isBordered && rows.some(line => this.isWall(line, 0)));
		if (width === undefined ? !isPossible : width === cols) return false;
		const {start, goals = []} = body.options;
		if (width === undefined && (!isSure || start !== undefined || goals.length > 0))
			throw rows[0]!.error(
				'every wall is two characters wide; expected --format wide if a room is too, or --format grid if it is one character',
			);
		this.notes.push('a room is two characters wide (--format grid: one)');
		return true;
	}

	/** Spaces before or after every line are rooms, unless they lie outside a wall that borders the maze. */
	private keepMargins(): void {
		const {indent = 0} = this;
		const fullWidth = this.widest(line => line.text.length);
		if (fullWidth > this.cols && this.isMarginFloor(this.cols - 1, 'trailing')) this.cols = fullWidth;
		if (indent > 0 && !this.rows[0]!.text.startsWith('\t') && this.isMarginFloor(0, 'leading'))
			[this.indent, this.cols] = [0, this.cols + indent];
	}

	private isMarginFloor(col: number, side: 'leading' | 'trailing'): boolean {
		if (this.isLiteral && !this.style.isWide) return true;
		const walls = this.rows.map(line => this.isWall(line, col));
		const openings = walls.filter((isWall, row) => !isWall && (walls[row - 1] ?? true)).length;
		const isBorder = walls.filter(Boolean).length / walls.length > (openings > 1 ? 2 / 3 : 0.49);
		// A margin gives a new way only between two openings, though one on the left also moves every column.
		if (!isBorder) this.notes.push(`${side} spaces are floor`);
		else if (openings > 1 || side === 'leading') this.notes.push(`${side} spaces dropped (--format grid keeps them)`);
		return !isBorder;
	}

	/** The rows in each block between blank lines, if that is the same for all. */
	private blockHeight(): number | undefined {
		const {nonBlank} = this;
		const isParted = (index: number): boolean => index > 0 && nonBlank[index]! > nonBlank[index - 1]! + 1;
		const height = nonBlank.findIndex((_, index) => isParted(index));
		// One row to a block is more likely double spacing, unless elevators join them.
		if (
			height < 0 ||
			nonBlank.length % height !== 0 ||
			(height === 1 && this.style.floors !== 'if alike' && !this.has(/e/i))
		)
			return undefined;
		return nonBlank.every((_, index) => isParted(index) === (index > 0 && index % height === 0)) ? height : undefined;
	}

	/** The lines that are rows: all with ink, and the blank ones that stand for a row of floor. */
	private rowLines(): Line[] {
		const {lines, nonBlank, rows, cols, spacesAreFloor} = this;
		const isDoubleSpaced =
			nonBlank.length > 2 && nonBlank.every((line, index) => index === 0 || line > nonBlank[index - 1]! + 1);
		const isBoxed =
			rows.filter(line => this.isWall(line, 0) && this.isWall(line, cols - 1)).length >= Math.max(2, rows.length - 2);
		const areBlanksFloor = spacesAreFloor && ((this.isLiteral && !this.style.isWide) || (!isDoubleSpaced && !isBoxed));
		const isFullRow = (line?: Line): boolean =>
			spacesAreFloor && line !== undefined && this.widthTo(line, line.text.length) >= cols;
		let [top, bottom] = [nonBlank[0]!, nonBlank.at(-1)!];
		while (isFullRow(lines[top - 1])) top--;
		while (isFullRow(lines[bottom + 1])) bottom++;
		const added = [lines[top]!, lines[bottom]!].find(line => line.isBlank);
		if (added) this.notes.push(`the spaces on line ${added.number} are a row of floor`);

		const span = lines.slice(top, bottom + 1);
		const isSure = (line: Line): boolean => !line.isBlank || isFullRow(line);
		const doubtful = span.find(line => !isSure(line));
		const otherwise =
			!spacesAreFloor || (doubtful && this.has(/[1-9]/))
				? '--format native: a new floor'
				: '--format grid: a row of floor';
		if (doubtful)
			this.notes.push(
				`blank line ${doubtful.number} ${areBlanksFloor ? 'is a row of floor' : `skipped (${otherwise})`}`,
			);
		return areBlanksFloor ? span : span.filter(isSure);
	}
}
