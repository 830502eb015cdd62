import {cellOf} from '../../../maze/cells.js';
import {LimitError} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {plural} from '../../../support/text.js';
import type {Body} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {headsFrom} from '../recognise/openings.js';
import {bracketsIn} from '../recognise/tables.js';
import {roomLimit, Sheet} from './sheet.js';

const Sign = {cell: 0, blank: 1, separator: 2, open: 3, close: 4, comment: 5} as const;
const signs = new Uint8Array(1 << 16);
for (const [index, symbols] of [' \t\v\f"\'', ',;', '[{(', ']})', '#/'].entries()) {
	for (const symbol of symbols) signs[cellOf(symbol)] = index + 1;
}

const EMPTY_CELL = 'this cell is empty; expected a number in every cell';
const OUTSIDE = 'this is outside every row; expected [ before it';

/** The cells of a 0/1 table or a status grid: a row to a line, or to a pair of brackets. */
export function tableSheet({lines: all, scratch}: Pick<Body, 'lines' | 'scratch'>): Sheet {
	const opening = bracketsIn(headsFrom(all, 0));
	const end = opening === undefined ? gridEnd(all) : all.length;
	const lines = nonBlank(all.slice(0, end));
	const top = lines[0] ?? all[0]!;
	const table = new CellTable(
		new Sheet(
			top,
			Math.min(
				limits.rooms,
				lines.reduce((sum, {text}) => sum + text.length, 0),
			),
			scratch,
		),
	);
	const rest =
		opening === undefined
			? table.readLines(lines)
			: table.readBrackets([top.slice(top.indent + opening), ...lines.slice(1)]);
	const {sheet} = table;
	if (sheet.rows === 0) throw top.error('there are no cells here; expected rows of numbers');
	return Object.assign(sheet, {
		codes: sheet.codes.subarray(0, sheet.rows * sheet.cols),
		rest: [...rest, ...all.slice(end)],
	});
}

function cellEnd(text: string, start: number): number {
	let index = start + 1;
	while (index < text.length && signs[text.charCodeAt(index)] === Sign.cell) index++;
	return index;
}

/** Each way of reading gives the lines that are left. */
class CellTable {
	private length = 0;
	/** Where the first cell past the width of the first row is. */
	private surplus: readonly [Line, number] | undefined;

	constructor(readonly sheet: Sheet) {}

