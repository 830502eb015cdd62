import {cellOf} from '../maze/rooms.js';
import {IntList} from '../support/int-list.js';
import {greatestCommonDivisor} from '../support/numbers.js';
import type {Content} from './format.js';
import {blankSymbols, Tally, type Sheet} from './sheet.js';
import {aboveFooter} from './surroundings.js';
import {Body, type Lines} from './text/body.js';
import {SPACE, TAB} from './text/characters.js';

type Style = {readonly walls: string; readonly dotsAreFloor: boolean};

const isGap = (byte: number): boolean => byte === SPACE || byte === TAB || byte === 0x2c || byte === 0x3b;

/**
 * Decides which characters of a headerless grid are rooms. A space may be floor, a margin or the gap between two
 * cells, and a blank line a row, a parting of floors or nothing. Each guess that could change the answer is noted.
 */
export class GridLayout {
	readonly tally = new Tally();
	readonly notes: string[] = [];
	private readonly body: Body;
	private readonly end: number;
	private readonly lines: Lines;
	private readonly inked: Int32Array;
	/** With the format named, every space that could be a room is one. */
	private readonly isLiteral: boolean;
	/** Characters before the first room of a line. Undefined where each line's rooms begin with its ink. */
	private indent: number | undefined;
	/** Characters from one room to the next. */
	private stride = 1;
	private cols = 0;
	private readonly spacesAreFloor: boolean;

	constructor(
		content: Content,
		private readonly style: Style,
	) {
		const span = aboveFooter(content);
		this.body = new Body(content.source, span);
		this.end = span.end;
		this.lines = this.body.lines();
		this.inked = this.lines.inked();
		this.isLiteral = content.isNamed || content.hasExactSpaces === true;
		const {lines, inked} = this;
		if (inked.length === 0) throw this.body.error(0, 'there are no rooms here; expected the rows of a maze');
		this.indent = inked.reduce(
			(least, line) => Math.min(least, lines.inkStarts.at(line) - lines.starts.at(line)),
			Infinity,
		);
		this.findStride();
		this.countSymbols();
		this.spacesAreFloor =
			!style.dotsAreFloor || !this.tally.has('.') || this.tally.has(' ') || content.hasExactSpaces === true;
		const length = lines.inkLength(inked[0]!);
		if (!this.spacesAreFloor && inked.every(line => lines.inkLength(line) === length)) this.indent = undefined;
		this.cols = this.widest(lines.inkEnds);
		if (this.spacesAreFloor && this.stride === 1) this.keepMargins();
	}

	/** `floors` says when blocks of rows that blank lines part are floors. */
	sheet(floors: 'if alike' | 'if likely' | 'never'): Sheet {
		const {body, lines, cols, stride} = this;
		const height = floors === 'never' ? undefined : this.blockHeight(floors === 'if alike');
		const chosen = height === undefined ? this.rowLines() : this.inked;
		const rows = height ?? chosen.length;
		if (rows < chosen.length) this.notes.push('blank lines part the floors');
		const symbols = blankSymbols(body, chosen.length * cols).fill(SPACE);
		let shortLine = -1;
		for (const [row, line] of chosen.entries()) {
			const end = lines.inkEnds.at(line);
			let room = row * cols;
			for (let offset = this.firstRoom(line); offset < end && lines.inkLength(line) > 0; offset += stride) {
				symbols[room++] = offset < lines.inkStarts.at(line) ? SPACE : body.bytes[offset]!;
			}
			if (shortLine < 0 && this.widthTo(line, lines.ends) < cols && lines.inkLength(line) > 0) shortLine = line;
		}
		if (shortLine >= 0) this.notes.push(`short lines end in floor, from line ${this.numberOf(shortLine)}`);
		return {rows, cols, floors: chosen.length / rows, body, symbols, tally: this.tally, end: this.end};
	}

	private firstRoom(line: number): number {
		return this.indent === undefined ? this.lines.inkStarts.at(line) : this.lines.starts.at(line) + this.indent;
	}

	private widthTo(line: number, ends: IntList): number {
		return Math.ceil((ends.at(line) - this.firstRoom(line)) / this.stride);
	}

	private widest(ends: IntList): number {
		return this.inked.reduce((most, line) => Math.max(most, this.widthTo(line, ends)), 0);
	}

	private numberOf(line: number): number {
		return this.body.lineOf(this.lines.starts.at(line));
	}

	/** Cells are parted where every symbol stands a multiple of some distance from the margin. */
	private findStride(): void {
		const {bytes} = this.body;
		let stride = 0;
		let hasDots = false;
		for (const line of this.inked) {
			const first = this.firstRoom(line);
			for (let offset = first, end = this.lines.inkEnds.at(line); offset < end; offset++) {
				if (isGap(bytes[offset]!)) continue;
				hasDots ||= this.style.dotsAreFloor && bytes[offset] === cellOf('.');
				stride = greatestCommonDivisor(offset - first, stride);
				if (stride === 1) return;
			}
		}
		const isGuess = !hasDots;
		if (stride === 0 || (isGuess && (stride > 2 || this.isLiteral || this.inked.length < 3))) return;
		this.stride = stride;
		this.notes.push(isGuess ? 'spaces part the cells (--format grid: they are rooms)' : 'cells are parted');
	}

