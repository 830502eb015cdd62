import {accessSync, constants, realpathSync, statSync} from 'node:fs';
import {delimiter, isAbsolute, join} from 'node:path';
import {isInside, orUndefined} from './paths.js';

function isInAny(path: string, folders: readonly string[]): boolean {
	const real = orUndefined(() => realpathSync(path)) ?? path;
	return folders.some(folder => isInside(path, folder) || isInside(real, folder));
}

/**
 * The folders on PATH that no student can have filled. A relative one, such as `.`, means a student's folder while
 * their program runs. An absolute one may lie in a hand-in too: `npx` adds `node_modules/.bin` of the working folder.
 */
export function trustedPathFolders(handIns: readonly string[]): string[] {
	const folders = (process.env.PATH ?? '').split(delimiter);
	return folders.filter(folder => isAbsolute(folder) && !isInAny(folder, handIns));
}

function isExecutable(path: string): boolean {
	try {
		accessSync(path, constants.X_OK);
		return statSync(path).isFile();
	} catch {
		return false;
	}
}

/** The whole path of a program that amaze itself runs, with the user's rights. It is never a student's file. */
export function findProgram(name: string, handIns: readonly string[]): string | undefined {
	return trustedPathFolders(handIns)
		.map(folder => join(folder, name))
		.find(path => isExecutable(path) && !isInAny(path, handIns));
}
