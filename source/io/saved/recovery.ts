import {lstatSync, readdirSync, readFileSync, rmSync, statSync, type Stats} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {readMaze} from '../../formats/read.js';
import {mazeChunks, writeMaze} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {writeFile} from '../write-file.js';
import {makePrivateFolder} from './state-files.js';

/** A copy of unsaved work that was left earlier. `isOlder` says that the file was saved after the copy was made. */
export type Recovered = {readonly path: string; readonly maze: Maze; readonly isOlder: boolean};

/** Undefined if the work throws. A place that cannot be used, for whatever reason, is passed over for the next. */
function orUndefined<Value>(work: () => Value): Value | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

/** Copies of a file's unsaved work: beside it if possible, else in the state folder or the temporary one. */
export class RecoveryCopies {
	/** A copy's path is one of these with `.recovered` after it. The best place comes first. */
	private readonly bases: string[];
	/** This editor's own copy for each base. It never writes over any other. */
	private readonly own = new Map<string, string>();

	constructor(
		private readonly file: string | undefined,
		private readonly stateFolder: string | undefined,
	) {
		const folders = stateFolder === undefined ? [tmpdir()] : [stateFolder, tmpdir()];
		const elsewhere = folders.map(folder => join(folder, basename(file ?? 'untitled.txt')));
		this.bases = file === undefined ? elsewhere : [file, ...elsewhere];
	}

	/** Gives the path of the copy, or undefined if there is nowhere to write one. */
	keep(maze: Maze): string | undefined {
		for (const base of this.bases) {
			const kept = orUndefined(() => {
				if (dirname(base) === this.stateFolder) makePrivateFolder(this.stateFolder);
				const path = this.own.get(base) ?? freeName(base);
				writeFile(path, mazeChunks(maze));
				return path;
			});
			if (kept === undefined) continue;
			this.own.set(base, kept);
			return kept;
		}
		return undefined;
	}

	/** Removes this editor's copies, and an earlier one if that is named. */
	remove(earlier?: string): void {
		for (const path of this.own.values()) orUndefined(() => rmSync(path));
		if (earlier) orUndefined(() => rmSync(earlier));
		this.own.clear();
	}

	/** The newest copy that can be read and differs from the maze as it is, which another window may have saved since. */
	find(current: Maze): Recovered | undefined {
		const {file} = this;
		// A maze with no file counts as saved at time 0, so that every copy is newer.
		const savedAt = file === undefined ? 0 : (orUndefined(() => statSync(file).mtimeMs) ?? 0);
		const copies = this.bases.flatMap(copiesOf).toSorted((a, b) => b.time - a.time);
		for (const {path, time} of copies) {
			const maze = orUndefined(() => readMaze(readFileSync(path), {format: 'native', unfinished: true}).maze);
			if (maze === undefined) continue;
			const isSame = orUndefined(() => writeMaze(maze) === writeMaze(current));
			if (!isSame) return {path, maze, isOlder: time < savedAt};
		}
		return undefined;
	}
}

/** The first of `BASE.recovered`, `BASE.recovered-2` and so on that is not taken. */
function freeName(base: string): string {
	for (let count = 1; ; count++) {
		const path = count === 1 ? `${base}.recovered` : `${base}.recovered-${count}`;
		if (lstatSync(path, {throwIfNoEntry: false}) === undefined) return path;
	}
}

/** The user's own copies under that name, each with the time at which it was written. */
function copiesOf(base: string): Array<{path: string; time: number}> {
	const folder = dirname(base);
	const names = orUndefined(() => readdirSync(folder)) ?? [];
	return names.flatMap(name => {
		const originalName = /^(.*)\.recovered(-\d+)?$/s.exec(name)?.[1];
		if (originalName !== basename(base)) return [];
		const path = join(folder, name);
		const stats = orUndefined(() => lstatSync(path));
		return stats?.isFile() && isUsersOwn(stats) ? [{path, time: stats.mtimeMs}] : [];
	});
}

/** Anyone can put a file in the temporary folder. Windows has no user numbers, and gives each user a folder instead. */
function isUsersOwn({uid}: Stats): boolean {
	return process.getuid === undefined || uid === process.getuid();
}
