import {spawn, type ChildProcess} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {closeSync, openSync} from 'node:fs';
import {constants} from 'node:os';
import type {Readable} from 'node:stream';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Ending, Run} from '../../marking/grade/outcome.js';
import {errorCode} from '../system-errors.js';
import {Pipes} from './pipes.js';
import {groupHasMembers, killGroup, killProcess, processesWithVariable} from './process-table.js';
import {RunClock} from './run-clock.js';
import type {ConfinedRun, Environment, Invocation} from './sandbox/invocation.js';

/** Milliseconds between looks, for a child that is on its way out as its parent ends. */
const GRACE_PAUSES = [1, 2, 4, 8, 16, 32, 64, 128];
/** Of long error output, this much is kept from each end. Java says what went wrong first, and Python last. */
const ERROR_BYTES_AN_END = 4096;
/** When a signal ends a program, its shell exits with this plus the signal's number. */
const SIGNAL_STATUS_BASE = 128;
/** The signals of a crash. Any other high status is more likely the program's own. */
const CRASH_SIGNALS = ['SIGABRT', 'SIGFPE', 'SIGKILL', 'SIGSEGV', 'SIGXFSZ'] as const;
const isWindows = process.platform === 'win32';

/** What to run, and within which bounds. */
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
	/** Error output goes into the output, in the order that it was written. */
	readonly mergesErrors?: boolean;
	/** Without this, the program has the user's own rights. */
	readonly confined?: ConfinedRun;
	readonly milliseconds: number;
	readonly maxOutputBytes: number;
};

/** `readers` are the output and then, unless the two are merged, the error output. */
type Started = {readonly child: ChildProcess; readonly readers: readonly Readable[]};
type Input = number | 'ignore';

/** Runs other people's programs, each in a process group of its own, and sees to it that none outlives its run. */
export class Processes {
	private readonly groups = new Set<number>();
	/** It is in the environment of every program, so one that has left its group can still be found. */
	private readonly tag = randomUUID();
	private readonly pipes: Pipes;
	private runCount = 0;

	/** `scratch` is a folder to work in. Nothing in the `handIns` is ever taken for a tool of the system's. */
	constructor(scratch: string, handIns: readonly string[] = []) {
		this.pipes = new Pipes(scratch, handIns);
	}

	async run(launch: Launch): Promise<Run> {
		this.runCount += 1;
		const tag = `${this.tag}-${this.runCount}.`;
		const started = this.start(launch, tag);
		const {pid} = started.child;

		let ending: Ending = 'exited';
		function stop(reason: Ending): void {
			if (ending === 'exited') ending = reason;
			if (pid !== undefined) killGroup(pid);
		}

		if (pid !== undefined) {
			this.groups.add(pid);
			launch.confined?.watch.start(pid, stop);
		}
		const clock = new RunClock(launch.milliseconds, () => stop('timeout'));
		const [output = [], errorOutput = []] = collect(started.readers, launch.maxOutputBytes, () => stop('flood'));
		const failure = await failureOf(started.child);
		const milliseconds = clock.stop();
		launch.confined?.watch.stop();

		// A sandbox ends its own processes, so only an unconfined run needs the slower search by tag.
		if (await leavesProcesses(started, launch.confined ? undefined : tag)) {
			stop('left-children');
			killTagged(tag);
		}
		for (const reader of started.readers) reader.destroy();
		if (pid !== undefined) this.groups.delete(pid);

		return {ending, failure, milliseconds, ...streamsOf(output, errorOutput, failure)};
	}

	killAll(): void {
		for (const group of this.groups) killGroup(group);
		killTagged(this.tag);
	}

	private start(launch: Launch, tag: string): Started {
		const env: Record<string, string | undefined> = {...process.env, AMAZE_MAZE: launch.file, AMAZE_RUN: tag};
		// Python would otherwise hold its output back, and lose it if it has to be stopped.
		if (launch.mergesErrors) env.PYTHONUNBUFFERED = '1';
		const input = launch.input === undefined ? 'ignore' : openSync(launch.input, 'r');
		try {
			return isWindows ? startOnWindows(launch, env, input) : this.startOnUnix(launch, env, input);
		} finally {
			if (input !== 'ignore') closeSync(input);
		}
	}

