// Standard output and standard error, written at once and with no stream in between.
import {fstatSync, writeSync} from 'node:fs';
import {sourceName} from '../formats/source-name.js';
import {printable} from '../support/text.js';
import {errorCode} from './system-errors.js';

export const STANDARD_OUTPUT = 1;
export const STANDARD_ERROR = 2;
const FAILURE_STATUS = 2;
const BACK_OFF_STEP_MILLISECONDS = 0.02;
const LONGEST_BACK_OFF_MILLISECONDS = 20;
/** Lines are gathered up to this length before they are written, which is far quicker than writing each. */
const CHUNK_CHARACTERS = 32_768;

/** Blocks the thread. It waits for a change in memory that nothing else can reach, and so always runs out of time. */
export function pause(milliseconds: number): void {
	const unchanging = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
	Atomics.wait(unchanging, 0, 0, milliseconds);
}

/** Waits for a descriptor that answered "try again": a busy pipe is ready in microseconds, a slow one costs no CPU. */
export function backOff(tries: number): void {
	pause(Math.min(LONGEST_BACK_OFF_MILLISECONDS, BACK_OFF_STEP_MILLISECONDS * tries));
}

/** Writes to standard output and waits for it, so that a slow reader never piles output up in memory. */
export function print(data: string | Uint8Array): void {
	printTo(STANDARD_OUTPUT, data);
}

/** Prints lines, each with its own line break, as they are made. If making one throws, those before it are still printed. */
export function printLines(lines: Iterable<string>): void {
	let chunk = '';
	try {
		for (const line of lines) {
			chunk += line;
			if (chunk.length >= CHUNK_CHARACTERS) {
				print(chunk);
				chunk = '';
			}
		}
	} finally {
		print(chunk);
	}
}

/** A line on standard error. It must already be printable. */
export function printError(text: string): void {
	printTo(STANDARD_ERROR, `${text}\n`);
}

/** Tells what was guessed in reading a file, on one line of standard error. */
export function printNotes(file: string, notes: readonly string[]): void {
	if (notes.length > 0) printError(printable(`${sourceName(file)}: ${notes.join('; ')}`));
}

/** Writes all of the data to an open file descriptor, however many tries that takes. */
export function printTo(descriptor: number, data: string | Uint8Array): void {
	let rest = typeof data === 'string' ? Buffer.from(data) : data;
	// The Windows console needs Node's own conversion from UTF-8.
	if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice()) {
		const stream = descriptor === STANDARD_OUTPUT ? process.stdout : process.stderr;
		stream.write(Buffer.from(rest));
		return;
	}
	let tries = 0;
	while (rest.length > 0) {
		try {
			const written = writeSync(descriptor, rest);
			rest = rest.subarray(written);
			tries = 0;
		} catch (error) {
			if (errorCode(error) !== 'EAGAIN') {
				handleWriteError(descriptor, error);
				return;
			}
			tries += 1;
			backOff(tries);
		}
	}
}

function handleWriteError(descriptor: number, error: unknown): void {
	// There is nowhere left to complain.
	if (descriptor === STANDARD_ERROR) return;
	const code = errorCode(error);
	// The reader has all it wants, as with `| head`.
	if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
	if (descriptor !== STANDARD_OUTPUT) throw error;
	printError(`amaze: cannot write to standard output (${code})`);
	process.exit(FAILURE_STATUS);
}
