import {fork} from 'node:child_process';
import {dieOf, endingSignals} from '../../io/signals.js';

/** Without this flag WebAssembly, which Ink's layout needs, reserves 10 GB of address space. */
const FLAG = '--disable-wasm-trap-handler';

export const canRelaunch = (error: unknown): boolean =>
	error instanceof Error && /wasm memory/i.test(error.message) && !process.execArgv.includes(FLAG);

/** Runs this same command in a Node that has the flag, which cannot be set later, and ends as that one does. */
export function relaunch(): Promise<never> {
	const [, script, ...words] = process.argv;
	// A shell hands `<(command)` over as an open descriptor.
	const passed = words.map(word => Number(/^\/(?:dev|proc\/self)\/fd\/(\d{1,3})$/.exec(word)?.[1] ?? 0));
	const stdio = Array.from({length: Math.max(2, ...passed) + 1}, (_, descriptor) =>
		descriptor <= 2 || passed.includes(descriptor) ? descriptor : ('ignore' as const),
	);
	// The channel tells the child if this process is killed outright.
	const child = fork(script!, words, {execArgv: [...process.execArgv, FLAG], stdio: [...stdio, 'ipc']});
	for (const signal of endingSignals) process.on(signal, () => child.kill(signal));
	child.on('exit', (status, signal) => (signal ? dieOf(signal) : process.exit(status)));
	return new Promise(() => {});
}
