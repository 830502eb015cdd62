import {chmodSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {writeMaze} from '../formats/write.js';
import type {Program} from '../grade/grade.js';
import type {Maze} from '../maze/maze.js';
import {Processes} from './processes.js';
import {dieOf, endingSignals} from './signals.js';
import {writeFile} from './write-file.js';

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
	private readonly files = new WeakMap<Maze, {path: string; bytes: Uint8Array}>();
	private count = 0;

	constructor(private readonly commands: Commands) {
		const cleanUp = (): void => {
			this.processes.killAll();
			rmSync(this.scratch, {recursive: true, force: true});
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
	setFile(maze: Maze, bytes: Uint8Array): {path: string; bytes: Uint8Array} {
		const file = {path: join(this.scratch, `maze-${++this.count}.txt`), bytes};
		if (!this.commands.usesStdin) {
			writeFile(file.path, [bytes]);
			chmodSync(file.path, 0o444);
		}
		this.files.set(maze, file);
		return file;
	}

	in(folder: string): Program {
		const {processes, commands} = this;
		const launchOf = (maze: Maze): Parameters<Processes['run']>[0] => {
			const {path, bytes} =
				this.files.get(maze) ?? this.setFile(maze, new TextEncoder().encode(writeMaze({...maze, title: undefined})));
			const limits = {milliseconds: commands.milliseconds, mostBytes: 4 * bytes.length + SPARE_OUTPUT_BYTES};
			return {command: commands.run, folder, ...limits, ...(commands.usesStdin ? {input: bytes} : {file: path})};
		};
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
			run: maze => processes.run(launchOf(maze)),
			async waitsForInput(maze, ended) {
				const milliseconds = 3 * ended.milliseconds + 1000;
				return (
					!commands.usesStdin &&
					(await processes.run({...launchOf(maze), input: 'open', milliseconds})).ending === 'timeout'
				);
			},
		};
	}
}
