import {neighbour, type Maze} from './maze.js';
import {Action, opposite, type Stride} from './moves.js';
import {hooks} from './rooms.js';

/** A long run is remembered at every so many rooms, so that no slide looks at many more than this. */
const POST_SPACING = 64;

/** Whether a move that enters a room slides on. A room of -1, past an edge, does not. */
export const isSlippery = ({cells}: Maze, room: number): boolean =>
	room >= 0 && hooks.slides[cells[room]!] !== undefined;

/** The runs of ice on which nothing can stop a slide. */
export class IceRuns {
	private readonly ends = new Map<number, number>();

	constructor(
		private readonly maze: Maze,
		private readonly isVisited: (room: number) => boolean,
	) {}

	/** From a room of ice, the last room before one that is not ice or that an actor visits; -1 if there is none. */
	endFrom(first: number, action: Action): number {
		const {maze, isVisited, ends} = this;
		let posts: number[] | undefined;
		let room = first;
		for (let count = 1; room >= 0; count++) {
			const next = neighbour(maze, room, action);
			if (!isSlippery(maze, next) || isVisited(next)) break;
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

/** The room that was stepped off by a move from `from` that ended in `to`. */
export function steppedOff(maze: Maze, from: number, action: Action, to: number): number {
	let room = neighbour(maze, to, opposite(action));
	while (room !== from && room !== to && isSlippery(maze, room)) room = neighbour(maze, room, opposite(action));
	return room;
}

/** The rooms that a move slides over, in order. */
export function roomsSlidOver(maze: Maze, {off, action, to}: Stride): number[] {
	const rooms: number[] = [];
	for (let room = neighbour(maze, off, action); room !== to; room = neighbour(maze, room, action)) rooms.push(room);
	return rooms;
}
