import {closeSync, openSync, statSync, writeFileSync} from 'node:fs';
import {MazeError} from '../support/errors.js';
import {withProgress} from './counter.js';
import {print} from './output.js';
import {dieOf, endingSignals} from './signals.js';
import {explained} from './system-errors.js';
import {writingFile, type Chunks} from './write-file.js';

export type Destination = {readonly out?: string; readonly force?: boolean};

/** Writes to standard output or, with `out`, to a file that appears whole or not at all. */
export async function writeOut(chunks: Chunks, {out = '-', force = false}: Destination = {}): Promise<void> {
	if (out === '-') {
		for (const chunk of chunks) print(chunk);
		return;
	}
	try {
		const existing = statSync(out, {throwIfNoEntry: false});
		if (existing?.isDirectory()) throw new MazeError(`${out} is a folder; expected a file name after --out`);
		if (existing && !existing.isFile()) writeToDevice(out, chunks);
		else if (existing && !force) throw new MazeError(`${out} already exists; add --force to overwrite it`);
		else await writeUnlessStopped(out, chunks);
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/** A device or a pipe holds nothing to lose, and must not be renamed over. */
function writeToDevice(path: string, chunks: Chunks): void {
	const descriptor = openSync(path, 'w');
	try {
		for (const chunk of chunks) writeFileSync(descriptor, chunk);
	} finally {
		closeSync(descriptor);
	}
}

async function writeUnlessStopped(path: string, chunks: Chunks): Promise<void> {
	const writing = writingFile(path, chunks);
	const stop = (signal: NodeJS.Signals): void => {
		writing.return();
		dieOf(signal);
	};
	for (const signal of endingSignals) process.on(signal, stop);
	try {
		await withProgress(path, writing, 'bytes written');
	} finally {
		for (const signal of endingSignals) process.off(signal, stop);
	}
}
