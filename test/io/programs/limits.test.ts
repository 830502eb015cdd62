// The limits on a confined run. They are small here, and each program stops by itself at a few times the limit.
import {mkdirSync, readdirSync, realpathSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {descendantsOf, usageFromPs} from '../../../source/io/programs/limits/process-usage.js';
import {Processes} from '../../../source/io/programs/processes.js';
import {Sandbox, whyNoSandbox} from '../../../source/io/programs/sandbox/sandbox.js';
import {copyLayout, Workspace} from '../../../source/io/programs/workspace.js';
import {outcomeOf} from '../../../source/marking/grade/outcome.js';
import {onPath, scratch} from '../../helpers/cli.js';
import {mazeOf} from '../../helpers/mazes.js';

const MEGABYTE = 1_000_000;
const limits = {memoryBytes: 100 * MEGABYTE, diskBytes: 4 * MEGABYTE, processes: 40};
const NODE = `"${process.execPath}"`;

/** A confined folder with these files. Gives a function that runs a command there. */
async function confined(files = {}, ownLimits = limits) {
	const handIn = realpathSync(scratch(files)());
	const path = scratch();
	mkdirSync(path('work'));
	const sandbox = new Sandbox({commands: [NODE], handIns: [handIn], privatePaths: [], limits: ownLimits});
	const workspace = new Workspace(sandbox, new Processes(path()), handIn, path('work'));
	copyLayout({folder: handIn}, workspace.copy, path());
	await workspace.prepare();
	workspace.noteBuilt();
	const run = command => workspace.run({command, milliseconds: 30_000, maxOutputBytes: MEGABYTE});
	return {run, workspace, path};
}

async function runOnce(command, files = {}) {
	const {run} = await confined(files);
	return run(command);
}

const endingOf = async (command, files = {}) => (await runOnce(command, files)).ending;
const write = (megabytes, file) => `head -c ${megabytes * MEGABYTE} /dev/zero > ${file}`;
const holding = (megabytes, seconds) =>
	`${NODE} -e 'const kept = Buffer.alloc(${megabytes * MEGABYTE}, 1); setTimeout(() => kept.length, ${seconds}000)'`;

describe.runIf(process.platform === 'linux' && whyNoSandbox() === undefined)('a confined run', () => {
	test('is stopped when it holds too much memory, in one process or between several', async () => {
		expect(await endingOf(holding(200, 20))).toBe('memory-limit');
		expect(await endingOf(`${holding(60, 20)} & (setsid ${holding(60, 20)} &); wait`)).toBe('memory-limit');
		expect(await endingOf(holding(40, 1))).toBe('exited');
	});

	test('may reserve far more memory than it touches', async () => {
		const command = `${NODE} -e 'const kept = new ArrayBuffer(${400 * MEGABYTE}); setTimeout(() => kept, 300)'`;
		expect(await endingOf(command)).toBe('exited');
	});

	test.runIf(onPath('python3'))('is charged once for memory that its processes share', async () => {
		const program = 'import os, time\nkept = b"x" * 40_000_000\nos.fork()\nos.fork()\ntime.sleep(0.5)';
		expect(await endingOf('python3 main.py', {'main.py': program})).toBe('exited');
	});

	test.each(['big', '/tmp/big', '~/big', '/dev/shm/big'])('may not write too much to %s', async file => {
		expect(await endingOf(write(6, file))).toBe('disk-limit');
		expect(await runOnce(write(3, file))).toMatchObject({ending: 'exited', failure: undefined});
	});

	test.each([
		['several files', `${write(3, 'one')}; ${write(3, '/tmp/two')}; sleep 20`],
		['a file with no name', `exec 3> gone; rm gone; ${write(6, '/dev/fd/3')}; sleep 20`],
		['empty files', 'seq 2000 | xargs touch'],
		['one file that the system cuts short', `${write(16, 'big')}; status=$?; rm big; exit $status`],
	])('may not write too much as %s', async (_, command) => {
		expect(await endingOf(command)).toBe('disk-limit');
	});

	test('cannot write to the folders that are held in memory', async () => {
		const {output} = await runOnce('touch /dev/a || echo no; touch /a || echo no; echo > /dev/null && echo yes');
		expect(String(output)).toBe('no\nno\nyes\n');
	});

	test('is not charged for its own files, nor for what earlier runs wrote', async () => {
		const {run, workspace} = await confined({data: new Uint8Array(6 * MEGABYTE)});
		expect((await run(`${write(3, 'one')}; chmod 0 /tmp`)).ending).toBe('exited');
		expect(workspace.isOverfull()).toBe(false);
		expect((await run(write(3, 'two'))).ending).toBe('exited');
		expect(workspace.isOverfull()).toBe(true);
	});

	test('finds its temporary folders as they were at first, whatever the last run did', async () => {
		const {run, path} = await confined();
		const look = async () =>
			String((await run('find /tmp /dev/shm ~ -maxdepth 1 -printf "%p %y %m\\n" | sort')).output);
		const first = await look();
		const folders = readdirSync(path('work/writable'));
		expect(await look()).toBe(first);
		expect(readdirSync(path('work/writable'))).toEqual(folders);
		for (const change of ['touch /tmp/a', 'mkdir ~/a', 'ln -s / /dev/shm/a', 'chmod 0 /dev/shm']) {
			expect((await run(change)).failure).toBeUndefined();
			expect(await look(), change).toBe(first);
		}
		expect(readdirSync(path('work/writable'))).toHaveLength(2);
	});

	test('is stopped when it has too many processes', async () => {
		const sleepers = (count, seconds) => `for each in $(seq ${count}); do sleep ${seconds} & done; wait`;
		expect(await endingOf(sleepers(60, 20))).toBe('process-limit');
		expect(await endingOf(sleepers(20, 0.3))).toBe('exited');
	});

	test.runIf(onPath('python3'))('is stopped when it has too many threads', async () => {
		const program =
			'import threading, time\nfor _ in range(60): threading.Thread(target=time.sleep, args=[20]).start()';
		expect(await endingOf('python3 main.py', {'main.py': program})).toBe('process-limit');
	});

	test.runIf(onPath('javac'))('gives Java a heap that fits, and names the limit when that is full', async () => {
		const source = `public class Main { public static void main(String[] words) {
			byte[][] kept = new byte[Integer.parseInt(words[0])][];
			for (int i = 0; i < 1000; i++) kept[i % kept.length] = new byte[400_000];
		} }`;
		const {run} = await confined({'Main.java': source}, {...limits, memoryBytes: 300 * MEGABYTE, processes: 256});
		expect(await run('javac Main.java && java Main 1')).toMatchObject({
			ending: 'exited',
			failure: undefined,
			errors: '',
		});
		expect((await run('java Main 1000')).ending).toBe('memory-limit');
	});
});

test.each([
	['memory-limit', '2 GB of memory'],
	['disk-limit', '256 MB'],
	['process-limit', '256 processes'],
] as const)('the verdict %s names its limit', (ending, words) => {
	const run = {ending, output: new Uint8Array(), errors: '', milliseconds: 1};
	expect(outcomeOf(mazeOf('SG'), run, {})).toMatchObject({verdict: ending, message: expect.stringContaining(words)});
});

test.runIf(onPath('ps'))('ps, which macOS is asked with, finds a process under its parent', () => {
	const own = descendantsOf(process.ppid, usageFromPs()).find(({pid}) => pid === process.pid);
	expect(own!.memoryBytes).toBeGreaterThan(10 * MEGABYTE);
});
