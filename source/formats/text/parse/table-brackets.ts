import {LimitError} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import type {Line} from '../lines/line.js';
import {cellEnd, EMPTY_CELL, Sign, signs, type TableBuilder} from './table-builder.js';

const OUTSIDE = 'this is outside every row; expected [ before it';
const CLOSING_BRACKETS: Readonly<Record<string, string>> = {'[': ']', '{': '}', '(': ')'};

/** Reads a table that is written as an array, `[[0, 1], [1, 0]]`, or as rows that stand side by side, `{0, 1}, {1, 0}`. */
export class BracketReader {
	private readonly openBrackets: Array<{line: Line; index: number}> = [];
	/** How many brackets are open round a cell. 0 until the first cell has been met. */
	private cellDepth = 0;
	private isAfterSeparator = false;

	constructor(private readonly builder: TableBuilder) {}

	/** The first line begins at the first bracket. Gives the lines that are left after the table. */
	read(lines: readonly Line[]): Line[] {
		for (const [number, line] of lines.entries()) {
			const tableEnd = this.readLine(line);
			if (tableEnd === undefined) continue;
			const rest = [line.slice(tableEnd), ...lines.slice(number + 1)];
			return this.isOneArray ? afterArray(rest) : rest;
		}
		const unclosed = this.openBrackets.at(-1);
		if (unclosed) throw unclosed.line.error('this bracket is never closed; expected its partner', unclosed.index);
		return [];
	}

	/** Whether the rows are inside an outer pair of brackets. */
	private get isOneArray(): boolean {
		return this.cellDepth > 1;
	}

	/** If the table ends on this line, gives the index after it. */
	private readLine(line: Line): number | undefined {
		const {text} = line;
		const {openBrackets} = this;
		let index = 0;
		while (index < text.length) {
			const sign = signAt(text, index);
			if (sign === Sign.comment) break;
			if (openBrackets.length === 0 && (sign === Sign.cell || sign === Sign.close)) {
				// Rows that stand side by side end at whatever follows them, but a bare number has lost its bracket.
				if (text[index]! <= '9') throw line.error(OUTSIDE, index);
				return index;
			}
			index = this.readToken(line, index, sign);
			if (sign === Sign.close && openBrackets.length === 0 && this.isOneArray) return index;
		}
		return undefined;
	}

	/** Gives the index after the token. */
	private readToken(line: Line, index: number, sign: number): number {
		if (sign === Sign.blank) return index + 1;
		if (sign === Sign.separator && this.isAfterSeparator) throw line.error(EMPTY_CELL, index);
		this.isAfterSeparator = sign === Sign.separator;
		if (sign === Sign.cell) return this.readCell(line, index);
		if (sign === Sign.open) this.open(line, index);
		if (sign === Sign.close) this.close(line, index);
		return index + 1;
	}

	private readCell(line: Line, index: number): number {
		const depth = this.openBrackets.length;
		if (this.cellDepth === 0) this.cellDepth = depth;
		if (depth !== this.cellDepth) throw line.error(OUTSIDE, index);
		const end = cellEnd(line.text, index);
		this.builder.addCell(line, index, end);
		return end;
	}

	private open(line: Line, index: number): void {
		const {openBrackets} = this;
		if (this.cellDepth > 0 && openBrackets.length === this.cellDepth) {
			throw line.error('a row opens inside a row; expected a number, or the row before to be closed', index);
		}
		if (openBrackets.length === limits.nesting) {
			const message = `brackets nest deeper than the limit of ${limits.nesting}; expected rows of numbers`;
			throw line.error(message, index, LimitError);
		}
		openBrackets.push({line, index});
	}

	private close(line: Line, index: number): void {
		const closesRow = this.openBrackets.length >= this.cellDepth;
		const opening = this.openBrackets.pop()!;
		const expected = CLOSING_BRACKETS[opening.line.text[opening.index]!];
		if (line.text[index] !== expected) throw line.error(`wrong bracket; expected ${expected}`, index);
		const hadCells = this.builder.endRow(line, index);
		if (closesRow && !hadCells) throw line.error('this row is empty; expected numbers in it', index);
	}
}

/** A lone slash, as in `n/a`, opens no comment. It is a cell, to be refused as one. */
function signAt(text: string, index: number): number {
	const sign = signs[text.charCodeAt(index)]!;
	const isLoneSlash = sign === Sign.comment && /^\/(?![/*])/.test(text.slice(index, index + 2));
	return isLoneSlash ? Sign.cell : sign;
}

/** Skips what closes a statement. More rows here would mean that a bracket closed the array too soon. */
function afterArray(lines: readonly Line[]): Line[] {
	for (const [number, line] of lines.entries()) {
		const index = line.text.search(/[^\s"',;\]})]/);
		if (index < 0) continue;
		if (signs[line.text.charCodeAt(index)] === Sign.open) {
			throw line.error('more rows follow the end of the array; expected one array', index);
		}
		return [line.slice(index), ...lines.slice(number + 1)];
	}
	return [];
}
