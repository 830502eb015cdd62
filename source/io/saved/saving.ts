import type {Editor} from '../../editor/editor.js';
import type {MazeFile} from './maze-file.js';
import {RecoveryCopies, type Recovered} from './recovery.js';

/** Where an editor's work is kept: in its file, and between saves in a recovery copy. */
export class Saving {
	/** Where the maze was last saved. */
	savedTo: string | undefined;
	private copies: RecoveryCopies;
	private found: Recovered | undefined;
	/** A recovery copy that has been brought back, and can go once it is saved. */
	private recoveredFrom: string | undefined;
	private savedRevision: number;
	private kept: {readonly revision: number; readonly path: string} | undefined;

	constructor(
		private readonly editor: Editor,
		public file: MazeFile | undefined,
		private readonly stateFolder: string | undefined,
	) {
		this.savedRevision = editor.revision;
		this.copies = new RecoveryCopies(file?.path, stateFolder);
	}

	get isUnsaved(): boolean {
		return this.editor.revision !== this.savedRevision;
	}

	/** Work that was rescued last time, on offer until the first change. */
	get recovery(): Recovered | undefined {
		return this.editor.hasHistory ? undefined : this.found;
	}

	lookForRecovery(): void {
		this.found = this.copies.find(this.editor.maze);
	}

	recover({maze, path}: Recovered): void {
		this.editor.commit(maze);
		this.recoveredFrom = path;
	}

	/** Throws a MazeError if the file cannot be written. */
	write(file: MazeFile): void {
		file.save(this.editor.maze);
		this.file = file;
		this.savedRevision = this.editor.revision;
		this.savedTo = file.path;
		this.copies.remove(this.recoveredFrom);
		this.copies = new RecoveryCopies(file.path, this.stateFolder);
		this.kept = undefined;
		this.recoveredFrom = undefined;
	}

	discard(): void {
		this.savedRevision = this.editor.revision;
	}

	/** Brings the recovery copy up to date, and gives its path. */
	keep(): string | undefined {
		const {maze, revision} = this.editor;
		if (!this.isUnsaved) {
			this.copies.remove();
			this.kept = undefined;
		} else if (this.kept?.revision !== revision) {
			const path = this.copies.keep(maze);
			if (path === undefined) return undefined;
			this.kept = {revision, path};
		}
		return this.kept?.path;
	}

	/** For when there is no chance to ask. Gives a line that says where the work is. */
	rescue(): string | undefined {
		const copy = this.keep();
		if (!this.isUnsaved) return undefined;
		return copy ? `Unsaved work is kept in ${copy}` : 'Unsaved work could not be kept: no folder can be written to.';
	}
}
