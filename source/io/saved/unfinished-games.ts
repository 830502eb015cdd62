import {createHash, randomUUID} from 'node:crypto';
import {isDate} from '../../game/daily.js';
import type {Game} from '../../game/game.js';
import type {GameName, GameUpdate} from '../../game/progress-store.js';
import {saveGame, type SavedGame} from '../../game/saved-game.js';
import type {Maze} from '../../maze/maze.js';
import {gamesIn, mazeFields, mazeIn, savedGamesIn} from './game-fields.js';
import type {Fields, StateFiles} from './state-files.js';

const FOLDER = 'unfinished';
/** Earlier releases kept all of a maze's games in one file here. */
const SHARED_FOLDER = 'games';
const STRAY_ENDING = '-stray.json';
const STRAYS_KEPT = 50;
/** A stray key or click, however far it runs, is no game to set beside one that was left earlier. */
const INPUTS_THAT_ARE_EFFORT = 3;
const HASH_LENGTH = 16;

export type UnfinishedGame = GameName & {readonly key: string; readonly game: Game};

/**
 * The games that have been left, kept so that any number of windows can save at once, with no lock.
 *
 * Each game is a file of its own, `unfinished/KEY-HASH-RANDOM.json`, whose contents never change. To save, a window writes
 * a new file, and only then deletes the one with the moves that it went on from, which it finds by their HASH. So it
 * cannot delete moves that it has not seen. If two windows go on from the same game, there are then two games.
 */
export class UnfinishedGames {
	constructor(private readonly files: StateFiles) {}

	/** The games on one maze, latest first. */
	onMaze(key: string, maze: Maze): Game[] {
		const names = this.files.newestFirst([...this.filesOfMaze(key), sharedFileOf(key)]);
		const games = names.flatMap(name => this.files.read(name, fields => gamesIn(fields, maze)) ?? []);
		// Two windows may have saved the very same game.
		const byMoves = new Map(games.map(game => [hashOf(saveGame(game)), game]));
		return [...byMoves.values()];
	}

	/**
	 * The game for home to offer: the latest that holds its own maze, and was left since that maze was last won. One that
	 * stands at its start is offered only if there is no other.
	 */
	latest(): UnfinishedGame | undefined {
		const names = this.files.newestFirst([...this.files.list(FOLDER), ...this.files.list(SHARED_FOLDER)]);
		let atItsStart: UnfinishedGame | undefined;
		for (const name of names) {
			if (this.files.timeOf(name) < this.files.timeOf(winFileOf(keyOfFile(name)))) continue;
			const games = this.files.read(name, fields => namedGamesIn(fields, keyOfFile(name))) ?? [];
			const underWay = games.find(({game}) => game.steps > 0);
			if (underWay) return underWay;
			if (!isStrayFile(name)) atItsStart ??= games[0];
		}
		return atItsStart;
	}

	/** Gives whether the game is now on disk, in place of the one that it replaces. */
	save(key: string, name: GameName, {game, replaces, inputs}: GameUpdate): boolean {
		const saved = saveGame(game);
		if (saved.moves === '') return false;
		this.splitSharedFile(key);
		const replaced = this.filesOfGame(key, replaces);
		if (replaces && hashOf(replaces) === hashOf(saved)) {
			// If its file has gone, another window has gone on with this game, and it should not come back.
			for (const file of replaced) this.files.setTime(file, Date.now());
			return replaced.length > 0;
		}

		const isStray = inputs < INPUTS_THAT_ARE_EFFORT;
		if (isStray && this.filesOfMaze(key).some(file => !replaced.includes(file))) return false;
		// Listed before writing, so that of two windows that save at once, neither deletes the other's new file.
		const outdated = [...replaced, ...this.filesOfGame(key, saved)];
		const file = newFileOf(key, saved, isStray);
		if (!this.files.write(file, {title: name.title, day: name.day, ...saved, ...mazeFields(game.rules.maze)})) {
			return false;
		}
		this.files.setTime(file, Date.now());
		for (const each of outdated) this.files.remove(each);
		if (isStray) this.removeOldStrays();
		return true;
	}

	/** Removes a game that has been won, as it was last saved. The maze's other games stay, if they took effort. */
	finish(key: string, lastSaved: SavedGame | undefined): void {
		this.splitSharedFile(key);
		const strays = this.filesOfMaze(key).filter(isStrayFile);
		for (const file of [...this.filesOfGame(key, lastSaved), ...strays]) this.files.remove(file);
		if (this.filesOfMaze(key).length === 0) {
			this.files.remove(winFileOf(key));
		} else if (this.files.write(winFileOf(key), {})) {
			this.files.setTime(winFileOf(key), Date.now());
		}
	}

	private filesOfMaze(key: string): string[] {
		return this.files.list(FOLDER).filter(name => keyOfFile(name) === key);
	}

	private filesOfGame(key: string, saved: SavedGame | undefined): string[] {
		if (saved === undefined) return [];
		const prefix = prefixOf(key, saved);
		return this.files.list(FOLDER).filter(name => name.startsWith(prefix));
	}

	private removeOldStrays(): void {
		const strays = this.files.newestFirst(this.files.list(FOLDER).filter(isStrayFile));
		for (const name of strays.slice(STRAYS_KEPT)) this.files.remove(name);
	}

	/** Gives each game that an earlier release saved on this maze a file of its own, and keeps their order. */
	private splitSharedFile(key: string): void {
		const sharedFile = sharedFileOf(key);
		const time = this.files.timeOf(sharedFile);
		const shared = this.files.read(sharedFile, fields => {
			const games = savedGamesIn(fields);
			return games && {games, title: fields.title, day: fields.day, maze: fields.maze};
		});
		if (shared === undefined) return;
		const {games, ...common} = shared;
		for (const [index, saved] of games.entries()) {
			const file = newFileOf(key, saved, false);
			if (!this.files.write(file, {...common, ...saved})) return;
			this.files.setTime(file, time - index);
		}
		this.files.remove(sharedFile);
	}
}

function hashOf({moves, cursor, assisted}: SavedGame): string {
	const text = JSON.stringify([moves, cursor, assisted]);
	return createHash('sha256').update(text).digest('hex').slice(0, HASH_LENGTH);
}

function prefixOf(key: string, saved: SavedGame): string {
	return `${FOLDER}/${key}-${hashOf(saved)}-`;
}

function newFileOf(key: string, saved: SavedGame, isStray: boolean): string {
	return prefixOf(key, saved) + randomUUID() + (isStray ? STRAY_ENDING : '.json');
}

function sharedFileOf(key: string): string {
	return `${SHARED_FOLDER}/${key}.json`;
}

/** An empty file, whose time says when the maze was last won. */
function winFileOf(key: string): string {
	return `wins/${key}.json`;
}

function keyOfFile(name: string): string {
	return name.split(/[/.-]/)[1]!;
}

function isStrayFile(name: string): boolean {
	return name.endsWith(STRAY_ENDING);
}

/** The games in a file, on the maze that it holds. None if it holds no maze, and undefined if it is damaged. */
function namedGamesIn(fields: Fields, key: string): UnfinishedGame[] | undefined {
	const {title} = fields;
	if (typeof title !== 'string' || savedGamesIn(fields) === undefined) return undefined;
	if (fields.maze === undefined) return [];
	const maze = mazeIn(fields);
	const games = maze && gamesIn(fields, maze);
	const day = isDate(fields.day) ? fields.day : undefined;
	return games?.map(game => ({key, title, day, game}));
}
