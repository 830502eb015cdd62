// The sandbox on Linux. Bubblewrap starts a program in an empty file system, and mounts there only what it is told to.

import {spawnSync, type SpawnSyncReturns} from 'node:child_process';
import {mkdirSync, readFileSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {processLimitCommand} from '../limits/system-limits.js';
import {isInside, orUndefined} from '../paths.js';
import type {RunFolders, Visibility} from './invocation.js';

/** No network, no sight of other processes, no special rights, and no life after amaze. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL', '--proc', '/proc', '--dev', '/dev'];
/** These two are held in memory, and nothing would count what was written to them. */
const SEALS = ['--remount-ro', '/dev', '--remount-ro', '/'];
/** Fewer than the threads of amaze itself, and enough for a sandbox with two shells in it. */
const TRIAL_PROCESSES = 5;

const APPARMOR_SETTING = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const APPARMOR_ADVICE = [
	'AppArmor blocks bubblewrap here, as on Ubuntu 24.04, until its profile bwrap-userns-restrict is loaded',
	'(sudo apt install apparmor-profiles &&',
	'sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ &&',
	'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict)',
].join(' ');

type Mount = {readonly option: '--bind' | '--ro-bind'; readonly source: string; readonly target: string};

function tryInSandbox(bwrap: string, line: string): SpawnSyncReturns<string> {
	const args = ['--ro-bind', '/', '/', ...ISOLATION, '/bin/sh', '-c', line];
	return spawnSync(bwrap, args, {cwd: '/', env: {}, encoding: 'utf8'});
}

/** Why bubblewrap does not work on this machine, or undefined if it does. */
export function whyNoBubblewrap(bwrap: string | undefined, appArmorSetting = APPARMOR_SETTING): string | undefined {
	if (bwrap === undefined) return 'bubblewrap is not installed (apt install bubblewrap, or dnf install bubblewrap)';
	const {status, error, stderr} = tryInSandbox(bwrap, ':');
	if (status === 0) return undefined;

	const complaint = error?.message ?? stderr.trim().split('\n')[0];
	const reason = `the sandbox does not start here (${complaint})`;
	const isRestricted = orUndefined(() => readFileSync(appArmorSetting, 'utf8').trim()) === '1';
	return isRestricted ? `${reason}. ${APPARMOR_ADVICE}` : reason;
}

/** Whether `ulimit` counts only a sandbox's own processes. Before Linux 5.14 it counts all of the user's. */
export function countsProcessesApart(bwrap: string): boolean {
	return tryInSandbox(bwrap, `${processLimitCommand(TRIAL_PROCESSES)}; (:); :`).status === 0;
}

/** Whether a path shows, since it lies in a readable folder with no hidden one in between. */
function showsThrough(path: string, {readable, hidden}: Visibility): boolean {
	const hiddenAbove = hidden.filter(folder => folder !== path && isInside(path, folder));
	const readableAbove = readable.filter(folder => folder !== path && isInside(path, folder));
	return readableAbove.some(outer => !hiddenAbove.some(folder => isInside(folder, outer)));
}

/** Only the paths that need a mount of their own. A link that shows already could not be mounted on. */
export function pathsToMount(visibility: Visibility, handIn: string): Visibility {
	function needsCover(path: string): boolean {
		// The copy goes over these anyway.
		if (isInside(path, handIn)) return false;
		// Home is always there, and empty, since many tools write to it.
		return path === homedir() || showsThrough(path, visibility);
	}
	return {
		readable: visibility.readable.filter(path => !showsThrough(path, visibility)),
		hidden: visibility.hidden.filter(needsCover),
	};
}

/** Puts something empty in each path's place. The folders are made in `temporary`, where their size is watched. */
function emptyMounts(paths: readonly string[], temporary: string): Mount[] {
	return paths.map((target, index) => {
		if (statSync(target, {throwIfNoEntry: false})?.isDirectory() === false) {
			return {option: '--ro-bind', source: '/dev/null', target};
		}
		const source = join(temporary, String(index));
		mkdirSync(source, {recursive: true});
		return {option: '--bind', source, target};
	});
}

function readOnly(path: string): Mount {
	return {option: '--ro-bind', source: path, target: path};
}

/** Bubblewrap's arguments, up to the command that it is to run. */
export function bubblewrapArgs({readable, hidden}: Visibility, folders: RunFolders): string[] {
	const mounts: Mount[] = [
		...readable.map(readOnly),
		...emptyMounts(['/tmp', '/dev/shm', ...hidden], folders.temporary),
		readOnly(folders.maze),
		{option: '--bind', source: folders.copy, target: folders.handIn},
	];
	// A folder is mounted before anything inside it, which it would otherwise hide.
	mounts.sort((a, b) => a.target.length - b.target.length);
	const mountArgs = mounts.flatMap(({option, source, target}) => [option, source, target]);
	return [...ISOLATION, ...mountArgs, ...SEALS, '--chdir', folders.handIn];
}