	private countSymbols(): void {
		const {bytes} = this.body;
		const {lines, stride, tally} = this;
		for (const line of this.inked) {
			const [first, end] = [lines.inkStarts.at(line), lines.inkEnds.at(line)];
			// How wide a tab is cannot be known, so one is let through only in the margin that all lines share.
			for (let offset = this.firstRoom(line); offset < first; offset++)
				if (bytes[offset] === TAB) tally.add(TAB, offset);
			for (let offset = first; offset < end; offset += stride) tally.add(bytes[offset]!, offset);
		}
	}

	/** Spaces before or after every line are rooms, unless they lie outside a wall that borders the maze. */
	private keepMargins(): void {
		const {lines, indent = 0} = this;
		const fullWidth = this.widest(lines.ends);
		if (fullWidth > this.cols && this.isMarginFloor(this.cols - 1, 'trailing')) this.cols = fullWidth;
		const isTabbed = this.body.bytes[lines.starts.at(this.inked[0]!)] === TAB;
		if (indent === 0 || isTabbed || !this.isMarginFloor(0, 'leading')) return;
		this.indent = 0;
		this.cols += indent;
	}

	private isMarginFloor(col: number, side: 'leading' | 'trailing'): boolean {
		if (this.isLiteral) return true;
		let [walls, openings, wasOpen] = [0, 0, false];
		for (const line of this.inked) {
			const isOpen = !this.isWall(line, col);
			if (!isOpen) walls++;
			else if (!wasOpen) openings++;
			wasOpen = isOpen;
		}
		const share = walls / this.inked.length;
		const isBorder = share > (openings > 1 ? 2 / 3 : 0.49);
		// A margin gives a new way only between two openings, though one on the left also moves every column.
		if (!isBorder) this.notes.push(`${side} spaces are floor`);
		else if (openings > 1 || side === 'leading') this.notes.push(`${side} spaces dropped (--format grid keeps them)`);
		return !isBorder;
	}

	private isWall(line: number, col: number): boolean {
		const offset = this.firstRoom(line) + col * this.stride;
		return (
			offset < this.lines.ends.at(line) && this.style.walls.includes(String.fromCodePoint(this.body.bytes[offset]!))
		);
	}

	/** The rows in each block between blank lines, if that is the same for all. */
	private blockHeight(mayBeOne: boolean): number | undefined {
		const {inked} = this;
		const isParted = (index: number): boolean => index > 0 && inked[index]! > inked[index - 1]! + 1;
		const height = inked.findIndex((_, index) => isParted(index));
		if (height < 0 || inked.length % height !== 0) return undefined;
		// One row to a block is more likely double spacing, unless elevators join them.
		if (height === 1 && !mayBeOne && !this.tally.has('Ee')) return undefined;
		return inked.every((_, index) => isParted(index) === (index > 0 && index % height === 0)) ? height : undefined;
	}

	/** The lines that are rows: all with ink, and the blank ones that stand for a row of floor. */
	private rowLines(): Int32Array {
		const {lines, inked, cols} = this;
		const [first, last] = [inked[0]!, inked.at(-1)!];
		const isDoubleSpaced =
			inked.length > 2 && inked.every((line, index) => index === 0 || line > inked[index - 1]! + 1);
		const isBoxed = (): boolean =>
			inked.filter(line => this.isWall(line, 0) && this.isWall(line, cols - 1)).length >= Math.max(2, inked.length - 2);
		const areBlanksFloor = this.spacesAreFloor && (this.isLiteral || (!isDoubleSpaced && !isBoxed()));
		const isFullRow = (line: number): boolean =>
			this.spacesAreFloor && line >= 0 && line < lines.count && this.widthTo(line, lines.ends) >= cols;
		let [top, bottom] = [first, last];
		while (isFullRow(top - 1)) top--;
		while (isFullRow(bottom + 1)) bottom++;
		if (top < first || bottom > last) {
			this.notes.push(`the spaces on line ${this.numberOf(top < first ? top : bottom)} are a row of floor`);
		}

		const rows = new IntList();
		let doubtful = -1;
		for (let line = top; line <= bottom; line++) {
			const isSure = lines.inkLength(line) > 0 || isFullRow(line);
			if (isSure || areBlanksFloor) rows.push(line);
			if (!isSure && doubtful < 0) doubtful = line;
		}
		if (doubtful >= 0) {
			const mayPartFloors = !this.spacesAreFloor || this.tally.has('123456789');
			const otherwise = mayPartFloors ? '--format native: a new floor' : '--format grid: a row of floor';
			const fate = areBlanksFloor ? 'is a row of floor' : `skipped (${otherwise})`;
			this.notes.push(`blank line ${this.numberOf(doubtful)} ${fate}`);
		}
		return rows.toArray();
	}
}
