import {spawnSync} from 'node:child_process';
import {closeSync, openSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cache, carved, exhaustive} from '../inputs.js';
import {cli, inRounds, median, megabytes, ms, program, table, timed, times} from '../measure.js';
import {inTerminal, sleep} from '../terminal.js';

const SIZE = 10_001;
const ROUNDS = 5;

/** A whole process with its report going to a file. */
function reporting(command, words, out) {
	const descriptor = openSync(out, 'w');
	const {milliseconds} = timed(command, words, {
		stdio: ['ignore', descriptor, 'pipe'],
		env: {...process.env, PROBE: `${out}.peak`},
	});
	closeSync(descriptor);
	return milliseconds;
}

const [ours, theirs] = ['amaze.out', 'c.out'].map(name => join(cache, name));
const solving = words => () =>
	reporting(process.execPath, ['--require', program('probe.cjs'), cli, 'solve', '--no-echo', ...words], ours);
const peakOf = out => Number(readFileSync(`${out}.peak`, 'utf8'));

export async function plain() {
	const binary = join(cache, 'solve');
	const hasCompiler = spawnSync('cc', ['-O2', '-o', binary, program('solve.c')]).status === 0;
	const rows = [];
	for (const [name, file] of Object.entries({perfect: carved(SIZE), braided: carved(SIZE, 50)})) {
		const contestants = [solving([file]), ...(hasCompiler ? [() => reporting(binary, [file], theirs)] : [])];
		const [own, c] = (await inRounds(ROUNDS, contestants)).map(median);
		if (hasCompiler && !readFileSync(ours).equals(readFileSync(theirs))) throw new Error(`${name}: the reports differ`);
		const beside = hasCompiler ? [ms(c), times(own / c)] : ['no compiler', ''];
		rows.push([name, ms(own), ...beside, (peakOf(ours) / SIZE ** 2).toFixed(1)]);
	}
	table('Plain mazes of 10001×10001', ['maze', 'amaze', 'C', 'ratio', 'peak bytes a room'], rows);
}

export async function ruled() {
	const padded = pads => exhaustive(SIZE, {pads, oneWays: 500_000, wraps: true});
	const middling = exhaustive(3165);
	const works = {
		'10001×10001, wrapping, one-ways and 18 pads': [padded(18)],
		'the same with 10,000 pads': [padded(10_000)],
		'3165×3165, timed walls, switches and gates': [exhaustive(3165, {others: 'DDDDZ**@', otherCount: 40_000})],
		'301×301, 2 critters': [exhaustive(301, {others: 'C', otherCount: 2})],
		'3165×3165, astar': [middling, '--algorithm', 'astar'],
		'3165×3165, dfs': [middling, '--algorithm', 'dfs'],
	};
	const rows = [];
	for (const [name, words] of Object.entries(works)) {
		const [own] = (await inRounds(ROUNDS, [solving(words)])).map(median);
		rows.push([name, ms(own)]);
	}
	table('With rules, and other searches', ['work', 'amaze'], rows);
}

/** From `d` in the player to the first frame of its animation. */
export async function walk() {
	const walking = () =>
		inTerminal(
			['--require', program('probe.cjs'), cli, carved(SIZE)],
			async session => {
				while (!/Par \d/.test(session.text())) await sleep(100);
				const began = performance.now();
				session.send('d');
				while (!/step \d+\//.test(session.text())) await sleep(20);
				const milliseconds = performance.now() - began;
				session.send('\u0003');
				await session.exited();
				return milliseconds;
			},
			{PROBE: `${ours}.peak`},
		);
	const [own] = (await inRounds(3, [walking])).map(median);
	table('The depth-first walk of 10001×10001', ['time', 'peak memory'], [[ms(own), megabytes(peakOf(ours))]]);
}
