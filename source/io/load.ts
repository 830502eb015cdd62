import {closeSync, existsSync, fstatSync, openSync, readSync} from 'node:fs';
import {readIfClean, readMazeInPlace, type Reading, type ReadOptions} from '../formats/read.js';
import {indexOfCode} from '../formats/source-name.js';
import {encodingOf, pictureKindOf, tooLarge} from '../formats/text/lines/decode.js';
import {MazeError} from '../support/errors.js';
import {grown} from '../support/int-list.js';
import {limits} from '../support/limits.js';
import {finish, type Task} from '../support/task.js';
import {backOff} from './output.js';
import {readAside} from './read-aside.js';
import {readCode} from './share-code.js';
import {errorCode, explained} from './system-errors.js';

const FIRST_BYTES = 1 << 16;
/** Memory that is never written costs nothing, so growing by much keeps the copies few and small. */
const GROWTH = 16;
const SLICE_BYTES = 1 << 22;
/** A picture or a larger file could hold a screen up for a noticeable time. */
const QUICK_BYTES = 1 << 24;

/** Whether a word that stands for a file is a share code. */
export const isCode = (file: string): boolean => indexOfCode(file) === 0 && !existsSync(file);

/** Reads a maze from a file, a share code, or standard input for `-`. Anything the user can mend is a MazeError. */
export function* loadingMaze(file: string, options: ReadOptions = {}): Task<Reading> {
	if (isCode(file)) return readCode(file, options);
	const bytes = yield* loadingBytes(file);
	if (bytes.length > QUICK_BYTES || pictureKindOf(bytes))
		return readIfClean(bytes, true, options) ?? (yield* readAside(bytes, options));
	// As when the output of `amaze share` was kept in a file.
	const textOf = (part: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(part).trimStart();
	if (indexOfCode(textOf(bytes.subarray(0, 64))) === 0)
		return {...readCode(textOf(bytes), options), hasExtraText: true};
	return readMazeInPlace(bytes, options);
}

/** A file whole, or standard input for `-`. */
export const loadBytes = (file: string): Uint8Array => finish(loadingBytes(file));

function* loadingBytes(file: string): Task<Uint8Array> {
	try {
		const descriptor = file === '-' ? 0 : openSync(file, 'r');
		try {
			return yield* readAll(descriptor);
		} finally {
			if (file !== '-') closeSync(descriptor);
		}
	} catch (thrown) {
		throw explained(thrown, reason => `${reason}; expected a file that can be read`);
	}
}

function* readAll(descriptor: number): Task<Uint8Array> {
	const stats = fstatSync(descriptor);
	if (stats.isDirectory()) throw new MazeError('this is a folder; expected a file');
	if (stats.size > limits.fileBytes) throw tooLarge();
	// One byte over, so that the end of a file is met without growing.
	let bytes = new Uint8Array(stats.isFile() && stats.size > 0 ? stats.size + 1 : FIRST_BYTES);
	for (let length = 0; ;) {
		const count = readSome(descriptor, bytes.subarray(length, length + SLICE_BYTES));
		if (count === 0) return bytes.subarray(0, length);
		yield (length += count);
		if (length < bytes.length) continue;
		if (length > limits.fileBytes) throw tooLarge();
		// Refuses an endless binary stream at once.
		if (!pictureKindOf(bytes)) encodingOf(bytes);
		bytes = grown(bytes, Math.min(length * GROWTH, limits.fileBytes + 1));
	}
}

function readSome(descriptor: number, into: Uint8Array): number {
	for (let tries = 0; ; tries++) {
		try {
			return readSync(descriptor, into, 0, into.length, null);
		} catch (error) {
			// Windows reports the end of a pipe as an error.
			if (errorCode(error) === 'EOF') return 0;
			if (errorCode(error) !== 'EAGAIN') throw error;
			backOff(tries);
		}
	}
}
