import {lstatSync, readdirSync, readFileSync, rmSync, statSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {readMaze} from '../../formats/read.js';
import {mazeChunks, writeMaze} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {writeFile} from '../write-file.js';
import {makePrivateFolder} from './state-files.js';

/** `isOlder` says that the file was saved after the copy was made. */
export type Recovered = {readonly path: string; readonly maze: Maze; readonly isOlder: boolean};

/** A place that cannot be used, for whatever reason, is passed over for the next. */
function attempt<Value>(work: () => Value): Value | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}

/** Copies of a file's unsaved work: beside it if possible, else in the state folder or the temporary one. */
export class RecoveryCopies {
	/** The names that copies are named after, best first. */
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
			const kept = attempt(() => {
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
		for (const path of [...this.own.values(), ...(earlier ? [earlier] : [])]) attempt(() => rmSync(path));
		this.own.clear();
	}

	/** The newest copy that can be read and differs from the maze as it is, which another window may have saved since. */
	find(current: Maze): Recovered | undefined {
		const savedAt = attempt(() => statSync(this.file!).mtimeMs) ?? 0;
		const dated = this.bases.flatMap(copiesOf).flatMap(path => {
			const stats = attempt(() => lstatSync(path));
			if (!stats?.isFile()) return [];
			// Anyone can put a file in the temporary folder.
			const isOwn = stats.uid === (process.getuid?.() ?? stats.uid);
			return isOwn ? [{path, time: stats.mtimeMs}] : [];
		});
		for (const {path, time} of dated.toSorted((a, b) => b.time - a.time)) {
			const maze = attempt(() => readMaze(readFileSync(path), {format: 'native', unfinished: true}).maze);
			if (maze && attempt(() => writeMaze(maze) === writeMaze(current)) !== true)
				return {path, maze, isOlder: time < savedAt};
		}
		return undefined;
	}
}

function freeName(base: string): string {
	for (let count = 1; ; count++) {
		const path = `${base}.recovered${count > 1 ? `-${count}` : ''}`;
		if (lstatSync(path, {throwIfNoEntry: false}) === undefined) return path;
	}
}

function copiesOf(base: string): string[] {
	const names = attempt(() => readdirSync(dirname(base))) ?? [];
	return names
		.filter(name => /^(.*)\.recovered(-\d+)?$/s.exec(name)?.[1] === basename(base))
		.map(name => join(dirname(base), name));
}
