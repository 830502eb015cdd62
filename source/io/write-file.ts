import {randomUUID} from 'node:crypto';
import * as fs from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {MazeError} from '../support/errors.js';
import {finish, type Task} from '../support/task.js';
import {explained} from './system-errors.js';

/** Each chunk is written before the next is asked for, so a source may reuse its buffer. */
export type Chunks = Iterable<string | Uint8Array>;

/**
 * The one way that a file is written: all of it, or the old file untouched and a MazeError with the cause.
 * Libraries for this ignore a short write, which is how a full disk first shows itself.
 */
export function* writingFile(path: string, chunks: Chunks): Task<void> {
	try {
		const old = fs.statSync(path, {throwIfNoEntry: false});
		if (old && !old.isFile()) throw new MazeError(`cannot write ${path}: it is ${kindOf(old)}, not a file`);
		yield* replace(endOfLinks(path), chunks, old);
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${path}: ${reason}`);
	}
}

export const writeFile = (path: string, chunks: Chunks): void => finish(writingFile(path, chunks));

export const kindOf = (stats: fs.Stats): string => (stats.isDirectory() ? 'a folder' : 'a pipe or device');

/** Unlike `realpath`, this follows a link whose file is not there yet. */
function endOfLinks(path: string): string {
	if (!fs.lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()) return path;
	return endOfLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function* replace(path: string, chunks: Chunks, old: fs.Stats | undefined): Task<void> {
	const temporary = join(dirname(path), `.amaze-${randomUUID()}.tmp`);
	const descriptor = fs.openSync(temporary, 'wx', old?.mode);
	try {
		try {
			if (old) keepAccess(descriptor, old);
			let written = 0;
			for (const chunk of chunks) {
				fs.writeFileSync(descriptor, chunk);
				yield (written += chunk.length);
			}
			fs.fsyncSync(descriptor);
		} finally {
			fs.closeSync(descriptor);
		}
		fs.renameSync(temporary, path);
	} finally {
		fs.rmSync(temporary, {force: true});
	}
}

function keepAccess(descriptor: number, {mode, uid, gid}: fs.Stats): void {
	// One at a time: only root may give a file away, but anyone may give it a group that they are in.
	const changes = [
		() => fs.fchownSync(descriptor, -1, gid),
		() => fs.fchownSync(descriptor, uid, -1),
		() => fs.fchmodSync(descriptor, mode),
	];
	for (const change of changes) {
		try {
			change();
		} catch {
			// Some disks have no owners or modes at all.
		}
	}
}
