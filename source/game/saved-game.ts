import type {Rules} from '../maze/maze-rules.js';
import type {Action} from '../maze/moves.js';
import {Game, type Moment} from './game.js';

export type SavedGame = {
	/** The whole history, redo included: `UDLR`, `+` `-` for floors, `.` to wait, `!` to restart, `(N)` for a pad. */
	readonly moves: string;
	/** How many of those moves are made; the rest can be redone. */
	readonly cursor: number;
	/** For each attempt in order, whether a hint or a solver was used. */
	readonly assisted: readonly boolean[];
};

const LETTERS = 'UDLR+-.';

export const saveGame = ({history, cursor}: Game): SavedGame => saved(history, cursor);

/** Only the moves that lead from the start to where the game stands. */
export const saveTrail = ({trail, steps}: Game): SavedGame => saved(trail, steps);

function saved(history: readonly Moment[], cursor: number): SavedGame {
	const moves = history
		.slice(1)
		.map(({move}) => (move ? `${move.pad === undefined ? '' : `(${move.pad})`}${LETTERS[move.action]}` : '!'));
	const assisted = history.filter(({move}) => move === undefined).map(({attempt}) => attempt.isAssisted);
	return {moves: moves.join(''), cursor, assisted};
}

/** Plays a saved game again. Undefined if it does not fit the maze. */
export function restoreGame(rules: Rules, {moves, cursor, assisted}: SavedGame): Game | undefined {
	const game = new Game(rules);
	let attempts = 0;
	const noteHelp = (): void => void (game.now.attempt.isAssisted = assisted[attempts++] ?? false);
	noteHelp();
	for (const [, pad, letter] of moves.matchAll(/(?:\((\d+)\))?(.)/gs)) {
		const action = LETTERS.indexOf(letter!) as Action | -1;
		if (letter === '!' && game.restart()) noteHelp();
		else if (action === -1 || game.play(pad ? {action, pad: Number(pad)} : {action})) return undefined;
	}

	return game.goTo(cursor) ? game : undefined;
}
