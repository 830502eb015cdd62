import {cellOf} from '../../../maze/cells.js';
import type {Body, Pair} from '../../stages.js';
import {Line, nonBlank} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {widthBy} from '../recognise/numbers.js';
import {floorHeight, linesThatAreRows, type FloorRule} from './grid-blanks.js';
import {Columns, type ColumnRules} from './grid-columns.js';
import {Alphabet, Sheet, SPACE} from './sheet.js';
import {hasWideRooms} from './wide-rooms.js';

/** How one format writes a grid of symbols. */
export type GridStyle = {
	/** The symbols that may be walls. */
	readonly walls: string;
	readonly dotsAreFloor: boolean;
	readonly floors: FloorRule;
	/** Whether a room is two characters wide. Undefined leaves it to be seen. */
	readonly isWide?: boolean;
};

const TAB = cellOf('\t');

/** Lays out a grid that has a symbol for each room: decides its columns, then its rows and floors, and copies them. */
export function gridSheet(body: Body, style: GridStyle): Sheet {
	const alphabet = new Alphabet();
	const lines = body.lines.slice(0, gridEnd(body.lines)).map(line => encoded(line, alphabet));
	const visible = nonBlank(lines);
	if (visible.length === 0) throw body.lines[0]!.error('there are no rooms here; expected the rows of a maze');
	// Once the user has named the format, the size settles nothing.
	const size = body.isNamed ? undefined : body.size;

	const notes: string[] = [];
	const columns = new Columns(visible, columnRules(body, style, widthBy(size, visible.length)), alphabet, notes);
	const {rows, floors} = rowsAndFloors(lines, columns, size ? 'never' : style.floors, notes);
	const isWideByGuess = style.isWide === undefined && !body.isNamed && hasWideRooms(columns, body.options);
	if (isWideByGuess) notes.push('a room is two characters wide (--format grid: one)');
	const isWide = style.isWide ?? isWideByGuess;

	const cols = isWide ? Math.ceil(columns.count / 2) : columns.count;
	const sheet = new Sheet(visible[0]!, rows.length * cols, body.scratch, alphabet);
	sheet.setSize({rows: rows.length / floors, cols, floors});
	copyRows(sheet, rows, columns, isWide);
	sheet.notes.push(...notes, ...shortRowNotes(rows, columns, size, cols));
	sheet.isWidthGuessed = isWideByGuess && size === undefined;
	sheet.rest = body.lines.slice(lines.length);
	return sheet;
}

/** The line with one character for each symbol, so that an emoji takes one column. */
function encoded(line: Line, alphabet: Alphabet): Line {
	const text = alphabet.encode(line.text);
	return text === line.text ? line : new Line(text, line.number, line.raw, index => line.placeAt(index));
}

function columnRules(body: Body, style: GridStyle, width: number | undefined): ColumnRules {
	const {options, isNamed, hasExactSpaces = false} = body;
	return {
		walls: options.symbols?.wall ?? style.walls,
		dotsAreFloor: style.dotsAreFloor,
		isWide: style.isWide === true,
		isLiteral: isNamed || hasExactSpaces,
		hasExactSpaces,
		width,
	};
}

/** The lines that are rows, on all floors, and how many floors they make. */
function rowsAndFloors(
	lines: readonly Line[],
	columns: Columns,
	rule: FloorRule,
	notes: string[],
): {rows: readonly Line[]; floors: number} {
	const height = floorHeight(lines, columns, rule);
	if (height !== undefined) {
		notes.push('blank lines part the floors');
		return {rows: columns.rows, floors: columns.rows.length / height};
	}
	const doesSizeFitWithoutBlanks = Boolean(columns.rules.width);
	return {rows: doesSizeFitWithoutBlanks ? columns.rows : linesThatAreRows(lines, columns, notes), floors: 1};
}

/** A room for which its line has no character is left a space. */
function copyRows(sheet: Sheet, rows: readonly Line[], columns: Columns, isWide: boolean): void {
	sheet.codes.fill(SPACE);
	for (const [row, line] of rows.entries()) {
		if (line.isBlank) continue;
		const {text, indent, end} = line;
		const firstRoom = row * sheet.cols;
		const start = columns.firstRoom(line);
		// How wide a tab is cannot be known. One past the margin that all lines share is put in, to be refused later.
		const tab = text.slice(0, indent).indexOf('\t', start);
		if (tab >= 0) sheet.put(firstRoom, TAB, line, tab);

		const isPlainAscii = !isWide && columns.stride === 1 && !/[^\p{ASCII}]/u.test(text);
		if (isPlainAscii) sheet.putRun(firstRoom + indent - start, line, indent, end);
		else copyRoomByRoom(sheet, firstRoom, line, columns, isWide);
	}
}

function copyRoomByRoom(sheet: Sheet, firstRoom: number, line: Line, columns: Columns, isWide: boolean): void {
	const {text, indent, end} = line;
	const stride = isWide ? 2 : columns.stride;
	let room = firstRoom;
	for (let index = columns.firstRoom(line); index < end; index += stride) {
		// A wide room's symbol may be its second character, as in ` S`.
		const isSecond = isWide && /[ .]/.test(text[index]!) && index + 1 < end && text[index + 1] !== ' ';
		const at = isSecond ? index + 1 : index;
		if (at >= indent) sheet.put(room, text.charCodeAt(at), line, at);
		room += 1;
	}
}

/** Editors drop the spaces at the end of a line. Under a size, in a grid that has none for floor, a short row is a fault. */
function shortRowNotes(rows: readonly Line[], columns: Columns, size: Pair | undefined, cols: number): string[] {
	const short = rows.find(line => !line.isBlank && columns.roomsIn(line) < columns.count);
	if (short === undefined) return [];
	if (size && !columns.spacesAreFloor) {
		throw short.error(`this row is short; expected ${cols} rooms, as in the others`, short.end);
	}
	return [`short lines end in floor, from line ${short.number}`];
}
