import {fstatSync} from 'node:fs';
import {UsageError} from './options.js';

/** Whether both input and output are a terminal that can be drawn on. */
export function hasTerminal(): boolean {
	// Asking the descriptor first spares batch work the cost of opening the streams.
	const isDevice = (descriptor: number): boolean => fstatSync(descriptor).isCharacterDevice();
	return isDevice(1) && isDevice(0) && process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== 'dumb';
}

export function requireTerminal(what: string, instead: string): void {
	if (!hasTerminal())
		throw new UsageError(`${what} needs a terminal for both input and output; without one, try ${instead}`);
}
