// A game as it is stored: just its moves, which are played again to bring it back.
import type {Rules} from '../maze/maze-rules.js';
import type {Action, Move} from '../maze/moves.js';
import {Game} from './game.js';

export type SavedGame = {
	/** The whole history, redo included: `UDLR`, `+` `-` for floors, `.` to wait, `!` to restart, `(N)` for a pad. */
	readonly moves: string;
	/** How many of those moves are made; the rest can be redone. */
	readonly cursor: number;
	/** For each attempt in order, whether a hint or a solver was used. */
	readonly assisted: readonly boolean[];
};

/** One for each action, in their order. */
const LETTERS = 'UDLR+-.';
const RESTART = '!';
/** A letter, perhaps with a pad's room in brackets before it. */
const writtenMove = /(?:\((\d+)\))?(.)/gs;

function textOf({action, pad}: Move): string {
	return pad === undefined ? LETTERS[action]! : `(${pad})${LETTERS[action]}`;
}

export function saveGame(game: Game): SavedGame {
	const moves = game.history.slice(1).map(({made}) => (made ? textOf(made.move) : RESTART));
	return {moves: moves.join(''), cursor: game.now.index, assisted: game.assistedAttempts};
}

/** Only the moves that lead from the start to where the game stands. */
export function saveRoute(game: Game): SavedGame {
	const moves = game.moves.map(made => textOf(made.move));
	return {moves: moves.join(''), cursor: game.steps, assisted: [game.isAssisted]};
}

export function isSameGame(first: SavedGame, second: SavedGame): boolean {
	return first.moves === second.moves && first.cursor === second.cursor;
}

/** The game after one written move, or undefined if it cannot be made. */
function afterWritten(game: Game, letter: string, pad: string | undefined): Game | undefined {
	if (letter === RESTART) return game.canRestart ? game.restart() : undefined;
	if (!LETTERS.includes(letter)) return undefined;
	const action = LETTERS.indexOf(letter) as Action;
	const outcome = game.tryMove(pad === undefined ? {action} : {action, pad: Number(pad)});
	return outcome.kind === 'made' ? game.after(outcome) : undefined;
}

/** Plays a saved game again. Undefined if it does not fit the maze. */
export function restoreGame(rules: Rules, {moves, cursor, assisted}: SavedGame): Game | undefined {
	function withSavedHelp(game: Game): Game {
		return assisted[game.now.attempt] && !game.isAssisted ? game.withHelp() : game;
	}

	let game = withSavedHelp(Game.start(rules));
	for (const [, pad, letter] of moves.matchAll(writtenMove)) {
		const next = afterWritten(game, letter!, pad);
		if (next === undefined) return undefined;
		game = withSavedHelp(next);
	}
	if (cursor < 0 || cursor > game.now.index) return undefined;
	return game.undo(game.now.index - cursor);
}
