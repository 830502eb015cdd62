import {Cell} from '../maze/cells.js';
import {neighbour, neighbourWithin, type Maze} from '../maze/maze.js';
import {Action, directions} from '../maze/moves.js';
import type {Game} from './game.js';

/** How far one sees down a straight corridor. */
const SIGHT = 12;

/** The rooms a player has seen. Undo does not make them forget. */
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
			for (let distance = 0; distance < SIGHT && room >= 0 && maze.cells[room] !== Cell.wall; distance++) {
				this.revealAround(room);
				room = neighbour(maze, room, direction);
			}
		}
	}

	/** Sees all that the move to a moment of a game showed. */
	follow(game: Game, cursor = game.cursor): void {
		for (const room of game.slideInto(cursor)) this.lookFrom(room);
		this.lookFrom(game.history[cursor]!.position.room);
	}

	private revealAround(room: number): void {
		const {maze} = this;
		// A wall on the edge hides the far side, but an open room there shows where it leads.
		for (const row of [neighbourWithin(maze, room, Action.up), room, neighbourWithin(maze, room, Action.down)]) {
			if (row < 0) continue;
			for (const each of [neighbourWithin(maze, row, Action.left), row, neighbourWithin(maze, row, Action.right)]) {
				if (each >= 0) this.seen[each] = 1;
			}
		}
	}
}

/** All that has been seen in a game so far. */
export function fogOf(game: Game): Fog {
	const {rules, history, chosenPad} = game;
	const fog = new Fog(rules.maze);
	for (const cursor of history.keys()) fog.follow(game, cursor);
	if (chosenPad !== undefined) fog.lookFrom(chosenPad);
	return fog;
}
