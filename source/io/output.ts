import {fstatSync, writeSync} from 'node:fs';
import {sourceName} from '../formats/source-name.js';
import {printable} from '../support/text.js';
import {errorCode} from './system-errors.js';

export function pause(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Waits for a descriptor that answered "try again": a busy pipe is ready in microseconds, a slow one costs no CPU. */
export function backOff(tries: number): void {
	pause(Math.min(20, 0.02 * tries));
}

/** Writes to standard output and waits for it, so that a slow reader never piles output up in memory. */
export function print(data: string | Uint8Array): void {
	printTo(1, data);
}

/** A line on standard error. It must already be printable. */
export function printError(text: string): void {
	printTo(2, `${text}\n`);
}

export function printNotes(file: string, notes: readonly string[]): void {
	if (notes.length > 0) printError(printable(`${sourceName(file)}: ${notes.join('; ')}`));
}

export function printTo(descriptor: number, data: string | Uint8Array): void {
	let rest = typeof data === 'string' ? Buffer.from(data) : data;
	// The Windows console needs Node's own conversion from UTF-8.
	if (process.platform === 'win32' && fstatSync(descriptor).isCharacterDevice()) {
		(descriptor === 1 ? process.stdout : process.stderr).write(Buffer.from(rest));
		return;
	}
	for (let tries = 0; rest.length > 0; tries++) {
		try {
			rest = rest.subarray(writeSync(descriptor, rest));
			tries = 0;
		} catch (error) {
			const code = errorCode(error);
			if (code === 'EAGAIN') backOff(tries);
			else if (descriptor === 2) return;
			// The reader has all it wants, as with `| head`.
			else if (code === 'EPIPE' || code === 'ECONNRESET') process.exit();
			else if (descriptor !== 1) throw error;
			else {
				printError(`amaze: cannot write to standard output (${code})`);
				process.exit(2);
			}
		}
	}
}
