import type {LimitPassed} from '../../../marking/grade/outcome.js';
import type {FolderSize} from './folder-size.js';
import {namelessFileBytes, ownShareOfMemory, RunProcesses, type ProcessUsage} from './process-usage.js';

/** On macOS each look starts `ps`, which takes a while. */
const MILLISECONDS_BETWEEN_LOOKS = process.platform === 'linux' ? 50 : 250;

/** What one run may use, with all the processes that it starts. Threads count as processes. */
export type RunLimits = {readonly memoryBytes: number; readonly diskBytes: number; readonly processes: number};

function sumOf(processes: readonly ProcessUsage[], amount: (each: ProcessUsage) => number): number {
	return processes.reduce((sum, each) => sum + amount(each), 0);
}

/**
 * Looks at a run many times a second, and says when it has passed a limit. The system's own limits would not do: they
 * are for one process or one file, count memory that is only reserved, and do not tell which of them was reached.
 */
export class LimitWatch {
	private readonly processes = new RunProcesses();
	private readonly bytesAtStart: number;
	private timer: NodeJS.Timeout | undefined;

	/** `writable` holds all that the program can write to. Make the watch just before the run starts. */
	constructor(
		private readonly limits: RunLimits,
		private readonly writable: FolderSize,
	) {
		this.bytesAtStart = writable.bytes();
	}

	start(pid: number, onPassed: (limit: LimitPassed) => void): void {
		this.timer = setInterval(() => {
			const passed = this.limitPassedBy(this.processes.list(pid));
			if (passed) onPassed(passed);
		}, MILLISECONDS_BETWEEN_LOOKS);
	}

	stop(): void {
		clearInterval(this.timer);
	}

	/** Ask once more when the run is over, since a program may finish between two looks. */
	hasWrittenTooMuch(processes: readonly ProcessUsage[] = []): boolean {
		const written = this.writable.bytes() - this.bytesAtStart + namelessFileBytes(processes);
		return written > this.limits.diskBytes;
	}

	private limitPassedBy(processes: readonly ProcessUsage[]): LimitPassed | undefined {
		if (sumOf(processes, each => each.threads) > this.limits.processes) return 'process-limit';
		if (this.usesTooMuchMemory(processes)) return 'memory-limit';
		if (this.hasWrittenTooMuch(processes)) return 'disk-limit';
		return undefined;
	}

	private usesTooMuchMemory(processes: readonly ProcessUsage[]): boolean {
		// The quick sum counts a page again for each process that shares it, so it can only clear a program.
		if (sumOf(processes, each => each.memoryBytes) <= this.limits.memoryBytes) return false;
		return sumOf(processes, ownShareOfMemory) > this.limits.memoryBytes;
	}
}
