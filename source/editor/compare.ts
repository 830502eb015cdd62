import type {Maze, Size} from '../maze/maze.js';
import {singleCells} from '../maze/rooms.js';
import {withCells} from './changes.js';

export function isSameSize(a: Size, b: Size): boolean {
	return a.rows === b.rows && a.cols === b.cols && a.floors === b.floors;
}

export function isSameMaze(a: Maze, b: Maze): boolean {
	const hasSameSettings = a.title === b.title && a.wrap === b.wrap && a.wait === b.wait;
	if (!isSameSize(a, b) || !hasSameSettings || a.start !== b.start || a.routes.size !== b.routes.size) return false;
	const hasSameRoutes = [...a.routes].every(([room, route]) => b.routes.get(room) === route);
	return hasSameRoutes && a.cells.every((cell, room) => cell === b.cells[room]);
}

/** Makes in `other` the changes of rooms that turned `before` into `after`. All three have one size. */
export function withSameChanges(other: Maze, before: Maze, after: Maze): Maze {
	let merged: Maze = {...other, cells: new Uint8Array(other.cells)};
	for (const [room, cell] of after.cells.entries()) {
		if (cell === before.cells[room]) continue;
		if (singleCells.includes(cell)) merged = withCells(merged, [room], cell);
		else merged.cells[room] = cell;
	}
	return merged;
}
