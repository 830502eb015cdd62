// The shape of a slide: which way it goes on from a room, and where one that ends in a room can have begun.

import {Cell} from './cells.js';
import {neighbour, type Maze} from './maze.js';
import {directions, isDirection, opposite, type Action} from './moves.js';
import {hooks} from './rooms.js';

/** Whether a move that enters a room slides on. A room of -1, past an edge, does not. */
export function isSlippery(maze: Maze, room: number): boolean {
	return room >= 0 && hooks.slides[maze.cells[room]!] !== undefined;
}

/** The direction in which a slide leaves a slippery room, having entered it in the direction `heading`. */
export function headingFrom(maze: Maze, room: number, heading: Action): Action {
	const cell = maze.cells[room]!;
	const steers = hooks.steers[cell];
	return steers ? steers(cell) : heading;
}

/** Is shown a room to step off, and the action to take from it. Giving true ends the listing. */
export type VisitApproach = (from: number, action: Action) => boolean | void;

/**
 * Lists the moves that could enter `room` by `lastAction`, nearest first: from the room beside it and, if that one is
 * slippery, from each room that a slide over it can begin in. It goes by the layout alone, so the rules may still refuse
 * any of them. Gives whether the listing was ended.
 */
export function forEachApproach(maze: Maze, room: number, lastAction: Action, visit: VisitApproach): boolean {
	// A room that steers is fed from every side, so the way back forks there. These forks are still to be followed.
	const forks = [{entered: room, action: lastAction}];
	for (const {entered, action} of forks) {
		const back = opposite(action);
		let from = neighbour(maze, entered, back);
		while (from >= 0 && maze.cells[from] !== Cell.wall) {
			if (visit(from, action)) return true;
			if (!isDirection(action) || !isSlippery(maze, from)) break;
			if (hooks.steers[maze.cells[from]!]) {
				if (from !== room && headingFrom(maze, from, action) === action) {
					for (const direction of directions) forks.push({entered: from, action: direction});
				}
				break;
			}
			const hasGoneRound = from === room && action === lastAction;
			if (hasGoneRound) break;
			from = neighbour(maze, from, back);
		}
	}
	return false;
}
