import {mkdirSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import type {Program} from '../../marking/grade/grade.js';
import {isNativeFile, nativeFile} from '../../marking/grade/maze-files.js';
import type {Run} from '../../marking/grade/outcome.js';
import type {Maze} from '../../maze/maze.js';
import {dieOf, endingSignals} from '../signals.js';
import {writeFile} from '../write-file.js';
import {Processes, type Launch} from './processes.js';

/** Beyond four times the maze, which leaves room for its echo and some chatter. */
const SPARE_OUTPUT_BYTES = 1 << 20;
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
	private runs = 0;

	constructor(private readonly commands: Commands) {
		const cleanUp = (): void => {
			this.processes.killAll();
			discard(this.scratch);
		};
		process.on('exit', cleanUp);
		for (const signal of endingSignals) {
			process.on(signal, () => {
				cleanUp();
				dieOf(signal);
			});
		}
	}

	/** Programs are given these bytes for a maze, in place of its native file. */
	setFile(maze: Maze, bytes: Uint8Array): void {
		this.files.set(maze, bytes);
	}

	/** Each run has a file and a folder of its own, so that what one program does to them cannot reach another. */
	private async runOn(maze: Maze, folder: string, overrides?: Partial<Launch>): Promise<Run> {
		const {run: command, milliseconds, usesStdin} = this.commands;
		const bytes = this.files.get(maze) ?? nativeFile(maze);
		const launch = {command, folder, milliseconds, mostBytes: 4 * bytes.length + SPARE_OUTPUT_BYTES, ...overrides};
		if (usesStdin) return this.processes.run({...launch, input: bytes});
		const file = join(this.scratch, String(++this.runs), 'maze.txt');
		mkdirSync(dirname(file), {recursive: true});
		try {
			writeFile(file, [bytes]);
			return await this.processes.run({...launch, file});
		} finally {
			discard(dirname(file));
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
