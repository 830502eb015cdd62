import {existsSync} from 'node:fs';
import {isAbsolute} from 'node:path';
import type {Reading, ReadOptions} from '../../formats/read.js';
import {withProgress} from '../../io/counter.js';
import {loadBytes, loadingMaze} from '../../io/load.js';
import {printNotes} from '../../io/output.js';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {UsageError} from '../usage/usage-error.js';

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
	const expand = async (word: string): Promise<string[]> => {
		if (!/[*?]/.test(word) || existsSync(word)) return [word];
		const {glob, convertPathToPattern} = await import('tinyglobby');
		const pattern = convertPathToPattern(word).replaceAll(/\\([*?])/g, '$1');
		const files = await glob(pattern, {absolute: isAbsolute(word), expandDirectories: false, onlyDirectories});
		return files.length > 0 ? files.toSorted() : [word];
	};
	return (await Promise.all(words.map(expand))).flat();
}

/** A fault in reading it is the log's, and not the maze's. */
export function loadLog(path: string): Uint8Array {
	try {
		return loadBytes(path);
	} catch (thrown) {
		throw new UsageError(`--log ${path}: ${mazeErrorOrThrow(thrown).message}`, path);
	}
}
