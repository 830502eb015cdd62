import {createHash} from 'node:crypto';
import {statSync} from 'node:fs';
import {resolve} from 'node:path';
import type {ReadOptions} from '../../formats/stages.js';
import {isCode} from '../load.js';
import type {StateFiles} from './state-files.js';

const MAZES_KEPT = 30;

/** A file that was lately played or saved, with the flags that it was read by; or a share code in place of its path. */
export type MyMaze = {readonly title: string; readonly path: string; readonly options: ReadOptions};

/** Standard input and pipes cannot be opened again, and so are left out. */
export function rememberMaze(files: StateFiles, {title, path, options}: MyMaze): void {
	const lasting = isCode(path) ? path : resolve(path);
	if (!isCode(path) && (/^\/(dev|proc)\//.test(lasting) || sizeOfFile(lasting) === undefined)) return;
	files.write(`mazes/${createHash('sha256').update(lasting).digest('hex').slice(0, 24)}.json`, {
		title,
		path: lasting,
		options,
	});
	for (const name of files.listNewestFirst('mazes').slice(MAZES_KEPT)) files.remove(name);
}

/** The latest first. */
export const myMazes = (files: StateFiles): MyMaze[] =>
	files
		.listNewestFirst('mazes')
		.flatMap(
			name =>
				files.read(name, ({title, path, options}) =>
					typeof title === 'string' && typeof path === 'string' && typeof options === 'object'
						? {title, path, options: {...options}}
						: undefined,
				) ?? [],
		);

/** Undefined for what is no file, or is no longer there. */
export function sizeOfFile(path: string): number | undefined {
	try {
		const stats = statSync(path);
		return stats.isFile() ? stats.size : undefined;
	} catch {
		return undefined;
	}
}
