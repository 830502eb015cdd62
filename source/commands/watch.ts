import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {oneFile, racersOption} from './usage/options.js';

/** `amaze watch` opens the lab on a maze. */
export default async function watch(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('watch', input);
	const algorithms = racersOption(flags);
	requireTerminal('amaze watch', 'amaze trace or amaze export', flags);
	const {showLab} = await loadScreens();
	return showLab(file, algorithms, flags);
}
