import {existsSync} from 'node:fs';
import {bundledPath} from '../io/bundled.js';
import {hasTerminal, loadScreens} from './running/terminal.js';
import solveCommand from './solve.js';
import {readingFlags, type Flags} from './usage/flags.js';
import {UsageError} from './usage/usage-error.js';

/** `amaze` with no command: opens a maze, a folder or the home screen. Without a terminal it prints the report instead. */
export default async function playCommand(input: readonly string[], flags: Flags): Promise<number> {
	refuseMisspeltCommand(input);
	const [path, extra] = input;
	if (wantsReport(path, flags) || !hasTerminal(flags)) {
		return solveCommand(path === undefined ? [bundledPath('welcome.txt')] : input, flags);
	}
	if (extra !== undefined)
		throw new UsageError('the player takes one file or folder; for several, use amaze solve', extra);
	if (path === undefined) refuseFlagsAboutMaze(flags);
	const {showPlayer} = await loadScreens();
	return showPlayer(path, flags);
}

/** In `amaze slove maze.txt`, the first word is far more likely a slip than a missing file. */
function refuseMisspeltCommand([first, second]: readonly string[]): void {
	if (first === undefined || second === undefined) return;
	if (/^[a-z]+$/.test(first) && !existsSync(first)) {
		throw new UsageError(`"${first}" is neither a file nor a command; expected one of those in amaze --help`, first);
	}
}

/** A maze on standard input leaves no keyboard to play it with. */
function wantsReport(path: string | undefined, flags: Flags): boolean {
	return flags.json === true || flags.statuses === true || flags.echo === false || path === '-';
}

/** The home screen reads no maze file, but it has a use for a seed. */
function refuseFlagsAboutMaze(flags: Flags): void {
	const given = readingFlags.find(name => name !== 'seed' && flags[name] !== undefined);
	if (given) throw new UsageError(`--${given} is about a maze; expected a file as well`);
}
