import {fstatSync} from 'node:fs';
import type {Flags} from '../usage/flags.js';
import {hasScreenReader} from '../usage/options.js';
import {UsageError} from '../usage/usage-error.js';
import type * as Screens from './screens.js';

const STDIN = 0;
const STDOUT = 1;

/** Whether both input and output are a terminal that can be drawn on. */
export function hasTerminal(flags: Flags): boolean {
	// Asking the descriptors first spares a batch command the cost of opening `process.stdin` and `process.stdout`.
	if (!fstatSync(STDOUT).isCharacterDevice() || !fstatSync(STDIN).isCharacterDevice()) return false;
	if (!process.stdout.isTTY || !process.stdin.isTTY) return false;
	// A dumb terminal cannot move its cursor, but a screen reader's plain lines do not need it to.
	return process.env.TERM !== 'dumb' || hasScreenReader(flags);
}

export function requireTerminal(what: string, instead: string, flags: Flags): void {
	if (hasTerminal(flags)) return;
	throw new UsageError(`${what} needs a terminal for both input and output; without one, try ${instead}`);
}

/** Brings in Ink. Call it before doing anything that must not be done twice: it may start the command again. */
export async function loadScreens(): Promise<typeof Screens> {
	// Ink and supports-color take CI to mean that there is no terminal, but there is one.
	delete process.env.CI;
	// Yoga, Ink's layout engine, reads its own bundled WebAssembly with `fetch` if there is one, and that is slow to start.
	Reflect.deleteProperty(globalThis, 'fetch');
	try {
		return await import('./screens.js');
	} catch (error) {
		const {canRelaunch, relaunch} = await import('./relaunch.js');
		if (canRelaunch(error)) return relaunch();
		throw error;
	}
}
