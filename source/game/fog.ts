import {Cell} from '../maze/cells.js';
import {neighbour, neighbourWithin, type Maze} from '../maze/maze.js';
import {Action, directions} from '../maze/moves.js';

/** How many rooms one sees down a straight corridor. */
const SIGHT = 12;

/** Which rooms of a maze have been seen. All others are hidden. */
export class Fog {
	private readonly seen: Uint8Array;

	constructor(private readonly maze: Maze) {
		this.seen = new Uint8Array(maze.cells.length);
	}

	hides(room: number): boolean {
		return this.seen[room] === 0;
	}

	/** Sees along each straight line up to a wall, and what stands beside those lines. */
	lookFrom(origin: number): void {
		const {maze} = this;
		for (const direction of directions) {
			let room = origin;
			for (let distance = 0; distance < SIGHT; distance++) {
				if (room < 0 || maze.cells[room] === Cell.wall) break;
				this.revealAround(room);
				room = neighbour(maze, room, direction);
			}
		}
	}

	/** Reveals the three by three rooms round one. They do not wrap, since a wall on the edge hides the far side. */
	private revealAround(room: number): void {
		for (const middle of this.withNeighbours(room, Action.up, Action.down)) {
			for (const each of this.withNeighbours(middle, Action.left, Action.right)) this.seen[each] = 1;
		}
	}

	private withNeighbours(room: number, side: Action, otherSide: Action): number[] {
		const rooms = [neighbourWithin(this.maze, room, side), room, neighbourWithin(this.maze, room, otherSide)];
		return rooms.filter(each => each >= 0);
	}
}
