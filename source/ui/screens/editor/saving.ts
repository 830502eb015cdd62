import {basename} from 'node:path';
import {MazeFile} from '../../../io/maze-file.js';
import {RecoveryCopies} from '../../../io/recovery.js';
import type {Editor} from '../../../play/editor.js';
import type {Span} from '../../../render/surface.js';
import {MazeError} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import type {App} from '../../app.js';
import {say} from '../../frame.js';
import {ChoiceDialog, PromptDialog} from '../dialogs.js';

/** Saving and leaving, with every question that keeps work from being lost. */
export class Saving {
	/** Where the maze was last saved. */
	savedTo: string | undefined;
	/** A recovery copy that has been brought back, and can go once it is saved. */
	recoveredFrom: string | undefined;
	copies: RecoveryCopies;
	private saved: number;
	private kept: {readonly revision: number; readonly path: string} | undefined;

	constructor(
		private readonly app: App,
		private readonly editor: Editor,
		public file: MazeFile | undefined,
		private readonly tell: (notice: Span[]) => void,
	) {
		this.saved = editor.revision;
		this.copies = new RecoveryCopies(file?.path, app.settings.progress.files.folder);
	}

	get isUnsaved(): boolean {
		return this.editor.revision !== this.saved;
	}

	save(then?: () => void): void {
		if (this.file) this.saveTo(this.file, then);
		else this.saveAs(then);
	}

	saveAs(then?: () => void): void {
		const stem = this.file?.path.replace(/\.[^./\\]*$/, '');
		this.app.open(
			new PromptDialog(this.app, {
				title: 'Save as',
				text: 'The name of the file, from the folder that amaze was started in.',
				initial: stem === undefined ? 'my-maze.txt' : `${stem}-edited.txt`,
				fault: answer => (answer === '' ? 'Type a file name.' : undefined),
				accept: path => this.saveTo(path === this.file?.path ? this.file : new MazeFile(path), then),
			}),
		);
	}

	leave(): void {
		const close = (): void => this.app.close();
		if (!this.isUnsaved) return close();
		const discard = (): void => {
			this.saved = this.editor.revision;
			close();
		};
		this.app.open(
			new ChoiceDialog(this.app, 'Unsaved changes', 'Save before leaving?', () => [
				{key: 'y', text: 'yes, save and leave', run: () => this.save(close)},
				{key: 'n', text: 'no, discard the changes', run: discard},
			]),
		);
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

	private saveTo(file: MazeFile, then?: () => void): void {
		const {objection} = file;
		if (objection === undefined) return this.write(file, then);
		this.app.open(
			new ChoiceDialog(this.app, 'Overwrite?', `${basename(file.path)} ${objection}.`, () => [
				{key: 'a', text: 'save under another name', run: () => this.saveAs(then)},
				{key: 'o', text: 'overwrite it with this maze', run: () => this.write(file, then)},
			]),
		);
	}

	private write(file: MazeFile, then?: () => void): void {
		const {maze, revision} = this.editor;
		const flags = file.flags.length > 0 ? `, with ${listed(file.flags)} written in` : '';
		try {
			file.save(maze);
		} catch (error) {
			if (!(error instanceof MazeError)) throw error;
			return this.tell(say(`Not saved: ${error.message}. Your work is still here; a saves it elsewhere.`, 'bad'));
		}
		this.file = file;
		this.saved = revision;
		this.savedTo = file.path;
		this.copies.remove(this.recoveredFrom);
		this.copies = new RecoveryCopies(file.path, this.app.settings.progress.files.folder);
		this.kept = undefined;
		this.recoveredFrom = undefined;
		this.tell(say(`Saved ${file.path}${flags}`, 'good'));
		then?.();
	}
}
