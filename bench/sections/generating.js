import {cli, inRounds, median, ms, percentile, table, timed} from '../measure.js';

const timeOf = flags => timed(process.execPath, [cli, 'generate', ...flags.split(' ')]).milliseconds;

export async function generating() {
	const flags = ['--with all', '--size 1001x1001', '--size 201x201 --with all', '--size 201x201 --with all --braid 50'];
	const results = await inRounds(
		3,
		flags.map(each => () => timeOf(`--seed 1 ${each}`)),
	);
	table(
		'Labyrinths',
		['flags', 'time'],
		flags.map((each, index) => [`\`${each}\``, ms(median(results[index]))]),
	);
}

/** A whole process for each seed from 1. */
export function puzzles() {
	const kinds = [
		['--difficulty hard', 30],
		['--difficulty medium', 10],
		['--difficulty easy', 10],
		['--difficulty hard --with teleports', 5],
		['--difficulty hard --with all', 5],
		['--difficulty hard --with minotaur', 10],
		['--difficulty hard --with minotaur,critters', 5],
		['--difficulty hard --with all,minotaur', 1],
	];
	const rows = kinds.map(([flags, seeds]) => {
		const spent = Array.from({length: seeds}, (_, index) => timeOf(`--puzzle --seed ${index + 1} ${flags}`));
		return [`\`${flags}\``, seeds, ms(median(spent)), ms(percentile(spent, 1))];
	});
	table('Puzzles', ['flags', 'seeds', 'median', 'slowest'], rows);
}
