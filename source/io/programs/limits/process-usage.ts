// What the processes of one run are using, as Linux and macOS tell it.

import {spawnSync} from 'node:child_process';
import {statSync} from 'node:fs';
import {entriesOf, orUndefined} from '../paths.js';
import {allProcessIds, processFile} from '../process-table.js';

const KILOBYTE = 1024;
/** The unit of a file's `blocks`, whatever the disk's own is. */
export const BLOCK_BYTES = 512;

export type ProcessUsage = {
	readonly pid: number;
	readonly parent: number;
	/** Its process group, where that is needed to find a process whose parent has ended. */
	readonly group?: number;
	readonly threads: number;
	readonly memoryBytes: number;
};

/** The sum of some lines of a file in /proc, which read like "RssAnon:  112 kB". */
function sumOfFields(text: string, names: readonly string[]): number {
	let sum = 0;
	for (const name of names) {
		const match = new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(text);
		if (match) sum += Number(match[1]);
	}
	return sum;
}

function usageOnLinux(pid: number): ProcessUsage {
	const status = processFile(pid, 'status');
	return {
		pid,
		parent: sumOfFields(status, ['PPid']),
		threads: sumOfFields(status, ['Threads']),
		// Only memory that was touched: Java, Node and sanitizers reserve far more than they ever use.
		memoryBytes: KILOBYTE * sumOfFields(status, ['RssAnon', 'RssShmem', 'VmSwap']),
	};
}

/** Every process, from `ps`. It does not tell threads, so each process counts as one. */
export function usageFromPs(): ProcessUsage[] {
	const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=', '-o', 'rss='];
	const {stdout} = spawnSync('/bin/ps', ['-A', ...columns], {encoding: 'utf8', env: {}});
	return Array.from((stdout ?? '').matchAll(/(\d+) +(\d+) +(\d+) +(\d+)/g), ([, pid, parent, group, kilobytes]) => ({
		pid: Number(pid),
		parent: Number(parent),
		group: Number(group),
		threads: 1,
		memoryBytes: KILOBYTE * Number(kilobytes),
	}));
}

/** The process `root`, its group, and all that descend from those. */
export function descendantsOf(root: number, processes: readonly ProcessUsage[]): ProcessUsage[] {
	const found = new Set(processes.filter(({pid, group}) => pid === root || group === root));
	// The loop also comes to what is added to the set on the way.
	for (const {pid} of found) {
		for (const other of processes) {
			if (other.parent === pid) found.add(other);
		}
	}
	return [...found];
}

/** Lists the processes of one run. Make it just before the run starts. */
export class RunProcesses {
	/** Those that were there before the run cannot be part of it, and are never read. */
	private older = new Set(allProcessIds());

	list(root: number): ProcessUsage[] {
		if (process.platform !== 'linux') return descendantsOf(root, usageFromPs());
		const pids = allProcessIds();
		// The number of one that has ended may be given to a new one.
		this.older = new Set(pids.filter(pid => this.older.has(pid)));
		const newer = pids.filter(pid => !this.older.has(pid));
		return descendantsOf(root, newer.map(usageOnLinux));
	}
}

/** A process's memory, with the pages that it shares divided among the sharers. This is slow to find out. */
export function ownShareOfMemory({pid, memoryBytes}: ProcessUsage): number {
	const totals = processFile(pid, 'smaps_rollup');
	if (totals !== '') return KILOBYTE * sumOfFields(totals, ['Pss', 'SwapPss']);
	return process.platform === 'linux' ? usageOnLinux(pid).memoryBytes : memoryBytes;
}

/** The size of the files that these processes hold open but that lie in no folder, as `tmpfile()` makes them. */
export function namelessFileBytes(processes: readonly ProcessUsage[]): number {
	const bytesByFile = new Map<string, number>();
	for (const {pid} of processes) {
		for (const {name} of entriesOf(`/proc/${pid}/fd`)) {
			const stats = orUndefined(() => statSync(`/proc/${pid}/fd/${name}`));
			if (stats?.isFile() && stats.nlink === 0)
				bytesByFile.set(`${stats.dev} ${stats.ino}`, stats.blocks * BLOCK_BYTES);
		}
	}
	return [...bytesByFile.values()].reduce((sum, bytes) => sum + bytes, 0);
}
