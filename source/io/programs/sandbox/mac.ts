// The sandbox on macOS, where sandbox-exec runs a program under a profile of rules. This has not been tried on a Mac.

import {spawnSync} from 'node:child_process';
import {isInside} from '../paths.js';
import type {RunFolders, Visibility} from './invocation.js';

export const SANDBOX_EXEC = '/usr/bin/sandbox-exec';

/** Why sandbox-exec does not work on this machine, or undefined if it does. */
export function whyNoSandboxExec(): string | undefined {
	const args = ['-p', '(version 1)(allow default)', '/usr/bin/true'];
	const {error, status, stderr} = spawnSync(SANDBOX_EXEC, args, {encoding: 'utf8'});
	if (error) return 'sandbox-exec is missing';
	if (status === 0) return undefined;
	return `the sandbox does not start here (${stderr.trim().split('\n')[0]})`;
}

/**
 * Where Java is installed, if it is. On macOS /usr/bin/java only looks for the real one, and inside a sandbox it finds
 * none unless JAVA_HOME says where. So the system is asked beforehand, from outside.
 */
export function findJavaHome(finder = '/usr/libexec/java_home'): string | undefined {
	const {status, stdout} = spawnSync(finder, {encoding: 'utf8'});
	return status === 0 ? stdout.trim() : undefined;
}

function under(paths: readonly string[]): string {
	return paths.map(path => `(subpath ${JSON.stringify(path)})`).join(' ');
}

/** The arguments of sandbox-exec, up to the command that it is to run. A later rule overrides an earlier one. */
export function sandboxExecArgs({readable, hidden}: Visibility, folders: RunFolders): string[] {
	const readableInHidden = readable.filter(path => hidden.some(folder => isInside(path, folder)));
	const rules = [
		'(version 1)',
		'(deny default)',
		'(import "system.sb")',
		'(allow process-exec process-fork sysctl-read file-read-metadata)',
		'(allow signal (target same-sandbox))',
		`(allow file-read* ${under(readable)})`,
		`(deny file-read-data ${under(hidden)})`,
		`(allow file-read* ${under([folders.maze, ...readableInHidden])})`,
		`(allow file-read* file-write* ${under([folders.copy, folders.temporary, '/dev/fd'])})`,
	];
	return ['-p', rules.join('')];
}
