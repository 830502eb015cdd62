import {fstatSync} from 'node:fs';
import type {Flags} from '../usage/flags.js';
import {hasScreenReader} from '../usage/options.js';
import {UsageError} from '../usage/usage-error.js';
import type * as Screens from './screens.js';

/** Whether both input and output are a terminal that can be drawn on. */
export function hasTerminal(flags: Flags): boolean {
	// Asking the descriptor first spares batch work the cost of opening the streams.
	const isDevice = (descriptor: number): boolean => fstatSync(descriptor).isCharacterDevice();
	return (
		isDevice(1) &&
		isDevice(0) &&
		process.stdout.isTTY &&
		process.stdin.isTTY &&
		(process.env.TERM !== 'dumb' || hasScreenReader(flags))
	);
}

export function requireTerminal(what: string, instead: string, flags: Flags): void {
	if (!hasTerminal(flags))
		throw new UsageError(`${what} needs a terminal for both input and output; without one, try ${instead}`);
}

/** Brings in Ink. Call it before doing anything that must not be done twice: it may start the command again. */
export async function loadScreens(): Promise<typeof Screens> {
	// Ink and supports-color take CI to mean that there is no terminal, but there is one.
	delete process.env.CI;
	// Given the chance, Yoga starts Node's HTTP client to read WebAssembly that it already holds. amaze has no use for one.
	Reflect.deleteProperty(globalThis, 'fetch');
	try {
		return await import('./screens.js');
	} catch (error) {
		const {canRelaunch, relaunch} = await import('./relaunch.js');
		if (canRelaunch(error)) return relaunch();
		throw error;
	}
}
