import {execFileSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {constants, mkdtempSync, openSync, rmSync} from 'node:fs';
import {Socket} from 'node:net';
import {join} from 'node:path';
import type {Readable} from 'node:stream';
import {MazeError} from '../../support/errors.js';
import {findProgram} from './find-program.js';

/** Starting `mkfifo` takes as long as a small program does, so it is asked for many pipes at once. */
const PIPES_AT_ONCE = 64;

export type Pipe = {
	/** The file descriptor for the child. Close it once the child has started. */
	readonly writeEnd: number;
	readonly reader: Readable;
};

/** Makes real pipes. Node's own are sockets, which a program cannot open again as /dev/stdout or /dev/stderr. */
export class Pipes {
	private readonly folder: string;
	private unused: string[] = [];

	constructor(
		scratch: string,
		private readonly handIns: readonly string[],
	) {
		this.folder = mkdtempSync(join(scratch, 'pipes-'));
	}

	open(): Pipe {
		if (this.unused.length === 0) this.makeMore();
		const path = this.unused.pop()!;
		const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
		const writeEnd = openSync(path, constants.O_WRONLY);
		rmSync(path);
		return {writeEnd, reader: new Socket({fd: readEnd, writable: false})};
	}

	private makeMore(): void {
		const mkfifo = findProgram('mkfifo', this.handIns);
		if (mkfifo === undefined) throw new MazeError('mkfifo is not on PATH; expected it, to read what programs print');
		this.unused = Array.from({length: PIPES_AT_ONCE}, () => join(this.folder, randomUUID()));
		// Anyone may write to them, since a program may be run under another account.
		execFileSync(mkfifo, ['-m', '666', ...this.unused], {cwd: this.folder, env: {}});
	}
}
