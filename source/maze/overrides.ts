import {MazeError} from '../support/errors.js';
import {Cell, clearCells} from './cells.js';
import {contains, roomAt, roomName, type Maze, type Place} from './maze.js';
import {typeOf} from './rooms.js';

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
 * `inPlace` spares a copy of the cells, for a maze that nothing else has seen yet. `wallHint` ends the
 * refusal of a place that is a wall.
 */
export function withOverrides(maze: Maze, overrides: Overrides, inPlace = false, wallHint = ''): Maze {
	const {wrap = maze.wrap, wait = maze.wait, start, goals = []} = overrides;
	if (start === undefined && goals.length === 0) return {...maze, wrap, wait};
	const cells = inPlace ? maze.cells : new Uint8Array(maze.cells);
	if (start !== undefined) clearCells(cells, Cell.start);
	if (goals.length > 0) clearCells(cells, Cell.goal);

	const startRoom = start === undefined ? maze.start : openRoom(maze, start, '--start', wallHint);
	const standing = start && typeOf(cells[startRoom]!);
	if (standing?.isSingle)
		throw new MazeError(`--start ${roomName(maze, startRoom)} is the ${standing.name}'s room; expected another`);
	if (cells[startRoom] === Cell.empty) cells[startRoom] = Cell.start;
	const extraGoals = goals.length > 0 ? [] : [...(maze.extraGoals ?? [])];
	for (const goal of goals) {
		const room = openRoom(maze, goal, '--goal', wallHint);
		if (cells[room] === Cell.empty) cells[room] = Cell.goal;
		else if (cells[room] !== Cell.goal) extraGoals.push(room);
	}
	return {...maze, cells, wrap, wait, start: startRoom, extraGoals: extraGoals.length > 0 ? extraGoals : undefined};
}

function openRoom(maze: Maze, place: Place, flag: string, wallHint: string): number {
	if (!contains(maze, place)) {
		const given = [place.row, place.col, ...(place.floor === 0 ? [] : [place.floor])].join(',');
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
