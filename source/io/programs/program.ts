import {chmodSync, mkdtempSync, realpathSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {isNativeFile, nativeFile, statusFile} from '../../marking/grade/maze-files.js';
import type {Run} from '../../marking/grade/outcome.js';
import type {Problem} from '../../marking/grade/suite.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {placeOf, type Maze} from '../../maze/maze.js';
import {dieOf, endingSignals} from '../signals.js';
import {discard} from './paths.js';
import {Processes} from './processes.js';
import type {Sandbox} from './sandbox/sandbox.js';
import type {Job, Workspace} from './workspace.js';

const MEGABYTE = 1 << 20;
/** Enough for a search log and some chatter about one state of a search. */
const OUTPUT_BYTES_A_STATE = 400;
const MOST_STATES_A_ROOM = 8;
const MOST_CHATTER_BYTES = 256 * MEGABYTE;
/** Two grids, with a space or a line's end after each room. */
const REPORT_BYTES_A_ROOM = 4;
const BUILD_OUTPUT_BYTES = 16 * MEGABYTE;
const BUILD_MILLISECONDS = 120_000;

export type Commands = {
	readonly run: string;
	readonly build?: string;
	readonly usesStdin: boolean;
	/** The time for each run. */
	readonly milliseconds: number;
	/** Without one, programs run with the user's own rights. */
	readonly sandbox?: Sandbox;
};

/** Where a program runs. With a workspace it is confined, and the folder is that workspace's copy. */
export type Home = {readonly folder: string; readonly workspace?: Workspace};

export type RunOptions = {
	/** In place of what the commands say. */
	readonly usesStdin?: boolean;
	/** The milliseconds that it may take, if that is less than the commands allow. */
	readonly timeLeft?: number;
	readonly mergesErrors?: boolean;
};

function maxOutputBytes(maze: Maze): number {
	const rooms = maze.cells.length;
	const states = rooms * Math.min(MOST_STATES_A_ROOM, rulesOf(maze).layers);
	const chatter = Math.min(MOST_CHATTER_BYTES, MEGABYTE + OUTPUT_BYTES_A_STATE * states);
	return chatter + REPORT_BYTES_A_ROOM * rooms;
}

function writeForAllToRead(path: string, content: string | Uint8Array): void {
	// Writing over the last run's file would make some file systems wait for the disk.
	rmSync(path, {force: true});
	writeFileSync(path, content);
	chmodSync(path, 0o644);
}

/** Runs students' programs on mazes. However amaze ends, it leaves none of their processes or files behind. */
export class Programs {
	/** The folder for all temporary files. */
	readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), 'amaze-grade-')));
	readonly processes: Processes;
	private readonly files = new WeakMap<Maze, Uint8Array>();

	constructor(readonly commands: Commands) {
		this.processes = new Processes(this.scratch, commands.sandbox?.handIns);
		// A program that is run under another account must be able to reach its maze, though not to list the others.
		chmodSync(this.scratch, 0o711);
		process.on('exit', () => this.cleanUp());
		for (const signal of endingSignals) {
			process.on(signal, () => {
				this.cleanUp();
				// A screen that is open has its own way of ending.
				if (process.listenerCount(signal) === 1) dieOf(signal);
			});
		}
	}

	/** Programs are given these bytes for a maze, in place of its native file. */
	setFile(maze: Maze, bytes: Uint8Array): void {
		this.files.set(maze, bytes);
	}

	givesNativeFile(maze: Maze): boolean {
		const bytes = this.files.get(maze);
		return bytes === undefined || isNativeFile(maze, bytes);
	}

	/** Standard input holds the maze or, for a program that asks for it, the name of its file. */
	runOn({maze, mission}: Pick<Problem, 'maze' | 'mission'>, home: Home, options: RunOptions = {}): Promise<Run> {
		const {usesStdin = this.commands.usesStdin, timeLeft = Infinity, mergesErrors} = options;
		const start = placeOf(maze, maze.start);
		const content = this.files.get(maze) ?? (mission ? statusFile(maze) : nativeFile(maze));
		return this.launch(home, mazeFolder => {
			const mazeFile = join(mazeFolder, 'maze.txt');
			const nameFile = join(mazeFolder, 'name.txt');
			writeForAllToRead(mazeFile, content);
			writeForAllToRead(nameFile, `${mazeFile}\n`);
			return {
				command: this.commands.run,
				file: usesStdin ? undefined : mazeFile,
				input: usesStdin ? mazeFile : nameFile,
				numbers: mission ? [start.row, start.col] : [],
				mergesErrors,
				maxOutputBytes: maxOutputBytes(maze),
				milliseconds: Math.min(this.commands.milliseconds, timeLeft),
			};
		});
	}

	/** Runs a command that takes no maze, such as a build. */
	runCommand(command: string, home: Home): Promise<Run> {
		return this.launch(home, () => ({command, milliseconds: BUILD_MILLISECONDS, maxOutputBytes: BUILD_OUTPUT_BYTES}));
	}

	/** `prepare` writes the run's files into the folder that it is given. */
	private async launch({folder, workspace}: Home, prepare: (mazeFolder: string) => Job): Promise<Run> {
		if (workspace) return workspace.run(prepare(workspace.mazeFolder));

		// What one unconfined program does to its maze's folder must not reach another run.
		const mazeFolder = mkdtempSync(join(this.scratch, 'maze-'));
		try {
			chmodSync(mazeFolder, 0o755);
			return await this.processes.run({...prepare(mazeFolder), folder});
		} finally {
			discard(mazeFolder);
		}
	}

	private cleanUp(): void {
		this.processes.killAll();
		discard(this.scratch);
	}
}
