import type {Draft} from '../../editor/draft.js';
import type {Maze} from '../../maze/maze.js';
import {RecoveryCopies, type Recovered} from './recovery.js';

/** Keeps a copy of an editor's unsaved work on disk, so that a crash or a closed terminal loses nothing. */
export class RecoveryKeeper {
	private copies: RecoveryCopies;
	/** The copy that is on disk now, and the revision of the draft in it. */
	private kept: {readonly revision: number; readonly path: string} | undefined;
	/** A copy from an earlier run that has been brought back. It is removed once its work is saved. */
	private adoptedPath: string | undefined;

	/** `path` is the maze's own file, if it has one yet. */
	constructor(
		path: string | undefined,
		private readonly stateFolder: string | undefined,
	) {
		this.copies = new RecoveryCopies(path, stateFolder);
	}

	/** Unsaved work that an earlier run left, if it differs from this maze. */
	findEarlier(maze: Maze): Recovered | undefined {
		return this.copies.find(maze);
	}

	adopt({path}: Recovered): void {
		this.adoptedPath = path;
	}

	/** Brings the copy up to date, and gives its path. Undefined if there is nowhere to write one. */
	keep({maze, revision}: Draft): string | undefined {
		if (this.kept?.revision === revision) return this.kept.path;
		const path = this.copies.keep(maze);
		if (path !== undefined) this.kept = {revision, path};
		return path;
	}

	/** For when nothing is unsaved. */
	removeCopy(): void {
		this.copies.remove();
		this.kept = undefined;
	}

	/** The work is safe in this file, so its copies go. Later ones are named after the file. */
	noteSaved(path: string): void {
		this.copies.remove(this.adoptedPath);
		this.copies = new RecoveryCopies(path, this.stateFolder);
		this.kept = undefined;
		this.adoptedPath = undefined;
	}
}
