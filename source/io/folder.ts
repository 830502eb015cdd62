import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {explained} from './system-errors.js';

/** A file or a folder within a folder. */
export type Listed = {readonly name: string; readonly path: string; readonly isFolder: boolean; readonly bytes: number};

/** Files that are plainly not mazes. Anything else may be, since formats are told by content. */
const notMazes = [
	/^\.|^node_modules$|~$/,
	/^(readme|licen[cs]e|changelog|makefile)(\.\w+)?$|^(thumbs\.db|desktop\.ini)$/i,
	/\.(pdf|zip|t?gz|exe|o|class|[jt]sx?|html|expected|scen|captions\.json|bak|recovered(-\d+)?)$/i,
];

/** Numbers in names are padded to this many digits, so that `maze2` sorts before `maze10`. */
const SORTING_DIGITS = 12;

export function isFolder(path: string): boolean {
	try {
		return statSync(path).isDirectory();
	} catch {
		return false;
	}
}

/** A folder's possible mazes, then its folders. */
export function listFolder(folder: string): Listed[] {
	try {
		const names = readdirSync(folder).filter(name => !notMazes.some(pattern => pattern.test(name)));
		const listed = names.flatMap(name => describe(name, join(folder, name)));
		return listed.toSorted(filesFirstByName);
	} catch (thrown) {
		throw explained(thrown, reason => `${reason}; expected a folder that can be read`);
	}
}

function filesFirstByName(a: Listed, b: Listed): number {
	if (a.isFolder !== b.isFolder) return a.isFolder ? 1 : -1;
	return sortKey(a.name) < sortKey(b.name) ? -1 : 1;
}

function sortKey(name: string): string {
	return name.toLowerCase().replaceAll(/\d+/g, digits => digits.padStart(SORTING_DIGITS, '0'));
}

/** Nothing for a broken link, or for a pipe or device, which reading might wait on for ever. */
function describe(name: string, path: string): Listed[] {
	try {
		const stats = statSync(path);
		if (!stats.isFile() && !stats.isDirectory()) return [];
		return [{name, path, isFolder: stats.isDirectory(), bytes: stats.size}];
	} catch {
		return [];
	}
}
