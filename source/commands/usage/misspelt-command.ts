import {existsSync} from 'node:fs';
import {commands} from './table.js';
import {UsageError} from './usage-error.js';

const PLAIN_WORD = /^[a-z]+$/i;

/**
 * Looks at a command line that names no command, and so would play its first word as a file. In `amaze slove maze.txt`
 * that word is far more likely a slip than a missing file. A file that really has such a name is let through.
 */
export function refuseMisspeltCommand([first, second]: readonly string[]): void {
	if (first === undefined || !PLAIN_WORD.test(first) || existsSync(first)) return;
	const fault = `"${first}" is neither a file nor a command`;
	const names = [...commands.map(command => command.name), 'help'];
	const meant = names.find(name => isWithinOneSlip(first.toLowerCase(), name));
	if (meant !== undefined) throw new UsageError(`${fault}; did you mean amaze ${meant}?`, first);
	if (second !== undefined) throw new UsageError(`${fault}; expected one of those in amaze --help`, first);
}

/** A slip is one letter that is wrong, extra or left out, or two neighbours that are swapped. */
function isWithinOneSlip(typed: string, name: string): boolean {
	let at = 0;
	while (at < typed.length && typed[at] === name[at]) at += 1;

	const hasWrongLetter = typed.slice(at + 1) === name.slice(at + 1);
	const hasExtraLetter = typed.slice(at + 1) === name.slice(at);
	const lacksLetter = typed.slice(at) === name.slice(at + 1);
	const hasSwap =
		typed[at] === name[at + 1] && typed[at + 1] === name[at] && typed.slice(at + 2) === name.slice(at + 2);
	return hasWrongLetter || hasExtraLetter || lacksLetter || hasSwap;
}
