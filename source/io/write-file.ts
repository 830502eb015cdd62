import {randomUUID} from 'node:crypto';
import * as fs from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import {MazeError} from '../support/errors.js';
import {finish, type Task} from '../support/task.js';
import {explained} from './system-errors.js';

/** To `fchown`, this is "leave it as it is". */
const UNCHANGED = -1;

/** Each chunk is written before the next is asked for, so a source may reuse its buffer. */
export type Chunks = Iterable<string | Uint8Array>;

export type WriteOptions = {
	/** Lets the file's other names (hard links) keep the old contents, so that no reader can ever see half a file. */
	readonly breaksHardLinks?: boolean;
};

/**
 * The one way that a file is written: all of it, or the old file untouched and a MazeError with the cause. The chunks go
 * to a temporary file, which then takes the old one's place. Libraries for this ignore a short write, which is how a
 * full disk first shows itself.
 */
export function* writingFile(path: string, chunks: Chunks, {breaksHardLinks}: WriteOptions = {}): Task<void> {
	try {
		const old = fs.statSync(path, {throwIfNoEntry: false});
		if (old && !old.isFile()) throw new MazeError(`cannot write ${path}: it is ${kindOf(old)}, not a file`);
		const target = followSymbolicLinks(path);
		const temporary = join(dirname(target), `.amaze-${randomUUID()}.tmp`);
		const descriptor = fs.openSync(temporary, 'wx', old?.mode);
		try {
			yield* fillAndClose(descriptor, chunks, old);
			if (old && old.nlink > 1 && !breaksHardLinks) copyInto(target, temporary);
			else fs.renameSync(temporary, target);
		} finally {
			fs.rmSync(temporary, {force: true});
		}
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${path}: ${reason}`);
	}
}

export function writeFile(path: string, chunks: Chunks, options?: WriteOptions): void {
	finish(writingFile(path, chunks, options));
}

/** What something is that is no ordinary file. */
export function kindOf(stats: fs.Stats): string {
	return stats.isDirectory() ? 'a folder' : 'a pipe or device';
}

/** Unlike `realpath`, this follows a link whose file is not there yet. */
function followSymbolicLinks(path: string): string {
	const isLink = fs.lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink();
	if (!isLink) return path;
	const folder = fs.realpathSync(dirname(path));
	return followSymbolicLinks(resolve(folder, fs.readlinkSync(path)));
}

function* fillAndClose(descriptor: number, chunks: Chunks, old: fs.Stats | undefined): Task<void> {
	try {
		if (old) copyOwnerAndMode(descriptor, old);
		let written = 0;
		for (const chunk of chunks) {
			fs.writeFileSync(descriptor, chunk);
			written += chunk.length;
			yield written;
		}
		fs.fsyncSync(descriptor);
	} finally {
		fs.closeSync(descriptor);
	}
}

/**
 * A rename would part a file from its other names, so such a file is written where it lies, and put back on failure.
 * Until it is whole again, the new contents lie beside it under a name that a user will see after a kill.
 */
function copyInto(path: string, temporary: string): void {
	const oldBytes = fs.readFileSync(path);
	const newBytes = fs.readFileSync(temporary);
	const spare = `${path}.${randomUUID().slice(0, 8)}.saved`;
	fs.renameSync(temporary, spare);
	try {
		overwrite(path, newBytes);
	} catch (error) {
		putBack(path, oldBytes, spare);
		fs.rmSync(spare);
		throw error;
	}
	fs.rmSync(spare);
}

function putBack(path: string, oldBytes: Uint8Array, spare: string): void {
	try {
		overwrite(path, oldBytes);
	} catch (thrown) {
		throw explained(thrown, reason => `${path} may be half written: ${reason}; all of it is in ${spare}`);
	}
}

/** The file is cut to length last, so that it keeps its space on the disk until then. */
function overwrite(path: string, bytes: Uint8Array): void {
	const descriptor = fs.openSync(path, 'r+');
	try {
		fs.writeFileSync(descriptor, bytes);
		fs.ftruncateSync(descriptor, bytes.length);
		fs.fsyncSync(descriptor);
	} finally {
		fs.closeSync(descriptor);
	}
}

function copyOwnerAndMode(descriptor: number, {mode, uid, gid}: fs.Stats): void {
	// One at a time: only root may give a file away, but anyone may give it a group that they are in.
	const changes = [
		() => fs.fchownSync(descriptor, UNCHANGED, gid),
		() => fs.fchownSync(descriptor, uid, UNCHANGED),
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
