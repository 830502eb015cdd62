import {existsSync} from 'node:fs';
import {isAbsolute} from 'node:path';
import type {Reading, ReadOptions} from '../../formats/read.js';
import {withProgress} from '../../io/counter.js';
import {loadBytes, loadingMaze} from '../../io/load.js';
import {printNotes} from '../../io/output.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {UsageError} from '../usage/usage-error.js';

/** Reads a maze, with a count on the terminal if that takes long. */
export function readFile(file: string, options: ReadOptions): Promise<Reading> {
	return withProgress(file, loadingMaze(file, options), 'bytes read');
}

/** Reads a maze, and says on standard error what had to be guessed. */
export async function readAndNote(file: string, options: ReadOptions): Promise<Reading> {
	const reading = await readFile(file, options);
	printNotes(file, reading.notes);
	return reading;
}

/** Expands `*` and `?`, which Windows shells leave to the program. A word that matches nothing stays as it is. */
export async function expandWildcards(words: readonly string[], onlyDirectories = false): Promise<string[]> {
	const matches = await Promise.all(words.map(word => expandWord(word, onlyDirectories)));
	return matches.flat();
}

async function expandWord(word: string, onlyDirectories: boolean): Promise<string[]> {
	if (!/[*?]/.test(word) || existsSync(word)) return [word];
	const {glob, convertPathToPattern} = await import('tinyglobby');
	// This escapes all that is special in a pattern, so the two wildcards have their backslashes taken off again.
	const pattern = convertPathToPattern(word).replaceAll(/\\([*?])/g, '$1');
	const files = await glob(pattern, {absolute: isAbsolute(word), expandDirectories: false, onlyDirectories});
	return files.length > 0 ? files.toSorted() : [word];
}

/** Reads the file of `--log`. Its faults are thrown as UsageErrors, so that `withFile` does not blame the maze for them. */
export function loadLog(path: string): Uint8Array {
	try {
		return loadBytes(path);
	} catch (thrown) {
		throw new UsageError(`--log ${path}: ${mazeErrorOrThrow(thrown).message}`, path);
	}
}
