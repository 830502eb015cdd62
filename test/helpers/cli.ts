import {spawnSync} from 'node:child_process';
import {existsSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {delimiter, join} from 'node:path';
import {onTestFinished} from 'vitest';
import {projectPath} from './mazes.js';

export const cliPath = projectPath('dist/cli.js');

/** Runs the built command without a terminal. */
export function amaze(words, options = {}) {
	const {status, stdout, stderr} = spawnSync(process.execPath, [cliPath, ...words], {maxBuffer: 1 << 28, ...options});
	return {status, stdout: String(stdout), stderr: String(stderr)};
}

/** A folder that lasts for this test, holding the given files. Gives a function from a name to its path there. */
export function scratch(files = {}) {
	const folder = mkdtempSync(join(tmpdir(), 'amaze-'));
	onTestFinished(() => rmSync(folder, {recursive: true, force: true}));
	for (const [name, content] of Object.entries<string | Uint8Array>(files)) writeFileSync(join(folder, name), content);
	return (name = '') => join(folder, name);
}

/** Where a program is, if it is installed. */
export const onPath = name =>
	process.env
		.PATH!.split(delimiter)
		.map(folder => join(folder, name))
		.find(path => existsSync(path));
