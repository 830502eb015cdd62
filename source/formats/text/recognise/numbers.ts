// The lines of bare numbers that contests put round a grid: its size, and the places of its ends.
//
//   3 4       the size, or one number for a square
//   0 0       the start; it and the goal may also share a line, or stand below the grid
//   2 3       the goal
//   ..#.
import type {EndLine, Pair} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {givesEnd, isComment, isSetting} from '../lines/prose.js';
import {gridEnd} from './edge-rows.js';
import {headerIn, headsFrom} from './openings.js';

export type Numbered = {
	/** The lines without the numbers. */
	readonly lines: readonly Line[];
	readonly size?: Pair;
	/** Whether the size was one number. */
	readonly isSquare: boolean;
	readonly ends: readonly EndLine[];
};

/** The lines of numbers on each side of a grid. */
type Around = {readonly above: readonly Line[]; readonly below: readonly Line[]};

/** Two for the start, and two for the goal. */
const NUMBERS_IN_ENDS = 4;
const MOST_NUMBERS = 2 + NUMBERS_IN_ENDS;
/** How many numbers may stand above a grid: a size of one or two, with or without the ends. */
const COUNTS_ABOVE = [1, 2, 1 + NUMBERS_IN_ENDS, 2 + NUMBERS_IN_ENDS];
/** One to six numbers, such as `3x4` or `(0, 1) (2, 3)`, and the rest of the line. */
const numbersLine = /^(\(?\d{1,9}(?:[\s,;x×()]+\d{1,9}){0,5}[),;]?)\s*(.*)$/i;

export const noNumbers = (lines: readonly Line[]): Numbered => ({lines, isSquare: false, ends: []});

/**
 * Takes the numbers off a grid. Those that are neither a size nor two places are left where they are, or refused.
 * `wordsUnderSize` is a line that stood between the numbers and the grid, so nothing above it can be a row.
 */
