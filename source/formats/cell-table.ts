import {cellOf} from '../maze/rooms.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {plural} from '../support/text.js';
import type {Content} from './format.js';
import {roomLimit, Tally, type Sheet} from './sheet.js';
import {aboveFooter} from './surroundings.js';
import {bracketsAt} from './table-opening.js';
import {Body} from './text/body.js';
import {isBreak} from './text/characters.js';

const Sign = {cell: 0, blank: 1, lineEnd: 2, separator: 3, open: 4, close: 5, comment: 6} as const;
const signs = new Uint8Array(256);
for (const [index, symbols] of [' \t\v\f"\'', '\r\n', ',;', '[{(', ']})', '#/'].entries()) {
	for (const symbol of symbols) signs[cellOf(symbol)] = index + 1;
}

const LONGEST_NUMBER = 32;

/** The cells of a 0/1 table or a status grid: a row to a line, or to a pair of brackets. */
export function readCells(content: Content): Sheet {
	const {source, end} = content;
	const opening = bracketsAt(source.lineFrom(content.start, end)!, source);
	if (opening === undefined) return new CellTable(new Body(source, aboveFooter(content))).readLines();
	return new CellTable(new Body(source, {start: opening, end})).readBrackets();
}

class CellTable {
	private readonly bytes: Uint8Array;
	private readonly symbols: Uint8Array;
	private readonly tally = new Tally();
	private length = 0;
	private rows = 0;
	private cols = 0;
	/** The offset of the first cell past the width of the first row. */
	private surplus = -1;

	constructor(private readonly body: Body) {
		this.bytes = body.bytes;
		this.symbols = new Uint8Array(Math.min(this.bytes.length, limits.rooms));
	}

	readLines(): Sheet {
		const {bytes} = this;
		const isPacked = this.isPacked();
		let emptyCell = -1;
		let isAfterCell = false;
		for (let offset = 0; offset < bytes.length;) {
			const sign = signs[bytes[offset]!]!;
			if (sign === Sign.lineEnd) {
				this.endRow(offset++);
				emptyCell = -1;
				isAfterCell = false;
			} else if (sign === Sign.blank) offset++;
			else if (sign === Sign.separator) {
				if (!isAfterCell && emptyCell < 0) emptyCell = offset;
				isAfterCell = false;
				offset++;
			} else if (sign === Sign.comment && this.opensComment(offset)) offset = this.lineEnd(offset);
			else {
				if (emptyCell >= 0) throw this.body.error(emptyCell, 'this cell is empty; expected a number in every cell');
				offset = isPacked ? this.add(bytes[offset]!, offset, offset + 1) : this.addCell(offset);
				isAfterCell = true;
			}
		}
		this.endRow(bytes.length);
		return this.sheet(bytes.length);
	}

	readBrackets(): Sheet {
		const {bytes, body} = this;
		const open: number[] = [];
		/** How deep the cells lie, once one has been met. */
		let rowDepth = 0;
		let isAfterSeparator = false;
		for (let offset = 0; offset < bytes.length;) {
			const sign = signs[bytes[offset]!]!;
			if (sign === Sign.blank || sign === Sign.lineEnd) offset++;
			else if (sign === Sign.separator) {
				if (isAfterSeparator) throw body.error(offset, 'this cell is empty; expected a number in every cell');
				isAfterSeparator = true;
				offset++;
			} else if (sign === Sign.comment) offset = this.lineEnd(offset);
			else if (open.length === 0 && sign !== Sign.open) {
				// Rows that stand side by side end at whatever follows them; a bare cell there has lost its bracket.
				if (bytes[offset]! <= cellOf('9')) throw body.error(offset, 'this is outside every row; expected [ before it');
				return this.sheet(offset);
			} else {
				isAfterSeparator = false;
				if (sign === Sign.open) this.openBracket(open, offset++, rowDepth);
				else if (sign === Sign.close) {
					this.closeBracket(open, offset++, rowDepth);
					if (open.length === 0 && rowDepth > 1) return this.sheet(this.afterArray(offset));
				} else {
					rowDepth ||= open.length;
					if (open.length !== rowDepth) throw body.error(offset, 'this is outside every row; expected [ before it');
					offset = this.addCell(offset);
				}
			}
		}
		if (open.length > 0) throw body.error(open.at(-1)!, 'this bracket is never closed; expected its partner');
		return this.sheet(bytes.length);
	}