	private startOnUnix(launch: Launch, env: Environment, input: Input): Started {
		const line = shellLine(launch, '"$AMAZE_MAZE"');
		const unconfined: Invocation = {program: '/bin/sh', args: ['-c', line], env};
		const invocation = launch.confined?.invocationOf(line, env) ?? unconfined;

		const output = this.pipes.open();
		const errors = launch.mergesErrors ? output : this.pipes.open();
		const child = spawn(invocation.program, invocation.args, {
			cwd: launch.folder,
			env: invocation.env,
			detached: true,
			stdio: [input, output.writeEnd, errors.writeEnd],
		});
		const pipes = launch.mergesErrors ? [output] : [output, errors];
		for (const pipe of pipes) closeSync(pipe.writeEnd);
		return {child, readers: pipes.map(pipe => pipe.reader)};
	}
}

function startOnWindows(launch: Launch, env: Environment, input: Input): Started {
	const line = shellLine(launch, '"%AMAZE_MAZE%"');
	const child = spawn(launch.mergesErrors ? `${line} 2>&1` : line, {
		shell: true,
		cwd: launch.folder,
		env,
		stdio: [input, 'pipe', 'pipe'],
	});
	return {child, readers: [child.stdout!, child.stderr!]};
}

/** `fileVariable` is how this shell names the variable that holds the maze's file. */
function shellLine({command, file, numbers = []}: Launch, fileVariable: string): string {
	const words = [command.trimEnd()];
	if (file !== undefined) words.push(fileVariable);
	return [...words, ...numbers].join(' ');
}

/** A list for each reader, which fills as the program prints. Past `maxBytes` in all, nothing more is kept. */
function collect(readers: readonly Readable[], maxBytes: number, onFlood: () => void): Buffer[][] {
	let bytes = 0;
	return readers.map(reader => {
		const chunks: Buffer[] = [];
		reader.on('data', (chunk: Buffer) => {
			bytes += chunk.length;
			if (bytes > maxBytes) onFlood();
			else chunks.push(chunk);
		});
		return chunks;
	});
}

function streamsOf(
	outputChunks: readonly Buffer[],
	errorChunks: readonly Buffer[],
	failure: string | undefined,
): Pick<Run, 'output' | 'errorOutput' | 'errors'> {
	const output = Buffer.concat(outputChunks);
	const errorOutput = Buffer.concat(errorChunks);
	// Some compilers, and many students, explain a failure on standard output.
	const explanation = failure && errorOutput.length === 0 ? output : errorOutput;
	return {output, errorOutput, errors: bothEndsOf(explanation)};
}

/** A text without its middle lines, if it is long. */
function bothEndsOf(bytes: Buffer): string {
	if (bytes.length <= 2 * ERROR_BYTES_AN_END) return bytes.toString();
	const start = bytes.subarray(0, ERROR_BYTES_AN_END).toString();
	const end = bytes.subarray(-ERROR_BYTES_AN_END).toString();
	return start.slice(0, start.lastIndexOf('\n') + 1) + end.slice(end.trimEnd().indexOf('\n') + 1);
}

/** Waits for a program's end. Gives how it failed, or undefined if it ended well. */
function failureOf(child: ChildProcess): Promise<string | undefined> {
	return new Promise(resolve => {
		child.once('error', error => resolve(`error ${errorCode(error)}`));
		child.once('exit', (status, signal) => resolve(describeExit(status, signal)));
	});
}

function describeExit(status: number | null, signal: string | null): string | undefined {
	if (status === 0) return undefined;
	const crash = signal ?? CRASH_SIGNALS.find(name => status === SIGNAL_STATUS_BASE + constants.signals[name]);
	return crash ? `signal ${crash}` : `exit status ${status}`;
}

/** Whether, after a short wait, anything still holds the pipes open, is in the program's group or has its tag. */
async function leavesProcesses({child, readers}: Started, tag: string | undefined): Promise<boolean> {
	function isAnyLeft(): boolean {
		if (readers.some(reader => !reader.readableEnded)) return true;
		if (child.pid !== undefined && groupHasMembers(child.pid)) return true;
		return tag !== undefined && taggedProcesses(tag).length > 0;
	}

	for (const pause of GRACE_PAUSES) {
		await sleep(pause);
		if (!isAnyLeft()) return false;
	}
	return true;
}

function taggedProcesses(tag: string): number[] {
	return processesWithVariable(`AMAZE_RUN=${tag}`);
}

function killTagged(tag: string): void {
	for (const pid of taggedProcesses(tag)) killProcess(pid);
}
