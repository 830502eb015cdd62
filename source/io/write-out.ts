// Where a command's output goes: standard output, or what `--out` names.
import {closeSync, existsSync, fstatSync, mkdirSync, openSync, statSync, writeFileSync, type Stats} from 'node:fs';
import {join, resolve, sep} from 'node:path';
import {MazeError} from '../support/errors.js';
import {withProgress} from './counter.js';
import {printTo, STANDARD_ERROR, STANDARD_OUTPUT} from './output.js';
import {dieOf, endingSignals} from './signals.js';
import {explained} from './system-errors.js';
import {writingFile, type Chunks} from './write-file.js';

/** The flags `--out` and `--force`. */
export type Destination = {readonly out?: string; readonly force?: boolean};

/** Writes to standard output or, with `out`, to a file that appears whole or not at all. */
export async function writeOut(chunks: Chunks, {out = '-', force = false}: Destination = {}): Promise<void> {
	try {
		const descriptor = descriptorNamed(out);
		if (descriptor) {
			for (const chunk of chunks) printTo(descriptor, chunk);
		} else if (checkDestination(out, force) === 'device') {
			writeToDevice(out, chunks);
		} else {
			await writeUnlessStopped(out, chunks);
		}
	} catch (thrown) {
		throw explained(thrown, reason => `cannot write ${out}: ${reason}`);
	}
}

/** Throws now what `writeOut` would, for output that takes long to make. It leaves nothing written. */
export function refuseUnwritable({out = '-', force = false}: Destination): void {
	try {
		if (descriptorNamed(out) || checkDestination(out, force) === 'device') return;
		// The first step makes the temporary file, and giving up there removes it.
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
function descriptorNamed(out: string): number | undefined {
	if (out === '-') return STANDARD_OUTPUT;
	const digits = /^\/(?:dev|proc\/\w+)\/fd\/(\d+)$/.exec(resolve(out))?.[1];
	if (digits) return Number(digits);
	const named = statSync(out, {throwIfNoEntry: false});
	if (named === undefined) return undefined;
	return [STANDARD_OUTPUT, STANDARD_ERROR].find(descriptor => isSameFile(named, fstatSync(descriptor)));
}

/** Where files have no numbers, as for pipes on Windows, `ino` is 0 for them all. */
function isSameFile(a: Stats, b: Stats): boolean {
	return a.ino > 0 && a.ino === b.ino && a.dev === b.dev;
}

/** Refuses a folder, and a file that may not be overwritten. Says which kind of thing is left. */
function checkDestination(out: string, force: boolean): 'file' | 'device' {
	if (out === '') throw new MazeError('expected a file name after --out');
	const existing = statSync(out, {throwIfNoEntry: false});
	if (existing?.isDirectory() || out.endsWith('/') || out.endsWith(sep)) {
		throw new MazeError(`${out} is a folder; expected a file name after --out`);
	}
	if (existing && !existing.isFile()) return 'device';
	if (!force) refuseToOverwrite(out);
	return 'file';
}

function refuseToOverwrite(path: string): void {
	if (existsSync(path) && statSync(path).isFile()) {
		throw new MazeError(`${path} already exists; add --force to overwrite it`);
	}
}

/** Writes files into a folder, which is made if need be. If one is in the way, none is written. */
export async function writeAll(
	folder: string,
	files: ReadonlyArray<{readonly name: string; readonly chunks: Chunks}>,
	{force}: Destination,
): Promise<void> {
	if (!force) {
		for (const {name} of files) refuseToOverwrite(join(folder, name));
	}
	makeFolder(folder);
	for (const {name, chunks} of files) await writeOut(chunks, {out: join(folder, name), force});
}

/** Makes a folder, and any above it that are missing. One that is there already is fine. */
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

/** Ctrl-C or another signal removes the temporary file before the process ends. */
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
