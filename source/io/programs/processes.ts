import {randomUUID} from 'node:crypto';
import {readdirSync, readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {execa, execaSync} from 'execa';
import type {Run} from '../../marking/grade/outcome.js';

/** Milliseconds between looks, for a child that is on its way out as its parent ends. */
const GRACE_PAUSES = [1, 2, 4, 8, 16, 32, 64, 128];
const TICK_MILLISECONDS = 20;
const ERROR_BYTES_KEPT = 8192;
const isWindows = process.platform === 'win32';

export type Launch = {
	/** The teacher's own shell command. */
	readonly command: string;
	readonly folder: string;
	/** One more argument. It reaches the shell in a variable, so that it is never read as syntax. */
	readonly file?: string;
	/** `open` is an input that never ends. */
	readonly input?: Uint8Array | 'open';
	readonly milliseconds: number;
	readonly mostBytes: number;
};

/** Runs other people's programs, each in a process group of its own, and sees to it that none outlives its run. */
export class Processes {
	private readonly groups = new Set<number>();
	/** In the environment of every program, by which one that has left its group can still be found. */
	private readonly tag = randomUUID();
	private runs = 0;

	async run({command, folder, file, input, milliseconds, mostBytes}: Launch): Promise<Run> {
		const tag = `${this.tag}-${++this.runs}.`;
		const child = execa(
			file === undefined ? command : `${command.trimEnd()} ${isWindows ? '"%AMAZE_MAZE%"' : '"$AMAZE_MAZE"'}`,
			{
				shell: true,
				cwd: folder,
				env: {AMAZE_MAZE: file, AMAZE_RUN: tag},
				stdin: input === 'open' ? 'pipe' : (input ?? 'ignore'),
				detached: !isWindows,
				cleanup: false,
				reject: false,
				encoding: 'buffer',
				stripFinalNewline: false,
				maxBuffer: mostBytes,
			},
		);
		const {pid} = child;
		let ending: Run['ending'] = 'exited';
		let isClosed = false;
		const stop = (why: Run['ending']): void => {
			if (ending === 'exited') ending = why;
			if (pid !== undefined) killGroup(pid);
		};
		if (pid !== undefined) this.groups.add(pid);
		const stopClock = startClock(milliseconds, () => stop('timeout'));
		// The library stops reading at the limit, but a program may go on without a reader.
		let bytes = 0;
		for (const stream of [child.stdout, child.stderr])
			stream.on('data', ({length}: Uint8Array) => (bytes += length) > mostBytes && stop('flood'));
		child.once('close', () => (isClosed = true));
		const cleanUp = async (): Promise<void> => {
			stopClock();
			// Whatever holds the pipes open, is still in the group or has the tag was left behind.
			const hasLeftAny = (): boolean => !isClosed || hasMembers(pid!) || tagged(tag).length > 0;
			for (const pause of GRACE_PAUSES) {
				await sleep(pause);
				if (!hasLeftAny()) return;
			}
			stop('left-children');
			for (const stray of tagged(tag)) signalled(stray, 'SIGKILL');
			for (const stream of [child.stdin, child.stdout, child.stderr]) stream?.destroy();
		};
		const cleaned = pid === undefined ? undefined : new Promise(resolve => child.once('exit', resolve)).then(cleanUp);
		const {stdout, stderr, exitCode, signal, failed, code} = await child;
		await cleaned;
		this.groups.delete(pid!);
		// A shell gives 128 and the signal's number for a program that a signal ended.
		const bySignal = signal ?? signalNames[(exitCode ?? 0) - 128];
		const failure = bySignal
			? `signal ${bySignal}`
			: failed
				? exitCode === undefined
					? `error ${code}`
					: `exit status ${exitCode}`
				: undefined;
		const errors = new TextDecoder().decode(
			(stderr?.length || !failure ? stderr : stdout)?.subarray(-ERROR_BYTES_KEPT),
		);
		return {ending, failure, output: stdout ?? new Uint8Array(0), errors, milliseconds: stopClock()};
	}

	killAll(): void {
		for (const group of this.groups) killGroup(group);
		for (const stray of tagged(this.tag)) signalled(stray, 'SIGKILL');
	}
}

/**
 * Counts a program's time, but not while this process is busy with something else, such as judging another's answer:
 * then it neither takes the program's output nor hears of its end. Gives a function that stops the clock and reads it.
 */
function startClock(limit: number, onLimit: () => void): () => number {
	let [counted, lastTick] = [0, performance.now()];
	const timer = setInterval(() => {
		const now = performance.now();
		counted += Math.min(now - lastTick, 2 * TICK_MILLISECONDS);
		lastTick = now;
		if (counted < limit) return;
		clearInterval(timer);
		onLimit();
	}, TICK_MILLISECONDS);
	return () => {
		clearInterval(timer);
		return counted;
	};
}

const signalNames: Record<number, string | undefined> = {6: 'SIGABRT', 8: 'SIGFPE', 9: 'SIGKILL', 11: 'SIGSEGV'};

function signalled(pid: number, signal: 0 | 'SIGKILL'): boolean {
	try {
		return process.kill(pid, signal);
	} catch {
		return false;
	}
}

function hasMembers(group: number): boolean {
	if (isWindows || !signalled(-group, 0)) return false;
	// The dead still take signals until they are reaped, which in a container may be never.
	const livingMember = new RegExp(`\\) [^ZX] \\d+ ${group} [^)]*$`);
	return process.platform !== 'linux' || processesWhose('stat', text => livingMember.test(text)).length > 0;
}

function killGroup(pid: number): void {
	if (isWindows) execaSync('taskkill', ['/pid', String(pid), '/t', '/f'], {reject: false});
	else signalled(-pid, 'SIGKILL');
}

const tagged = (tag: string): number[] => processesWhose('environ', text => text.includes(`AMAZE_RUN=${tag}`));

/** Only Linux shows these files of other processes. */
function processesWhose(file: 'environ' | 'stat', matches: (text: string) => boolean): number[] {
	const isMatch = (pid: string): boolean => {
		try {
			return matches(readFileSync(`/proc/${pid}/${file}`, 'latin1'));
		} catch {
			return false;
		}
	};
	return process.platform === 'linux'
		? readdirSync('/proc')
				.filter(name => /^\d+$/.test(name) && isMatch(name))
				.map(Number)
		: [];
}
