import {closeSync, existsSync, fstatSync, mkdirSync, openSync, statSync, writeFileSync, type Stats} from 'node:fs';
import {join, resolve, sep} from 'node:path';
import {MazeError} from '../support/errors.js';
import {withProgress} from './counter.js';
import {printTo} from './output.js';
import {dieOf, endingSignals} from './signals.js';
import {explained} from './system-errors.js';
import {writingFile, type Chunks} from './write-file.js';

export type Destination = {readonly out?: string; readonly force?: boolean};

/** Writes to standard output or, with `out`, to a file that appears whole or not at all. */
export async function writeOut(chunks: Chunks, {out = '-', force = false}: Destination = {}): Promise<void> {
	try {
		const stream = streamNamed(out);
		if (stream) for (const chunk of chunks) printTo(stream, chunk);
		else if (kindOfDestination(out, {force}) === 'device') writeToDevice(out, chunks);
		else await writeUnlessStopped(out, chunks);
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/** Throws now what `writeOut` would, for output that takes long to make. It leaves nothing written. */
export function refuseUnwritable({out = '-', force}: Destination): void {
	try {
		if (streamNamed(out) || kindOfDestination(out, {force}) === 'device') return;
		const trial = writingFile(out, ['']);
		trial.next();
		trial.return();
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/**
 * The descriptor that a name such as `/dev/stdout` stands for. It is written to as it is, since the shell may have
 * opened a file there to be added to, and opening the name afresh would empty that file.
 */
function streamNamed(out: string): number | undefined {
	if (out === '-') return 1;
	const number = /^\/(?:dev|proc\/\w+)\/fd\/(\d+)$/.exec(resolve(out))?.[1];
	if (number) return Number(number);
	const named = statSync(out, {throwIfNoEntry: false});
	const isNamed = ({dev, ino}: Stats): boolean => ino > 0 && named?.ino === ino && named.dev === dev;
	return [1, 2].find(descriptor => isNamed(fstatSync(descriptor)));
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
