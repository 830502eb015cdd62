import {algorithmNamed, MOST_RACERS, watchable} from '../search/algorithms.js';
import {loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {itemsOf, oneFile, UsageError} from './usage/options.js';

export default async function watch(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('watch', input);
	const names = flags.algorithm === undefined ? [] : itemsOf(flags.algorithm);
	const algorithms = [...new Set(names.map(name => algorithmNamed(name, watchable)))];
	if (algorithms.length > MOST_RACERS)
		throw new UsageError(`expected at most ${MOST_RACERS} searches in a race`, flags.algorithm);
	requireTerminal('amaze watch', 'amaze trace or amaze export', flags);
	const {showLab} = await loadScreens();
	return showLab(file, algorithms, flags);
}
