import {skipPlain} from '../maze/plain-rooms.js';
import {Cell, cellOf, symbolOf, typeOf} from '../maze/rooms.js';
import {LimitError, type MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped, listed, plural} from '../support/text.js';
import type {Draft} from './format.js';
import type {Header} from './header.js';
import {aliases, EXPECTED_ROOM, MARKED_GRID} from './room-symbols.js';
import {isSetting} from './settings.js';
import {isBreak, quotedAt, spaceAt} from './text/characters.js';
import {isComment, isVerdict} from './text/prose.js';
import type {Source} from './text/source.js';

/**
 * The rows of a native file. One pass checks them while the text is whole, so that any fault can be shown;
 * a second closes them up, in the file's own bytes where those may be written over.
 */
export class NativeRows {
	private readonly bytes: Uint8Array;
	private readonly view: DataView;
	private readonly count: number;
	/** Whether a space follows every room. */
	private isSpaced = false;
	private start = -1;
	private secondStart = -1;
	private hasGoal = false;
	/** Where each other spelling of a room first occurs. */
	private readonly aliasOffsets = new Map<number, number>();
	private readonly comments = new Set<number>();

	constructor(
		private readonly source: Source,
		private readonly header: Header,
		private readonly end: number,
	) {
		this.bytes = source.bytes;
		this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
		this.count = header.rows * header.floors;
	}

	read(from: number): Draft {
		const {source, header, aliasOffsets} = this;
		const end = this.check(from);
		const letterF = aliasOffsets.get(cellOf('F')) ?? aliasOffsets.get(cellOf('f'));
		if (letterF !== undefined && this.hasGoal) {
			throw source.error(letterF, 'F is a goal only in a maze with no G; expected G for every goal');
		}
		const top = source.placeAt(header.start);
		const secondStart = this.secondStart < 0 ? undefined : source.placeAt(this.secondStart);
		const cells = this.closeUp(from, end);
		const spellings = [...aliasOffsets.keys()].map(
			symbol => `${symbolOf(symbol)} as ${symbolOf(aliases.get(symbol)!)}`,
		);
		return {
			format: 'native',
			rows: header.rows,
			cols: header.cols,
			floors: header.floors,
			cells,
			start: this.start,
			hasGoal: this.hasGoal || letterF !== undefined,
			secondStart,
			top,
			end,
			notes: spellings.length > 0 ? [`read ${listed(spellings)}`] : [],
			hasExtraText: this.comments.size > 0,
		};
	}

	/** Gives the offset after the last row. */
	private check(from: number): number {
		const {source, end} = this;
		const {cols} = this.header;
		let offset = from;
		for (let row = 0; row < this.count;) {
			const start = source.skipSpace(offset, end);
			if (start === end) throw this.missingRow(offset, row);
			let stop = skipPlain(this.view, start, end);
			// Most rows are plain from end to end, and need no closer look.
			if (stop - start !== cols || this.isSpaced || !isBreak(this.bytes[stop]!)) {
				if (this.opensComment(start, stop)) {
					offset = this.skipComment(start);
					continue;
				}
				if (row === 0) this.isSpaced = this.isSpacedRow(start);
				stop = this.isSpaced ? this.checkSpacedRow(start, row) : this.checkRow(start, stop, row);
			}
			offset = stop;
			row++;
		}
		this.refuseExtraRow(offset);
		return offset;
	}

	private checkRow(start: number, plainUntil: number, row: number): number {
		const {cols} = this.header;
		let offset = plainUntil;
		while (offset < this.end && spaceAt(this.bytes, offset) === 0) {
			this.checkRoom(offset, row * cols + offset - start, start, row);
			offset = skipPlain(this.view, offset + 1, this.end);
		}
		if (offset - start !== cols) throw this.wrongLength(start, offset, offset - start, row);
		return offset;
	}

	private isSpacedRow(start: number): boolean {
		const {cols} = this.header;
		return cols > 1 && /^\S(\s\S)+$/.test(this.source.headAt(start)) && this.spacedLength(start) === cols;
	}

	/** How many single characters the line holds, or -1 if two of them touch. */
	private spacedLength(start: number): number {
		let length = 0;
		for (let offset = start; offset < this.end && !isBreak(this.bytes[offset]!); length++) {
			if (offset + 1 < this.end && spaceAt(this.bytes, offset + 1) === 0) return -1;
			offset = this.source.skipBlanks(offset + 1);
		}
		return length;
	}

	private checkSpacedRow(start: number, row: number): number {
		const {source} = this;
		const {cols} = this.header;
		if (this.spacedLength(start) !== cols) {
			throw source.error(start, `this row is not like the first; expected ${cols} rooms parted by spaces`);
		}
		let offset = start;
		for (let col = 0; col < cols; col++) {
			offset = source.skipBlanks(offset);
			this.checkRoom(offset++, row * cols + col, start, row);
		}
		return offset;
	}

