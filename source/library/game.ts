import {Game as InternalGame} from '../game/game.js';
import {rulesOf} from '../maze/maze-rules.js';
import {placeOf} from '../maze/maze.js';
import {internalMaze, internalMove, publicMove} from './internal.js';
import type {Direction, Maze, Move, Place} from './types.js';

/** What came of trying a move. */
export type MoveResult =
	| {
			/** The move was made. */
			readonly ok: true;
	  }
	| {
			/** The move was refused, and nothing has changed. */
			readonly ok: false;
			/** Why, for a person to read. */
			readonly reason: string;
	  };

/** A game in progress. Its fields change as moves are made and undone. */
export type Game = {
	/** The room stood in. */
	readonly position: Place;
	/** How many moves have been made, less those undone. */
	readonly steps: number;
	/** What those moves cost. Without mud, that is the steps. */
	readonly cost: number;
	/** Whether a goal has been reached. Every move is then refused, until one is undone. */
	readonly solved: boolean;
	/**
	 * Makes a move, if the rules allow it.
	 *
	 * @param move - A direction, or `{direction, pad}` to step off another teleport pad.
	 * @returns Whether it was made and, if not, why.
	 * @throws `MazeError` if there is no such direction.
	 */
	move(move: Move | Direction): MoveResult;
	/** Every move that `move` would accept now. */
	legalMoves(): Move[];
	/** Takes back the last move. Gives false if there was none. */
	undo(): boolean;
	/** Makes again the move last undone. Gives false if there was none. */
	redo(): boolean;
};

/**
 * Starts a game, to be played one move at a time.
 *
 * @param maze - A maze from `parseMaze`. Any number of games may share it.
 * @returns A game at the maze's start.
 * @throws `TypeError` if the maze is not from `parseMaze`.
 *
 * @example
 * ```js
 * import {parseMaze, startGame} from 'amaze-tui';
 *
 * // 1 row and 4 columns: the start and the goal, between two walls.
 * const game = startGame(parseMaze('1 4 #SG#'));
 * console.log(game.move('left'));
 * //=> { ok: false, reason: 'wall: cannot go that way' }
 * game.move('right');
 * console.log(game.solved, game.steps);
 * //=> true 1
 * ```
 */
export function startGame(maze: Maze): Game {
	const internal = internalMaze(maze);
	let game = InternalGame.start(rulesOf(internal));
	return {
		get position() {
			return placeOf(internal, game.position.room);
		},
		get steps() {
			return game.steps;
		},
		get cost() {
			return game.cost;
		},
		get solved() {
			return game.isWon;
		},
		move(wanted) {
			const move = internalMove(internal, typeof wanted === 'string' ? {direction: wanted} : wanted);
			if (game.isWon) return {ok: false, reason: 'the maze is already solved'};
			const outcome = game.tryMove(move);
			if (outcome.kind === 'refused') return {ok: false, reason: outcome.refusal.words};
			game = game.after(outcome);
			return {ok: true};
		},
		legalMoves: () =>
			game.isWon ? [] : Array.from(game.rules.legalMoves(game.position), ({move}) => publicMove(internal, move)),
		undo() {
			if (!game.canUndo) return false;
			game = game.undo();
			return true;
		},
		redo() {
			if (!game.canRedo) return false;
			game = game.redo();
			return true;
		},
	};
}
