import {Cell} from './cells.js';
import {Action, isDirection} from './moves.js';

export type Size = {readonly rows: number; readonly cols: number; readonly floors: number};

/** Coordinates count from 0. */
export type Place = {readonly row: number; readonly col: number; readonly floor: number};

/** A maze as its file gives it. It is never changed. Rooms are numbered in reading order, floor by floor. */
export type Maze = Size & {
	/** The character code of each room's symbol. */
	readonly cells: Uint8Array;
	/** The room of the `S`, or a special room that was named as the start and keeps its own rule. */
	readonly start: number;
	/** Special rooms that were named as goals and keep their own rule. Every `G` is a goal too. */
	readonly extraGoals?: readonly number[];
	readonly title?: string;
	readonly wrap: boolean;
	readonly wait: boolean;
	/** Routes in the letters `UDLR.`, by the room of the critter. Other critters pace. */
	readonly routes: ReadonlyMap<number, string>;
};

/** Stands for a room where there is none, such as past an edge. It is a number, so that it fits in typed arrays. */
export const NO_ROOM = -1;

export function placeOf({rows, cols}: Size, room: number): Place {
	// Lines count the rows of all floors together. `| 0` rounds down, and keeps the arithmetic in fast integers.
	const line = (room / cols) | 0;
	// Dividing is slow, and most mazes have one floor.
	const floor = line < rows ? 0 : (line / rows) | 0;
	return {row: line - floor * rows, col: room - line * cols, floor};
}

export function placesOf(size: Size, rooms: Int32Array): Place[] {
	const places: Place[] = [];
	for (let index = 0; index < rooms.length; index++) places.push(placeOf(size, rooms[index]!));
	return places;
}

export function roomAt({rows, cols}: Size, {row, col, floor}: Place): number {
	return (floor * rows + row) * cols + col;
}

export function contains({rows, cols, floors}: Size, {row, col, floor}: Place): boolean {
	const isWithin = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
	return isWithin(row, rows) && isWithin(col, cols) && isWithin(floor, floors);
}

/** `ROW,COL`, and `,FLOOR` if the maze has several. */
export function roomName(size: Size, room: number): string {
	const {row, col, floor} = placeOf(size, room);
	return size.floors > 1 ? `${row},${col},${floor}` : `${row},${col}`;
}

/** Reads `ROW,COL[,FLOOR]`. */
export function parsePlace(text: string): Place | undefined {
	const match = /^\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+)\s*)?$/.exec(text);
	if (match === null) return undefined;
	return {row: Number(match[1]), col: Number(match[2]), floor: Number(match[3] ?? 0)};
}

/** The room that lies one action away, whatever is in it, or NO_ROOM past an edge that does not wrap. */
export function neighbour(grid: Size & {readonly wrap: boolean}, room: number, action: Action): number {
	return adjacent(grid, grid.wrap, room, action);
}

/** The room that lies one action away without wrapping, or NO_ROOM past any edge. */
export function neighbourWithin(size: Size, room: number, action: Action): number {
	return adjacent(size, false, room, action);
}

/** Whether a move leaves the grid, and so wraps if it is made. */
export function crossesEdge(size: Size, room: number, action: Action): boolean {
	return isDirection(action) && neighbourWithin(size, room, action) < 0;
}

/** Whether a room has another on all four sides without wrapping. */
export function isInterior({rows, cols, floors}: Size, room: number): boolean {
	const line = (room / cols) | 0;
	const col = room - line * cols;
	const row = floors === 1 ? line : line % rows;
	return col > 0 && col < cols - 1 && row > 0 && row < rows - 1;
}

/** Whether there is a room that way, and it is no wall. */
export function isOpenBeside(maze: Maze, room: number, action: Action): boolean {
	const beside = neighbour(maze, room, action);
	return beside >= 0 && maze.cells[beside] !== Cell.wall;
}

function adjacent(grid: Size, wrap: boolean, room: number, action: Action): number {
	const {cols} = grid;
	const floorSize = grid.rows * cols;
	switch (action) {
		case Action.up:
			if (room % floorSize >= cols) return room - cols;
			return wrap ? room - cols + floorSize : NO_ROOM;
		case Action.down:
			if (room % floorSize < floorSize - cols) return room + cols;
			return wrap ? room + cols - floorSize : NO_ROOM;
		case Action.left:
			if (room % cols > 0) return room - 1;
			return wrap ? room - 1 + cols : NO_ROOM;
		case Action.right:
			if (room % cols < cols - 1) return room + 1;
			return wrap ? room + 1 - cols : NO_ROOM;
		case Action.ascend:
			return room + floorSize < floorSize * grid.floors ? room + floorSize : NO_ROOM;
		case Action.descend:
			return room >= floorSize ? room - floorSize : NO_ROOM;
		case Action.wait:
			return room;
	}
}

/** By direction: what to add to a room's number to get its neighbour's, for a room that is not on an edge. */
export function neighbourOffsets({cols}: Size): number[] {
	return [-cols, cols, -1, 1];
}

/** Whether wrapping would open a move that is not there without it. Across two rooms or fewer, it never does. */
export function hasFacingGaps({rows, cols, cells}: Maze): boolean {
	const areOpen = (first: number, second: number): boolean => cells[first] !== Cell.wall && cells[second] !== Cell.wall;
	if (cols > 2) {
		for (let left = 0; left < cells.length; left += cols) {
			if (areOpen(left, left + cols - 1)) return true;
		}
	}
	if (rows > 2) {
		for (let corner = 0; corner < cells.length; corner += rows * cols) {
			for (let top = corner; top < corner + cols; top++) {
				if (areOpen(top, top + (rows - 1) * cols)) return true;
			}
		}
	}
	return false;
}

export function isGoal({cells, extraGoals}: Maze, room: number): boolean {
	return cells[room] === Cell.goal || (extraGoals !== undefined && extraGoals.includes(room));
}
