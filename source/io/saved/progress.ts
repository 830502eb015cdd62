import {createHash} from 'node:crypto';
import type {Game} from '../../game/game.js';
import type {
	DayScore,
	FirstTry,
	GameName,
	GameUpdate,
	Preferences,
	ProgressStore,
	Score,
} from '../../game/progress-store.js';
import {saveRoute, type SavedGame} from '../../game/saved-game.js';
import type {Maze} from '../../maze/maze.js';
import type {Task} from '../../support/task.js';
import {gamesIn} from './game-fields.js';
import {isCount, StateFiles, type Fields} from './state-files.js';
import {UnfinishedGames, type UnfinishedGame} from './unfinished-games.js';

const KEY_LENGTH = 24;
/** How many rooms are hashed between pauses. */
const HASH_SLICE = 1 << 20;
const PREFERENCES_FILE = 'preferences.json';

const defaultPreferences: Preferences = {fog: false, deadEndWarnings: true};
const preferenceTypes: Record<keyof Preferences, 'boolean' | 'string'> = {
	fog: 'boolean',
	deadEndWarnings: 'boolean',
	theme: 'string',
	lastWin: 'string',
	random: 'string',
};

/** Names a maze by all that decides how it plays, so a renamed or retitled file keeps its results. Must not change. */
export function* mazeKey({rows, cols, floors, cells, start, extraGoals = [], wrap, wait, routes}: Maze): Task<string> {
	const sortedRoutes = [...routes].toSorted(([a], [b]) => a - b);
	const hash = createHash('sha256');
	hash.update(JSON.stringify([rows, cols, floors, start, extraGoals, wrap, wait, sortedRoutes]));
	for (let first = 0; first < cells.length; first += HASH_SLICE) {
		if (first > 0) yield first;
		hash.update(cells.subarray(first, first + HASH_SLICE));
	}
	return hash.digest('hex').slice(0, KEY_LENGTH);
}

/** Best results and runs, preferences and unfinished games. docs/progress.md describes the files. */
export class Progress implements ProgressStore {
	readonly storageKeyOf = mazeKey;
	readonly files: StateFiles;
	private readonly games: UnfinishedGames;
	private cachedPreferences: Preferences | undefined;

	constructor(folder: string | undefined) {
		this.files = new StateFiles(folder);
		this.games = new UnfinishedGames(this.files);
	}

	get preferences(): Preferences {
		this.cachedPreferences ??= {...defaultPreferences, ...this.storedPreferences()};
		return this.cachedPreferences;
	}

	prefer(change: Partial<Preferences>): void {
		this.cachedPreferences = {...this.preferences, ...change};
		this.files.write(PREFERENCES_FILE, {...this.storedPreferences(), ...change});
	}

	get failure(): string | undefined {
		return this.files.failure;
	}

	takeNotes(): string[] {
		return this.files.takeNotes();
	}

	/** The best unassisted result, or failing that the best assisted one. */
	best(key: string): Score | undefined {
		const scores = this.results(key).map(({score}) => score);
		return scores.toSorted(bestFirst)[0];
	}

	/** The same for a maze whose key is not known yet. */
	*bestOn(maze: Maze): Task<Score | undefined> {
		return this.best(yield* mazeKey(maze));
	}

	/**
	 * Each result is a file of its own, and goes only once a better one is safely written. So two windows need no lock,
	 * and there is no moment at which a kill could lose the best.
	 */
	record(key: string, score: Score): void {
		const rivals = this.results(key).filter(result => result.score.assisted === score.assisted);
		if (rivals.some(rival => rival.score.steps < score.steps)) return;
		const suffix = score.assisted ? '-assisted' : '';
		const isWritten = this.files.write(`results/${key}/${score.steps}${suffix}.json`, score);
		if (!isWritten) return;
		for (const rival of rivals) {
			if (rival.score.steps > score.steps) this.files.remove(rival.name);
		}
	}

	firstTry(date: string): FirstTry | undefined {
		return this.files.read(`tries/${date}.json`, firstTryIn);
	}

	saveFirstTry(date: string, firstTry: FirstTry): void {
		this.files.write(`tries/${date}.json`, firstTry);
	}

	runOf(key: string, maze: Maze): Game | undefined {
		return this.files.read(`runs/${key}.json`, fields => gamesIn(fields, maze)?.[0]);
	}

	saveRun(key: string, game: Game): void {
		this.files.write(`runs/${key}.json`, saveRoute(game));
	}

	dayResult(date: string): DayScore | undefined {
		return this.files.read(`days/${date}.json`, dayScoreIn);
	}

	recordDay(date: string, score: DayScore): void {
		const old = this.dayResult(date);
		const best = old && bestFirst(old, score) < 0 ? old : score;
		const onTheDay = score.onTheDay || old?.onTheDay === true;
		this.files.write(`days/${date}.json`, {...best, onTheDay});
	}

	gamesOf(key: string, maze: Maze): Game[] {
		return this.games.onMaze(key, maze);
	}

	/** The game for home to offer. */
	latestGame(): UnfinishedGame | undefined {
		return this.games.latest();
	}

	saveGame(key: string, name: GameName, update: GameUpdate): boolean {
		const isSaved = this.games.save(key, name, update);
		if (isSaved) this.setLastWin('');
		return isSaved;
	}

	finishGame(key: string, lastSaved: SavedGame | undefined): void {
		this.games.finish(key, lastSaved);
		this.setLastWin(key);
	}

	private setLastWin(lastWin: string): void {
		// Another window may have changed the file since this one read it.
		const known = [this.preferences.lastWin ?? '', this.storedPreferences()?.lastWin ?? ''];
		if (known.some(each => each !== lastWin)) this.prefer({lastWin});
	}

	private results(key: string): Array<{name: string; score: Score}> {
		return this.files.list(`results/${key}`).flatMap(name => {
			const score = this.files.read(name, scoreIn);
			return score ? [{name, score}] : [];
		});
	}

	private storedPreferences(): Fields | undefined {
		return this.files.read(PREFERENCES_FILE, preferencesIn);
	}
}

/** Help never beats doing without. */
function bestFirst(a: Score, b: Score): number {
	if (a.assisted === b.assisted) return a.steps - b.steps;
	return a.assisted ? 1 : -1;
}

// Each of these reads the fields of a file, and gives undefined if they make no sense.

function scoreIn({steps, par, assisted}: Fields): Score | undefined {
	const isSound = isCount(steps) && (par === null || isCount(par)) && typeof assisted === 'boolean';
	return isSound ? {steps, par, assisted} : undefined;
}

function dayScoreIn(fields: Fields): DayScore | undefined {
	const score = scoreIn(fields);
	return score && {...score, onTheDay: fields.onTheDay === true};
}

function firstTryIn({undos, restarts, assisted, steps, par}: Fields): FirstTry | undefined {
	if (!isCount(undos) || !isCount(restarts)) return undefined;
	return {
		undos,
		restarts,
		assisted: assisted === true,
		steps: isCount(steps) ? steps : undefined,
		par: isCount(par) ? par : undefined,
	};
}

function preferencesIn(fields: Fields): Fields | undefined {
	const preferences: Record<string, unknown> = {};
	for (const [name, type] of Object.entries(preferenceTypes)) {
		if (fields[name] === undefined) continue;
		if (typeof fields[name] !== type) return undefined;
		preferences[name] = fields[name];
	}
	return preferences;
}