	private openBracket(open: number[], offset: number, rowDepth: number): void {
		if (rowDepth > 0 && open.length === rowDepth) {
			throw this.body.error(offset, 'a row opens inside a row; expected a number, or the row before to be closed');
		}
		if (open.push(offset) <= limits.nesting) return;
		const message = `brackets nest deeper than the limit of ${limits.nesting}; expected rows of numbers`;
		throw this.body.error(offset, message, LimitError);
	}

	private closeBracket(open: number[], offset: number, rowDepth: number): void {
		const partner = ']})'['[{('.indexOf(String.fromCodePoint(this.bytes[open.at(-1)!]!))]!;
		if (this.bytes[offset] !== cellOf(partner)) throw this.body.error(offset, `wrong bracket; expected ${partner}`);
		if (open.length >= rowDepth && this.length === this.rows * this.cols) {
			throw this.body.error(offset, 'this row is empty; expected numbers in it');
		}
		this.endRow(offset);
		open.pop();
	}

	/** Skips what closes a statement. More rows here would mean that a bracket closed the array too soon. */
	private afterArray(start: number): number {
		const {bytes} = this;
		let offset = start;
		while (offset < bytes.length && signs[bytes[offset]!] !== Sign.cell && signs[bytes[offset]!] !== Sign.comment) {
			if (signs[bytes[offset]!] === Sign.open) {
				throw this.body.error(offset, 'more rows follow the end of the array; expected one array');
			}
			offset++;
		}
		return offset;
	}

	/** Whether nothing parts the cells of the first row. */
	private isPacked(): boolean {
		const {bytes} = this;
		let offset = 0;
		while (offset < bytes.length && signs[bytes[offset]!] !== Sign.cell) offset++;
		const end = this.cellEnd(offset);
		let next = end;
		while (signs[bytes[next]!] === Sign.blank || signs[bytes[next]!] === Sign.separator) next++;
		const isAlone = next === bytes.length || signs[bytes[next]!] !== Sign.cell;
		return end - offset > 1 && isAlone && bytes[offset + 1] !== cellOf('.');
	}

	private opensComment(offset: number): boolean {
		const next = this.bytes[offset + 1]!;
		return this.bytes[offset] === cellOf('/') ? next === cellOf('/') : next === 0x20 && this.bytes[offset + 2]! > 0x40;
	}

	private lineEnd(start: number): number {
		let offset = start;
		while (offset < this.bytes.length && !isBreak(this.bytes[offset]!)) offset++;
		return offset;
	}

	private cellEnd(start: number): number {
		let offset = start + 1;
		while (offset < this.bytes.length && signs[this.bytes[offset]!] === Sign.cell) offset++;
		return offset;
	}

	/** A cell is one character, or a digit written as a float. */
	private addCell(start: number): number {
		const end = this.cellEnd(start);
		if (end === start + 1) return this.add(this.bytes[start]!, start, end);
		const text = String.fromCodePoint(...this.bytes.subarray(start, Math.min(end, start + LONGEST_NUMBER)));
		if (end - start <= LONGEST_NUMBER && /^\d(\.0*)?(e\+?0+)?$/i.test(text)) return this.add(cellOf(text), start, end);
		throw this.body.error(start, `"${text}" is not a cell; expected a single digit or letter`);
	}

	private add(symbol: number, start: number, end: number): number {
		if (this.length === limits.rooms) throw this.body.error(start, `the table passes ${roomLimit()}`, LimitError);
		if (this.length === (this.rows + 1) * this.cols) this.surplus = start;
		this.symbols[this.length++] = symbol;
		this.tally.add(symbol, start);
		return end;
	}

	private endRow(offset: number): void {
		const count = this.length - this.rows * this.cols;
		if (count === 0) return;
		if (this.rows++ === 0) this.cols = count;
		if (count === this.cols) return;
		const message = `this row has ${plural(count, 'cell')}; expected ${this.cols}, as in the first row`;
		throw this.body.error(count > this.cols ? this.surplus : offset, message);
	}

	private sheet(end: number): Sheet {
		const {rows, cols, body, tally} = this;
		if (rows === 0) throw body.error(0, 'there are no cells here; expected rows of numbers');
		return {
			rows,
			cols,
			floors: 1,
			body,
			tally,
			symbols: this.symbols.subarray(0, this.length),
			end: body.fileOffset(end),
		};
	}
}
