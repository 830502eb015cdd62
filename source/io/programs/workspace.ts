import {cpSync, lstatSync, mkdirSync} from 'node:fs';
import {join} from 'node:path';
import type {Run} from '../../marking/grade/outcome.js';
import {MazeError} from '../../support/errors.js';
import {removePackage} from './hand-ins/java-package.js';
import type {Layout} from './hand-ins/layout.js';
import {FolderSize} from './limits/folder-size.js';
import {limitNamedIn, withoutJavaNotice} from './limits/system-limits.js';
import {discard, isInside, unlockFolders} from './paths.js';
import type {Launch, Processes} from './processes.js';
import type {Visibility} from './sandbox/invocation.js';
import type {Sandbox} from './sandbox/sandbox.js';
import {TemporaryFolder} from './temporary-folder.js';

/** How far out the measure of what was written may be, as a share of the limit. */
const DISK_TOLERANCE = 1 / 16;
const TRIAL: Job = {command: ':', milliseconds: 60_000, maxOutputBytes: 100_000};

/** A launch that has yet to be given its place. */
export type Job = Omit<Launch, 'folder' | 'confined'>;

/** Copies a layout's folder, but for pipes, devices and `scratch`. Links are copied as they are, and never followed. */
export function copyLayout({folder, javaPackage}: Layout, copy: string, scratch: string): void {
	const holdsScratch = isInside(scratch, folder);
	function isWanted(path: string): boolean {
		if (holdsScratch && isInside(path, scratch)) return false;
		const stats = lstatSync(path);
		return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
	}

	cpSync(folder, copy, {recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter: isWanted});
	unlockFolders(copy);
	if (javaPackage) removePackage(javaPackage, copy);
}

/** The folders of one confined program: the copy of its own, one for temporary files, and one for its maze. */
export class Workspace {
	readonly copy: string;
	/** The program can only read this one, so it serves for every run. */
	readonly mazeFolder: string;
	private readonly temporary: TemporaryFolder;
	private readonly visibility: Visibility;
	private readonly size: FolderSize;
	private bytesWhenBuilt = 0;

	/** `folder` is a new, empty one to keep it all in. */
	constructor(
		private readonly sandbox: Sandbox,
		private readonly processes: Processes,
		private readonly handIn: string,
		private readonly folder: string,
	) {
		const writable = join(folder, 'writable');
		this.copy = join(writable, 'copy');
		this.mazeFolder = join(folder, 'maze');
		mkdirSync(writable);
		mkdirSync(this.mazeFolder);
		this.temporary = new TemporaryFolder(writable);
		this.visibility = sandbox.visibilityFor(handIn);
		this.size = new FolderSize(writable, DISK_TOLERANCE * sandbox.limits.diskBytes);
	}

	/** Tries the sandbox with nothing in it. One that does not start must not be taken for a program that crashes. */
	async prepare(): Promise<void> {
		const {failure, errors} = await this.runConfined(TRIAL);
		if (failure !== undefined) {
			const reason = `the sandbox does not start (${errors.trim()})`;
			throw new MazeError(`${this.handIn}: ${reason}; expected it to, or --unconfined`);
		}
		this.temporary.noteClean();
	}

	noteBuilt(): void {
		this.bytesWhenBuilt = this.size.bytes();
	}

	/** Whether the runs since the build have, between them, left more behind than one run may write. */
	isOverfull(): boolean {
		return this.size.bytes() - this.bytesWhenBuilt > this.sandbox.limits.diskBytes;
	}

	async run(job: Job): Promise<Run> {
		const run = await this.runConfined(job);
		// The processes of a run that was stopped may not all have gone yet.
		if (run.ending !== 'exited' || !this.temporary.isClean()) this.temporary.replace();
		return run;
	}

	discard(): void {
		discard(this.folder);
	}

	private async runConfined(job: Job): Promise<Run> {
		const folders = {handIn: this.handIn, copy: this.copy, temporary: this.temporary.path, maze: this.mazeFolder};
		const confined = this.sandbox.confine(this.visibility, folders, this.size);
		const ran = await this.processes.run({...job, folder: this.copy, confined});
		const run = {...ran, errors: withoutJavaNotice(ran.errors)};
		if (run.ending !== 'exited') return run;
		if (confined.watch.hasWrittenTooMuch()) return {...run, ending: 'disk-limit'};
		return {...run, ending: limitNamedIn(run, job.command) ?? 'exited'};
	}
}
