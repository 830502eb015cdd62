import {mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync} from 'node:fs';
import {dirname, isAbsolute, join} from 'node:path';
import {MazeError, mazeErrorOrThrow} from '../../support/errors.js';
import {explained} from '../system-errors.js';
import {writeFile} from '../write-file.js';

/** Every file carries this. A file with a higher one belongs to a later release and is never changed. */
const VERSION = 1;

/** A JSON object whose values have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
	return typeof value === 'object' && value !== null;
}

/** Whether it is a whole number, and not negative. */
export function isCount(value: unknown): value is number {
	return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

/** The folder in which progress is kept. Undefined for a user with no home folder. */
export async function stateFolder(): Promise<string | undefined> {
	const chosen = process.env.XDG_STATE_HOME;
	if (chosen && isAbsolute(chosen)) return join(chosen, 'amaze');
	// The XDG specification says to ignore a relative one, and env-paths would use it.
	delete process.env.XDG_STATE_HOME;
	try {
		// With no home folder, merely importing it throws.
		const {default: envPaths} = await import('env-paths');
		const paths = envPaths('amaze', {suffix: ''});
		// On Linux, what env-paths calls the log folder is the XDG state folder.
		const folder = process.platform === 'linux' ? paths.log : paths.data;
		return isAbsolute(folder) ? folder : undefined;
	} catch {
		return undefined;
	}
}

/** Makes a folder that only its owner may read, as the XDG specification asks. */
export function makePrivateFolder(folder: string): void {
	try {
		mkdirSync(folder, {recursive: true, mode: 0o700});
	} catch (thrown) {
		throw explained(thrown, reason => `cannot make ${folder}: ${reason}`);
	}
}

/** Small versioned JSON files in one folder. Nothing here throws: trouble becomes a note, and play goes on. */
export class StateFiles {
	/** Why a file could not be written, if one could not. */
	failure: string | undefined;
	private readonly notes = new Set<string>();
	private readonly told = new Set<string>();

	constructor(readonly folder: string | undefined) {}

	/** Notes that have not been handed out before. */
	takeNotes(): string[] {
		const fresh = [...this.notes].filter(note => !this.told.has(note));
		for (const note of fresh) this.told.add(note);
		return fresh;
	}

	/** The files in a subfolder. Here a file's name always includes its subfolder, as in `days/2027-01-01.json`. */
	list(subfolder: string): string[] {
		try {
			const names = readdirSync(this.pathOf(subfolder));
			return names.filter(name => name.endsWith('.json')).map(name => `${subfolder}/${name}`);
		} catch {
			return [];
		}
	}

	/** When a file was last changed, in milliseconds, or 0 if it is not there. */
	timeOf(name: string): number {
		try {
			return statSync(this.pathOf(name), {throwIfNoEntry: false})?.mtimeMs ?? 0;
		} catch {
			return 0;
		}
	}

	setTime(name: string, milliseconds: number): void {
		try {
			const time = new Date(milliseconds);
			utimesSync(this.pathOf(name), time, time);
		} catch {
			// The time only decides the order in which files are offered.
		}
	}

	newestFirst(names: readonly string[]): string[] {
		const dated = names.map(name => ({name, time: this.timeOf(name)}));
		return dated.toSorted((a, b) => b.time - a.time).map(({name}) => name);
	}

	/** What `accept` makes of a file's fields. It gives undefined if they make no sense, and the file is then set aside. */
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
		try {
			const path = this.pathOf(name);
			makePrivateFolder(dirname(path));
			const json = JSON.stringify({version: VERSION, ...fields});
			writeFile(path, [`${json}\n`], {breaksHardLinks: true});
			return true;
		} catch (thrown) {
			this.failure ??= `Progress is not being saved: ${mazeErrorOrThrow(thrown).message}.`;
			this.notes.add(this.failure);
			return false;
		}
	}

	remove(name: string): void {
		try {
			if (!this.isNewer(this.fieldsOf(name))) rmSync(this.pathOf(name), {force: true});
		} catch {
			// A file that stays is only clutter.
		}
	}

	private pathOf(name: string): string {
		if (this.folder === undefined) throw new MazeError('there is no home folder; XDG_STATE_HOME can name another');
		return join(this.folder, name);
	}

	/** Whether a later release wrote these fields. If so, that is noted for the user. */
	private isNewer(fields: Fields | undefined): boolean {
		const isNewer = typeof fields?.version === 'number' && fields.version > VERSION;
		if (isNewer) this.notes.add('Some progress was saved by a newer version of amaze, and is left untouched.');
		return isNewer;
	}

	/** Undefined for a file that is missing or cannot be read; no fields for one that is not a JSON object. */
	private fieldsOf(name: string): Fields | undefined {
		try {
			const value: unknown = JSON.parse(readFileSync(this.pathOf(name), 'utf8'));
			return isFields(value) ? value : {};
		} catch (error) {
			return error instanceof SyntaxError ? {} : undefined;
		}
	}

	private setAside(name: string): void {
		const aside = this.pathOf(`${name}.damaged-${Date.now()}`);
		try {
			renameSync(this.pathOf(name), aside);
			this.notes.add(`A damaged progress file was set aside as ${aside}`);
		} catch {
			this.notes.add(`A damaged progress file is being ignored: ${this.pathOf(name)}`);
		}
	}
}
