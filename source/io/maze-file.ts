import {
	accessSync,
	constants,
	existsSync,
	mkdirSync,
	readFileSync,
	rmSync,
	statSync,
	writeFileSync,
	type Stats,
} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join} from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import {readMaze, type Reading, type ReadOptions} from '../formats/read.js';
import {writeMaze} from '../formats/write.js';
import type {Maze} from '../maze/maze.js';
import {limits} from '../support/limits.js';
import {loadMaze} from './load.js';
import {errorCode, explained} from './system-errors.js';

function contentsOf(path: string): Buffer | undefined {
	try {
		return readFileSync(path);
	} catch {
		return undefined;
	}
}

function statsOf(path: string): Stats | undefined {
	try {
		return statSync(path);
	} catch (thrown) {
		if (errorCode(thrown) === 'ENOENT') return undefined;
		throw explained(thrown, reason => `${reason}; expected a file that can be read`);
	}
}

export type Recovery = {readonly path: string; readonly maze: Maze};

/** The file behind the editor. It knows what was on disk, so that saving never silently replaces anything else. */
export class MazeFile {
	/** What saving over this file would lose, if it is not plainly a native file. */
	private loss: string | undefined;
	private known: Buffer | undefined;

	constructor(readonly path: string) {}

	/** Undefined for a file that is not there yet, or is empty. */
	open(options: ReadOptions): Reading | undefined {
		const stats = statsOf(this.path);
		if (stats === undefined) return undefined;
		// Noted before loading, so that a change in between counts as a change on disk.
		if (stats.isFile() && stats.size <= limits.fileBytes) this.known = contentsOf(this.path);
		if (this.known?.length === 0) return undefined;
		const reading = loadMaze(this.path, {...options, unfinished: true, pickEnds: true});
		if (reading.format !== 'native') this.loss = `is in the ${reading.format} format`;
		else if (reading.hasExtraText) this.loss = 'holds text besides the maze, which would be lost';
		return reading;
	}

	/** Why the user should be asked before saving, if they should. */
	get objection(): string | undefined {
		const now = contentsOf(this.path);
		if (!existsSync(this.path)) return undefined;
		if (this.known === undefined) return 'already exists';
		return now?.equals(this.known) ? this.loss : 'has changed on disk since it was opened';
	}

	save(maze: Maze): void {
		const contents = Buffer.from(writeMaze(maze));
		try {
			// Renaming into place would otherwise go straight over a write-protected file.
			if (existsSync(this.path)) accessSync(this.path, constants.W_OK);
			writeFileAtomic.sync(this.path, contents);
		} catch (thrown) {
			throw explained(thrown, reason => `cannot save ${this.path}: ${reason}`);
		}
		this.known = contents;
		this.loss = undefined;
	}

	/** The newest recovery copy beside the file, if it differs from the file and the file has not been saved since. */
	recovery(): Recovery | undefined {
		let count = 0;
		while (existsSync(recoveryName(this.path, count + 1))) count++;
		const path = recoveryName(this.path, count);
		const contents = count > 0 ? contentsOf(path) : undefined;
		if (contents === undefined || this.known?.equals(contents)) return undefined;
		try {
			if (statsOf(path)!.mtimeMs < (statsOf(this.path)?.mtimeMs ?? 0)) return undefined;
			return {path, maze: readMaze(contents, {format: 'native', unfinished: true}).maze};
		} catch {
			return undefined;
		}
	}
}

const recoveryName = (path: string, count: number): string => `${path}.recovered${count > 1 ? `-${count}` : ''}`;

/** Keeps unsaved work under a new name: beside its file if possible, else in the state or temporary folder. */
export function saveRecoveryCopy(maze: Maze, path: string | undefined, stateFolder: string): string | undefined {
	const elsewhere = [stateFolder, tmpdir()].map(folder => join(folder, basename(path ?? 'untitled.txt')));
	for (const base of path === undefined ? elsewhere : [path, ...elsewhere]) {
		for (let count = 1; ; count++) {
			try {
				if (base === elsewhere[0]) mkdirSync(stateFolder, {recursive: true});
				if (existsSync(recoveryName(base, count))) continue;
				writeFileSync(recoveryName(base, count), writeMaze(maze), {flag: 'wx'});
				return recoveryName(base, count);
			} catch (error) {
				if (errorCode(error) === undefined) throw error;
				break;
			}
		}
	}
	return undefined;
}

export function removeRecoveryCopy(path: string): void {
	try {
		rmSync(path);
	} catch {
		// A copy that stays is older than the file, so it is not offered again.
	}
}
