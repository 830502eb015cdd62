import {MazeError} from '../support/errors.js';
import {Cell, clearCells} from './cells.js';
import {contains, roomAt, roomName, type Maze, type Place} from './maze.js';
import {typeOf} from './rooms.js';

/** What the user may choose in place of what a maze's file says. */
export type Overrides = {
	readonly wrap?: boolean;
	readonly wait?: boolean;
	/** Replaces the start. */
	readonly start?: Place;
	/** Replace all the goals. */
	readonly goals?: readonly Place[];
};

/**
 * The maze with the user's choices in place of the file's. Before this, `start` may be -1 and goals may be missing.
 * `inPlace` spares a copy of the cells, for a maze that nothing else has seen yet. `wallHint` is added to the error
 * for a place that is a wall.
 */
export function withOverrides(maze: Maze, overrides: Overrides, inPlace = false, wallHint = ''): Maze {
	const wrap = overrides.wrap ?? maze.wrap;
	const wait = overrides.wait ?? maze.wait;
	const goals = overrides.goals ?? [];
	if (overrides.start === undefined && goals.length === 0) return {...maze, wrap, wait};

	const cells = inPlace ? maze.cells : new Uint8Array(maze.cells);
	if (goals.length > 0) clearCells(cells, Cell.goal);
	const start = placeStart(maze, cells, overrides.start, wallHint);
	const extraGoals = goals.length > 0 ? placeGoals(maze, cells, goals, wallHint) : maze.extraGoals;
	return {...maze, cells, wrap, wait, start, extraGoals};
}

/** Writes the `S` into `cells`, and gives its room. A special room that is the start keeps its own symbol. */
function placeStart(maze: Maze, cells: Uint8Array, place: Place | undefined, wallHint: string): number {
	let room = maze.start;
	if (place !== undefined) {
		clearCells(cells, Cell.start);
		room = openRoom(maze, place, '--start', wallHint);
		const type = typeOf(cells[room]!);
		if (type?.isSingle) {
			throw new MazeError(`--start ${roomName(maze, room)} is the ${type.name}'s room; expected another`);
		}
	}
	if (cells[room] === Cell.empty) cells[room] = Cell.start;
	return room;
}

/** Writes each `G` into `cells`, and gives the goals that are special rooms, which keep their own symbols. */
function placeGoals(maze: Maze, cells: Uint8Array, places: readonly Place[], wallHint: string): number[] | undefined {
	const extraGoals: number[] = [];
	for (const place of places) {
		const room = openRoom(maze, place, '--goal', wallHint);
		if (cells[room] === Cell.empty) cells[room] = Cell.goal;
		else if (cells[room] !== Cell.goal) extraGoals.push(room);
	}
	return extraGoals.length > 0 ? extraGoals : undefined;
}

/** The room at a place that the user gave with `flag`. It must be inside the maze, and no wall. */
function openRoom(maze: Maze, place: Place, flag: string, wallHint: string): number {
	if (!contains(maze, place)) {
		const {row, col, floor} = place;
		const given = floor === 0 ? `${row},${col}` : `${row},${col},${floor}`;
		const last = roomName(maze, maze.cells.length - 1);
		throw new MazeError(`${flag} ${given} is outside the maze; expected ROW,COL from ${roomName(maze, 0)} to ${last}`);
	}
	const room = roomAt(maze, place);
	if (maze.cells[room] === Cell.wall) {
		const fault = `${flag} ${roomName(maze, room)} is a wall; expected an open room (ROW,COL count from 0)`;
		throw new MazeError(wallHint ? `${fault}; ${wallHint}` : fault);
	}
	return room;
}
