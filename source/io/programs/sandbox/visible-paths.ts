// What a confined program may read: the system, and the compilers and files that the teacher's commands need.

import {constants, existsSync, lstatSync, realpathSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, isAbsolute, join, resolve} from 'node:path';
import {wordsOf} from '../command-words.js';
import {trustedPathFolders} from '../find-program.js';
import {entriesOf, isInside, orUndefined} from '../paths.js';

const UNIX_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix/store', '/snap'];
const MAC_FOLDERS = [
	'/System',
	'/Library/Developer',
	'/Library/Java',
	'/Library/Frameworks',
	'/Applications/Xcode.app',
	'/private/etc',
];
const SYSTEM_FOLDERS = [...UNIX_FOLDERS, ...MAC_FOLDERS];

/** What a compiler or an interpreter keeps beside its `bin` or `shims`. */
const BESIDE_PROGRAMS = [
	'bin',
	'lib',
	'lib64',
	'libexec',
	'include',
	'conf',
	'release',
	'pyvenv.cfg',
	'version',
	'versions',
	'pyenv.d',
	'installs',
	'plugins',
	'x86_64-conda-linux-gnu',
];

/** The sandbox has its own of these. */
const SANDBOX_OWN = /^\/(dev|proc|sys|tmp$)/;
/** How many folders deep to look for secrets in /etc. */
const SETTINGS_DEPTH = 3;

export function systemPaths(): string[] {
	return SYSTEM_FOLDERS.filter(path => existsSync(path));
}

function isSystem(path: string): boolean {
	return SYSTEM_FOLDERS.some(folder => isInside(path, folder));
}

/** A path may be shown unless that would also show the user's home, or something private. */
function canShow(path: string, privatePaths: readonly string[]): boolean {
	if (!isAbsolute(path) || !existsSync(path)) return false;
	return ![homedir(), ...privatePaths].some(each => isInside(each, path));
}

/** A folder of programs, and what they need beside it. What lies beside `~/bin` is the user's own, and is left out. */
function installationOf(folder: string): string[] {
	const parent = dirname(folder);
	const isInstallation = ['bin', 'shims'].includes(basename(folder)) && !isInside(homedir(), parent);
	if (!isInstallation) return [folder];
	return [folder, ...BESIDE_PROGRAMS.map(name => join(parent, name))];
}

/** What must be readable for one program to run. */
function pathsForProgram(program: string): string[] {
	const folder = dirname(program);
	return basename(folder) === 'bin' ? installationOf(folder) : [program];
}

/** Where the links in a folder lead. One in ~/.local/bin, say, leads to the real installation. */
function linkTargetsIn(folder: string): string[] {
	return entriesOf(folder)
		.filter(entry => entry.isSymbolicLink())
		.map(entry => orUndefined(() => realpathSync(join(folder, entry.name))))
		.filter(target => target !== undefined);
}

/** The compilers and interpreters outside the system's folders: those on PATH, and those in `toolHomes`. */
export function toolPaths(
	toolHomes: readonly string[],
	handIns: readonly string[],
	privatePaths: readonly string[],
): string[] {
	const folders = trustedPathFolders(handIns).filter(folder => !isSystem(folder));
	const paths = [
		...folders.flatMap(installationOf),
		...folders.flatMap(linkTargetsIn).flatMap(pathsForProgram),
		...toolHomes,
		join(homedir(), '.rustup'),
	];
	return [...new Set(paths)].filter(path => canShow(path, privatePaths));
}

/** The files that the teacher's commands name outside a student's folder, such as a harness or a library. */
export function namedPaths(commands: readonly string[], handIn: string, privatePaths: readonly string[]): string[] {
	const paths: string[] = [];
	for (const word of commands.flatMap(wordsOf)) {
		if (!word.includes('/')) continue;
		const path = resolve(handIn, word.replace(/^(~|\$HOME)(?=\/)/, homedir()));
		if (isInside(path, handIn) || SANDBOX_OWN.test(path) || !existsSync(path)) continue;
		paths.push(path);
		if (statSync(path).isFile()) paths.push(...pathsForProgram(realpathSync(path)));
	}
	return paths.filter(path => canShow(path, privatePaths));
}

/** The system's settings that not everyone may read, such as password hashes. A teacher who is root could. */
export function secretSettings(folder = '/etc', depth = SETTINGS_DEPTH): string[] {
	const secrets: string[] = [];
	for (const entry of entriesOf(folder)) {
		const path = join(folder, entry.name);
		const stats = orUndefined(() => lstatSync(path));
		if (stats === undefined || stats.isSymbolicLink()) continue;
		const isPublic = (stats.mode & constants.S_IROTH) !== 0;
		if (!isPublic) secrets.push(path);
		else if (stats.isDirectory() && depth > 1) secrets.push(...secretSettings(path, depth - 1));
	}
	return secrets;
}
