import {createWriteStream, mkdirSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {pipeline} from 'node:stream/promises';
import type {Entry} from 'yauzl';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import {SMALLEST_FILE_BYTES} from '../limits/folder-size.js';

/** A zip made on Unix keeps a file's mode in the upper half of its attributes. */
const MODE_SHIFT = 16;
const EXECUTABLE = 0o111;
const READ_AND_WRITE = 0o644;

export function isZip(path: string): boolean {
	return /\.zip$/i.test(path);
}

/** A zip, or a kind that amaze cannot open. Either is somebody's work, and gets a row in the table. */
export function isArchive(path: string): boolean {
	return /\.(zip|rar|7z|tar|tgz|tar\.\w+)$/i.test(path);
}

function isWanted({fileName}: Entry): boolean {
	// macOS adds a file named ._Amaze.java for each Amaze.java, mostly under __MACOSX.
	const isFromMac = /(^|\/)(__MACOSX\/|\._)/.test(fileName);
	return !isFromMac && !fileName.endsWith('/');
}

/**
 * Unpacks a zip into a folder, or throws an error that says why it cannot. Only plain files are made, never links.
 * yauzl refuses a name that leads out of the folder, and a file that is larger than the zip says.
 */
export async function unzip(file: string, folder: string, maxBytes: number = limits.unzippedBytes): Promise<void> {
	const {default: yauzl} = await import('yauzl');
	const zip = await yauzl.openPromise(file);
	const paths = new Set<string>();
	let bytes = 0;
	for await (const entry of zip.eachEntry()) {
		if (!isWanted(entry)) continue;
		if (entry.isEncrypted()) throw new Error('it needs a password');
		// Each part of its path may be a new folder, which takes room too.
		const parts = entry.fileName.split('/');
		for (const index of parts.keys()) paths.add(parts.slice(0, index + 1).join('/'));
		bytes += entry.uncompressedSize;
		if (bytes + paths.size * SMALLEST_FILE_BYTES > maxBytes)
			throw new Error(`it holds more than ${grouped(maxBytes)} bytes`);

		const path = join(folder, entry.fileName);
		mkdirSync(dirname(path), {recursive: true});
		const mode = READ_AND_WRITE | ((entry.externalFileAttributes >>> MODE_SHIFT) & EXECUTABLE);
		await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, {mode}));
	}
}