	readLines(lines: readonly Line[]): Line[] {
		// Whether nothing parts the cells of the first row.
		const first = lines.find(({text}) => /[^\s"',;[\]{}()#/]/.test(text))?.text ?? '';
		const isPacked = /^[\s"',;[\]{}()#/]*[^\s"',;[\]{}()#/](?!\.)[^\s"',;[\]{}()#/]+[\s"',;]*([[\]{}()#/]|$)/.test(
			first,
		);
		for (const line of lines) {
			const {text} = line;
			if (this.addRegular(line, isPacked)) continue;
			let [emptyCell, isAfterCell] = [-1, false];
			for (let index = 0; index < text.length;) {
				const sign = signs[text.charCodeAt(index)];
				if (sign === Sign.blank) index++;
				else if (sign === Sign.separator) {
					if (!isAfterCell && emptyCell < 0) emptyCell = index;
					isAfterCell = false;
					index++;
				} else if (sign === Sign.comment && /^(\/\/|# [^ -@])/.test(text.slice(index, index + 3))) break;
				else {
					if (emptyCell >= 0) throw line.error(EMPTY_CELL, emptyCell);
					index = this.add(line, index, isPacked ? index + 1 : cellEnd(text, index));
					isAfterCell = true;
				}
			}
			this.endRow(line, text.length);
		}
		return [];
	}

	readBrackets(lines: readonly Line[]): Line[] {
		const open: Array<readonly [Line, number]> = [];
		/** How deep the cells lie, once one has been met. */
		let rowDepth = 0;
		let isAfterSeparator = false;
		for (const [number, line] of lines.entries()) {
			const {text} = line;
			const restFrom = (index: number): Line[] => [line.slice(index), ...lines.slice(number + 1)];
			for (let index = 0; index < text.length; index++) {
				const sign = signs[text.charCodeAt(index)];
				if (sign === Sign.blank) continue;
				if (sign === Sign.comment) break;
				if (sign === Sign.separator && isAfterSeparator) throw line.error(EMPTY_CELL, index);
				isAfterSeparator = sign === Sign.separator;
				if (isAfterSeparator) continue;
				if (sign === Sign.open) {
					if (rowDepth > 0 && open.length === rowDepth)
						throw line.error('a row opens inside a row; expected a number, or the row before to be closed', index);
					if (open.push([line, index]) > limits.nesting)
						throw line.error(
							`brackets nest deeper than the limit of ${limits.nesting}; expected rows of numbers`,
							index,
							LimitError,
						);
				} else if (open.length === 0) {
					// Rows that stand side by side end at whatever follows them; a bare cell there has lost its bracket.
					if (text[index]! <= '9') throw line.error(OUTSIDE, index);
					return restFrom(index);
				} else if (sign === Sign.close) {
					const [opener, at] = open.at(-1)!;
					const partner = ']})'['[{('.indexOf(opener.text[at]!)];
					if (text[index] !== partner) throw line.error(`wrong bracket; expected ${partner}`, index);
					if (!this.endRow(line, index) && open.length >= rowDepth)
						throw line.error('this row is empty; expected numbers in it', index);
					open.pop();
					if (open.length === 0 && rowDepth > 1) return afterArray(restFrom(index + 1));
				} else {
					if (open.length !== (rowDepth ||= open.length)) throw line.error(OUTSIDE, index);
					index = this.add(line, index, cellEnd(text, index)) - 1;
				}
			}
		}
		if (open.length > 0)
			throw open.at(-1)![0].error('this bracket is never closed; expected its partner', open.at(-1)![1]);
		return [];
	}

	/** The short cut for a row that is as wide as the first, of single digits and letters evenly parted. */
	private addRegular(line: Line, isPacked: boolean): boolean {
		const {sheet, length} = this;
		const {indent, end, text} = line;
		const stride = isPacked ? 1 : 2;
		const isFull =
			sheet.cols > 1 && Math.ceil((end - indent) / stride) === sheet.cols && length + sheet.cols <= limits.rooms;
		if (!isFull || (isPacked ? /\W/ : /[^\w, ;]|\w\w|\W\W|^\W/).test(text.slice(indent, end))) return false;
		sheet.putRun(length, line, indent, end, stride);
		this.length += sheet.cols;
		return this.endRow(line, end);
	}

	/** A cell is one character, or a digit written as a float. Gives its end. */
	private add(line: Line, start: number, end: number): number {
		const {sheet} = this;
		const code = line.text.charCodeAt(start);
		if (end > start + 1 && !/^\d(\.0{0,28})?(e\+?0+)?$/i.test(line.text.slice(start, end))) {
			throw line.error(
				`"${line.text.slice(start, Math.min(end, start + 32))}" is not a cell; expected a single digit or letter`,
				start,
			);
		}
		if (this.length === limits.rooms) throw line.error(`the table passes ${roomLimit()}`, start, LimitError);
		if (this.length === (sheet.rows + 1) * sheet.cols) this.surplus = [line, start];
		sheet.put(this.length++, code < 0x80 ? code : cellOf(sheet.alphabet.narrowed(line.text[start]!)), line, start);
		return end;
	}

	/** Gives whether there was a row to end. */
	private endRow(line: Line, index: number): boolean {
		const {sheet} = this;
		const count = this.length - sheet.rows * sheet.cols;
		if (count === 0) return false;
		if (sheet.rows++ === 0) sheet.cols = count;
		if (count === sheet.cols) return true;
		const [at, column] = count > sheet.cols ? this.surplus! : [line, index];
		throw at.error(`this row has ${plural(count, 'cell')}; expected ${sheet.cols}, as in the first row`, column);
	}
}

/** Skips what closes a statement. More rows here would mean that a bracket closed the array too soon. */
function afterArray(lines: readonly Line[]): Line[] {
	for (const [number, line] of lines.entries()) {
		const index = line.text.search(/[^\s"',;\]})]/);
		if (/[[{(]/.test(line.text.charAt(index)))
			throw line.error('more rows follow the end of the array; expected one array', index);
		if (index >= 0) return [line.slice(index), ...lines.slice(number + 1)];
	}
	return [];
}
