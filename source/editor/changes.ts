// The ways to change a maze. Each gives a new maze and leaves the old one as it was. None of them updates `start` or
// checks the critters' routes: `commit` in draft.ts does that for all.

import {Cell, clearCells} from '../maze/cells.js';
import {contains, placeOf, roomAt, type Maze, type Place, type Size} from '../maze/maze.js';
import {singleCells} from '../maze/rooms.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {TRANSPARENT, type Clipping} from './clipping.js';
import {blankMaze} from './blank-maze.js';

/** If a maze may have only one such cell, as with the start, the one that it had is cleared. */
export function withCells(maze: Maze, rooms: Iterable<number>, cell: number): Maze {
	const cells = new Uint8Array(maze.cells);
	if (singleCells.includes(cell)) clearCells(cells, cell);
	for (const room of rooms) cells[room] = cell;
	return {...maze, cells};
}

/** Lays a clipping down with its top left at `corner`. The maze grows to hold it, or a LimitError is thrown. */
export function withClipping(maze: Maze, clipping: Clipping, corner: Place): Maze {
	const grown = copyAtSize(maze, sizeToHold(maze, clipping, corner));
	const routes = new Map(grown.routes);
	for (const cell of singleCells) {
		if (clipping.cells.includes(cell)) clearCells(grown.cells, cell);
	}
	for (const [index, cell] of clipping.cells.entries()) {
		if (cell === TRANSPARENT) continue;
		const {row, col, floor} = placeOf(clipping, index);
		const room = roomAt(grown, {row: corner.row + row, col: corner.col + col, floor: corner.floor + floor});
		grown.cells[room] = cell;
		const route = clipping.routes.get(index);
		if (route !== undefined) routes.set(room, route);
	}
	return {...grown, routes};
}

function sizeToHold(maze: Maze, clipping: Clipping, corner: Place): Size {
	const rows = Math.max(maze.rows, corner.row + clipping.rows);
	const cols = Math.max(maze.cols, corner.col + clipping.cols);
	const floors = Math.max(maze.floors, corner.floor + clipping.floors);
	// A maze that was opened larger than the limit can still be pasted into.
	const mostRooms = Math.max(maze.cells.length, limits.editedRooms);
	if (rows * cols * floors > mostRooms) {
		throw new LimitError(`the editor stops at ${grouped(limits.editedRooms)} rooms`);
	}
	return {rows, cols, floors};
}

/** An empty route leaves the critter to pace. */
export function withRoute(maze: Maze, critterRoom: number, route: string): Maze {
	const routes = new Map(maze.routes);
	if (route === '') routes.delete(critterRoom);
	else routes.set(critterRoom, route);
	return {...maze, routes};
}

/** Keeps the top left corner of each floor. New rooms are empty. */
export function withSize(maze: Maze, rows: number, cols: number): Maze {
	return copyAtSize(maze, {rows, cols, floors: maze.floors});
}

/** Adds a walled, empty floor on top. */
export function withNewFloor(maze: Maze): Maze {
	const {rows, cols, floors} = maze;
	const taller = copyAtSize(maze, {rows, cols, floors: floors + 1});
	taller.cells.set(blankMaze(rows, cols).cells, maze.cells.length);
	return taller;
}

/** The floors above it each come down by one. */
export function withoutFloor(maze: Maze, removed: number): Maze {
	function newFloorOf(floor: number): number | undefined {
		if (floor === removed) return undefined;
		return floor > removed ? floor - 1 : floor;
	}

	const {rows, cols, floors} = maze;
	return copyAtSize(maze, {rows, cols, floors: floors - 1}, newFloorOf);
}

/** Copies the rooms and routes that fit into a grid of another size. `newFloorOf` may move a floor, or drop it. */
function copyAtSize(maze: Maze, size: Size, newFloorOf = (floor: number): number | undefined => floor): Maze {
	function newRoomOf(room: number): number | undefined {
		const place = placeOf(maze, room);
		const floor = newFloorOf(place.floor);
		if (floor === undefined) return undefined;
		const newPlace = {...place, floor};
		return contains(size, newPlace) ? roomAt(size, newPlace) : undefined;
	}

	const cells = new Uint8Array(size.rows * size.cols * size.floors).fill(Cell.empty);
	const keptCols = Math.min(maze.cols, size.cols);
	for (let rowStart = 0; rowStart < maze.cells.length; rowStart += maze.cols) {
		const newRowStart = newRoomOf(rowStart);
		if (newRowStart !== undefined) cells.set(maze.cells.subarray(rowStart, rowStart + keptCols), newRowStart);
	}

	const routes = new Map<number, string>();
	for (const [room, route] of maze.routes) {
		const newRoom = newRoomOf(room);
		if (newRoom !== undefined) routes.set(newRoom, route);
	}
	return {...maze, rows: size.rows, cols: size.cols, floors: size.floors, cells, routes};
}
