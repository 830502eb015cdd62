import type {Rules} from '../maze/maze-rules.js';
import {placeOf, roomAt, roomName, type Maze} from '../maze/maze.js';
import type {Move} from '../maze/moves.js';
import {Game} from './game.js';

/**
 * Plays a game's moves again on a maze that has changed, for as long as they lead to the same places.
 * It stops short of a goal, since a change to the file should win nothing.
 */
export function carriedOver(old: Game, rules: Rules): Game {
	const oldMaze = old.rules.maze;
	let game = Game.start(rules);
	for (const made of old.moves) {
		const outcome = game.tryMove(movedTo(rules.maze, oldMaze, made.move));
		if (outcome.kind === 'refused' || rules.isGoal(outcome.to.room)) break;
		if (roomName(rules.maze, outcome.to.room) !== roomName(oldMaze, made.to.room)) break;
		game = game.after(outcome);
	}
	return old.isAssisted ? game.withHelp() : game;
}

/** A pad has another number in a maze of another size. */
function movedTo(maze: Maze, oldMaze: Maze, move: Move): Move {
	if (move.pad === undefined) return move;
	return {...move, pad: roomAt(maze, placeOf(oldMaze, move.pad))};
}
