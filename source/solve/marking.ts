import {CELL_VALUES, cellOf} from '../maze/cells.js';
import {SEEN} from '../maze/fast/room-bits.js';
import type {Route} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import type {Solving} from './solving.js';

export const MARK = cellOf('X');

/** What each cell becomes when the report marks it. */
export const markedCells = Uint8Array.from({length: CELL_VALUES}, (_, cell) => (typeOf(cell)?.takesMark ? MARK : cell));

/**
 * The maze's cells with X on the route or, without one, on every room the search reached. With `isLastUse` it is made
 * in the search's own memory, which spares a copy of a large maze and leaves the search unusable.
 */
export function markedGrid(solving: Solving, route: Route | undefined, isLastUse = false): Uint8Array {
	const {cells} = solving.rules.maze;
	const {reached} = solving.tree;
	const grid = isLastUse ? reached : new Uint8Array(cells.length);
	if (route) {
		const {rooms} = route;
		grid.set(cells);
		for (let step = 0; step < rooms.length; step++) {
			const room = rooms[step]!;
			grid[room] = markedCells[cells[room]!]!;
		}
	} else {
		for (let room = 0; room < grid.length; room++) {
			const cell = cells[room]!;
			grid[room] = (reached[room]! & SEEN) === 0 ? cell : markedCells[cell]!;
		}
	}
	return grid;
}
