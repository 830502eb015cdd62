// Finds the folder of a hand-in that the teacher's commands were meant for. For `javac Amaze.java`, that is the one
// with Amaze.java in it, be it the hand-in itself, Amaze/ or Amaze/src/.

import {statSync} from 'node:fs';
import {basename, dirname, isAbsolute, join} from 'node:path';
import {wordsOf} from '../command-words.js';
import {orUndefined} from '../paths.js';
import {levelsOf, readFolder} from './folders.js';

export type ShellCommands = {readonly run: string; readonly build?: string};

/** The files that a tool reads without being given their names. */
const FILES_OF_TOOLS = new Map([
	['make', ['Makefile', 'makefile', 'GNUmakefile']],
	['cmake', ['CMakeLists.txt']],
	['mvn', ['pom.xml']],
	['gradle', ['build.gradle', 'build.gradle.kts']],
	['cargo', ['Cargo.toml']],
	['npm', ['package.json']],
	['go', ['go.mod']],
	['dotnet', ['*.csproj']],
]);
/** The word after one of these is a folder that must be there. */
const BEFORE_FOLDER = ['cd', '-C', '-cp', '-classpath'];
/** The word after one of these is made by the command, so a file of that name is only an old build. */
const BEFORE_OUTPUT = ['-o', '-d'];
const SOURCE_FILE = /\.(java|py|[cm]?js|ts|c|cc|cpp|cxx|cs|go|rs|rb|kt|hs|sh)$/;
const DOCUMENT = /^readme|\.(txt|md|pdf|docx?|rtf|png|jpe?g)$/i;

/** What the commands expect to find, by paths from the folder that they run in. A file's name may have a `*`. */
export type Expected = {readonly files: readonly string[]; readonly folders: readonly string[]};

function isOwnPath(word: string): boolean {
	return !isAbsolute(word) && !/^([-~$]|\.\.|\.\/?$)/.test(word);
}

/** `java a.Amaze` reads a/Amaze.class, and `python3 -m amaze` reads amaze.py. */
function filesMeantBy(word: string): string[] {
	const asPath = word.replaceAll('.', '/');
	return FILES_OF_TOOLS.get(word) ?? [word, `${asPath}.class`, `${asPath}.py`];
}

function expectedByCommand(command: string): Expected {
	const files: string[] = [];
	const folders: string[] = [];
	const words = wordsOf(command);
	for (const [index, word] of words.entries()) {
		const previous = words[index - 1] ?? '';
		if (!isOwnPath(word) || BEFORE_OUTPUT.includes(previous)) continue;
		if (BEFORE_FOLDER.includes(previous)) folders.push(word);
		files.push(...filesMeantBy(word));
	}
	return {files, folders};
}

/** The source files that a command names outright. */
export function sourcesNamedBy(command: string): string[] {
	return wordsOf(command).filter(word => isOwnPath(word) && SOURCE_FILE.test(word));
}

export function expectedBy({run, build}: ShellCommands): Expected {
	if (!build) return expectedByCommand(run);
	// Whatever else the run names is for the build to make.
	const {files, folders} = expectedByCommand(build);
	return {files: [...files, ...sourcesNamedBy(run)], folders};
}

function hasFile(folder: string, pattern: string): boolean {
	const path = join(folder, pattern);
	if (!basename(pattern).includes('*')) return orUndefined(() => statSync(path).isFile()) ?? false;
	const parts = basename(pattern).split('*');
	return readFolder(dirname(path)).files.some(name => name.startsWith(parts[0]!) && name.endsWith(parts.at(-1)!));
}

function hasAny(folder: string, {files, folders}: Expected): boolean {
	if (files.some(pattern => hasFile(folder, pattern))) return true;
	return folders.some(name => orUndefined(() => statSync(join(folder, name)).isDirectory()));
}

/** The shallowest folders that have something that the commands expect. Usually there is just one. */
export function foldersWith(expected: Expected, root: string): string[] {
	for (const level of levelsOf(root)) {
		const found = level.map(({path}) => path).filter(path => hasAny(path, expected));
		if (found.length > 0) return found;
	}
	return [];
}

/** Goes down for as long as a folder holds just one folder, and no files but documents. */
export function innermostFolder(root: string): string {
	const {files, folders} = readFolder(root);
	const isWrapper = folders.length === 1 && files.every(name => DOCUMENT.test(name));
	return isWrapper ? innermostFolder(folders[0]!) : root;
}
