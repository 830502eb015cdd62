// Turns a sheet of a file's own symbols into rooms, by a legend.
import {Cell} from '../../../maze/cells.js';
import {singleCells, typeOf} from '../../../maze/rooms.js';
import {MazeError, type FilePlace} from '../../../support/errors.js';
import {isRooms} from '../../native/native-symbols.js';
import type {Grid} from '../../stages.js';
import type {Symbols} from '../../symbols.js';
import {quoted} from '../lines/line.js';
import type {Sheet, Sighting} from './sheet.js';

/** A legend: symbols, and the room that each of them stands for. Where a symbol comes twice, the first counts. */
export type SymbolMap = ReadonlyArray<{readonly symbols: string; readonly cell: number}>;

/** The error, or just its message, for a symbol that a legend lacks. */
export type UnknownSymbolFault = (unknown: Sighting) => string | MazeError;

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

/** What the user has said that symbols mean, as a legend. */
export function symbolMapOf({wall = '', open = '', start = '', goal = ''}: Symbols = {}): SymbolMap {
	return [
		{symbols: start, cell: Cell.start},
		{symbols: goal, cell: Cell.goal},
		{symbols: wall, cell: Cell.wall},
		{symbols: open, cell: Cell.empty},
	];
}

/** The room that a symbol stands for, if the legend has it. */
export function cellIn(legend: SymbolMap, symbol: string): number | undefined {
	return legend.find(({symbols}) => symbols.includes(symbol))?.cell;
}

/** By code: the room that each of a sheet's symbols stands for. Any that the legend lacks is floor. */
export function cellTable(sheet: Sheet, legend: SymbolMap): Uint8Array {
	const table = new Uint8Array(256).fill(Cell.empty);
	// The spaces that fill short lines, and the bars that stand for a drawing's walls, are not counted among its symbols.
	for (const symbol of [' ', '|', ...sheet.symbols]) {
		table[sheet.alphabet.codeOf(symbol)] = cellIn(legend, symbol) ?? Cell.empty;
	}
	return table;
}

/** Such a symbol tells more about what is wrong than one that is only out of place, as F is beside a G. */
export const isNeverARoom = (symbol: string): boolean => !/f/i.test(symbol) && !isRooms(symbol);

/** Turns a sheet's symbols into rooms, in place. */
export function translate(sheet: Sheet, legend: SymbolMap, fault: UnknownSymbolFault): Omit<Grid, 'format'> {
	refuseUnknownSymbols(sheet, legend, fault);
	refuseSecondOfSingles(sheet, legend);
	const {rows, cols, floors, codes: cells, top, rest, notes, isWidthGuessed} = sheet;
	const table = cellTable(sheet, legend);
	for (let room = 0; room < cells.length; room++) cells[room] = table[cells[room]!]!;

	const secondStart = secondSighting(sheet, legend, Cell.start);
	return {
		rows,
		cols,
		floors,
		cells,
		start: cells.indexOf(Cell.start),
		hasGoal: cells.includes(Cell.goal),
		secondStart: secondStart?.line.placeAt(secondStart.index),
		top,
		rest,
		notes,
		isWidthGuessed,
	};
}

function refuseUnknownSymbols({sightings}: Sheet, legend: SymbolMap, fault: UnknownSymbolFault): void {
	const unknowns = sightings.filter(({symbol}) => cellIn(legend, symbol) === undefined);
	const unknown = unknowns.find(({symbol}) => isNeverARoom(symbol)) ?? unknowns[0];
	if (unknown === undefined) return;
	const error = fault(unknown);
	throw typeof error === 'string' ? unknown.line.error(error, unknown.index) : error;
}

/** A maze has only one Minotaur, say. A second start is left for later, since --start may name another. */
function refuseSecondOfSingles(sheet: Sheet, legend: SymbolMap): void {
	for (const cell of singleCells) {
		const second = cell === Cell.start ? undefined : secondSighting(sheet, legend, cell);
		if (second === undefined) continue;
		const expected = `expected at most one, or --wall or --open to say what ${quoted(second.symbol)} means`;
		throw second.line.error(`this is a second ${typeOf(cell)!.name}; ${expected}`, second.index);
	}
}

function secondSighting({sightings}: Sheet, legend: SymbolMap, cell: number): Sighting | undefined {
	return sightings.filter(({symbol}) => cellIn(legend, symbol) === cell)[1];
}
