import {createHash} from 'node:crypto';
import {readMaze} from '../../formats/read.js';
import {writeMaze} from '../../formats/write.js';
import {isDate} from '../../game/daily.js';
import type {Game} from '../../game/game.js';
import type {DayScore, FirstTry, GameName, Preferences, ProgressStore, Score} from '../../game/progress-store.js';
import {restoreGame, saveGame, saveTrail, type SavedGame} from '../../game/saved-game.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import type {Task} from '../../support/task.js';
import {StateFiles, type Fields} from './state-files.js';

const GAMES_KEPT = 50;
/** A saved game holds its maze up to this size, so that it resumes even if the file has gone. */
const LARGEST_KEPT_MAZE = 1_100_000;
const HASH_SLICE = 1 << 20;

export type UnfinishedGame = GameName & {readonly key: string; readonly game: Game};

const defaultPreferences: Preferences = {fog: false, deadEndWarnings: true};
const preferenceTypes = new Map(
	Object.entries({fog: 'boolean', deadEndWarnings: 'boolean', theme: 'string', lastWin: 'string', random: 'string'}),
);

/** Names a maze by all that decides how it plays, so a renamed or retitled file keeps its results. Must not change. */
export function* mazeKey({rows, cols, floors, cells, start, extraGoals = [], wrap, wait, routes}: Maze): Task<string> {
	const sortedRoutes = [...routes].toSorted(([a], [b]) => a - b);
	const hash = createHash('sha256').update(
		JSON.stringify([rows, cols, floors, start, extraGoals, wrap, wait, sortedRoutes]),
	);
	for (let first = 0; first < cells.length; first += HASH_SLICE) {
		if (first > 0) yield first;
		hash.update(cells.subarray(first, first + HASH_SLICE));
	}
	return hash.digest('hex').slice(0, 24);
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function asResult({steps, par, assisted}: Fields): Score | undefined {
	return isCount(steps) && (par === null || isCount(par)) && typeof assisted === 'boolean'
		? {steps, par, assisted}
		: undefined;
}

/** Help never beats doing without. */
const byMerit = (a: Score, b: Score): number => Number(a.assisted) - Number(b.assisted) || a.steps - b.steps;

function asSavedGame({moves, cursor, assisted}: Fields): SavedGame | undefined {
	const isSound = typeof moves === 'string' && isCount(cursor) && Array.isArray(assisted);
	return isSound ? {moves, cursor, assisted: assisted.map(Boolean)} : undefined;
}

function gameIn(fields: Fields, maze: Maze): Game | undefined {
	const saved = asSavedGame(fields);
	return saved && restoreGame(rulesOf(maze), saved);
}

/** Undefined where a maze cannot be turned into text, or text into a game. */
function unlessBad<Value>(make: () => Value): Value | undefined {
	try {
		return make();
	} catch (error) {
		if (error instanceof MazeError) return undefined;
		throw error;
	}
}

/** Best results and runs, preferences and unfinished games. docs/progress.md describes the files. */
export class Progress implements ProgressStore {
	readonly keyOf = mazeKey;
	readonly files: StateFiles;
	private cachedPreferences: Preferences | undefined;

	constructor(folder: string | undefined) {
		this.files = new StateFiles(folder);
	}

	get preferences(): Preferences {
		return (this.cachedPreferences ??= {...defaultPreferences, ...this.storedPreferences()});
	}

	prefer(change: Partial<Preferences>): void {
		this.cachedPreferences = {...this.preferences, ...change};
		this.files.write('preferences.json', {...this.storedPreferences(), ...change});
	}

	get failure(): string | undefined {
		return this.files.failure;
	}

	takeNotes(): string[] {
		return this.files.takeNotes();
	}

	/** The best unassisted result, or failing that the best assisted one. */
	best(key: string): Score | undefined {
		const results = this.results(key).map(({result}) => result);
		return results.toSorted(byMerit)[0];
	}

	/**
	 * Each result is a file of its own, and goes only once a better one is safely written. So two windows need no lock,
	 * and there is no moment at which a kill could lose the best.
	 */
	record(key: string, result: Score): void {
		const alike = this.results(key).filter(each => each.result.assisted === result.assisted);
		if (alike.some(each => each.result.steps < result.steps)) return;
		if (!this.files.write(`results/${key}/${result.steps}${result.assisted ? '-assisted' : ''}.json`, result)) return;
		for (const each of alike) if (each.result.steps > result.steps) this.files.remove(each.name);
	}

	firstTry(date: string): FirstTry | undefined {
		return this.files.read(`tries/${date}.json`, ({undos, restarts, assisted, steps, par}) =>
			isCount(undos) && isCount(restarts)
				? {undos, restarts, assisted: assisted === true, ...(isCount(steps) && {steps}), ...(isCount(par) && {par})}
				: undefined,
		);
	}

	saveFirstTry(date: string, firstTry: FirstTry): void {
		this.files.write(`tries/${date}.json`, firstTry);
	}

	runOf(key: string, maze: Maze): Game | undefined {
		return this.files.read(`runs/${key}.json`, fields => gameIn(fields, maze));
	}

	saveRun(key: string, game: Game): void {
		this.files.write(`runs/${key}.json`, saveTrail(game));
	}

	dayResult(date: string): DayScore | undefined {
		return this.files.read(`days/${date}.json`, fields => {
			const result = asResult(fields);
			return result && {...result, onTheDay: fields.onTheDay === true};
		});
	}

	recordDay(date: string, result: DayScore): void {
		const old = this.dayResult(date);
		const best = old && byMerit(old, result) < 0 ? old : result;
		this.files.write(`days/${date}.json`, {...best, onTheDay: result.onTheDay || old?.onTheDay === true});
	}

	saveGames(key: string, {title, day}: GameName, game: Game, earlier: readonly Game[]): void {
		const {maze} = game.rules;
		const text = maze.cells.length <= LARGEST_KEPT_MAZE ? unlessBad(() => writeMaze(maze)) : undefined;
		this.files.write(`games/${key}.json`, {title, day, ...saveGame(game), earlier: earlier.map(saveGame), maze: text});
		for (const name of this.files.listNewestFirst('games').slice(GAMES_KEPT)) this.files.remove(name);
	}

	forgetGames(key: string): void {
		this.files.remove(`games/${key}.json`);
	}

	gamesOf(key: string, maze: Maze): Game[] {
		const games = this.files.read(`games/${key}.json`, fields => {
			const earlier: unknown[] = Array.isArray(fields.earlier) ? fields.earlier : [];
			const [latest, ...others] = [fields, ...earlier].map(each => gameIn(Object(each) as Fields, maze));
			return latest && [latest, ...others.filter(game => game !== undefined)];
		});
		return games ?? [];
	}

	/** The game that was left most recently, of those that hold their own maze. */
	latestGame(): UnfinishedGame | undefined {
		for (const name of this.files.listNewestFirst('games')) {
			const found = this.files.read(name, fields => {
				const {maze, title} = fields;
				const day = isDate(fields.day) ? fields.day : undefined;
				const saved = asSavedGame(fields);
				if (saved === undefined || typeof title !== 'string') return undefined;
				if (typeof maze !== 'string') return 'without its maze';
				const game = unlessBad(() => restoreGame(rulesOf(readMaze(maze, {format: 'native'}).maze), saved));
				return game && {key: name.slice('games/'.length, -'.json'.length), title, day, game};
			});
			if (typeof found === 'object') return found;
		}
		return undefined;
	}

	private results(key: string): Array<{name: string; result: Score}> {
		return this.files.list(`results/${key}`).flatMap(name => {
			const result = this.files.read(name, asResult);
			return result ? [{name, result}] : [];
		});
	}

	private storedPreferences(): Fields | undefined {
		return this.files.read('preferences.json', fields => {
			const known = Object.entries(fields).filter(([name]) => preferenceTypes.has(name));
			return known.every(([name, value]) => typeof value === preferenceTypes.get(name))
				? Object.fromEntries(known)
				: undefined;
		});
	}
}
