import {spawn, spawnSync, type ChildProcess} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {closeSync, openSync, readdirSync, readFileSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Run} from '../../marking/grade/outcome.js';
import {errorCode} from '../system-errors.js';
import {openPipes} from './pipes.js';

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
	/** Whole numbers to follow it. */
	readonly numbers?: readonly number[];
	/** A file for standard input. */
	readonly input?: string;
	/** A folder for this run's pipes. */
	readonly scratch: string;
	/** Error output goes into the output, in the order that it was written. */
	readonly mergesErrors?: boolean;
	/** Changes the words and the environment that the shell is started with, to confine it. */
	readonly confine?: (words: string[], env: Environment) => [words: string[], env: Environment];
	readonly milliseconds: number;
	readonly mostBytes: number;
};

export type Environment = Readonly<Record<string, string | undefined>>;

function start(
	{command, folder, file, numbers = [], input, scratch, mergesErrors, confine}: Launch,
	tag: string,
): {child: ChildProcess; readers: Readable[]} {
	const fileWord = isWindows ? '"%AMAZE_MAZE%"' : '"$AMAZE_MAZE"';
	const line = [command.trimEnd(), ...(file === undefined ? [] : [fileWord]), ...numbers].join(' ');
	// Python would otherwise hold its output back, and lose it if it has to be stopped.
	const ownEnv = {...process.env, AMAZE_MAZE: file, AMAZE_RUN: tag, ...(mergesErrors && {PYTHONUNBUFFERED: '1'})};
	const stdin = input === undefined ? 'ignore' : openSync(input, 'r');
	try {
		if (isWindows) {
			const child = spawn(mergesErrors ? `${line} 2>&1` : line, {
				shell: true,
				cwd: folder,
				env: ownEnv,
				stdio: [stdin, 'pipe', 'pipe'],
			});
			return {child, readers: [child.stdout!, child.stderr!]};
		}

		const pipes = openPipes(scratch, mergesErrors ? ['output'] : ['output', 'errors']);
		const [[program, ...words], env] = confine?.(['/bin/sh', '-c', line], ownEnv) ?? [['/bin/sh', '-c', line], ownEnv];
		const child = spawn(program!, words, {
			cwd: folder,
			env,
			detached: true,
			stdio: [stdin, pipes[0]!.end, pipes.at(-1)!.end],
		});
		for (const pipe of pipes) pipe.release();
		return {child, readers: pipes.map(({reader}) => reader)};
	} finally {
		if (typeof stdin === 'number') closeSync(stdin);
	}
}

/** Runs other people's programs, each in a process group of its own, and sees to it that none outlives its run. */
export class Processes {
	private readonly groups = new Set<number>();
	/** In the environment of every program, by which one that has left its group can still be found. */
	private readonly tag = randomUUID();
	private runs = 0;

	async run(launch: Launch): Promise<Run> {
		const tag = `${this.tag}-${++this.runs}.`;
		const {child, readers} = start(launch, tag);
		const {pid} = child;
		let ending: Run['ending'] = 'exited';
		const stop = (why: Run['ending']): void => {
			if (ending === 'exited') ending = why;
			if (pid !== undefined) killGroup(pid);
		};

		if (pid !== undefined) this.groups.add(pid);
		const stopClock = startClock(launch.milliseconds, () => stop('timeout'));
		let bytes = 0;
		const [output = [], errors = []] = readers.map(reader => {
			const chunks: Buffer[] = [];
			reader.on('data', (chunk: Buffer) =>
				(bytes += chunk.length) > launch.mostBytes ? stop('flood') : chunks.push(chunk),
			);
			return chunks;
		});
		const failure = await new Promise<string | undefined>(resolve => {
			child.once('error', error => resolve(`error ${errorCode(error)}`));
			child.once('exit', (status, signal) => {
				// A shell gives 128 and the signal's number for a program that a signal ended.
				const bySignal = signal ?? signalNames[status! - 128];
				resolve(bySignal ? `signal ${bySignal}` : status === 0 ? undefined : `exit status ${status}`);
			});
		});
		const milliseconds = stopClock();

		// Whatever holds the pipes open, is still in the group or has the tag was left behind.
		const hasLeftAny = (): boolean =>
			readers.some(({readableEnded}) => !readableEnded) ||
			(pid !== undefined && hasMembers(pid)) ||
			(!launch.confine && tagged(tag).length > 0);
		let isClear = false;
		for (const pause of GRACE_PAUSES) if (!isClear) isClear = await sleep(pause).then(() => !hasLeftAny());
		if (!isClear) stop('left-children');
		for (const stray of isClear ? [] : tagged(tag)) signalled(stray, 'SIGKILL');
		for (const stream of readers) stream.destroy();
		this.groups.delete(pid!);

		const printed = Buffer.concat(output);
		const errorOutput = Buffer.concat(errors);
		const complaint = errors.length > 0 || !failure ? errorOutput : printed;
		return {
			ending,
			failure,
			output: printed,
			errorOutput,
			errors: complaint.subarray(-ERROR_BYTES_KEPT).toString(),
			milliseconds,
		};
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
	if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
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
