import {existsSync, lstatSync, readdirSync, realpathSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {basename, delimiter, dirname, isAbsolute, join, relative, resolve} from 'node:path';

// What a confined program may read: the system, and the compilers and files that the teacher's commands need.

// prettier-ignore
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix/store', '/snap', '/System', '/Library/Developer', '/Library/Java', '/Library/Frameworks', '/Applications/Xcode.app', '/private/etc'];
/** What a compiler or an interpreter keeps beside its `bin` or `shims`. */
// prettier-ignore
const BESIDE_PROGRAMS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'release', 'pyvenv.cfg', 'version', 'versions', 'pyenv.d', 'installs', 'plugins', 'x86_64-conda-linux-gnu'];
/** Variables that name where one is installed. They are passed on, and those folders can be read. */
export const TOOL_HOMES = ['JAVA_HOME', 'GOROOT', 'RUSTUP_HOME', 'DOTNET_ROOT'];

export const isInside = (path: string, folder: string): boolean =>
	!/^\.\.($|[\\/])/.test(relative(folder, path)) && !isAbsolute(relative(folder, path));

const entriesOf = (folder: string): string[] =>
	attempt(() => readdirSync(folder).map(name => join(folder, name))) ?? [];

/** Undefined for a path that is missing, is a broken link or may not be looked at. */
function attempt<Value>(look: () => Value): Value | undefined {
	try {
		return look();
	} catch {
		return undefined;
	}
}

const isSystem = (path: string): boolean => SYSTEM.some(folder => isInside(path, folder));

/** A folder of programs and what they need beside them. Home's own folders are never among those. */
function installationOf(folder: string): string[] {
	const prefix = dirname(folder);
	const isOwnPrefix = ['bin', 'shims'].includes(basename(folder)) && !isInside(homedir(), prefix);
	return [folder, ...(isOwnPrefix ? BESIDE_PROGRAMS.map(name => join(prefix, name)) : [])];
}

/** `privates` are folders that must stay out of sight, such as the students' own. Nothing that holds one is shown. */
export function toolPaths(privates: readonly string[]): string[] {
	const folders = (process.env.PATH ?? '').split(delimiter).filter(folder => isAbsolute(folder) && !isSystem(folder));
	// A link in ~/.local/bin, say, leads to the real installation.
	const linked = folders
		.flatMap(entriesOf)
		.flatMap(path => attempt(() => (lstatSync(path).isSymbolicLink() ? realpathSync(path) : undefined)) ?? []);
	const homes = [...TOOL_HOMES.flatMap(name => process.env[name] ?? []), join(homedir(), '.rustup')];
	return [...folders.flatMap(installationOf), ...linked.flatMap(programPaths), ...homes].filter(path =>
		canShow(path, privates),
	);
}

const programPaths = (program: string): string[] =>
	basename(dirname(program)) === 'bin' ? installationOf(dirname(program)) : [program];

const canShow = (path: string, privates: readonly string[]): boolean =>
	isAbsolute(path) && existsSync(path) && ![homedir(), ...privates].some(each => isInside(each, path));

/** The files that the teacher's commands name outside a student's folder, such as a harness or a library. */
export function namedPaths(commands: readonly string[], folder: string, privates: readonly string[]): string[] {
	const words = commands.flatMap(command =>
		[...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s"';|&<>()]+)/g)].flatMap(match =>
			(match[1] ?? match[2] ?? match[3]!).split(/[:=]/),
		),
	);
	return words
		.filter(word => word.includes('/'))
		.map(word => resolve(folder, word.replace(/^(~|\$HOME)(?=\/)/, homedir())))
		.filter(path => !isInside(path, folder) && !/^\/(dev|proc|sys|tmp$)/.test(path) && existsSync(path))
		.flatMap(path => [path, ...(statSync(path).isFile() ? programPaths(realpathSync(path)) : [])])
		.filter(path => canShow(path, privates));
}

export const systemPaths = (): string[] => SYSTEM.filter(path => existsSync(path));

/** Whatever of the system's settings not everyone may read, such as password hashes, which a teacher who is root could. */
export function secretSettings(folder = '/etc', depth = 3): string[] {
	return entriesOf(folder).flatMap(path => {
		const stats = attempt(() => lstatSync(path));
		if (!stats || stats.isSymbolicLink()) return [];
		return (stats.mode & 0o004) === 0
			? [path]
			: stats.isDirectory() && depth > 1
				? secretSettings(path, depth - 1)
				: [];
	});
}
