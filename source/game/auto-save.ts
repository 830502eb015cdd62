import type {Maze} from '../maze/maze.js';
import {finish, type Task} from '../support/task.js';
import type {Game} from './game.js';
import type {GameName, ProgressStore, Score} from './progress-store.js';

/** A stray key or click, however far it runs, is no game to set beside one that was left earlier. */
const ACTS_IN_A_GAME = 3;
const EARLIER_GAMES_KEPT = 4;

/** Keeps one maze's best result and run, and its unfinished games. */
export class AutoSave {
	best: Score | undefined;
	/** The other unfinished games on this maze, latest first. They are on offer until it is won. */
	earlier: Game[] = [];
	/** The best win without help. Replaying a helped one would give the way for nothing. */
	run: Game | undefined;
	private key: string | undefined;
	private unsaved: Game | undefined;
	private isLoaded = false;
	/** How many keys and clicks have changed the game in hand. */
	private acts: number;
	private isInputCounted = false;

	constructor(
		private readonly progress: ProgressStore,
		private readonly maze: Maze,
		private readonly name: GameName,
		/** Whether the game in hand is the one that was saved last. */
		private readonly isContinued: boolean,
	) {
		this.acts = isContinued ? ACTS_IN_A_GAME : 0;
	}

	*load(): Task<void> {
		this.key = yield* this.progress.keyOf(this.maze);
		if (this.isLoaded) return;
		this.isLoaded = true;
		this.best = this.progress.best(this.key);
		this.run = this.progress.runOf(this.key, this.maze);
		this.earlier = this.progress.gamesOf(this.key, this.maze).slice(Number(this.isContinued));
	}

	/** All that changes from one key or click to the next counts as one act. */
	noteInput(): void {
		this.isInputCounted = false;
	}

	noteChange(game: Game): void {
		if (game.history.length === 1) return;
		if (!this.isInputCounted) this.acts++;
		this.isInputCounted = true;
		this.unsaved = game;
	}

	/** Gives the next of the earlier games, and puts the game in hand behind them. */
	swap(game: Game): Game {
		const [next, ...others] = this.earlier;
		this.earlier = this.acts >= ACTS_IN_A_GAME ? [...others, game] : others;
		this.acts = ACTS_IN_A_GAME;
		return next!;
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
		const game = this.unsaved;
		if (game === undefined) return;
		const key = this.knownKey();
		if (game.isWon) this.earlier = [];
		if (this.earlier.length > 0 && this.acts < ACTS_IN_A_GAME) return;
		this.unsaved = undefined;
		const longest = this.earlier.toSorted((a, b) => b.history.length - a.history.length).slice(0, EARLIER_GAMES_KEPT);
		const kept = this.earlier.filter(each => longest.includes(each));
		if (game.isWon) this.progress.forgetGames(key);
		else this.progress.saveGames(key, this.name, game, kept);
		const lastWin = game.isWon ? key : '';
		if (lastWin !== (this.progress.preferences.lastWin ?? '')) this.progress.prefer({lastWin});
	}

	/** A quick player may need the key, and what is saved under it, before `load` has been given the time. */
	private knownKey(): string {
		if (!this.isLoaded) finish(this.load());
		return this.key!;
	}
}
