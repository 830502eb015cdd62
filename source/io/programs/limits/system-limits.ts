// The limits that the system and Java enforce themselves. They hold even while amaze is too busy to watch a run.

import type {LimitPassed, Run} from '../../../marking/grade/outcome.js';
import type {RunLimits} from './limit-watch.js';
import {BLOCK_BYTES} from './process-usage.js';

/** The system's limits are this many times ours, so that the watch usually sees a limit passed first, and names it. */
const HEADROOM = 2;
/** The rest is for Java's own code, stacks and tables. */
const JAVA_HEAP_SHARE = 0.75;

/** The shell command that limits processes. Its option is -u in bash and -p in dash. */
export function processLimitCommand(count: number): string {
	return `ulimit -u ${count} || ulimit -p ${count}`;
}

/** Shell commands to put before the teacher's. A system that lacks one of these settings goes without it. */
export function limitCommands(limits: RunLimits, canLimitProcesses: boolean): string {
	const commands = [
		// A crash leaves no core file.
		'ulimit -c 0',
		`ulimit -f ${Math.ceil((HEADROOM * limits.diskBytes) / BLOCK_BYTES)}`,
	];
	// If the machine runs out of memory all the same, Linux ends this program before any other.
	if (process.platform === 'linux') commands.push('echo 1000 >/proc/self/oom_score_adj');
	if (canLimitProcesses) commands.push(processLimitCommand(HEADROOM * limits.processes));
	return `{ ${commands.join('; ')}; } 2>/dev/null;`;
}

/** Variables that let runtimes live within the limits. */
export function limitVariables(limits: RunLimits): Record<string, string> {
	const heapKilobytes = Math.floor((JAVA_HEAP_SHARE * limits.memoryBytes) / 1024);
	return {
		// Java sizes its heap by the whole machine, and on a large one lets gigabytes of garbage pile up.
		// The second option stops it from leaving a folder of statistics in /tmp.
		JAVA_TOOL_OPTIONS: `-Xmx${heapKilobytes}k -XX:-UsePerfData`,
		// Otherwise .NET starts by making a huge empty file, which the limit on a file's size forbids.
		DOTNET_EnableWriteXorExecute: '0',
	};
}

/** Java announces JAVA_TOOL_OPTIONS at every start, which is nothing for a student to look into. */
export function withoutJavaNotice(errors: string): string {
	return errors.replaceAll(/^Picked up JAVA_TOOL_OPTIONS: .*\n/gm, '');
}

/** The limit that a program ran into between two looks of the watch, as far as its last words tell. */
export function limitNamedIn({failure, errors}: Run, command: string): LimitPassed | undefined {
	if (failure === undefined) return undefined;
	if (failure === 'signal SIGXFSZ' || /File too large|EFBIG/.test(errors)) return 'disk-limit';
	if (/Cannot fork|unable to create native thread|can't start new thread/.test(errors)) return 'process-limit';
	const isOurHeapSize = !command.includes('-Xmx');
	if (isOurHeapSize && errors.includes('OutOfMemoryError: Java heap space')) return 'memory-limit';
	return undefined;
}
