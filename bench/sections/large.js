import {spawnSync} from 'node:child_process';
import {closeSync, openSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {cache, carved, exhaustive} from '../inputs.js';
import {cli, inRounds, median, megabytes, ms, program, table, timed, times} from '../measure.js';
import {RELEASE, releasedCli} from '../release.js';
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

const [ours, released, theirs] = ['amaze.out', 'release.out', 'c.out'].map(name => join(cache, name));
const solving = (command, words, out) => () =>
	reporting(process.execPath, ['--require', program('probe.cjs'), command, 'solve', '--no-echo', ...words], out);
const peakOf = out => Number(readFileSync(`${out}.peak`, 'utf8'));

/** Median times of today's command, the release's and any others. Their reports must be the same. */
async function race(words, others = []) {
	const medians = (
		await inRounds(ROUNDS, [solving(cli, words, ours), solving(releasedCli(), words, released), ...others])
	).map(median);
	for (const out of [released, ...(others.length > 0 ? [theirs] : [])]) {
		if (!readFileSync(ours).equals(readFileSync(out))) throw new Error(`${words.join(' ')}: the reports differ`);
	}
	return medians;
}

export async function plain() {
	const binary = join(cache, 'solve');
	const hasCompiler = spawnSync('cc', ['-O2', '-o', binary, program('solve.c')]).status === 0;
	const rows = [];
	for (const [name, file] of Object.entries({perfect: carved(SIZE), braided: carved(SIZE, 50)})) {
		const [own, before, c] = await race([file], hasCompiler ? [() => reporting(binary, [file], theirs)] : []);
		const beside = hasCompiler ? [ms(c), times(own / c)] : ['no compiler', ''];
		rows.push([name, ms(own), ms(before), times(own / before), ...beside, (peakOf(ours) / SIZE ** 2).toFixed(1)]);
	}
	table('Plain mazes of 10001×10001', ['maze', 'amaze', RELEASE, 'ratio', 'C', 'ratio', 'peak bytes a room'], rows);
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
		const [own, before] = await race(words);
		rows.push([name, ms(own), ms(before), times(own / before)]);
	}
	table('With rules, and other searches', ['work', 'amaze', RELEASE, 'ratio'], rows);
}

/** From `d` in the player to the first frame of its animation. */
export async function walk() {
	const walking = (command, out) => () =>
		inTerminal(
			['--require', program('probe.cjs'), command, carved(SIZE)],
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
			{PROBE: `${out}.peak`},
		);
	const [own, before] = (await inRounds(3, [walking(cli, ours), walking(releasedCli(), released)])).map(median);
	const [ownPeak, peakBefore] = [ours, released].map(peakOf);
	table(
		'The depth-first walk of 10001×10001',
		['', 'amaze', RELEASE, 'ratio'],
		[
			['time', ms(own), ms(before), times(own / before)],
			['peak memory', megabytes(ownPeak), megabytes(peakBefore), times(ownPeak / peakBefore)],
		],
	);
}
