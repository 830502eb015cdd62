import {lstatSync, readdirSync, statfsSync} from 'node:fs';
import {join} from 'node:path';
import {orUndefined} from '../paths.js';
import {BLOCK_BYTES} from './process-usage.js';

/** Even an empty file or folder counts as this much, or a program could make millions. */
export const SMALLEST_FILE_BYTES = 4096;
/** Unless the disk changes, the wait before adding up the files again is this many times what that last took. */
const WAIT_FACTOR = 100;

/** The space that all the files under a folder take. It throws if a folder there cannot be read. */
function bytesUnder(folder: string): number {
	let bytes = 0;
	for (const name of readdirSync(folder)) {
		const path = join(folder, name);
		const stats = lstatSync(path, {throwIfNoEntry: false});
		if (stats === undefined) continue;
		bytes += Math.max(SMALLEST_FILE_BYTES, stats.blocks * BLOCK_BYTES);
		if (stats.isDirectory()) bytes += bytesUnder(path);
	}
	return bytes;
}

/** The space in use on the whole disk that holds a folder. One quick call tells this. */
function bytesOnDiskOf(folder: string): number {
	const {blocks, bfree, bsize, files, ffree} = statfsSync(folder);
	return (blocks - bfree) * bsize + (files - ffree) * SMALLEST_FILE_BYTES;
}

/**
 * The size of a folder that a program is writing to. A hand-in may hold thousands of files, so they are not added up at
 * every call. That is done when the disk as a whole has changed by more than `toleranceBytes`, and now and then besides,
 * since some disks tell of a change late.
 */
export class FolderSize {
	private folderBytes = 0;
	private diskBytes: number;
	private nextCountAt = 0;

	constructor(
		private readonly folder: string,
		private readonly toleranceBytes: number,
	) {
		this.diskBytes = bytesOnDiskOf(folder);
	}

	bytes(): number {
		const diskBytes = orUndefined(() => bytesOnDiskOf(this.folder)) ?? this.diskBytes;
		const change = diskBytes - this.diskBytes;
		const startedAt = performance.now();
		if (Math.abs(change) <= this.toleranceBytes && startedAt < this.nextCountAt) return this.folderBytes;

		this.diskBytes = diskBytes;
		// If the program has locked a folder, whatever the disk gained is taken to be in there.
		this.folderBytes = orUndefined(() => bytesUnder(this.folder)) ?? this.folderBytes + change;
		this.nextCountAt = startedAt + WAIT_FACTOR * (performance.now() - startedAt);
		return this.folderBytes;
	}
}
