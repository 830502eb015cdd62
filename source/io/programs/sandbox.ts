import {spawnSync} from 'node:child_process';
import {existsSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import type {Launch} from './processes.js';
import {isInside, namedPaths, secretSettings, systemPaths, TOOL_HOMES, toolPaths} from './visible-paths.js';

/** `copy` stands in for the student's `folder`. `run` is the folder with the maze's file. */
export type Confinement = {readonly folder: string; readonly copy: string; readonly run: string};

const PASSED_ON = ['PATH', 'HOME', 'LANG', 'LC_ALL', 'LC_CTYPE', 'AMAZE_MAZE', 'AMAZE_RUN', ...TOOL_HOMES];
const isMac = process.platform === 'darwin';

/** Why programs cannot be confined on this machine, or undefined if they can. */
export function whyNoSandbox(): string | undefined {
	if (!isMac && process.platform !== 'linux')
		return 'this system has no sandbox that amaze can use; WSL with bubblewrap has one';
	const {error, status, stderr} = isMac
		? spawnSync('sandbox-exec', ['-p', '(version 1)(allow default)', '/usr/bin/true'])
		: spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']);
	if (error)
		return isMac
			? 'sandbox-exec is missing'
			: 'bubblewrap is not installed (apt install bubblewrap, or dnf install bubblewrap)';
	return status === 0 ? undefined : `the sandbox does not start here (${String(stderr).trim().split('\n')[0]})`;
}

/** Runs a program with no network, a bare environment, and only a copy of its own folder to write to. */
export class Sandbox {
	private readonly tools: string[];
	private readonly secrets = isMac ? [] : secretSettings();

	/** `privates` are the folders to keep out of sight even where they lie among the system's. */
	constructor(
		private readonly commands: readonly string[],
		private readonly privates: readonly string[],
	) {
		this.tools = [...new Set(toolPaths(privates))];
	}

	confine(place: Confinement): NonNullable<Launch['confine']> {
		const readable = [
			...new Set([...systemPaths(), ...this.tools, ...namedPaths(this.commands, place.folder, this.privates)]),
		];
		const hidden = [...new Set([homedir(), ...this.privates])].filter(
			path => existsSync(path) && !systemPaths().some(system => isInside(system, path)),
		);
		const prefix = isMac ? macWords(readable, hidden, place) : this.bubblewrapWords(readable, hidden, place);
		return (words, env) => [
			[...prefix, ...words],
			{...Object.fromEntries(PASSED_ON.map(name => [name, env[name]])), ...(isMac && {TMPDIR: place.copy})},
		];
	}

	private bubblewrapWords(
		readable: readonly string[],
		hidden: readonly string[],
		{folder, copy, run}: Confinement,
	): string[] {
		const cover = (path: string): string[] =>
			statSync(path).isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path];
		const covered = hidden.filter(path => path === homedir() || readable.some(each => isInside(path, each)));
		// A link cannot be mounted on, and need not be where the folder that it lies in can be read.
		const isShownAlready = (path: string): boolean =>
			readable.some(
				outer =>
					outer !== path &&
					isInside(path, outer) &&
					!covered.some(each => isInside(path, each) && isInside(each, outer)),
			);
		// A deeper mount goes over a shallower one. The temporary folder and home are empty, and go when the run ends.
		const mounts = [
			['--tmpfs', '/tmp'],
			...readable.filter(path => !isShownAlready(path)).map(path => ['--ro-bind', path, path]),
			...[...covered, ...this.secrets].map(cover),
			['--ro-bind', run, run],
			['--bind', copy, folder],
		].toSorted((a, b) => a.at(-1)!.length - b.at(-1)!.length);
		return [
			'bwrap',
			'--unshare-all',
			'--die-with-parent',
			'--cap-drop',
			'ALL',
			'--proc',
			'/proc',
			'--dev',
			'/dev',
			...mounts.flat(),
			'--remount-ro',
			'/',
			'--chdir',
			folder,
		];
	}
}

/** This has not been tried on a Mac. A later rule goes over an earlier one. */
function macWords(readable: readonly string[], hidden: readonly string[], {copy, run}: Confinement): string[] {
	const under = (paths: readonly string[]): string => paths.map(path => `(subpath ${JSON.stringify(path)})`).join(' ');
	const profile = [
		'(version 1)(deny default)(import "system.sb")(allow process-exec process-fork sysctl-read file-read-metadata)(allow signal (target same-sandbox))',
		`(allow file-read* ${under(readable)})`,
		`(deny file-read-data ${under(hidden)})`,
		`(allow file-read* ${under([run, ...readable.filter(path => hidden.some(each => isInside(path, each)))])})`,
		`(allow file-read* file-write* ${under([copy, '/dev/fd'])})`,
	];
	return ['sandbox-exec', '-p', profile.join('')];
}
