// Ink lays out with WebAssembly, for which Node reserves 10 GB of address space. Under `ulimit -v` that fails, and the
// only cure is a flag that must be given as Node starts.

import {fork, type StdioOptions} from 'node:child_process';
import {dieOf, endingSignals} from '../../io/signals.js';

const FLAG = '--disable-wasm-trap-handler';
/** Standard input, output and error. */
const STANDARD_DESCRIPTORS = [0, 1, 2];

/** Whether an error in loading Ink is one that the flag would cure. */
export function canRelaunch(error: unknown): boolean {
	return error instanceof Error && /wasm memory/i.test(error.message) && !process.execArgv.includes(FLAG);
}

/** Runs this same command in a Node that has the flag, and ends as that one does. */
export function relaunch(): Promise<never> {
	const [, script, ...words] = process.argv;
	const child = fork(script!, words, {execArgv: [...process.execArgv, FLAG], stdio: stdioFor(words)});
	for (const signal of endingSignals) process.on(signal, () => child.kill(signal));
	child.on('exit', (status, signal) => {
		if (signal) dieOf(signal);
		else process.exit(status);
	});
	return new Promise(() => {});
}

/** The child gets the standard streams, and each open file that a word names: a shell passes `<(command)` as `/dev/fd/63`. */
function stdioFor(words: readonly string[]): StdioOptions {
	const shared = [...STANDARD_DESCRIPTORS];
	for (const word of words) {
		const match = /^\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(word);
		if (match) shared.push(Number(match[1]));
	}
	const stdio: Array<number | 'ignore'> = [];
	for (let descriptor = 0; descriptor <= Math.max(...shared); descriptor++) {
		stdio.push(shared.includes(descriptor) ? descriptor : 'ignore');
	}
	// When this channel closes, the child knows that this process has been killed.
	return [...stdio, 'ipc'];
}
