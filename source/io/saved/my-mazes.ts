// The list behind "My mazes" on the home screen.
import {createHash} from 'node:crypto';
import {statSync} from 'node:fs';
import {resolve} from 'node:path';
import type {ReadOptions} from '../../formats/stages.js';
import {isCode} from '../load.js';
import {isFields, type Fields, type StateFiles} from './state-files.js';

const FOLDER = 'mazes';
const MAZES_KEPT = 30;
const NAME_LENGTH = 24;

/** A file that was lately played or saved, with the flags that it was read by; or a share code in place of its path. */
export type MyMaze = {readonly title: string; readonly path: string; readonly options: ReadOptions};

/** Puts a maze at the top of the list, unless it cannot be opened again. */
export function rememberMaze(files: StateFiles, {title, path: givenPath, options}: MyMaze): void {
	const path = isCode(givenPath) ? givenPath : resolve(givenPath);
	if (!canOpenAgain(path)) return;
	const name = createHash('sha256').update(path).digest('hex').slice(0, NAME_LENGTH);
	files.write(`${FOLDER}/${name}.json`, {title, path, options});
	for (const old of files.newestFirst(files.list(FOLDER)).slice(MAZES_KEPT)) files.remove(old);
}

/** The latest first. */
export function myMazes(files: StateFiles): MyMaze[] {
	return files.newestFirst(files.list(FOLDER)).flatMap(name => files.read(name, myMazeIn) ?? []);
}

export function hasMyMazes(files: StateFiles): boolean {
	return files.list(FOLDER).length > 0;
}

/** Undefined for what is no file, or is no longer there. */
export function sizeOfFile(path: string): number | undefined {
	try {
		const stats = statSync(path);
		return stats.isFile() ? stats.size : undefined;
	} catch {
		return undefined;
	}
}

/** Standard input and pipes cannot. */
function canOpenAgain(path: string): boolean {
	if (isCode(path)) return true;
	const isDevice = /^\/(dev|proc)\//.test(path);
	return !isDevice && sizeOfFile(path) !== undefined;
}

const isString = (value: unknown): boolean => typeof value === 'string';
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';

function hasNumbers(value: unknown, names: string[]): boolean {
	return isFields(value) && names.every(name => Number.isFinite(value[name]));
}

const isPlace = (value: unknown): boolean => hasNumbers(value, ['row', 'col', 'floor']);
const isPixel = (value: unknown): boolean => hasNumbers(value, ['x', 'y']);

/** The reader trusts the types of its options, so those that come from a file are checked first. */
const optionChecks: Partial<Record<keyof ReadOptions, (value: unknown) => boolean>> = {
	format: isString,
	wrap: isBoolean,
	wait: isBoolean,
	start: isPlace,
	goals: value => Array.isArray(value) && value.every(isPlace),
	startPixel: isPixel,
	goalPixel: isPixel,
	symbols: value => isFields(value) && Object.values(value).every(isString),
	seed: Number.isSafeInteger,
	pickEnds: isBoolean,
	unfinished: value => value === false,
};

/** Undefined for a damaged entry. */
function myMazeIn({title, path, options}: Fields): MyMaze | undefined {
	if (typeof title !== 'string' || typeof path !== 'string' || !isFields(options)) return undefined;
	for (const [name, isSound] of Object.entries(optionChecks)) {
		if (options[name] !== undefined && !isSound(options[name])) return undefined;
	}
	return {title, path, options};
}
