import type {Maze} from '../maze/maze.js';
import {clamp} from '../support/numbers.js';
import {finish, type Task} from '../support/task.js';
import type {Game} from './game.js';
import type {GameName, ProgressStore, Result} from './progress-store.js';

/** A stray key or two must not cost the game that was left earlier. */
const MOVES_TO_REPLACE = 3;

/** Keeps one maze's best result and run, its unfinished game, and whether help has been had with it. */
export class Keeper {
	best: Result | undefined;
	/** A game left earlier, on offer until this one is properly under way. */
	earlier: Game | undefined;
	/** The best win whose moves are known. A helped one is not kept, as its ghost would give the way for nothing. */
	run: Game | undefined;
	/** Kept apart from any game, so that leaving and starting afresh does not wash it off. */
	isHelped = false;
	private key: string | undefined;
	private unsaved: Game | undefined;

	constructor(
		private readonly progress: ProgressStore,
		private readonly maze: Maze,
		private readonly name: GameName,
		private readonly onWin?: (result: Result) => void,
	) {}

	*load(offersEarlier: boolean): Task<void> {
		this.key = yield* this.progress.keyOf(this.maze);
		this.best = this.progress.best(this.key);
		this.run = this.progress.runOf(this.key, this.maze);
		this.isHelped = this.progress.isHelped(this.key);
		if (offersEarlier && this.unsaved === undefined) this.earlier = this.progress.gameOf(this.key, this.maze);
	}

	noteChange(game: Game): void {
		const movesMade = game.history.length - 1;
		const rival = game === this.earlier || game.isWon ? undefined : this.earlier;
		if (movesMade < clamp(rival?.steps ?? 1, 1, MOVES_TO_REPLACE)) return;
		this.earlier = undefined;
		this.unsaved = game;
	}

	setHelped(isHelped: boolean): void {
		this.isHelped = isHelped;
		this.progress.setHelped(this.knownKey(), isHelped);
	}

	noteWin(game: Game, par: number | undefined): void {
		const {progress} = this;
		const key = this.knownKey();
		const {attempt} = game.now;
		// A quick win may come before `load` is done, and another window may have had help.
		attempt.isAssisted ||= progress.isHelped(key);
		const result = {steps: game.cost, par: par ?? null, assisted: attempt.isAssisted};
		progress.record(key, result);
		this.best = progress.best(key);
		this.run = progress.runOf(key, this.maze);
		if (!result.assisted && game.cost < (this.run?.cost ?? Infinity)) {
			progress.saveRun(key, game);
			// Read back as a copy, since the game in hand may be undone or restarted.
			this.run = progress.runOf(key, this.maze);
		}
		this.setHelped(false);
		this.onWin?.(result);
		this.save();
	}

	save(): void {
		const game = this.unsaved;
		if (game === undefined) return;
		this.unsaved = undefined;
		if (game.isWon) this.progress.forgetGame(this.knownKey());
		else this.progress.saveGame(this.knownKey(), this.name, game);
		const lastWin = game.isWon ? this.knownKey() : '';
		if (lastWin !== (this.progress.preferences.lastWin ?? '')) this.progress.prefer({lastWin});
	}

	private knownKey(): string {
		return (this.key ??= finish(this.progress.keyOf(this.maze)));
	}
}
