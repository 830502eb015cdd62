import {Game as InnerGame} from '../game/game.js';
import {rulesOf} from '../maze/maze-rules.js';
import {contains, placeOf, roomAt, type Maze as InnerMaze, type Place} from '../maze/maze.js';
import {actionNames, type Action, type ActionName, type Move as InnerMove} from '../maze/moves.js';
import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {fullPlace, inner, type Maze, type PlaceInput} from './maze.js';

export type Direction = ActionName;

/** `pad` is the linked pad to step off, where that is not the room stood in. */
export type Move = {readonly direction: Direction; readonly pad?: PlaceInput};

export type MoveResult = {readonly ok: true} | {readonly ok: false; readonly reason: string};

export type Game = {
	readonly position: Place;
	readonly steps: number;
	/** Of the moves made. Without mud, that is the steps. */
	readonly cost: number;
	readonly solved: boolean;
	/** A refused move changes nothing. */
	move(move: Move | Direction): MoveResult;
	legalMoves(): Move[];
	/** Each gives false if there was nothing to do. */
	undo(): boolean;
	redo(): boolean;
};

export function publicMove(maze: InnerMaze, {action, pad}: InnerMove): Move {
	return {direction: actionNames[action], ...(pad !== undefined && {pad: placeOf(maze, pad)})};
}

function innerMove(maze: InnerMaze, {direction, pad}: Move): InnerMove {
	const action = actionNames.indexOf(direction) as Action | -1;
	if (action === -1) throw new MazeError(`unknown direction "${direction}"; expected ${listed(actionNames, 'or')}`);
	return {action, pad: pad && (contains(maze, fullPlace(pad)) ? roomAt(maze, fullPlace(pad)) : -1)};
}

/** A game at the maze's start. */
export function startGame(given: Maze): Game {
	const maze = inner(given);
	const game = new InnerGame(rulesOf(maze));
	return {
		get position() {
			return placeOf(maze, game.position.room);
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
			const move = innerMove(maze, typeof wanted === 'string' ? {direction: wanted} : wanted);
			if (game.isWon) return {ok: false, reason: 'the maze is already solved'};
			const refusal = game.play(move);
			return refusal ? {ok: false, reason: refusal.words} : {ok: true};
		},
		legalMoves: () =>
			game.isWon ? [] : Array.from(game.rules.legalMoves(game.position), ({move}) => publicMove(maze, move)),
		undo: () => game.undo(),
		redo: () => game.redo(),
	};
}
