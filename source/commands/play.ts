import {existsSync} from 'node:fs';
import {bundledPath} from '../io/bundled.js';
import {hasTerminal, loadScreens} from './running/terminal.js';
import solveCommand from './solve.js';
import {readingFlags, type Flags} from './usage/flags.js';
import {UsageError} from './usage/usage-error.js';

export default async function play(input: readonly string[], flags: Flags): Promise<number> {
	const [first, second] = input;
	if (first !== undefined && second !== undefined && /^[a-z]+$/.test(first) && !existsSync(first)) {
		throw new UsageError(`"${first}" is neither a file nor a command; expected one of those in amaze --help`, first);
	}
	const wantsReport = flags.json === true || flags.statuses === true || flags.echo === false || first === '-';
	if (wantsReport || !hasTerminal(flags))
		return solveCommand(first === undefined ? [bundledPath('welcome.txt')] : input, flags);
	if (second !== undefined)
		throw new UsageError('the player takes one file or folder; for several, use amaze solve', second);
	const needsFile = readingFlags.find(name => name !== 'seed' && flags[name] !== undefined);
	if (first === undefined && needsFile) throw new UsageError(`--${needsFile} is about a maze; expected a file as well`);
	const {showPlayer} = await loadScreens();
	return showPlayer(first, flags);
}
