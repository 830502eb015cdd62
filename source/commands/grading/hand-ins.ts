import {existsSync} from 'node:fs';
import {basename} from 'node:path';
import {isFolder} from '../../io/folder.js';
import {printError} from '../../io/output.js';
import {isArchive} from '../../io/programs/hand-ins/unzip.js';
import {printable} from '../../support/text.js';
import {expandWildcards} from '../running/files.js';
import {UsageError} from '../usage/usage-error.js';

/** The folders and the files that a word stands for, or the word itself if there are none. */
async function expand(word: string): Promise<string[]> {
	const folders = await expandWildcards([word], true);
	const files = await expandWildcards([word], false);
	const found = [...folders, ...files].filter(path => existsSync(path));
	return found.length > 0 ? found.toSorted() : [word];
}

/** What macOS adds to a zip, and so to the folder in which a whole class's zip was unpacked. */
function isFromMac(path: string): boolean {
	return basename(path) === '__MACOSX' || basename(path).startsWith('._');
}

function notAHandIn(path: string): UsageError {
	return new UsageError(`"${path}" is not a folder or a zip; expected one for each student`, path);
}

/** The students' folders and archives among a command's words. With no words, that is the working folder. */
export async function handInsAmong(words: readonly string[]): Promise<string[]> {
	if (words.length === 0) return ['.'];
	const expanded = await Promise.all(words.map(expand));
	const paths = [...new Set(expanded.flat())].filter(path => !isFromMac(path));
	const missing = paths.find(path => !existsSync(path));
	if (missing !== undefined) throw notAHandIn(missing);

	const handIns = paths.filter(path => isFolder(path) || isArchive(path));
	if (handIns.length === 0) throw notAHandIn(paths[0] ?? words[0]!);
	for (const path of paths) {
		if (!handIns.includes(path)) printError(printable(`${path}: passed over, since it is not a folder or a zip`));
	}
	return handIns;
}
