import type {Maze} from '../maze/maze.js';
import {finish, type Task} from '../support/task.js';
import type {Game} from './game.js';
import type {GameName, ProgressStore, Score} from './progress-store.js';
import {saveGame, type SavedGame} from './saved-game.js';

/** Keeps one maze's best result and run, and its unfinished games. */
export class AutoSave {
	best: Score | undefined;
	/** The other unfinished games on this maze, latest first. */
	earlier: Game[] = [];
	/** The best win without help. Replaying a helped one would give the way for nothing. */
	run: Game | undefined;
	private key: string | undefined;
	/** The game in hand, once it has been changed in this window. */
	private changed: Game | undefined;
	private lastSaved: SavedGame | undefined;
	private isLoaded = false;
	/** How many keys and clicks have changed the game in hand. */
	private inputs = 0;
	private isInputCounted = false;

	constructor(
		private readonly progress: ProgressStore,
		private readonly maze: Maze,
		private readonly name: GameName,
		/** Whether the game in hand is the one that was saved last. */
		isContinued: boolean,
	) {
		if (!isContinued) return;
		finish(this.load());
		const continued = this.earlier.find(game => game.steps > 0) ?? this.earlier[0];
		if (continued) this.resume(continued);
	}

	*load(): Task<void> {
		this.key = yield* this.progress.keyOf(this.maze);
		if (this.isLoaded) return;
		this.isLoaded = true;
		this.best = this.progress.best(this.key);
		this.run = this.progress.runOf(this.key, this.maze);
		this.earlier = this.progress.gamesOf(this.key, this.maze);
	}

	/** All that changes from one key or click to the next counts as one input. */
	noteInput(): void {
		this.isInputCounted = false;
	}

	noteChange(game: Game): void {
		if (game.history.length === 1) return;
		if (!this.isInputCounted) this.inputs += 1;
		this.isInputCounted = true;
		this.changed = game;
	}

	/** Gives the next of the earlier games, and puts the game in hand behind them. */
	swap(game: Game): Game {
		const next = this.earlier[0]!;
		this.save();
		if (this.lastSaved) this.earlier = [...this.earlier, game];
		this.resume(next);
		return next;
	}

	noteWin(game: Game, par: number | undefined): Score {
		const {progress} = this;
		const key = this.knownKey();
		const result = {steps: game.cost, par: par ?? null, assisted: game.now.attempt.isAssisted};
		progress.record(key, result);
		this.best = progress.best(key);
		this.run = progress.runOf(key, this.maze);
		if (!result.assisted && game.cost < (this.run?.cost ?? Infinity)) {
			progress.saveRun(key, game);
			// Read back as a copy, since the game in hand may be undone or restarted.
			this.run = progress.runOf(key, this.maze);
		}
		this.save();
		return result;
	}

	save(): void {
		const {changed: game, progress, lastSaved, inputs} = this;
		if (game === undefined) return;
		const key = this.knownKey();
		if (game.isWon) {
			progress.finishGame(key, lastSaved);
			this.changed = undefined;
			this.lastSaved = undefined;
		} else if (progress.saveGame(key, this.name, {game, replaces: lastSaved, inputs})) {
			this.lastSaved = saveGame(game);
		}
	}

	private resume(game: Game): void {
		this.earlier = this.earlier.filter(each => each !== game);
		this.lastSaved = saveGame(game);
		this.inputs = Infinity;
	}

	/** A quick player may need the key, and what is saved under it, before `load` has been given the time. */
	private knownKey(): string {
		if (!this.isLoaded) finish(this.load());
		return this.key!;
	}
}
