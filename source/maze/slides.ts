import {neighbour, type Maze} from './maze.js';
import {Action, isDirection, opposite} from './moves.js';
import {Cell} from './rooms.js';
import type {Critters} from './rules/critters.js';

/** A long run is remembered at every so many rooms, so that no slide looks at many more than this. */
const POST_SPACING = 64;

/** The runs of ice on which nothing can stop a slide. */
export class IceRuns {
	private readonly ends = new Map<number, number>();

	constructor(
		private readonly maze: Maze,
		private readonly critters: Critters,
	) {}

	/** From a room of ice, the last room before one that is not ice or that a critter visits; -1 if there is none. */
	endFrom(first: number, action: Action): number {
		const {maze, critters, ends} = this;
		let posts: number[] | undefined;
		let room = first;
		for (let count = 1; room >= 0; count++) {
			const next = neighbour(maze, room, action);
			if (maze.cells[next] !== Cell.ice || critters.visits(next)) break;
			room = next === first ? -1 : next;
			if (count < POST_SPACING || (action < Action.left ? Math.floor(next / maze.cols) : next) % POST_SPACING > 0)
				continue;
			const known = ends.get(4 * next + action);
			if (known === undefined) (posts ??= []).push(4 * next + action);
			else room = known;
		}
		for (const post of posts ?? []) ends.set(post, room);
		return room;
	}
}

/** A move as it is seen: it steps off `off`, which may be a far pad, and ends in `to`, which on ice may be far too. */
export type Stride = {readonly off: number; readonly action: Action; readonly to: number};

/** The room that was stepped off by a move from `from` that ended in `to`. */
export function steppedOff(maze: Maze, from: number, action: Action, to: number): number {
	let room = neighbour(maze, to, opposite(action));
	while (room !== from && room !== to && maze.cells[room] === Cell.ice) room = neighbour(maze, room, opposite(action));
	return room;
}

/** The rooms that a move slides over, in order. */
export function roomsSlidOver(maze: Maze, {off, action, to}: Stride): number[] {
	const rooms: number[] = [];
	for (let room = neighbour(maze, off, action); room !== to; room = neighbour(maze, room, action)) rooms.push(room);
	return rooms;
}

/** Whether a move goes over an edge of the grid anywhere along its length. */
export const wrapsOver = ({off, action, to}: Stride): boolean =>
	isDirection(action) && (action === Action.up || action === Action.left ? to >= off : to <= off);
