import {Cell} from '../../../maze/cells.js';
import {singleCells, typeOf} from '../../../maze/rooms.js';
import {MazeError, type FilePlace} from '../../../support/errors.js';
import {isRooms} from '../../native/native-symbols.js';
import type {Grid} from '../../stages.js';
import type {Symbols} from '../../symbols.js';
import {quoted} from '../lines/line.js';
import type {Sheet, Sighting} from './sheet.js';

/** Symbols, and the room that they stand for. Where a symbol comes twice the first counts. */
export type SymbolMap = ReadonlyArray<readonly [symbols: string, cell: number]>;

/** A grid whose symbols only its owner can explain. It keeps the grid, so that a screen can ask. */
export class SymbolsError extends MazeError {
	constructor(
		message: string,
		place: FilePlace,
		readonly sheet: Sheet,
	) {
		super(message, place);
	}
}

/** What the user has said that symbols mean. */
export const symbolMapOf = ({wall = '', open = '', start = '', goal = ''}: Symbols = {}): SymbolMap => [
	[start, Cell.start],
	[goal, Cell.goal],
	[wall, Cell.wall],
	[open, Cell.empty],
];

export const cellIn = (legend: SymbolMap, symbol: string): number | undefined =>
	legend.find(([symbols]) => symbols.includes(symbol))?.[1];

/** By code: the room that each of a sheet's symbols stands for. Padding, which is no symbol, is floor. */
export function cellTable(sheet: Sheet, legend: SymbolMap): Uint8Array {
	const table = new Uint8Array(256).fill(Cell.empty);
	for (const symbol of [' ', '|', ...sheet.symbols])
		table[sheet.alphabet.codeOf(symbol)] = cellIn(legend, symbol) ?? Cell.empty;
	return table;
}

/** Turns a sheet's symbols into rooms, in place. `fault` words the error for a symbol that the legend lacks. */
export function translate(
	sheet: Sheet,
	legend: SymbolMap,
	fault: (unknown: Sighting) => string | MazeError,
): Omit<Grid, 'format'> {
	const {rows, cols, floors, codes: cells, sightings, top, rest, notes, isWidthGuessed} = sheet;
	const unknowns = sightings.filter(({symbol}) => cellIn(legend, symbol) === undefined);
	// A symbol that is never a room tells more than one that is only out of place here, as F is beside a G.
	const unknown = unknowns.find(({symbol}) => !/f/i.test(symbol) && !isRooms(symbol)) ?? unknowns[0];
	if (unknown) {
		const said = fault(unknown);
		throw typeof said === 'string' ? unknown.line.error(said, unknown.index) : said;
	}
	const table = cellTable(sheet, legend);
	for (let room = 0; room < cells.length; room++) cells[room] = table[cells[room]!]!;
	const secondOf = (cell: number): Sighting | undefined =>
		sightings.filter(({symbol}) => cellIn(legend, symbol) === cell)[1];
	// A second start is forgiven if --start names another.
	for (const cell of singleCells.filter(each => each !== Cell.start)) {
		const another = secondOf(cell);
		if (another)
			throw another.line.error(
				`this is a second ${typeOf(cell)!.name}; expected at most one, or --wall or --open to say what ${quoted(another.symbol)} means`,
				another.index,
			);
	}

	const second = secondOf(Cell.start);
	return {
		rows,
		cols,
		floors,
		cells,
		start: cells.indexOf(Cell.start),
		hasGoal: cells.includes(Cell.goal),
		secondStart: second?.line.placeAt(second.index),
		top,
		rest,
		notes,
		isWidthGuessed,
	};
}
