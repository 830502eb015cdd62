import {cpSync, lstatSync, mkdirSync} from 'node:fs';
import {join} from 'node:path';
import type {Run} from '../../marking/grade/outcome.js';
import {removePackage} from './hand-ins/java-package.js';
import type {Layout} from './hand-ins/layout.js';
import {FolderSize} from './limits/folder-size.js';
import {limitNamedIn, withoutJavaNotice} from './limits/system-limits.js';
import {discard, isInside, unlockFolders} from './paths.js';
import type {Launch, Processes} from './processes.js';
import type {Visibility} from './sandbox/invocation.js';
import type {Sandbox} from './sandbox/sandbox.js';

/** How far out the measure of what was written may be, as a share of the limit. */
const DISK_TOLERANCE = 1 / 16;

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

/** All that one confined program can write to: the copy of its folder, and a temporary folder for each run. */
export class Workspace {
	readonly copy: string;
	private readonly visibility: Visibility;
	private readonly size: FolderSize;
	private bytesWhenBuilt = 0;
	private runCount = 0;

	/** `folder` is a new, empty one to keep it all in. */
	constructor(
		private readonly sandbox: Sandbox,
		private readonly handIn: string,
		private readonly folder: string,
	) {
		this.copy = join(folder, 'copy');
		this.visibility = sandbox.visibilityFor(handIn);
		this.size = new FolderSize(folder, DISK_TOLERANCE * sandbox.limits.diskBytes);
	}

	noteBuilt(): void {
		this.bytesWhenBuilt = this.size.bytes();
	}

	/** Whether the runs since the build have, between them, left more behind than one run may write. */
	isOverfull(): boolean {
		return this.size.bytes() - this.bytesWhenBuilt > this.sandbox.limits.diskBytes;
	}

	/** Runs a job in the sandbox. `maze` is the folder with its files. */
	async run(processes: Processes, job: Job, maze: string): Promise<Run> {
		// Never one that was used before: a link left there could lead the sandbox's own mounts astray.
		this.runCount += 1;
		const temporary = join(this.folder, `temporary-${this.runCount}`);
		mkdirSync(temporary);
		try {
			const folders = {handIn: this.handIn, copy: this.copy, temporary, maze};
			const confined = this.sandbox.confine(this.visibility, folders, this.size);
			const ran = await processes.run({...job, folder: this.copy, confined});
			const run = {...ran, errors: withoutJavaNotice(ran.errors)};
			if (run.ending !== 'exited') return run;
			if (confined.watch.hasWrittenTooMuch()) return {...run, ending: 'disk-limit'};
			return {...run, ending: limitNamedIn(run, job.command) ?? 'exited'};
		} finally {
			discard(temporary);
		}
	}
}
