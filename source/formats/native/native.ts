// Reads a native file however it is spaced or spelt. `clean-native.ts` is the short cut for one that amaze wrote.
import {cellOf} from '../../maze/cells.js';
import type {Size} from '../../maze/maze.js';
import {LimitError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {listed} from '../../support/text.js';
import type {Body, Grid} from '../stages.js';
import {nonBlank, type Line} from '../text/lines/line.js';
import {roomLimit, Sheet} from '../text/parse/sheet.js';
import {symbolMapOf, translate, type SymbolMap} from '../text/parse/translate.js';
import {hasRemark, headerIn, headsFrom, type SizeLine} from '../text/recognise/openings.js';
import {refuseExtraRow} from './native-errors.js';
import {RowReader} from './native-rows.js';
import {aliases, nativeSymbols} from './native-symbols.js';

/** The room that each native symbol, or other spelling of one, stands for. */
export const nativeLegend: SymbolMap = [...nativeSymbols, ...aliases.keys()].map(symbol => ({
	symbols: symbol,
	cell: cellOf(aliases.get(symbol) ?? symbol),
}));

const DIMENSIONS = ['rows', 'columns', 'floors'];

/** A size, and then rows that any white space may part. */
export function parseNative(body: Body): Grid {
	const lines = nonBlank(body.lines);
	const top = lines[0]!;
	const header = headerIn(headsFrom(lines, 0));
	if (header === undefined) {
		throw top.error('this is not a size; expected a header of whole numbers: rows, columns and, optionally, floors');
	}
	const headerEnd = lines[header.lineCount - 1]!;
	const size = checkedSize(header, top, headerEnd);
	const countsFloors = header.numbers.length > 2;

	const sheet = new Sheet(top, size.rows * size.cols * size.floors, body.scratch);
	sheet.setSize(size);
	const reader = new RowReader(sheet, countsFloors);
	reader.read([afterHeader(header, headerEnd), ...lines.slice(header.lineCount)]);
	refuseFBesideG(sheet);

	const legend = [...symbolMapOf(body.options.symbols), ...nativeLegend];
	// The reader has refused every symbol that the legend lacks.
	const rooms = translate(sheet, legend, () => '');
	refuseExtraRow(size, rooms.rest);
	return {
		...rooms,
		format: 'native',
		notes: spellingNotes(sheet),
		hasExtraText: reader.hasComments || hasRemark(header),
		isSurelyNative: countsFloors,
	};
}

/** The header may take two lines, `top` and `last`. */
function checkedSize({numbers}: SizeLine, top: Line, last: Line): Size {
	const zero = numbers.indexOf(0);
	if (zero >= 0) {
		const line = zero === 0 ? top : last;
		throw line.error(`the header gives 0 ${DIMENSIONS[zero]}; expected 1 or more`, line.text.search(/(?<!\d)0/));
	}
	const [rows = 0, cols = 0, floors = 1] = numbers;
	if (rows * cols * floors > limits.rooms) {
		throw top.error(`the header asks for more than ${roomLimit()}; expected a smaller size`, undefined, LimitError);
	}
	return {rows, cols, floors};
}

/** What is left of the header's last line, where the rows may already begin. */
function afterHeader(header: SizeLine, line: Line): Line {
	if (hasRemark(header)) return line.slice(line.text.length);
	return line.slice(line.indent + line.head.length - header.after.length);
}

function refuseFBesideG(sheet: Sheet): void {
	const letterF = sheet.sightings.find(({symbol}) => /f/i.test(symbol));
	if (letterF && sheet.has('Gg')) {
		throw letterF.line.error('F is a goal only in a maze with no G; expected G for every goal', letterF.index);
	}
}

function spellingNotes(sheet: Sheet): string[] {
	const used = sheet.symbols.filter(symbol => aliases.has(symbol));
	const spellings = used.map(symbol => `${symbol} as ${aliases.get(symbol)}`);
	return spellings.length > 0 ? [`read ${listed(spellings)}`] : [];
}
