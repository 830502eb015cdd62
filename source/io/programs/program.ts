import {randomUUID} from 'node:crypto';
import {chmodSync, mkdirSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import type {Program} from '../../marking/grade/grade.js';
import {isNativeFile, nativeFile} from '../../marking/grade/maze-files.js';
import type {Run} from '../../marking/grade/outcome.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {dieOf, endingSignals} from '../signals.js';
import {writeFile} from '../write-file.js';
import {Processes, type Launch} from './processes.js';

/** A program may print a megabyte, and this much for each room: enough for its report, a search log and some chatter. */
const [SPARE_OUTPUT_BYTES, BYTES_A_ROOM, MOST_OUTPUT_BYTES] = [1 << 20, 400, 1 << 28];
const BUILD_MILLISECONDS = 120_000;

export type Commands = {
	readonly run: string;
	readonly build?: string;
	readonly usesStdin: boolean;
	readonly milliseconds: number;
};

/** Students' programs, and the files that they are given. However this process ends, it leaves neither behind. */
export class Programs {
	private readonly processes = new Processes();
	private readonly scratch = mkdtempSync(join(tmpdir(), 'amaze-grade-'));
	private readonly files = new WeakMap<Maze, Uint8Array>();

	constructor(private readonly commands: Commands) {
		// A program that is run under another account must be able to come to its maze, though not to list the others.
		chmodSync(this.scratch, 0o711);
		const cleanUp = (): void => {
			this.processes.killAll();
			discard(this.scratch);
		};
		process.on('exit', cleanUp);
		for (const signal of endingSignals) {
			process.on(signal, () => {
				cleanUp();
				// A screen that is open has its own way of ending.
				if (process.listenerCount(signal) === 1) dieOf(signal);
			});
		}
	}

	/** Programs are given these bytes for a maze, in place of its native file. */
	setFile(maze: Maze, bytes: Uint8Array): void {
		this.files.set(maze, bytes);
	}

	/** Each run has a file and a folder of its own, so that what one program does to them cannot reach another. */
	async runOn(maze: Maze, folder: string, overrides?: Partial<Launch>): Promise<Run> {
		const {run: command, milliseconds, usesStdin} = this.commands;
		const scratch = join(this.scratch, randomUUID());
		const file = join(scratch, 'maze.txt');
		mkdirSync(scratch);
		try {
			writeFile(file, [this.files.get(maze) ?? nativeFile(maze)]);
			chmodSync(scratch, 0o755);
			chmodSync(file, 0o644);
			const mostBytes =
				Math.min(
					MOST_OUTPUT_BYTES,
					SPARE_OUTPUT_BYTES + BYTES_A_ROOM * maze.cells.length * Math.min(8, rulesOf(maze).layers),
				) +
				4 * maze.cells.length;
			return await this.processes.run({
				command,
				folder,
				scratch,
				milliseconds,
				mostBytes,
				...(usesStdin ? {input: {path: file}} : {file}),
				...overrides,
			});
		} finally {
			discard(scratch);
		}
	}

	in(folder: string): Program {
		const {processes, commands} = this;
		return {
			build: async () =>
				commands.build
					? processes.run({
							command: commands.build,
							folder,
							scratch: mkdtempSync(join(this.scratch, 'build-')),
							milliseconds: BUILD_MILLISECONDS,
							mostBytes: 16 * SPARE_OUTPUT_BYTES,
						})
					: undefined,
			readsNative: maze => !this.files.has(maze) || isNativeFile(maze, this.files.get(maze)!),
			run: maze => this.runOn(maze, folder),
			waitsForInput: async (maze, ended) =>
				!commands.usesStdin &&
				(await this.runOn(maze, folder, {input: 'open', milliseconds: 3 * ended.milliseconds + 1000})).ending ===
					'timeout',
		};
	}
}

function discard(folder: string): void {
	try {
		rmSync(folder, {recursive: true, force: true});
	} catch {
		// A program may have locked it, which is no reason to lose the grades.
	}
}
