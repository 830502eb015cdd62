import {algorithmNamed, MOST_RACERS, watchable} from '../search/algorithms.js';
import type {Flags} from './flags.js';
import {oneFile, UsageError} from './options.js';
import {requireTerminal} from './terminal.js';

export default async function watch(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('watch', input);
	const algorithms = [...new Set((flags.algorithm ?? 'bfs').split(',').map(name => algorithmNamed(name, watchable)))];
	if (algorithms.length > MOST_RACERS)
		throw new UsageError(`expected at most ${MOST_RACERS} searches in a race`, flags.algorithm);
	requireTerminal('amaze watch', 'amaze trace or amaze export');
	const {showLab} = await import('./screens.js');
	return showLab(file, algorithms, flags);
}
