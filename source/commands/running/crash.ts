import {printError} from '../../io/output.js';
import {printable} from '../../support/text.js';

const FRAMES_SHOWN = 8;
const LONGEST_MESSAGE = 300;
/** In a line of a stack: all of a file's URL but its name. */
const FOLDER_URL = /file:.*\/(?=[^/]+$)/;

/** Reports a bug in amaze itself. Node's own report would quote a line of the bundle, and its status 1 means "no solution". */
export function reportCrash(thrown: unknown): void {
	const error = thrown instanceof Error ? thrown : new Error(String(thrown));
	const frames = (error.stack ?? '').split('\n').filter(line => /^\s+at /.test(line));
	const lines = [
		`amaze stopped on a fault of its own: ${error.name}: ${error.message.slice(0, LONGEST_MESSAGE)}`,
		...frames.slice(0, FRAMES_SHOWN).map(line => line.replace(FOLDER_URL, '')),
	];
	printError(lines.map(printable).join('\n'));
}
