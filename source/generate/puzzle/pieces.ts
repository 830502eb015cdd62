// The kinds of cell in a puzzle's layout. A piece is a room with a rule of its own, such as a key, an arrow or a pad.

import {Cell} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {typeOf} from '../../maze/rooms.js';
import {ICE} from '../../maze/rules/ice.js';

export function isOpen(cell: number): boolean {
	return cell !== Cell.wall;
}

export function isEmpty(cell: number): boolean {
	return cell === Cell.empty;
}

export function isStartOrGoal(cell: number): boolean {
	return cell === Cell.start || cell === Cell.goal;
}

/** Ice has a rule, but is laid in patches, and so counts as ground. */
export function isPiece(cell: number): boolean {
	return isOpen(cell) && !isEmpty(cell) && !isStartOrGoal(cell) && cell !== ICE;
}

/** A copy with plain floor in place of the piece in a room. A pad or an elevator goes with its twin. */
export function withoutPiece(maze: Maze, room: number): Maze {
	const piece = maze.cells[room]!;
	const {does} = typeOf(piece)!;
	const floorSize = maze.rows * maze.cols;

	function isRemoved(other: number): boolean {
		if (maze.cells[other] !== piece) return false;
		if (other === room || does?.sharesExits) return true;
		const isAboveOrBelow = (other - room) % floorSize === 0;
		return does?.rides !== undefined && isAboveOrBelow;
	}
	return {...maze, cells: maze.cells.map((cell, other) => (isRemoved(other) ? Cell.empty : cell))};
}
