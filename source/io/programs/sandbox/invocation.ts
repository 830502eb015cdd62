// What a sandbox is told about a run, and what it gives back.

import type {LimitWatch} from '../limits/limit-watch.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** A process to start. `program` is a whole path, so that PATH has no say in it. */
export type Invocation = {readonly program: string; readonly args: readonly string[]; readonly env: Environment};

/** The folders of one confined run. */
export type RunFolders = {
	/** Where the hand-in really is. On Linux, the program sees its copy there. */
	readonly handIn: string;
	/** The copy, which the program runs in and may change. */
	readonly copy: string;
	/** A clean folder for temporary files. */
	readonly temporary: string;
	/** The folder with the maze's file, which it may only read. */
	readonly maze: string;
};

/** What a confined program may read, and the folders to keep from it even where they lie among those. */
export type Visibility = {readonly readable: readonly string[]; readonly hidden: readonly string[]};

export type ConfinedRun = {
	/** How to run a line of shell inside the sandbox. */
	invocationOf(line: string, env: Environment): Invocation;
	readonly watch: LimitWatch;
};
