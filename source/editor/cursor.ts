import type {Place, Size} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';

/** How far to move a cursor. Infinity goes to the edge, and what is left out is 0. */
export type Offset = {readonly rows?: number; readonly cols?: number; readonly floors?: number};

/** The place inside the maze that is nearest to one that may lie outside it. */
export function nearestInside(size: Size, {row, col, floor}: Place): Place {
	return {
		row: clamp(row, 0, size.rows - 1),
		col: clamp(col, 0, size.cols - 1),
		floor: clamp(floor, 0, size.floors - 1),
	};
}

/** Where a cursor is after a move. It passes over walls, and stops at the edges. */
export function cursorAfter(size: Size, from: Place, {rows = 0, cols = 0, floors = 0}: Offset): Place {
	return nearestInside(size, {row: from.row + rows, col: from.col + cols, floor: from.floor + floors});
}
