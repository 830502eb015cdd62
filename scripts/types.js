import {cpSync, mkdtempSync, realpathSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {isAbsolute, join, relative} from 'node:path';
import {root, run} from './project.js';

const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');

/** Writes the library's types into a folder: `index.d.ts`, and only those other files that it leads to. */
export function buildTypes(folder) {
	const all = realpathSync.native(mkdtempSync(join(tmpdir(), 'amaze-types-')));
	try {
		run(process.execPath, [tsc, '--noCheck', '--outDir', all]);
		for (const file of filesNeededBy(join(all, 'index.d.ts'))) {
			const name = relative(all, file);
			// The list also has TypeScript's own files, which lie elsewhere.
			const isOurs = !name.startsWith('..') && !isAbsolute(name);
			if (isOurs) cpSync(file, join(folder, name));
		}
	} finally {
		rmSync(all, {recursive: true});
	}
}

function filesNeededBy(file) {
	const words = [tsc, '--ignoreConfig', '--listFilesOnly', '--module', 'nodenext', file];
	const list = run(process.execPath, words, {stdio: ['ignore', 'pipe', 'inherit'], encoding: 'utf8'});
	return list.trim().split(/\r?\n/);
}
