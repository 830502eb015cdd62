import {bundledPath} from '../io/bundled.js';
import {hasTerminal, loadScreens} from './running/terminal.js';
import solveCommand from './solve.js';
import {readingFlags, type Flags} from './usage/flags.js';
import {UsageError} from './usage/usage-error.js';

/** `amaze play`, or just `amaze`: opens a maze, a folder or the home screen. Without a terminal it prints the report instead. */
export default async function playCommand(input: readonly string[], flags: Flags): Promise<number> {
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

/** A maze on standard input leaves no keyboard to play it with. */
function wantsReport(path: string | undefined, flags: Flags): boolean {
	return flags.json === true || flags.statuses === true || flags.echo === false || path === '-';
}

/** The home screen reads no maze file, but it has a use for a seed. */
function refuseFlagsAboutMaze(flags: Flags): void {
	const given = readingFlags.find(name => name !== 'seed' && flags[name] !== undefined);
	if (given) throw new UsageError(`--${given} is about a maze; expected a file as well`);
}
