import {closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {MazeError} from '../support/errors.js';
import {print} from './output.js';
import {explained} from './system-errors.js';

type Chunks = Iterable<string | Uint8Array>;
export type Destination = {readonly out?: string; readonly force?: boolean};

/**
 * Writes to standard output or, with `out`, to a file that appears whole or not at all.
 * Each chunk is written before the next is asked for, so a source may reuse its buffer.
 */
export function writeOut(content: string | Chunks, {out, force = false}: Destination = {}): void {
	const chunks = typeof content === 'string' ? [content] : content;
	if (out === undefined || out === '-') {
		for (const chunk of chunks) print(chunk);
		return;
	}
	try {
		const existing = statSync(out, {throwIfNoEntry: false});
		if (existing === undefined) replace(out, chunks);
		else if (existing.isDirectory()) throw new MazeError(`${out} is a folder; expected a file name after --out`);
		// A device or a pipe holds nothing to lose, and must not be renamed over.
		else if (!existing.isFile()) writeThrough(openSync(out, 'w'), chunks, false);
		else if (force) replace(realpathSync(out), chunks, existing.mode);
		else throw new MazeError(`${out} already exists; add --force to overwrite it`);
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

function replace(path: string, chunks: Chunks, mode?: number): void {
	const draft = join(dirname(path), `.amaze-${process.pid}-${Date.now()}.tmp`);
	const descriptor = openSync(draft, 'wx', mode);
	try {
		writeThrough(descriptor, chunks, true);
		renameSync(draft, path);
	} finally {
		rmSync(draft, {force: true});
	}
}

function writeThrough(descriptor: number, chunks: Chunks, flush: boolean): void {
	try {
		for (const chunk of chunks) writeFileSync(descriptor, chunk);
		if (flush) fsyncSync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}
