import {accessSync, constants, statSync, type BigIntStats} from 'node:fs';
import type {Reading, ReadOptions} from '../../formats/read.js';
import {endsSharingRooms, mazeChunks} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import {loadingMaze} from '../load.js';
import {errorCode, explained} from '../system-errors.js';
import {writeFile} from '../write-file.js';

/** The file behind the editor. It knows what was on disk, so that saving never silently replaces anything else. */
export class MazeFile {
	/** The flags that the maze was opened with, until saving has made them part of the file. */
	flags: readonly string[] = [];
	/** What saving over this file would lose, if it is not plainly a native file. */
	private loss: string | undefined;
	/** The file's `stampOf` when it was last read or saved. */
	private stamp: string | undefined;

	constructor(readonly path: string) {}

	/** The maze as it would be played with these options. Undefined for a file that is not there yet, or is empty. */
	*open(options: ReadOptions): Task<Reading | undefined> {
		const stats = this.stats();
		if (stats === undefined) return undefined;
		if (!stats.isFile() && !stats.isDirectory()) throw new MazeError('this is a pipe or device; expected a file');
		// Noted before loading, so that a change in between counts as a change on disk.
		this.stamp = stampOf(stats);
		if (stats.isFile() && stats.size === 0n) return undefined;
		const reading = yield* this.read(options);
		this.loss = lossOnSaving(reading);
		if (this.flags.length === 0) return reading;
		return {...reading, notes: [...reading.notes, `saving will write ${listed(this.flags)} into the file`]};
	}

	/** Why the user should be asked before saving, if they should. */
	get objection(): string | undefined {
		const stats = this.stats();
		if (!stats?.isFile()) return undefined;
		if (this.stamp === undefined) return 'already exists';
		return stampOf(stats) === this.stamp ? this.loss : 'has changed on disk since it was opened';
	}

	/** Throws a MazeError if the file cannot be written. */
	save(maze: Maze): void {
		try {
			// Renaming into place would otherwise go straight over a write-protected file.
			if (this.stats()) accessSync(this.path, constants.W_OK);
		} catch (thrown) {
			throw explained(thrown, reason => `cannot write ${this.path}: ${reason}`);
		}
		writeFile(this.path, mazeChunks(maze));
		const stats = this.stats();
		this.stamp = stats && stampOf(stats);
		this.loss = undefined;
		this.flags = [];
	}

	/** A file has one symbol a room, so a flag that puts an end on a special room is set aside. */
	private *read(options: ReadOptions): Task<Reading> {
		const reading = yield* loadingMaze(this.path, {...options, unfinished: true, pickEnds: true});
		const [shared] = endsSharingRooms(reading.maze);
		this.flags = flagsOf(options);
		if (shared === undefined) return reading;
		const end = shared.end === 'goal' && options.goals ? 'goal' : 'start';
		const withoutFlag = end === 'goal' ? {...options, goals: undefined} : {...options, start: undefined};
		const reread = yield* this.read(withoutFlag);
		const note = `--${end} is left out: a file cannot hold a ${end} on a special room`;
		return {...reread, notes: [note, ...reread.notes]};
	}

	private stats(): BigIntStats | undefined {
		try {
			return statSync(this.path, {bigint: true});
		} catch (thrown) {
			// Node's own `throwIfNoEntry: false` would, from Node 24, also pass over a path that goes through a file.
			if (errorCode(thrown) === 'ENOENT') return undefined;
			throw explained(thrown, reason => `${reason}; expected a file that can be read`);
		}
	}
}

/** Changes whenever the file is written or replaced. */
export function stampOf({ino, size, mtimeNs}: BigIntStats): string {
	return `${ino} ${size} ${mtimeNs}`;
}

/** The flags among these options that change the maze itself. */
function flagsOf({wrap, wait, start, goals}: ReadOptions): string[] {
	const flags: string[] = [];
	if (wrap !== undefined) flags.push(wrap ? '--wrap' : '--no-wrap');
	if (wait !== undefined) flags.push(wait ? '--wait' : '--no-wait');
	if (start !== undefined) flags.push('--start');
	if (goals?.length) flags.push('--goal');
	return flags;
}

/** Words to follow the file's name, if a native file cannot take its place without loss. */
function lossOnSaving({format, hasExtraText}: Reading): string | undefined {
	if (format === 'picture') return 'is a picture';
	if (format !== 'native') return `is in the ${format} format`;
	return hasExtraText ? 'holds text besides the maze, which would be lost' : undefined;
}
