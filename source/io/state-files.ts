import {mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync} from 'node:fs';
import {dirname, isAbsolute, join} from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import {errorCode} from './system-errors.js';

/** Every file carries this. A file with a higher one belongs to a later release and is never changed. */
const VERSION = 1;

export type Fields = Readonly<Record<string, unknown>>;

export function stateFolder(): string {
	const chosen = process.env.XDG_STATE_HOME;
	if (chosen && isAbsolute(chosen)) return join(chosen, 'amaze');
	// On Linux, what env-paths calls the log folder is the XDG state folder.
	const paths = envPaths('amaze', {suffix: ''});
	return process.platform === 'linux' ? paths.log : paths.data;
}

/** Small versioned JSON files in one folder. Nothing here throws: trouble becomes a note, and play goes on. */
export class StateFiles {
	private readonly notes = new Set<string>();
	private readonly told = new Set<string>();

	constructor(readonly folder: string) {}

	/** Notes that have not been handed out before. */
	takeNotes(): string[] {
		const fresh = [...this.notes].filter(note => !this.told.has(note));
		for (const note of fresh) this.told.add(note);
		return fresh;
	}

	list(subfolder: string): string[] {
		try {
			const names = readdirSync(join(this.folder, subfolder));
			return names.filter(name => name.endsWith('.json')).map(name => `${subfolder}/${name}`);
		} catch {
			return [];
		}
	}

	listNewestFirst(subfolder: string): string[] {
		const changedAt = (name: string): number =>
			statSync(join(this.folder, name), {throwIfNoEntry: false})?.mtimeMs ?? 0;
		const dated = this.list(subfolder).map(name => ({name, time: changedAt(name)}));
		return dated.toSorted((a, b) => b.time - a.time).map(({name}) => name);
	}

	/** `accept` gives undefined for fields that make no sense; that file is then set aside. */
	read<Value>(name: string, accept: (fields: Fields) => Value | undefined): Value | undefined {
		const fields = this.fieldsOf(name);
		if (fields === undefined || this.isNewer(fields)) return undefined;
		const value = fields.version === VERSION ? accept(fields) : undefined;
		if (value === undefined) this.setAside(name);
		return value;
	}

	/** Whether the file was written. */
	write(name: string, fields: Fields): boolean {
		if (this.isNewer(this.fieldsOf(name))) return false;
		const path = join(this.folder, name);
		try {
			mkdirSync(dirname(path), {recursive: true});
			writeFileAtomic.sync(path, `${JSON.stringify({version: VERSION, ...fields})}\n`);
			return true;
		} catch (error) {
			this.notes.add(
				`Progress is not being saved: cannot write to ${this.folder} (${errorCode(error) ?? String(error)}).`,
			);
			return false;
		}
	}

	remove(name: string): void {
		try {
			if (!this.isNewer(this.fieldsOf(name))) rmSync(join(this.folder, name), {force: true});
		} catch {
			// A file that stays is only clutter.
		}
	}

	private isNewer(fields: Fields | undefined): boolean {
		const isNewer = typeof fields?.version === 'number' && fields.version > VERSION;
		if (isNewer) this.notes.add('Some progress was saved by a newer version of amaze, and is left untouched.');
		return isNewer;
	}

	/** Undefined for a file that is missing or cannot be read; no fields for one that is not a JSON object. */
	private fieldsOf(name: string): Fields | undefined {
		try {
			const value: unknown = JSON.parse(readFileSync(join(this.folder, name), 'utf8'));
			return typeof value === 'object' && value !== null ? (value as Fields) : {};
		} catch (error) {
			return error instanceof SyntaxError ? {} : undefined;
		}
	}

	private setAside(name: string): void {
		const aside = join(this.folder, `${name}.damaged-${Date.now()}`);
		try {
			renameSync(join(this.folder, name), aside);
			this.notes.add(`A damaged progress file was set aside as ${aside}`);
		} catch {
			this.notes.add(`A damaged progress file is being ignored: ${join(this.folder, name)}`);
		}
	}
}
