import {readMaze} from '../formats/read.js';
import {SymbolsError} from '../formats/text/parse/translate.js';
import {cellOf} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import {singleCells, typeOf} from '../maze/rooms.js';
import {MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';

/** Rooms to paste. */
export type Clipping = Pick<Maze, 'rows' | 'cols' | 'floors' | 'cells' | 'routes'>;

/** A clipping's cell that leaves the room under it as it is. It fills out the rows that are shorter than the rest. */
export const TRANSPARENT = 0;

/** Two numbers at the very start, as a native file gives its size. */
const SIZE_HEADER = /^\s*\d+[ \t]+\d/;

/**
 * Pasted text as rooms. A whole maze is read just as `amaze solve` reads it, in any format. Text that is no whole maze
 * is a piece of one, in native symbols. Throws a MazeError for other text.
 */
export function clippingOf(text: string): Clipping {
	try {
		return readMaze(text).maze;
	} catch (fault) {
		if (SIZE_HEADER.test(text)) return readMaze(text, {unfinished: true}).maze;
		// Text with a start and a goal was meant as a whole maze, so the reader's doubt about its symbols stands.
		const hasBothEnds = /S/.test(text) && /[GFE]/.test(text);
		if (fault instanceof SymbolsError && hasBothEnds) throw fault;
		return clippingOfFloors(floorsOf(text));
	}
}

/** The rows of each floor, without their common indent. A space is an empty room, and a blank line ends a floor. */
function floorsOf(text: string): string[][] {
	const lines = text.split(/\r\n?|\n/).map(line => line.trimEnd());
	const indent = commonIndentOf(lines);
	const floors: string[][] = [];
	for (const [index, line] of lines.entries()) {
		if (line === '') continue;
		const row = line.slice(indent).replaceAll(' ', '.');
		const stray = Array.from(row).find(symbol => typeOf(cellOf(symbol)) === undefined);
		if (stray) throw new MazeError(`"${stray}" on line ${index + 1} is not a room`);
		const beginsFloor = index === 0 || lines[index - 1] === '';
		if (beginsFloor) floors.push([]);
		floors.at(-1)!.push(row);
	}
	return floors;
}

function commonIndentOf(lines: readonly string[]): number {
	let indent = Infinity;
	for (const line of lines) {
		if (line !== '') indent = Math.min(indent, line.search(/\S/));
	}
	return indent;
}

function clippingOfFloors(floors: readonly string[][]): Clipping {
	if (floors.length === 0) throw new MazeError('there are no rooms in it');
	const rows = greatestLength(floors);
	const cols = greatestLength(floors.flat());
	const roomCount = rows * cols * floors.length;
	if (roomCount > limits.editedRooms) throw new MazeError('it is too large for the editor');

	const cells = new Uint8Array(roomCount).fill(TRANSPARENT);
	for (const [floor, floorRows] of floors.entries()) {
		for (const [row, symbols] of floorRows.entries()) {
			cells.set(Array.from(symbols, cellOf), (floor * rows + row) * cols);
		}
	}

	const doubled = singleCells.find(cell => cells.indexOf(cell) !== cells.lastIndexOf(cell));
	if (doubled) throw new MazeError(`it has more than one ${typeOf(doubled)!.name}`);
	return {rows, cols, floors: floors.length, cells, routes: new Map()};
}

function greatestLength(items: ReadonlyArray<{readonly length: number}>): number {
	return items.reduce((greatest, item) => Math.max(greatest, item.length), 0);
}
