import {closeSync, existsSync, mkdirSync, openSync, statSync, writeFileSync} from 'node:fs';
import {join, sep} from 'node:path';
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
		if (kindOfDestination(out, {force}) === 'device') writeToDevice(out, chunks);
		else await writeUnlessStopped(out, chunks);
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/** Throws now what `writeOut` would, for output that takes long to make. It leaves nothing written. */
export function refuseUnwritable({out = '-', force}: Destination): void {
	try {
		if (out === '-' || kindOfDestination(out, {force}) === 'device') return;
		const trial = writingFile(out, ['']);
		trial.next();
		trial.return();
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/** Refuses a folder, and a file that may not be overwritten. */
function kindOfDestination(out: string, {force}: Destination): 'file' | 'device' {
	if (out === '') throw new MazeError('expected a file name after --out');
	const existing = statSync(out, {throwIfNoEntry: false});
	if (existing?.isDirectory() || out.endsWith('/') || out.endsWith(sep))
		throw new MazeError(`${out} is a folder; expected a file name after --out`);
	if (existing && !existing.isFile()) return 'device';
	refuseToOverwrite([out], {force});
	return 'file';
}

function refuseToOverwrite(paths: readonly string[], {force}: Destination): void {
	const taken = force ? undefined : paths.find(path => existsSync(path) && statSync(path).isFile());
	if (taken !== undefined) throw new MazeError(`${taken} already exists; add --force to overwrite it`);
}

/** Writes files into a folder, which is made if need be. If one is in the way, none is written. */
export async function writeAll(
	folder: string,
	files: ReadonlyArray<readonly [name: string, chunks: Chunks]>,
	{force}: Destination,
): Promise<void> {
	refuseToOverwrite(
		files.map(([name]) => join(folder, name)),
		{force},
	);
	makeFolder(folder);
	for (const [name, chunks] of files) await writeOut(chunks, {out: join(folder, name), force});
}

export function makeFolder(folder: string): void {
	try {
		if (statSync(folder, {throwIfNoEntry: false})?.isFile())
			throw new MazeError(`${folder} is a file; expected a folder`);
		mkdirSync(folder, {recursive: true});
	} catch (thrown) {
		throw explained(thrown, reason => `cannot make the folder ${folder}: ${reason}`);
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