export function withoutNumbers(lines: readonly Line[], wordsUnderSize?: Line): Numbered {
	const all = nonBlank(lines.slice(0, gridEnd(lines)));
	if (all.length === 0 || /[[{]/.test(all[0]!.head)) return noNumbers(lines);
	const {above, below} = aroundFourWideTable(all) ?? aroundGrid(all, wordsUnderSize);
	const [size, ...placesAbove] = COUNTS_ABOVE.includes(countIn(above)) ? pairsIn(above) : [];
	if (below.length > 0 && countIn(below) + 2 * placesAbove.length !== NUMBERS_IN_ENDS) {
		throw below[0]!.error(
			'these numbers are not a start and a goal; expected two numbers for each (--format grid reads them as rooms)',
		);
	}
	const underSize = size ? lines.slice(lines.indexOf(above.at(-1)!) + 1) : lines;
	const places = [...placesAbove, ...pairsIn(below)];
	return {
		lines: below.length > 0 ? underSize.filter(line => !below.includes(line)) : underSize,
		size,
		isSquare: countIn(above) % 2 === 1,
		ends: places.map((place, index) => ({...place, end: index === 0 ? 'start' : 'goal'})),
	};
}

/** The same where the user has named the format. A size then need not fit, and may give floors or share a line with rows. */
export function withoutSizeOfAnyKind(lines: readonly Line[], wordsUnderSize?: Line): Numbered {
	const numbered = withoutNumbers(lines, wordsUnderSize);
	const heads = headsFrom(lines, 0);
	if (wordsUnderSize === undefined && opensWithTableRow(heads)) return noNumbers(lines);
	const rowCount = nonBlank(numbered.lines.slice(0, gridEnd(numbered.lines))).length;
	if (widthBy(numbered.size, rowCount) !== undefined) return numbered;

	const header = headerIn(heads);
	if (header === undefined || header.lineCount > 1 || heads.length < 2) return noNumbers(lines);
	const top = lines[0]!;
	const afterHeader = top.slice(top.end - header.after.length);
	return {...noNumbers(lines.with(0, afterHeader)), size: numbered.size};
}

/** Whether the first line could be a row of statuses, and has as many cells as the next. */
function opensWithTableRow([first = '', second = '']: readonly string[]): boolean {
	const cellCount = (row: string): number => row.split(/[\s,;]+/).length;
	return /^[0-6]([\s,;]+[0-6])*$/.test(first) && cellCount(second) === cellCount(first);
}

/** The number of a size that is not the count of rows. Undefined if neither number is that count. */
export function widthBy(size: Pair | undefined, rowCount: number): number | undefined {
	if (size?.first === rowCount) return size.second;
	if (size?.second === rowCount) return size.first;
	return undefined;
}

/** The settings and the lines such as `start: 2,1` that stand between the opening numbers and the grid. */
export function linesOfWordsUnderSize(lines: readonly Line[]): Line[] {
	const all = nonBlank(lines);
	const first = all.findIndex(line => numbersIn(line) === undefined);
	const end = all.findIndex(({head}, index) => index >= first && !givesEnd.test(head) && !isSetting(head));
	return first > 0 && end > 0 ? all.slice(first, end) : [];
}

/** The rows of a 0/1 table four wide look like the places of its ends, so its size must tell them apart. */
function aroundFourWideTable(all: readonly Line[]): Around | undefined {
	const isRow = ({head}: Line): boolean => /^[01]([\s,;]+[01]){3}[,;]?$/.test(head);
	const first = all.findIndex(isRow);
	if (first <= 0) return undefined;
	const end = all.findLastIndex(isRow) + 1;
	const above = all.slice(0, first);
	const below = all.slice(end);
	const others = [...above, ...below];
	if (!others.every(numbersIn) || countIn(others) > MOST_NUMBERS) return undefined;
	const [size] = pairsIn(above);
	return widthBy(size, end - first) === NUMBERS_IN_ENDS ? {above, below} : undefined;
}

/** The grid's last row is found first. The lines of numbers that are not like it are not rows. */
function aroundGrid(all: readonly Line[], wordsUnderSize: Line | undefined): Around {
	const lastRow = all.findLast(line => !mayBePlaces(line)) ?? all.at(-1)!;

	function isRow(line: Line): boolean {
		if (wordsUnderSize && line.number < wordsUnderSize.number) return false;
		return line === lastRow || numbersIn(line) === undefined || couldBeRowLike(line, lastRow);
	}

	const above = all.slice(0, Math.max(0, all.findIndex(isRow)));
	const below = all.slice(all.lastIndexOf(lastRow) + 1);
	const hasRowBelow = below.some(line => couldBeRowLike(line, lastRow) || line.head.length === lastRow.head.length);
	return {above, below: hasRowBelow ? [] : below};
}

function mayBePlaces(line: Line): boolean {
	const count = numbersIn(line)?.length;
	return count === 2 || count === NUMBERS_IN_ENDS;
}

/** Whether a line of numbers could be a row of the same table or grid as `row`. */
function couldBeRowLike(line: Line, row: Line): boolean {
	if (/^\d\d+$/.test(line.head) && line.head.length === row.head.length) return true;
	const fields = fieldsOf(line);
	const rowFields = fieldsOf(row);
	if (fields.length !== rowFields.length) return false;
	if (rowFields.length === 1) return rowFields[0]!.length === fields[0]!.length;
	const isCell = (field: string): boolean => /^\S(\.0*(e\S*)?)?$/.test(field);
	return rowFields.every(isCell);
}

function fieldsOf({head}: Line): string[] {
	const beforeComment = head.split(/\s(?:#\s+[A-Za-z]|\/\/)/)[0]!;
	return beforeComment.split(/[\s,;]+/).filter(Boolean);
}

/** The numbers of a line that has nothing else but perhaps a comment. `010` is a row, and no number. */
function numbersIn({head}: Line): number[] | undefined {
	const [, numbers, rest] = numbersLine.exec(head) ?? [];
	if (numbers === undefined || /\b0\d/.test(numbers)) return undefined;
	if (rest && !isComment(rest)) return undefined;
	return numbers.match(/\d+/g)!.map(Number);
}

const countIn = (lines: readonly Line[]): number => lines.flatMap(line => numbersIn(line)!).length;

/** The numbers of some lines, two by two. If their count is odd, the first is both sides of a square. */
function pairsIn(lines: readonly Line[]): Pair[] {
	const numbers = lines.flatMap(line => numbersIn(line)!.map(value => ({value, line})));
	if (numbers.length % 2 === 1) numbers.unshift(numbers[0]!);
	const pairs: Pair[] = [];
	for (let index = 0; index < numbers.length; index += 2) {
		const {value, line} = numbers[index]!;
		pairs.push({first: value, second: numbers[index + 1]!.value, line});
	}
	return pairs;
}
