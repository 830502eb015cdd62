import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {explained} from './system-errors.js';

export type Listed = {readonly name: string; readonly path: string; readonly isFolder: boolean; readonly bytes: number};

/** Files that are plainly not mazes. Anything else may be, since formats are told by content. */
const otherKinds = [
	/^\.|^node_modules$|~$/,
	/^(readme|licen[cs]e|changelog|makefile)(\.\w+)?$|^(thumbs\.db|desktop\.ini)$/i,
	/\.(pdf|zip|t?gz|exe|o|class|[jt]sx?|html|expected|scen|captions\.json|bak|recovered(-\d+)?)$/i,
];

/** Sorts `maze2` before `maze10`. */
const sortKey = (name: string): string => name.toLowerCase().replaceAll(/\d+/g, digits => digits.padStart(12, '0'));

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
		const names = readdirSync(folder).filter(name => !otherKinds.some(kind => kind.test(name)));
		const listed = names.flatMap(name => describe(name, join(folder, name)));
		return listed.toSorted(
			(a, b) => Number(a.isFolder) - Number(b.isFolder) || (sortKey(a.name) < sortKey(b.name) ? -1 : 1),
		);
	} catch (thrown) {
		throw explained(thrown, reason => `${reason}; expected a folder that can be read`);
	}
}

/** Nothing for a broken link, or for a pipe or device, which reading might wait on for ever. */
function describe(name: string, path: string): Listed[] {
	try {
		const stats = statSync(path);
		return stats.isFile() || stats.isDirectory()
			? [{name, path, isFolder: stats.isDirectory(), bytes: stats.size}]
			: [];
	} catch {
		return [];
	}
}
