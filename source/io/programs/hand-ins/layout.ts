// Hand-ins arrive zipped, inside further folders, or with a Java package. A layout says how to run one all the same.

import {mkdtempSync} from 'node:fs';
import {basename, join, relative, sep} from 'node:path';
import {listed} from '../../../support/text.js';
import {isFolder} from '../../folder.js';
import {filesUnder} from './folders.js';
import {unwantedPackage, type JavaPackage} from './java-package.js';
import {expectedBy, foldersWith, innermostFolder, sourcesNamedBy, type ShellCommands} from './program-folder.js';
import {isArchive, isZip, unzip} from './unzip.js';

const FILES_NAMED = 5;

export type Layout = {
	/** The folder that the commands are for. */
	readonly folder: string;
	/** The package to remove from a copy of it. */
	readonly javaPackage?: JavaPackage;
	/** Why nothing can be run at all. */
	readonly fault?: string;
	/** A sentence to show if no maze passes. */
	readonly hint?: string;
};

export type LayoutOptions = ShellCommands & {
	/** A folder to unpack zips in. */
	readonly scratch: string;
	/** The user named no folder, so nothing but the working folder's own program may be run. */
	readonly isOwnFolder: boolean;
};

/** A path as the student knows it. */
function nameIn(root: string, path: string): string {
	return relative(root, path).replaceAll(sep, '/');
}

function someOf(names: readonly string[]): string {
	const more = names.length - FILES_NAMED;
	return listed(more > 0 ? [...names.slice(0, FILES_NAMED), `${more} more`] : names);
}

function missingFileHint(root: string, {run, build = ''}: ShellCommands): string | undefined {
	const held = filesUnder(root).map(path => nameIn(root, path));
	if (held.length === 0) return 'The hand-in has no files.';
	const [source] = sourcesNamedBy(`${build} ${run}`);
	if (source === undefined) return undefined;
	return `The hand-in has no ${source}. It has ${someOf(held)}.`;
}

/** Among several folders with the program, one named Amaze is the one that the task asks for. */
function chooseAmong(found: readonly string[], root: string): Layout {
	const names = found.map(folder => nameIn(root, folder));
	const asked = names.filter(name => name.toLowerCase().split('/').includes('amaze'));
	const candidates = asked.length > 0 ? asked : names;
	if (candidates.length > 1) {
		return {folder: root, fault: `there is a program in each of ${someOf(candidates)}; expected just one`};
	}
	const name = candidates[0]!;
	return {folder: join(root, name), hint: name === '' ? undefined : `It was run in ${name}.`};
}

/** Where the program is in a folder, whether or not it has been unpacked from a zip. */
function searchFolder(root: string, commands: ShellCommands): Layout {
	const found = foldersWith(expectedBy(commands), root);
	if (found.length > 0) return chooseAmong(found, root);
	return {folder: innermostFolder(root), hint: missingFileHint(root, commands)};
}

/** The hand-in's archive: itself, or the only one in a folder that has no program of its own. */
function archiveOf(handIn: string, commands: ShellCommands): string | undefined {
	if (!isFolder(handIn)) return handIn;
	if (foldersWith(expectedBy(commands), handIn).length > 0) return undefined;
	const archives = filesUnder(handIn).filter(isArchive);
	return archives.length === 1 ? archives[0] : undefined;
}

/** Unpacks an archive into a new folder. */
async function unpack(archive: string, scratch: string): Promise<Layout> {
	const folder = mkdtempSync(join(scratch, 'unpacked-'));
	const name = basename(archive);
	if (!isZip(archive)) return {folder, fault: `${name} cannot be unpacked; expected a folder or a zip`};
	try {
		await unzip(archive, folder);
		return {folder};
	} catch (error) {
		const reason = error instanceof Error ? error.message : String(error);
		return {folder, fault: `${name} cannot be unpacked: ${reason}`};
	}
}

function ownLayout(folder: string, commands: ShellCommands): Layout {
	const [found] = foldersWith(expectedBy(commands), folder);
	if (found === undefined) return {folder, hint: missingFileHint(folder, commands)};
	if (found === folder) return {folder, javaPackage: unwantedPackage(commands.run, folder)};
	return {folder, hint: `The program seems to be in ${nameIn(folder, found)}. Run amaze there, or name that folder.`};
}

/** The likeliest layout, and the plainest: the hand-in just as it came, or just unpacked if it is a zip. */
async function bothLayouts(handIn: string, options: LayoutOptions): Promise<{likeliest: Layout; plainest: Layout}> {
	if (options.isOwnFolder) return {likeliest: ownLayout(handIn, options), plainest: {folder: handIn}};

	const archive = archiveOf(handIn, options);
	const opened: Layout = archive === undefined ? {folder: handIn} : await unpack(archive, options.scratch);
	const plainest = archive === handIn ? opened : {folder: handIn};
	if (opened.fault !== undefined) return {likeliest: opened, plainest};

	const found = searchFolder(opened.folder, options);
	return {likeliest: {...found, javaPackage: unwantedPackage(options.run, found.folder)}, plainest};
}

/**
 * The ways to run a hand-in, the likeliest first. That one is a guess from the words of the commands, and a teacher's
 * script may know better. So the hand-in as it came follows, where that is any different.
 */
export async function layoutsOf(handIn: string, options: LayoutOptions): Promise<Layout[]> {
	const {likeliest, plainest} = await bothLayouts(handIn, options);
	const isSame =
		likeliest.folder === plainest.folder && likeliest.fault === plainest.fault && likeliest.javaPackage === undefined;
	return isSame ? [likeliest] : [likeliest, plainest];
}
