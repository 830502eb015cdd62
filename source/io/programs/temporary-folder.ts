import {lstatSync, mkdtempSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {discard, entriesOf, orUndefined} from './paths.js';

/** A path's kind and permissions, with a folder's names or a file's size. */
function describe(path: string): string | undefined {
	return orUndefined(() => {
		const stats = lstatSync(path);
		const contents = stats.isDirectory() ? readdirSync(path).join('/') : stats.size;
		return `${stats.mode} ${contents}`;
	});
}

/** The folder itself and all that is under it, by their paths from `root`. */
function pathsUnder(root: string, folder = '.'): string[] {
	const paths = [folder];
	for (const entry of entriesOf(join(root, folder))) {
		const path = join(folder, entry.name);
		paths.push(...(entry.isDirectory() ? pathsUnder(root, path) : [path]));
	}
	return paths;
}

/**
 * The folder that a confined program has for its temporary files and its home. Each run must find it clean, since a link
 * left there could lead the sandbox's own mounts astray. But the sandbox makes a tree of empty folders in it to mount
 * on, and deleting those can take longer than the run. So it is replaced only after a run that has changed it.
 */
export class TemporaryFolder {
	path: string;
	private whenClean: ReadonlyMap<string, string | undefined> | undefined;

	constructor(private readonly parent: string) {
		this.path = mkdtempSync(join(parent, 'temporary-'));
	}

	/** Call this when the sandbox has been started in it, but none of the student's code has run. */
	noteClean(): void {
		this.whenClean = new Map(pathsUnder(this.path).map(path => [path, describe(join(this.path, path))]));
	}

	isClean(): boolean {
		if (this.whenClean === undefined) return false;
		return [...this.whenClean].every(([path, description]) => describe(join(this.path, path)) === description);
	}

	replace(): void {
		discard(this.path);
		this.path = mkdtempSync(join(this.parent, 'temporary-'));
	}
}
