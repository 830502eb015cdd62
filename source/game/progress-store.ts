import type {Maze} from '../maze/maze.js';
import type {Task} from '../support/task.js';
import type {Game} from './game.js';
import type {SavedGame} from './saved-game.js';

/** In a maze with mud, `steps` and `par` are costs. */
export type Score = {readonly steps: number; readonly par: number | null; readonly assisted: boolean};

/** The best win of a day's puzzle, and whether it was ever won on that very day. */
export type DayScore = Score & {readonly onTheDay: boolean};

/** All that was done with a day's puzzle up to its first win. `steps` and `par` are those of that win, once there is one. */
export type FirstTry = {
	readonly undos: number;
	readonly restarts: number;
	readonly assisted: boolean;
	readonly steps?: number;
	readonly par?: number;
};

/** What a saved game is known by. `day` is the date, if it is a daily puzzle. */
export type GameName = {readonly title: string; readonly day?: string};

/** A game to save, with what the store must know to keep it apart from every other game on its maze. */
export type GameUpdate = {
	readonly game: Game;
	/** The same game as it was resumed, or as this window last saved it. Undefined for one that has never been saved. */
	readonly replaces: SavedGame | undefined;
	/** How many keys and clicks have changed it, which tells effort from a stray key. Infinity for a resumed game. */
	readonly inputs: number;
};

export type Preferences = {
	readonly fog: boolean;
	readonly deadEndWarnings: boolean;
	readonly theme?: string;
	/** The key of the maze won last, or empty once another game has been saved. */
	readonly lastWin?: string;
	/** What was last chosen for a random maze, as words. */
	readonly random?: string;
};

/** What a game needs of the place where progress is kept. */
export type ProgressStore = {
	readonly preferences: Preferences;
	prefer(change: Partial<Preferences>): void;
	storageKeyOf(maze: Maze): Task<string>;
	best(key: string): Score | undefined;
	record(key: string, result: Score): void;
	dayResult(date: string): DayScore | undefined;
	recordDay(date: string, result: DayScore): void;
	firstTry(date: string): FirstTry | undefined;
	saveFirstTry(date: string, firstTry: FirstTry): void;
	/** The best win without help whose moves are known, as a game at its end. */
	runOf(key: string, maze: Maze): Game | undefined;
	saveRun(key: string, game: Game): void;
	/** The unfinished games on a maze, latest first. */
	gamesOf(key: string, maze: Maze): Game[];
	/** Gives whether the game is now stored, and so is what the next save replaces. No other game is touched. */
	saveGame(key: string, name: GameName, update: GameUpdate): boolean;
	/** Removes a game that has been won, as it was last saved. */
	finishGame(key: string, lastSaved: SavedGame | undefined): void;
	/** Why something could not be saved, in a sentence. */
	readonly failure: string | undefined;
	/** Trouble with the store that has not been told yet. */
	takeNotes(): string[];
};
