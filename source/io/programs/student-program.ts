import {chmodSync, mkdtempSync, realpathSync} from 'node:fs';
import {join} from 'node:path';
import type {Run} from '../../marking/grade/outcome.js';
import type {Program} from '../../marking/grade/run-problems.js';
import type {Problem} from '../../marking/grade/suite.js';
import type {Maze} from '../../maze/maze.js';
import {layoutsOf, type Layout} from './hand-ins/layout.js';
import {discard} from './paths.js';
import type {Home, Programs} from './program.js';
import {copyLayout, Workspace} from './workspace.js';

/** One hand-in in one layout, as the grader uses it: built once, and then run on maze after maze. */
class StudentProgram implements Program {
	readonly hint: string | undefined;
	readonly remark: string | undefined;
	private home: Home;

	/** `scratch` is a folder for its copies, which the caller deletes. */
	constructor(
		private readonly programs: Programs,
		private readonly handIn: string,
		private readonly layout: Layout,
		private readonly scratch: string,
	) {
		this.home = {folder: layout.folder};
		this.hint = layout.hint;
		if (layout.javaPackage) {
			const {mainFile, name} = layout.javaPackage;
			this.remark = `${mainFile} has the line "package ${name};", which hides its class from the command that runs it. It was graded without that line; please remove it.`;
		}
	}

	async build(): Promise<Run | string | undefined> {
		const fault = this.layout.fault ?? this.makeHome();
		if (fault !== undefined) return fault;
		await this.home.workspace?.prepare();
		const {build} = this.programs.commands;
		const built = build ? await this.programs.runCommand(build, this.home) : undefined;
		this.home.workspace?.noteBuilt();
		return built;
	}

	async run(problem: Pick<Problem, 'maze' | 'mission'>, timeLeft?: number): Promise<Run> {
		// What earlier runs left must neither fill the disk nor count against this run.
		if (this.home.workspace?.isOverfull()) {
			this.home.workspace.discard();
			await this.build();
		}
		return this.programs.runOn(problem, this.home, {timeLeft});
	}

	async runOnInput(problem: Problem): Promise<Run | undefined> {
		if (this.programs.commands.usesStdin) return undefined;
		return this.programs.runOn(problem, this.home, {usesStdin: true});
	}

	readsNative(maze: Maze): boolean {
		return this.programs.givesNativeFile(maze);
	}

	/** Copies the program if it is to be confined or changed. Gives the reason if that fails. */
	private makeHome(): string | undefined {
		const {sandbox} = this.programs.commands;
		if (!sandbox && !this.layout.javaPackage) return undefined;

		const folder = mkdtempSync(join(this.scratch, 'work-'));
		chmodSync(folder, 0o711);
		const workspace = sandbox && new Workspace(sandbox, this.programs.processes, this.handIn, folder);
		this.home = {folder: workspace?.copy ?? join(folder, 'copy'), workspace};
		try {
			copyLayout(this.layout, this.home.folder, this.programs.scratch);
			return undefined;
		} catch (error) {
			return `its folder could not be copied: ${String(error)}`;
		}
	}
}

/** A student's folder or zip. `isOwnFolder` is for the working folder, when the user has named none. */
export type HandIn = {readonly path: string; readonly isOwnFolder: boolean};

/** Gives `work` the ways to run a hand-in, the likeliest first. Whatever was unpacked or copied goes afterwards. */
export async function withHandIn<Result>(
	programs: Programs,
	{path, isOwnFolder}: HandIn,
	work: (candidates: readonly Program[]) => Promise<Result>,
): Promise<Result> {
	const handIn = realpathSync(path);
	const scratch = mkdtempSync(join(programs.scratch, 'hand-in-'));
	try {
		chmodSync(scratch, 0o711);
		const {run, build} = programs.commands;
		const layouts = await layoutsOf(handIn, {run, build, scratch, isOwnFolder});
		return await work(layouts.map(layout => new StudentProgram(programs, handIn, layout, scratch)));
	} finally {
		discard(scratch);
	}
}
