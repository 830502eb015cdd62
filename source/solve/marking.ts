import {cellOf} from '../maze/cells.js';
import {SEEN} from '../maze/fast/room-bits.js';
import type {Route} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import type {Solving} from './solving.js';

export const MARK = cellOf('X');

/** What each cell becomes when the report marks it. */
export const markedCells = Uint8Array.from({length: 256}, (_, cell) => (typeOf(cell)?.takesMark ? MARK : cell));

/**
 * The maze's cells with X on the route or, without one, on every room the search reached. With `isLastUse` it is made
 * in the search's own memory.
 */
export function markedGrid(solving: Solving, route: Route | undefined, isLastUse = false): Uint8Array {
	const {cells} = solving.rules.maze;
	const {reached} = solving.trail;
	const grid = isLastUse ? reached : new Uint8Array(cells.length);
	if (route) {
		const {rooms} = route;
		grid.set(cells);
		for (let step = 0; step < rooms.length; step++) grid[rooms[step]!] = markedCells[cells[rooms[step]!]!]!;
	} else {
		for (let room = 0; room < grid.length; room++)
			grid[room] = reached[room]! & SEEN ? markedCells[cells[room]!]! : cells[room]!;
	}
	return grid;
}
