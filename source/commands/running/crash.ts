import {printError} from '../../io/output.js';
import {printable} from '../../support/text.js';

const FRAMES_SHOWN = 8;

/** Node's own report quotes a line of the bundle, and its status 1 would read as "no solution". */
export function reportCrash(thrown: unknown): void {
	const error = thrown instanceof Error ? thrown : new Error(String(thrown));
	const frames = (error.stack ?? '').split('\n').filter(line => /^\s+at /.test(line));
	const lines = [
		`amaze stopped on a fault of its own: ${error.name}: ${error.message.slice(0, 300)}`,
		...frames.slice(0, FRAMES_SHOWN).map(line => line.replace(/file:.*\/(?=[^/]+$)/, '')),
	];
	printError(lines.map(printable).join('\n'));
}
