import {cellOf} from '../../maze/cells.js';
import {roomTypes, symbolsInWords} from '../../maze/rooms.js';
import {LimitError, type MazeError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {listed, plural} from '../../support/text.js';
import type {Body, Grid} from '../stages.js';
import {nonBlank, quotedAt, type Line} from '../text/lines/line.js';
import {isComment, isFence, isProse, isSetting, isVerdict, MARKED_GRID} from '../text/lines/prose.js';
import {roomLimit, Sheet} from '../text/parse/sheet.js';
import {symbolMapOf, translate, type SymbolMap} from '../text/parse/translate.js';
import {hasRemark, headerIn, headsFrom} from '../text/recognise/openings.js';
import {aliases, isRooms, nativeSymbols} from './native-symbols.js';

export const EXPECTED_ROOM = `expected one of ${roomTypes.map(symbolsInWords).join(' ')}`;

export const nativeLegend: SymbolMap = [...nativeSymbols, ...aliases].map(pair => [pair[0]!, cellOf(pair.at(-1)!)]);

const isRoom = new Uint8Array(128);
for (const [symbol] of nativeLegend) isRoom[cellOf(symbol)] = 1;

type Header = {readonly rows: number; readonly cols: number; readonly floors: number};

const promised = ({rows, floors}: Header): string =>
	floors > 1 ? `${floors} floors of ${plural(rows, 'row')}` : plural(rows, 'row');

/** A size, and then rows that any white space may part. */
export function parseNative({lines: all, scratch, options: {symbols}}: Body): Grid {
	const lines = nonBlank(all);
	const top = lines[0]!;
	const found = headerIn(headsFrom(lines, 0));
	if (!found)
		throw top.error('this is not a size; expected a header of whole numbers: rows, columns and, optionally, floors');
	const [rows = 0, cols = 0, floors = 1] = found.numbers;
	const last = lines[found.lineCount - 1]!;
	const zero = found.numbers.indexOf(0);
	if (zero >= 0)
		throw (zero > 0 ? last : top).error(
			`the header gives 0 ${['rows', 'columns', 'floors'][zero]}; expected 1 or more`,
			(zero > 0 ? last : top).text.search(/(?<!\d)0/),
		);
	if (rows * cols * floors > limits.rooms)
		throw top.error(`the header asks for more than ${roomLimit()}; expected a smaller size`, undefined, LimitError);

	const sheet = Object.assign(new Sheet(top, rows * cols * floors, scratch), {rows, cols, floors});
	const first = last.slice(hasRemark(found) ? last.text.length : last.indent + last.head.length - found.after.length);
	const hasComments = readRows(sheet, [first, ...lines.slice(found.lineCount)], found.numbers.length > 2);
	const letterF = sheet.sightings.find(({symbol}) => /f/i.test(symbol));
	if (letterF && sheet.has('Gg'))
		throw letterF.line.error('F is a goal only in a maze with no G; expected G for every goal', letterF.index);
	const spellings = sheet.symbols.flatMap(
		symbol =>
			aliases
				.find(([other]) => other === symbol)
				?.split('')
				.join(' as ') ?? [],
	);
	const notes = spellings.length > 0 ? [`read ${listed(spellings)}`] : [];
	return nativeGrid({
		...translate(sheet, [...symbolMapOf(symbols), ...nativeLegend], () => ''),
		notes,
		hasExtraText: hasComments || hasRemark(found),
		isSurelyNative: found.numbers.length > 2,
	});
}

/** Gives whether there were comments among them. */
function readRows(sheet: Sheet, lines: readonly Line[], hasFloors: boolean): boolean {
	const {cols} = sheet;
	const word = /\S+/g;
	let [row, isSpaced, hasComments] = [0, false, false];
	let lastRow = lines[0]!;
	for (const [index, line] of lines.entries()) {
		word.lastIndex = 0;
		for (let match = word.exec(line.text); match; match = word.exec(line.text)) {
			const from = match.index;
			const rest = line.text.slice(from, from + 400).trimEnd();
			// A `#` opens a comment only if a space follows it and it cannot be a row itself.
			if ((rest.startsWith('/') || (/^[#.]{1,3}\s/.test(rest) && match[0].length !== cols)) && isComment(rest)) {
				hasComments = true;
				break;
			}
			const singles = row === 0 || isSpaced ? spacedRow(line, from, cols) : undefined;
			isSpaced ||= singles !== undefined;
			if (isSpaced && !singles)
				throw line.error(`this row is not like the first; expected ${cols} rooms parted by spaces`, from);
			const length = singles?.length ?? match[0].length;
			const isPlain = !singles && length === cols && !/[^.#]/.test(match[0]);
			if (isPlain) sheet.putRun(row * cols, line, from, from + cols);
			for (let col = 0; !isPlain && col < length; col++) {
				const at = singles?.[col] ?? from + col;
				const code = line.text.charCodeAt(at);
				if (!isRoom[code])
					throw isSetting(rest) || isVerdict(rest) ? missingRow(sheet, row, line, from) : unknownRoom(line, at);
				if (col < cols) sheet.put(row * cols + col, code, line, at);
			}
			if (length !== cols)
				throw line.error(
					`this row has ${plural(length, 'room')}; expected ${cols}, as the header says${lengthHint(sheet, row, rest, index === 0 && hasFloors)}`,
					from + Math.min(length, cols),
				);
			if (singles) word.lastIndex = line.text.length;
			lastRow = line;
			if (++row < sheet.rows * sheet.floors) continue;
			sheet.rest = [line.slice(word.lastIndex), ...lines.slice(index + 1)];
			return hasComments;
		}
	}
	throw missingRow(sheet, row, lastRow, lastRow.end);
}

/** The index of each room of a row whose rooms are parted by spaces. */
function spacedRow({text}: Line, from: number, cols: number): number[] | undefined {
	const row = text.slice(from);
	const indexes = cols > 1 && !/\S\S/.test(row) ? Array.from(row.matchAll(/\S/g), ({index}) => from + index) : [];
	return indexes.length === cols ? indexes : undefined;
}

const missingRow = (header: Header, row: number, line: Line, index: number): MazeError =>
	line.error(`the grid ends after ${plural(row, 'row')}; expected ${promised(header)}`, index);

function unknownRoom(line: Line, index: number): MazeError {
	if (line.text[index] === 'X') return line.error(MARKED_GRID, index);
	const isTable = /^[\d\s,;[\]{}SGFE]+$/.test(line.head) && /[0,;[{]/.test(line.head);
	return line.error(
		`${quotedAt(line, index)} is not a room; ${EXPECTED_ROOM}${isTable ? ' (--format table reads a 0/1 table)' : ''}`,
		index,
	);
}

function lengthHint({rows, cols, floors}: Header, row: number, rest: string, isAfterFloors: boolean): string {
	if (row === 0 && rest.length === rows && !/\s/.test(rest)) return ': it gives rows first, then columns';
	if (row === 0 && isAfterFloors && String(floors).length === cols)
		return ': a first row of digits goes on a line of its own';
	if (/^[01SGFE](\s+[01SGFE])+$/.test(rest)) return ' (--format table reads a 0/1 table)';
	return rest.length === cols && rest.includes(' ')
		? ': an empty room is "." (--format grid reads spaces as rooms)'
		: '';
}

/** Refuses a native grid that has more rows below it, however it was read. */
export function nativeGrid(grid: Omit<Grid, 'format'>): Grid {
	const {rest, cols, floors} = grid;
	const extra = rest.find(line => !line.isBlank);
	const head = extra?.head ?? '';
	const isWholeRow = head.length === cols && isRooms(head.replaceAll(/[\sX]/g, '.'));
	if (
		extra &&
		(isWholeRow || !(isProse(head) || isFence(head))) &&
		isRooms(head.split(/\s/)[0]!.replaceAll('X', '.')) &&
		(head !== '#' || cols === 1)
	) {
		const hint = floors === 1 && extra.number > rest[0]!.number + 1 ? ': a count of floors goes after the columns' : '';
		const isReport = rest.slice(0, 200).some(line => line.head.includes('X'));
		throw extra.error(
			isReport ? MARKED_GRID : `this is a row too many; expected ${promised(grid)}, as the header says${hint}`,
		);
	}
	return {...grid, format: 'native'};
}
