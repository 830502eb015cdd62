import {join} from 'node:path';
import {entriesOf} from '../paths.js';

/** A hand-in with more folders than this is looked through only so far. */
const MOST_FOLDERS = 2000;

/** A folder with the names of its files and the paths of its folders. Links are left out, and so never followed. */
export type Folder = {readonly path: string; readonly files: readonly string[]; readonly folders: readonly string[]};

/** What systems and tools leave among a student's files: `__MACOSX`, `.DS_Store`, `.git` and the like. */
export function isClutter(name: string): boolean {
	return name.startsWith('.') || /^(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export function readFolder(path: string): Folder {
	const entries = entriesOf(path).filter(entry => !isClutter(entry.name));
	return {
		path,
		files: entries.filter(entry => entry.isFile()).map(entry => entry.name),
		folders: entries.filter(entry => entry.isDirectory()).map(entry => join(path, entry.name)),
	};
}

/** The folder itself, then the folders in it, then the folders in those, and so on. */
export function* levelsOf(root: string): Generator<Folder[]> {
	let paths = [root];
	let count = 0;
	while (paths.length > 0 && count < MOST_FOLDERS) {
		const level = paths.slice(0, MOST_FOLDERS).map(readFolder);
		yield level;
		count += level.length;
		paths = level.flatMap(folder => folder.folders);
	}
}

/** The paths of all the files under a folder, the shallowest first. */
export function filesUnder(root: string): string[] {
	const folders = [...levelsOf(root)].flat();
	return folders.flatMap(({path, files}) => files.map(name => join(path, name)));
}
