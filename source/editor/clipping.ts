import {readMaze} from '../formats/read.js';
import {SymbolsError} from '../formats/text/parse/translate.js';
import {cellOf} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import {singleCells, typeOf} from '../maze/rooms.js';
import {MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';

/** Rooms to paste. A cell of 0 leaves the room under it as it is. */
export type Clipping = Pick<Maze, 'rows' | 'cols' | 'floors' | 'cells' | 'routes'>;

/**
 * Pasted text as rooms. A whole maze is read just as `amaze solve` reads it, in any format. Text that is no whole maze
 * is a piece of one, in native symbols. Throws a MazeError for other text.
 */
export function clippingOf(text: string): Clipping {
	try {
		return readMaze(text).maze;
	} catch (fault) {
		if (/^\s*\d+[ \t]+\d/.test(text)) return readMaze(text, {unfinished: true}).maze;
		// What has both ends was meant as a whole maze, so a doubt about its symbols stands.
		if (fault instanceof SymbolsError && /S/.test(text) && /[GFE]/.test(text)) throw fault;
		return bareRows(text);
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
	const doubled = singleCells.find(cell => cells.indexOf(cell) !== cells.lastIndexOf(cell));
	if (doubled) throw new MazeError(`it has more than one ${typeOf(doubled)!.name}`);
	return {rows, cols, floors: floors.length, cells, routes: new Map()};
}
