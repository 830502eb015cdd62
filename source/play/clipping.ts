import {readMaze} from '../formats/read.js';
import type {Maze} from '../maze/maze.js';
import {Cell, cellOf, typeOf} from '../maze/rooms.js';
import {MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';

/** Rooms to paste. A cell of 0 leaves the room under it as it is. */
export type Clipping = Pick<Maze, 'rows' | 'cols' | 'floors' | 'cells' | 'routes'>;

/** Pasted text as rooms: bare rows of symbols, or a whole maze file in any format. Throws a MazeError for other text. */
export function clippingOf(text: string): Clipping {
	const wholeFile = (): Clipping => readMaze(text, {unfinished: true}).maze;
	// A header or a table would otherwise be taken for pads.
	if (/^\s*\d+[ \t]+\d/.test(text)) return wholeFile();
	try {
		return bareRows(text);
	} catch (fault) {
		try {
			return wholeFile();
		} catch {
			throw fault;
		}
	}
}

/** A space is floor, and a blank line parts floors. */
function bareRows(text: string): Clipping {
	const lines = text.split(/\r\n?|\n/).map(line => line.trimEnd());
	const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
	const floors: string[][] = [];
	for (const [index, line] of lines.entries()) {
		const row = line.slice(indent).replaceAll(' ', '.');
		const stray = Array.from(row).find(symbol => typeOf(cellOf(symbol)) === undefined);
		if (stray) throw new MazeError(`"${stray}" on line ${index + 1} is not a room`);
		if (row && !lines[index - 1]) floors.push([]);
		if (row) floors.at(-1)!.push(row);
	}
	if (floors.length === 0) throw new MazeError('there are no rooms in it');
	const rows = floors.reduce((most, {length}) => Math.max(most, length), 0);
	const cols = floors.flat().reduce((most, {length}) => Math.max(most, length), 0);
	if (rows * cols * floors.length > limits.editedRooms) throw new MazeError('it is too large for the editor');
	const cells = new Uint8Array(rows * cols * floors.length);
	for (const [floor, floorRows] of floors.entries()) {
		for (const [row, symbols] of floorRows.entries())
			cells.set(Array.from(symbols, cellOf), (floor * rows + row) * cols);
	}
	if (cells.indexOf(Cell.start) !== cells.lastIndexOf(Cell.start)) throw new MazeError('it has more than one start');
	return {rows, cols, floors: floors.length, cells, routes: new Map()};
}
