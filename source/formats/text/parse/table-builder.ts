// What the two ways of writing a table share: telling its characters apart, and collecting its cells row by row.
import {cellOf} from '../../../maze/cells.js';
import {LimitError} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {plural} from '../../../support/text.js';
import type {Line} from '../lines/line.js';
import {FIRST_NON_ASCII, roomLimit, type Sheet} from './sheet.js';

/** What a character is to a table. Quotes count as blank, so `"1"` is the cell 1. */
export const Sign = {cell: 0, blank: 1, separator: 2, open: 3, close: 4, comment: 5} as const;

/** The Sign of each character, by its code. */
export const signs = new Uint8Array(1 << 16);
for (const symbol of ' \t\v\f"\'') signs[cellOf(symbol)] = Sign.blank;
for (const symbol of ',;') signs[cellOf(symbol)] = Sign.separator;
for (const symbol of '[{(') signs[cellOf(symbol)] = Sign.open;
for (const symbol of ']})') signs[cellOf(symbol)] = Sign.close;
for (const symbol of '#/') signs[cellOf(symbol)] = Sign.comment;

export const EMPTY_CELL = 'this cell is empty; expected a number in every cell';

/** `1.0` or `1.000e+00`, as NumPy saves it. */
const digitAsFloat = /^\d(\.0{0,28})?(e\+?0+)?$/i;
const QUOTED_LENGTH = 32;

/** The index after the cell that begins at `start`. */
export function cellEnd(text: string, start: number): number {
	let index = start + 1;
	while (index < text.length && signs[text.charCodeAt(index)] === Sign.cell) index += 1;
	return index;
}

/** Fills a sheet with cells. The first row sets the width, and any other row must have as many. */
export class TableBuilder {
	private cellCount = 0;
	/** Where the current row went past the width of the first. */
	private overflow: {line: Line; index: number} | undefined;

	constructor(readonly sheet: Sheet) {}

	/** Adds the cell between two indexes of a line. It is one character, or a digit written as a float. */
	addCell(line: Line, start: number, end: number): void {
		const {sheet} = this;
		const {text} = line;
		if (end > start + 1 && !digitAsFloat.test(text.slice(start, end))) {
			const shown = text.slice(start, Math.min(end, start + QUOTED_LENGTH));
			throw line.error(`"${shown}" is not a cell; expected a single digit or letter`, start);
		}
		if (this.cellCount === limits.rooms) throw line.error(`the table passes ${roomLimit()}`, start, LimitError);
		if (this.cellCount === (sheet.rows + 1) * sheet.cols) this.overflow = {line, index: start};

		const character = text.charCodeAt(start);
		const code = character < FIRST_NON_ASCII ? character : cellOf(sheet.alphabet.encode(text[start]!));
		sheet.put(this.cellCount, code, line, start);
		this.cellCount += 1;
	}

	/** Ends the current row at an index of a line. Gives whether it had any cells. */
	endRow(line: Line, index: number): boolean {
		const {sheet} = this;
		const count = this.cellCount - sheet.rows * sheet.cols;
		if (count === 0) return false;
		if (sheet.rows === 0) sheet.cols = count;
		sheet.rows += 1;
		if (count === sheet.cols) return true;
		const place = count > sheet.cols ? this.overflow! : {line, index};
		const message = `this row has ${plural(count, 'cell')}; expected ${sheet.cols}, as in the first row`;
		throw place.line.error(message, place.index);
	}

	/**
	 * The short cut for large tables: adds a whole line that is as wide as the first row, and has single digits and
	 * letters with one character between them or, if `isPacked`, none. Gives false, and adds nothing, for any other.
	 */
	addRegularRow(line: Line, isPacked: boolean): boolean {
		const {sheet} = this;
		const {indent, end, text} = line;
		const stride = isPacked ? 1 : 2;
		const isFullWidth = sheet.cols > 1 && Math.ceil((end - indent) / stride) === sheet.cols;
		if (!isFullWidth || this.cellCount + sheet.cols > limits.rooms) return false;
		const irregularity = isPacked ? /\W/ : /[^\w, ;]|\w\w|\W\W|^\W/;
		if (irregularity.test(text.slice(indent, end))) return false;

		sheet.putRun(this.cellCount, line, indent, end, stride);
		this.cellCount += sheet.cols;
		return this.endRow(line, end);
	}
}
