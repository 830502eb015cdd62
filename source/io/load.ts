// Gets a maze, or any file's bytes, from the disk or from standard input.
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

/** The buffer that a stream of unknown length is first read into. */
const FIRST_BYTES = 1 << 16;
/** A full buffer grows by this factor. Memory that is never written costs nothing, and fewer copies are needed. */
const GROWTH = 16;
/** How much is read between two pauses. */
const SLICE_BYTES = 1 << 22;
/** A larger file, or a picture, could hold a screen up, and so is read in a worker. */
const QUICK_BYTES = 1 << 24;
/** Enough of a file to tell whether it opens with a share code. */
const CODE_OPENING_BYTES = 64;
const STANDARD_INPUT = 0;

/** Whether a word that stands for a file is a share code. */
export const isCode = (file: string): boolean => indexOfCode(file) === 0 && !existsSync(file);

/** Reads a maze from a file, a share code, or standard input for `-`. Anything the user can mend is a MazeError. */
export function* loadingMaze(file: string, options: ReadOptions = {}): Task<Reading> {
	if (isCode(file)) return readCode(file, options);
	const bytes = yield* loadingBytes(file);
	if (bytes.length > QUICK_BYTES || pictureKindOf(bytes))
		return readIfClean(bytes, true, options) ?? (yield* readAside(bytes, options));
	const code = shareCodeIn(bytes);
	if (code !== undefined) return {...readCode(code, options), hasExtraText: true};
	return readMazeInPlace(bytes, options);
}

/** The text of a file that opens with a share code, as when the output of `amaze share` was saved. */
function shareCodeIn(bytes: Uint8Array): string | undefined {
	const decoder = new TextDecoder(encodingOf(bytes));
	const opening = decoder.decode(bytes.subarray(0, CODE_OPENING_BYTES)).trimStart();
	return indexOfCode(opening) === 0 ? decoder.decode(bytes).trimStart() : undefined;
}

/** A file whole, or standard input for `-`. */
export const loadBytes = (file: string): Uint8Array => finish(loadingBytes(file));

function* loadingBytes(file: string): Task<Uint8Array> {
	try {
		const descriptor = file === '-' ? STANDARD_INPUT : openSync(file, 'r');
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
	let length = 0;
	while (true) {
		const count = readSome(descriptor, bytes.subarray(length, length + SLICE_BYTES));
		if (count === 0) return bytes.subarray(0, length);
		length += count;
		yield length;
		if (length < bytes.length) continue;
		if (length > limits.fileBytes) throw tooLarge();
		// This throws for bytes that are not text, so an endless binary stream is refused at once.
		if (!pictureKindOf(bytes)) encodingOf(bytes);
		bytes = grown(bytes, Math.min(length * GROWTH, limits.fileBytes + 1));
	}
}

/** Reads what is ready, and waits if a pipe has nothing yet. Gives the count of bytes, which is 0 at the end. */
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
