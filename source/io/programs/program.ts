import {randomUUID} from 'node:crypto';
import {chmodSync, cpSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import type {Program} from '../../marking/grade/grade.js';
import {isNativeFile, nativeFile, statusFile} from '../../marking/grade/maze-files.js';
import type {Run} from '../../marking/grade/outcome.js';
import type {Problem} from '../../marking/grade/suite.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {placeOf, type Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {dieOf, endingSignals} from '../signals.js';
import {Processes, type Launch} from './processes.js';
import type {Sandbox} from './sandbox.js';
import {isInside} from './visible-paths.js';

/** A program may print a megabyte, and this much for each room: enough for its report, a search log and some chatter. */
const [SPARE_OUTPUT_BYTES, BYTES_A_ROOM, MOST_OUTPUT_BYTES] = [1 << 20, 400, 1 << 28];
const BUILD_MILLISECONDS = 120_000;

export type Commands = {
	readonly run: string;
	readonly build?: string;
	readonly usesStdin: boolean;
	readonly milliseconds: number;
	/** Without one, programs run in their own folders, with the user's rights. */
	readonly sandbox?: Sandbox;
};

/** Where a program runs: in its folder or, confined, in a copy of it. */
type Home = {readonly folder: string; readonly copy?: string};

/** Students' programs, and the files that they are given. However this process ends, it leaves neither behind. */
export class Programs {
	private readonly processes = new Processes();
	private readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'amaze-grade-')));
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

	/** Each run has a folder of its own for its maze, so that what one program does there cannot reach another. */
	private async launch(
		{folder, copy}: Home,
		prepare: (scratch: string) => Omit<Launch, 'folder' | 'scratch'>,
	): Promise<Run> {
		const scratch = join(this.scratch, randomUUID());
		mkdirSync(scratch);
		try {
			chmodSync(scratch, 0o755);
			const confine = copy === undefined ? undefined : this.commands.sandbox!.confine({folder, copy, run: scratch});
			return await this.processes.run({...prepare(scratch), folder: copy ?? folder, scratch, confine});
		} finally {
			discard(scratch);
		}
	}

	/** Standard input holds the maze or, for a program that asks for it, the name of its file. */
	runOn(
		{maze, mission}: Pick<Problem, 'maze' | 'mission'>,
		home: Home,
		more: {usesStdin?: boolean; most?: number; mergesErrors?: boolean} = {},
	): Promise<Run> {
		const {run: command, milliseconds} = this.commands;
		const {usesStdin = this.commands.usesStdin, most = Infinity, mergesErrors} = more;
		const {row, col} = placeOf(maze, maze.start);
		const numbers = mission ? [row, col] : [];
		const mostBytes =
			Math.min(
				MOST_OUTPUT_BYTES,
				SPARE_OUTPUT_BYTES + BYTES_A_ROOM * maze.cells.length * Math.min(8, rulesOf(maze).layers),
			) +
			4 * maze.cells.length;
		return this.launch(home, scratch => {
			const [file, name] = [join(scratch, 'maze.txt'), join(scratch, 'name.txt')];
			writeFileSync(file, this.files.get(maze) ?? (mission ? statusFile(maze) : nativeFile(maze)));
			writeFileSync(name, `${file}\n`);
			for (const path of [file, name]) chmodSync(path, 0o644);
			return {
				command,
				numbers,
				mostBytes,
				mergesErrors,
				milliseconds: Math.min(milliseconds, most),
				...(usesStdin ? {input: file} : {file, input: name}),
			};
		});
	}

	/** Lends a folder's program out. A confined one is copied first, and the copy is thrown away afterwards. */
	async using<Result>(given: string, work: (program: Program) => Promise<Result>): Promise<Result> {
		const {build, sandbox, usesStdin} = this.commands;
		const home = sandbox
			? {folder: realpathSync(given), copy: mkdtempSync(join(this.scratch, 'copy-'))}
			: {folder: given};
		const copyFault = home.copy === undefined ? undefined : copyFolder(home.folder, home.copy);
		const runAlone = (command: string): Promise<Run> =>
			this.launch(home, () => ({command, milliseconds: BUILD_MILLISECONDS, mostBytes: 16 * SPARE_OUTPUT_BYTES}));
		try {
			// A sandbox that does not start must not be taken for a program that crashes.
			const trial = sandbox && (await runAlone('true'));
			if (trial?.failure)
				throw new MazeError(
					`${given}: the sandbox does not start (${trial.errors.trim()}); expected it to, or --unconfined`,
				);
			return await work({
				build: async () => copyFault ?? (build ? runAlone(build) : undefined),
				readsNative: maze => !this.files.has(maze) || isNativeFile(maze, this.files.get(maze)!),
				run: (problem, most) => this.runOn(problem, home, {most}),
				runOnInput: async problem => (usesStdin ? undefined : this.runOn(problem, home, {usesStdin: true})),
			});
		} finally {
			if (home.copy !== undefined) discard(home.copy);
		}
	}
}

/** Links are copied as they are, and never followed. A folder that cannot be copied fails like a build, and stops no other. */
function copyFolder(from: string, to: string): Run | undefined {
	const isPlain = (path: string): boolean => {
		const stats = lstatSync(path);
		return !isInside(path, dirname(to)) && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
	};

	try {
		cpSync(from, to, {recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter: isPlain});
		return undefined;
	} catch (error) {
		return {
			ending: 'exited',
			failure: 'a folder that could not be copied',
			output: new Uint8Array(0),
			errors: String(error),
			milliseconds: 0,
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
