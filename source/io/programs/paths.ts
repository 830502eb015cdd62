// Small helpers for looking through files that other people made.

import {chmodSync, readdirSync, rmSync, type Dirent} from 'node:fs';
import {isAbsolute, join, relative, sep} from 'node:path';

/** Whether a path is the folder itself, or lies anywhere under it. */
export function isInside(path: string, folder: string): boolean {
	const way = relative(folder, path);
	return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** What `look` gives, or undefined if the file that it looks at is missing or may not be read. */
export function orUndefined<Value>(look: () => Value): Value | undefined {
	try {
		return look();
	} catch {
		return undefined;
	}
}

/** What a folder holds, or nothing if it cannot be read. A link counts as neither a file nor a folder. */
export function entriesOf(folder: string): Dirent[] {
	return orUndefined(() => readdirSync(folder, {withFileTypes: true})) ?? [];
}

/** Gives the owner back the right to change a folder, and every folder in it. */
export function unlockFolders(folder: string): void {
	chmodSync(folder, 0o755);
	for (const entry of entriesOf(folder)) {
		if (entry.isDirectory()) unlockFolders(join(folder, entry.name));
	}
}

/** Deletes a folder that a program has used. Failing to is no reason to lose the grades. */
export function discard(folder: string): void {
	try {
		rmSync(folder, {recursive: true, force: true});
	} catch {
		orUndefined(() => {
			unlockFolders(folder);
			rmSync(folder, {recursive: true, force: true});
		});
	}
}
