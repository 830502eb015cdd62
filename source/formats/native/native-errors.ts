// What can be wrong with the rows of a native file, each with a hint at the likely cause.
import type {Size} from '../../maze/maze.js';
import {roomTypes, symbolsInWords} from '../../maze/rooms.js';
import type {MazeError} from '../../support/errors.js';
import {plural} from '../../support/text.js';
import {quotedAt, type Line} from '../text/lines/line.js';
import {isFence, isProse, MARKED_GRID} from '../text/lines/prose.js';
import {isRooms} from './native-symbols.js';

export const EXPECTED_ROOM = `expected one of ${roomTypes.map(symbolsInWords).join(' ')}`;
const TABLE_HINT = ' (--format table reads a 0/1 table)';
/** How far below a grid to look for the X's that would show the file to be a report. */
const LINES_SEARCHED_FOR_MARKS = 200;

function promisedRows({rows, floors}: Size): string {
	return floors > 1 ? `${floors} floors of ${plural(rows, 'row')}` : plural(rows, 'row');
}

export function missingRowError(size: Size, rowsRead: number, line: Line, index: number): MazeError {
	return line.error(`the grid ends after ${plural(rowsRead, 'row')}; expected ${promisedRows(size)}`, index);
}

export function unknownRoomError(line: Line, index: number): MazeError {
	if (line.text[index] === 'X') return line.error(MARKED_GRID, index);
	const isTable = /^[\d\s,;[\]{}SGFE]+$/.test(line.head) && /[0,;[{]/.test(line.head);
	return line.error(`${quotedAt(line, index)} is not a room; ${EXPECTED_ROOM}${isTable ? TABLE_HINT : ''}`, index);
}

/** A row of the wrong length. */
type Misfit = {
	/** Its line, from where the row begins. */
	readonly text: string;
	readonly isFirstRow: boolean;
	/** Whether it stands on the header's line, after a count of floors. */
	readonly followsFloors: boolean;
};

/** The likely cause of a row's wrong length, as the end of a message. Empty if none is known. */
export function lengthHint({rows, cols, floors}: Size, {text, isFirstRow, followsFloors}: Misfit): string {
	if (isFirstRow && text.length === rows && !/\s/.test(text)) return ': it gives rows first, then columns';
	if (isFirstRow && followsFloors && String(floors).length === cols) {
		return ': a first row of digits goes on a line of its own';
	}
	if (/^[01SGFE](\s+[01SGFE])+$/.test(text)) return TABLE_HINT;
	if (text.length === cols && text.includes(' ')) return ': an empty room is "." (--format grid reads spaces as rooms)';
	return '';
}

/** Refuses a grid that has more rows in `rest`, which are the lines from the end of its last row on. */
export function refuseExtraRow(size: Size, rest: readonly Line[]): void {
	const next = rest.find(line => !line.isBlank);
	if (next === undefined || !looksLikeRow(next.head, size.cols)) return;
	if (rest.slice(0, LINES_SEARCHED_FOR_MARKS).some(({head}) => head.includes('X'))) throw next.error(MARKED_GRID);
	const isAfterBlankLine = next.number > rest[0]!.number + 1;
	const hint = size.floors === 1 && isAfterBlankLine ? ': a count of floors goes after the columns' : '';
	throw next.error(`this is a row too many; expected ${promisedRows(size)}, as the header says${hint}`);
}

function looksLikeRow(text: string, cols: number): boolean {
	// A `#` alone is an empty comment.
	if (text === '#' && cols > 1) return false;
	const firstWord = text.split(/\s/)[0]!;
	if (!isRooms(firstWord.replaceAll('X', '.'))) return false;
	const isWholeRow = text.length === cols && isRooms(text.replaceAll(/[\sX]/g, '.'));
	return isWholeRow || !(isProse(text) || isFence(text));
}
