import {execFileSync} from 'node:child_process';
import {closeSync, constants, openSync, rmSync} from 'node:fs';
import {Socket} from 'node:net';
import {join} from 'node:path';
import type {Readable} from 'node:stream';

/** `end` is for the child, and `release` lets go of this process's own copy of it once the child has it. */
export type Pipe = {readonly end: number; readonly reader: Readable; release(): void};

/**
 * Real pipes, in a folder of the caller's. Node's own are sockets, which a program cannot open again as /dev/stdout or
 * /dev/stderr. Anyone may write to them, since a program may be run under another account.
 */
export function openPipes(folder: string, names: readonly string[]): Pipe[] {
	const paths = names.map(name => join(folder, name));
	execFileSync('mkfifo', ['-m', '666', ...paths]);
	return paths.map(path => {
		const reader = new Socket({fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false});
		const end = openSync(path, constants.O_WRONLY);
		rmSync(path);
		return {end, reader, release: () => closeSync(end)};
	});
}
