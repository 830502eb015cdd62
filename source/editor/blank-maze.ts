import {Cell} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';

/** What the editor starts a new maze from: empty rooms with a wall round them, if there is space for one. */
export function blankMaze(rows = 11, cols = 19): Maze {
	const hasSpaceForWall = rows > 2 && cols > 2;
	const cells = new Uint8Array(rows * cols).fill(hasSpaceForWall ? Cell.wall : Cell.empty);
	for (let row = 1; row < rows - 1; row++) {
		const rowStart = row * cols;
		cells.fill(Cell.empty, rowStart + 1, rowStart + cols - 1);
	}
	return {rows, cols, floors: 1, cells, start: -1, wrap: true, wait: false, routes: new Map()};
}
