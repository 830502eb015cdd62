import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {root} from '../scripts/project.js';

export const cli = join(root, 'dist', 'cli.js');
export const program = name => join(root, 'bench', 'programs', name);

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const median = values => percentile(values, 0.5);
export const ms = value => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = ratio => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;
export const megabytes = bytes => `${(bytes / 2 ** 20).toFixed(bytes < 1e8 ? 1 : 0)} MB`;

/** Runs a process to its end. Exit status 1 is a maze with no way out, not a failure. */
export function timed(command, words, options = {}) {
	const began = performance.now();
	const result = spawnSync(command, words, {encoding: 'utf8', maxBuffer: 1 << 28, ...options});
	if (result.status !== 0 && result.status !== 1)
		throw new Error(`${command} failed: ${result.error ?? result.stderr}`);
	return {...result, milliseconds: performance.now() - began};
}

/** Each contestant's results, taken in turn so that a slow spell of the machine falls on all alike. */
export async function inRounds(rounds, contestants) {
	const results = contestants.map(() => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, contestant] of contestants.entries()) results[index].push(await contestant());
	}
	return results;
}

export function table(title, heading, rows) {
	const lines = [heading, heading.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`);
	console.log(`\n## ${title}\n\n${lines.join('\n')}`);
}