	private checkRoom(offset: number, room: number, rowStart: number, row: number): void {
		const symbol = this.bytes[offset]!;
		const cell = typeOf(symbol) ? symbol : aliases.get(symbol);
		if (cell === undefined) throw this.unknownRoom(offset, rowStart, row);
		if (cell !== symbol && !this.aliasOffsets.has(symbol)) this.aliasOffsets.set(symbol, offset);
		if (cell === Cell.goal) this.hasGoal ||= (symbol | 0x20) === cellOf('g');
		else if (cell === Cell.start && this.start < 0) this.start = room;
		else if (cell === Cell.start && this.secondStart < 0) this.secondStart = offset;
	}

	/** Between rows a `#` opens a comment only if a space follows it and it cannot be a row itself. */
	private opensComment(start: number, plainUntil: number): boolean {
		const length = plainUntil - start;
		const isShortWall = length > 0 && length < 4 && length !== this.header.cols && spaceAt(this.bytes, plainUntil) > 0;
		return (isShortWall || this.bytes[start] === cellOf('/')) && isComment(this.source.headAt(start));
	}

	private skipComment(start: number): number {
		if (this.comments.add(start).size <= limits.textLines) return this.source.lineEnd(start);
		throw this.source.error(start, `comments pass the limit of ${grouped(limits.textLines)} lines`, LimitError);
	}

	private closeUp(from: number, end: number): Uint8Array {
		const {source, bytes, comments} = this;
		const rooms = this.count * this.header.cols;
		const length = this.isSpaced ? 1 : this.header.cols;
		const cells = source.isOwned ? bytes.subarray(0, rooms) : new Uint8Array(rooms);
		const lastColumn = source.columnOf(end);
		let breaks = source.breaksIn(0, from);
		for (let room = 0, offset = from; room < rooms;) {
			const start = source.skipSpace(offset);
			breaks += source.breaksIn(offset, start);
			if (comments.size > 0 && comments.has(start)) {
				offset = source.lineEnd(start);
				continue;
			}
			offset = start + length;
			if (length < 16) for (let index = start; index < offset; index++) cells[room++] = bytes[index]!;
			else {
				if (source.isOwned) bytes.copyWithin(room, start, offset);
				else cells.set(bytes.subarray(start, offset), room);
				room += length;
			}
		}
		if (source.isOwned) source.release(end, breaks + 1, lastColumn);
		for (const symbol of this.aliasOffsets.keys()) {
			const cell = aliases.get(symbol)!;
			for (let room = cells.indexOf(symbol); room >= 0; room = cells.indexOf(symbol, room + 1)) cells[room] = cell;
		}
		return cells;
	}

	private promised(): string {
		const {rows, floors} = this.header;
		return floors > 1 ? `${floors} floors of ${plural(rows, 'row')}` : plural(rows, 'row');
	}

	private missingRow(offset: number, row: number): MazeError {
		return this.source.error(offset, `the grid ends after ${plural(row, 'row')}; expected ${this.promised()}`);
	}

	private unknownRoom(offset: number, rowStart: number, row: number): MazeError {
		const {source} = this;
		const line = source.headAt(rowStart);
		if (isSetting(line) || isVerdict(line)) return this.missingRow(rowStart, row);
		const quoted = quotedAt(this.bytes, offset);
		if (quoted === '"X"') return source.error(offset, MARKED_GRID);
		const isTable = /^[\d\s,;[\]{}SGFE]+$/.test(line) && /[0,;[{]/.test(line);
		const hint = isTable ? ' (--format table reads a 0/1 table under a size)' : '';
		return source.error(offset, `${quoted} is not a room; ${EXPECTED_ROOM}${hint}`);
	}

	private wrongLength(start: number, stop: number, length: number, row: number): MazeError {
		const {source, header} = this;
		const line = source.headAt(start);
		let hint = '';
		if (row === 0 && length === header.rows && !/^\S+\s/.test(line)) hint = ': it gives rows first, then columns';
		else if (/^[01SGFE](\s+[01SGFE])+$/.test(line)) hint = ' (--format table reads a 0/1 table under a size)';
		else if (length < header.cols && /\s/.test(line) && source.lineStart(start) > header.start) {
			hint = ': an empty room is "." (--format grid reads spaces as rooms)';
		} else if (row === 0 && header.offsets.length === 3 && String(header.floors).length === header.cols) {
			hint = ': a first row of digits goes on a line of its own';
		}
		const message = `this row has ${plural(length, 'room')}; expected ${header.cols}, as the header says${hint}`;
		return source.error(Math.min(stop, start + header.cols), message);
	}

	private refuseExtraRow(offset: number): void {
		const line = this.source.lineFrom(offset, this.end);
		if (line === undefined || isComment(line.head) || !/^[.#SG1-9<>^vEDZ*@CX]+(\s|$)/.test(line.head)) return;
		if (line.head === '#' && this.header.cols > 1) return;
		const isNewFloor = this.header.offsets.length < 3 && this.source.breaksIn(offset, line.start) > 1;
		const hint = isNewFloor ? ': a count of floors goes after the columns' : '';
		const marked = this.source.text(line.start, Math.min(this.end, line.start + 4096)).includes('X');
		const message = `this is a row too many; expected ${this.promised()}, as the header says${hint}`;
		throw this.source.error(line.start, marked ? MARKED_GRID : message);
	}
}
