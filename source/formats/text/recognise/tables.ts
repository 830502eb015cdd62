// How a table of numbers begins. Its first row can look just like the header of a native file.
import {isComment, isMostlyCells, isProse} from '../lines/prose.js';

/** A digit, perhaps written as a float (`1.0`, `1e+00`), or the letter of an end. */
const cell = /^(\d(\.0*)?(e\+?0+)?|[SGFEAB])$/i;
/** A row with nothing between its cells. */
const packedRow = /^[01SGFEAB]+$/i;
/** What may stand before an array: `name =`, `"key":` or a call such as `np.array(`. */
const beforeArray =
	/^(?:[\w\s.:<>*[\]]{1,80}=\s*(?:new [\w[\]]+\s*)?|\{?\s*"[\w -]+"\s*:\s*)?(?:[\w.]*array\(\s*)?(?=[[{(])/;
/** A bracket followed by another, by the end of the line or by a comment. */
const opensArrayOfRows = /^[[{(]\s*([[{(]|$|#|\/\/)/;
/** A `head` that is longer than this may have been cut short in the middle of a cell. */
const LONG_ROW = 100;
/** The fewest rows, and columns, of digits with nothing between them that are surely a table. */
const SMALLEST_BLOCK = 3;

/** Whether a table of numbers begins on the first of these lines. */
export function startsTable(heads: readonly string[]): boolean {
	if (openingBracketIn(heads) !== undefined || isBlockOfDigits(heads)) return true;
	const [line = '', ...below] = heads;
	const cells = partedCells(line);
	if (cells === undefined && !packedRow.test(line)) return isMostlyCells(line) && !isComment(line);
	const nextTwo = below.filter(each => !isComment(each)).slice(0, 2);
	return cells === undefined ? isPackedTable(line, nextTwo) : isPartedTable(line, cells, nextTwo);
}

/** The index of the bracket that opens a table in the first of these lines, if one does. */
export function openingBracketIn([line = '', next = '']: readonly string[]): number | undefined {
	const before = beforeArray.exec(line)?.[0];
	// The array of a JSON object comes further down.
	const opensObject = line === '{' && next.startsWith('"');
	if (before === undefined || opensObject) return undefined;
	const array = line.slice(before.length);
	if (before.startsWith('mazegrid') || opensArrayOfRows.test(array)) return before.length;
	// With no name before it, a bracket may open one row, unless it holds words.
	const isBareRow = before === '' && !isProse(array.split(/#|\/\//)[0]!);
	return isBareRow ? 0 : undefined;
}

/** Rows such as `12111`, `10001` and `11131`. The first two could be a size, but not above a third that is as long. */
function isBlockOfDigits(heads: readonly string[]): boolean {
	const rows = heads.slice(0, SMALLEST_BLOCK);
	const width = rows[0]?.length ?? 0;
	if (rows.length < SMALLEST_BLOCK || width < SMALLEST_BLOCK) return false;
	return rows.every(row => row.length === width && /^\d+$/.test(row));
}

/** The cells of a line, if it is nothing but cells with something between them. */
function partedCells(line = ''): string[] | undefined {
	const beforeComment = line.split(/\s(?:#\s+[A-Za-z]{2}|\/\/)/)[0]!;
	const cells = beforeComment.split(/[\s,;"']+/).filter(Boolean);
	if (beforeComment.length > LONG_ROW) cells.pop();
	return cells.length > 1 && cells.every(each => cell.test(each)) ? cells : undefined;
}

function isPartedTable(line: string, cells: readonly string[], below: readonly string[]): boolean {
	const nextCells = partedCells(below[0]);
	if (!/\d/.test(line)) return nextCells !== undefined && /\d/.test(below[0]!);
	const opensLikeSize = /^\d\W+\d/.test(line);
	if (!opensLikeSize) return nextCells !== undefined || hasZero(cells) || /[,;]/.test(line);
	return isTooLongForHeader(line, cells) || isRowNotHeader(line, cells, below);
}

const hasZero = (cells: readonly string[]): boolean => cells.some(each => each.startsWith('0'));

/** A header has at most three numbers. More cells with letters among them may be a one-line maze: `1 2 S G`. */
function isTooLongForHeader(line: string, cells: readonly string[]): boolean {
	return cells.length > 3 && (hasZero(cells) || /[,;]/.test(line) || !/[A-Z]/i.test(line));
}

/** No native maze has a 0 for a size or a room, and none is one room in all, as `1 1` would say. */
function isRowNotHeader(line: string, cells: readonly string[], below: readonly string[]): boolean {
	const nextCells = partedCells(below[0]);
	if (nextCells === undefined) return hasZero(cells) && cells.length > 2 && /[A-Z]/i.test(line);
	if (hasZero(cells)) return true;
	const wouldBeOneRoom = !/[2-9]/.test(line);
	const hasZeroBelow = below.some(row => /\b0\b/.test(row));
	return nextCells.length === cells.length && (wouldBeOneRoom || hasZeroBelow);
}

function isPackedTable(line: string, below: readonly string[]): boolean {
	const isLikeFirst = (row: string): boolean => packedRow.test(row) && row.length === line.length;
	const [next = ''] = below;
	if (below.every(row => isLikeFirst(row) || isProse(row))) {
		const hasDigit = /\d/.test(line) || (isLikeFirst(next) && /\d/.test(next));
		const isLoneOne = line === '1' && next === '';
		return hasDigit && !isLoneOne;
	}
	const isSizeOnTwoLines = /^[1-9]\d{0,8}$/.test(line) && /^[1-9]\d{0,8}(\s|$)/.test(next);
	return !isSizeOnTwoLines && line.length > 2 && (line + next).includes('0');
}
