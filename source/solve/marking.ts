import type {Route} from '../maze/moves.js';
import {SEEN} from '../maze/room-bits.js';
import {cellOf, typeOf} from '../maze/rooms.js';
import type {Solving} from './solving.js';

export const MARK = cellOf('X');

/** What each cell becomes when the report marks it. */
export const markedCells = Uint8Array.from({length: 256}, (_, cell) => (typeOf(cell)?.takesMark ? MARK : cell));

/** The maze's cells with X on the route or, without one, on every room the search reached. */
export function markedGrid(solving: Solving, route: Route | undefined): Uint8Array {
	const grid = new Uint8Array(solving.rules.maze.cells);
	if (route) {
		const {rooms} = route;
		for (let step = 0; step < rooms.length; step++) grid[rooms[step]!] = markedCells[grid[rooms[step]!]!]!;
	} else {
		const {reached} = solving.trail;
		for (let room = 0; room < grid.length; room++) if (reached[room]! & SEEN) grid[room] = markedCells[grid[room]!]!;
	}
	return grid;
}
