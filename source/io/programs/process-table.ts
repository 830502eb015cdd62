// Finds and ends processes. Only Linux has /proc, so elsewhere the lists are empty.

import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {orUndefined} from './paths.js';

export function allProcessIds(): number[] {
	if (process.platform !== 'linux') return [];
	return readdirSync('/proc').map(Number).filter(Number.isInteger);
}

/** One of the files in which Linux describes a process. It is empty if the process has gone. */
export function processFile(pid: number, name: string): string {
	return orUndefined(() => readFileSync(`/proc/${pid}/${name}`, 'latin1')) ?? '';
}

/** The processes that have this text in their environment. */
export function processesWithVariable(text: string): number[] {
	return allProcessIds().filter(pid => processFile(pid, 'environ').includes(text));
}

/** False if there is no such process. A negative number means a whole group, and signal 0 only asks. */
function sendSignal(pid: number, signal: 0 | 'SIGKILL'): boolean {
	return orUndefined(() => process.kill(pid, signal)) ?? false;
}

export function killProcess(pid: number): void {
	sendSignal(pid, 'SIGKILL');
}

export function killGroup(group: number): void {
	if (process.platform !== 'win32') {
		sendSignal(-group, 'SIGKILL');
		return;
	}
	// By its whole path, since Windows looks in the working folder first, which may be a student's.
	const taskkill = join(process.env.SystemRoot ?? String.raw`C:\Windows`, 'System32', 'taskkill.exe');
	spawnSync(taskkill, ['/pid', String(group), '/t', '/f']);
}

function isLivingMember(pid: number, group: number): boolean {
	// The file reads "PID (NAME) STATE PARENT GROUP ...", and the name may hold anything.
	const stat = processFile(pid, 'stat');
	const [state, , itsGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
	const isDead = state === 'Z' || state === 'X';
	return Number(itsGroup) === group && !isDead;
}

export function groupHasMembers(group: number): boolean {
	if (process.platform === 'win32' || !sendSignal(-group, 0)) return false;
	if (process.platform !== 'linux') return true;
	// A dead process still takes signals until its parent collects it, which in a container may be never.
	return allProcessIds().some(pid => isLivingMember(pid, group));
}
