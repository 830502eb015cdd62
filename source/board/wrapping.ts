import {Cell} from '../maze/cells.js';
import {isOpenBeside, roomAt, type Maze} from '../maze/maze.js';
import {Action} from '../maze/moves.js';

/** Whether anything can cross the left and right edges, and the top and bottom ones. */
export type Wrapping = {readonly across: boolean; readonly down: boolean};

export const noWrapping: Wrapping = {across: false, down: false};

const known = new WeakMap<Maze, Wrapping>();

/** Every frame asks, so it is worked out once for a maze. */
export function wrappingOf(maze: Maze): Wrapping {
	if (!known.has(maze)) known.set(maze, findWrapping(maze));
	return known.get(maze)!;
}

function findWrapping(maze: Maze): Wrapping {
	const leadsOver = (room: number, side: Action): boolean =>
		maze.cells[room] !== Cell.wall && isOpenBeside(maze, room, side);
	let across = false;
	let down = false;
	for (let floor = 0; maze.wrap && floor < maze.floors; floor++) {
		for (let row = 0; row < maze.rows; row++) across ||= leadsOver(roomAt(maze, {row, col: 0, floor}), Action.left);
		for (let col = 0; col < maze.cols; col++) down ||= leadsOver(roomAt(maze, {row: 0, col, floor}), Action.up);
	}
	return {across, down};
}

export function hasOpenEdge(maze: Maze): boolean {
	const {across, down} = wrappingOf(maze);
	return across || down;
}
