import {spawnSync} from 'node:child_process';
import {closeSync, openSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {cache, carved, exhaustive} from '../inputs.js';
import {cli, inRounds, median, ms, program, table, target, timed, times} from '../measure.js';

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
const amaze = file => () =>
	reporting(process.execPath, ['--require', program('probe.cjs'), cli, 'solve', '--no-echo', file], ours);

async function besideC() {
	const files = {perfect: carved(SIZE), braided: carved(SIZE, 50)};
	const binary = join(cache, 'solve');
	const hasCompiler = spawnSync('cc', ['-O2', '-o', binary, program('solve.c')]).status === 0;
	const rows = [];
	for (const [name, file] of Object.entries(files)) {
		const contestants = [amaze(file), ...(hasCompiler ? [() => reporting(binary, [file], theirs)] : [])];
		const [own, c] = (await inRounds(ROUNDS, contestants)).map(median);
		if (hasCompiler && !readFileSync(ours).equals(readFileSync(theirs))) throw new Error(`${name}: the reports differ`);
		const bytes = Number(readFileSync(`${ours}.peak`, 'utf8')) / SIZE ** 2;
		const beside = hasCompiler ? [ms(c), times(own / c), target(own <= 2 * c, '2×')] : ['no compiler', '', 'skipped'];
		rows.push([name, ms(own), ...beside, bytes.toFixed(1), target(bytes <= 5, '5')]);
	}
	table(
		'amaze solve --no-echo on 10001×10001',
		['maze', 'amaze', 'C', 'ratio', 'target', 'peak bytes a room', 'target'],
		rows,
	);
}

async function withRules() {
	const files = [exhaustive(SIZE), exhaustive(SIZE, {pads: 10_000, oneWays: 500_000, wraps: true})];
	const states = files.map(file => JSON.parse(timed(process.execPath, [cli, 'solve', '--json', file]).stdout).expanded);
	const medians = (await inRounds(ROUNDS, files.map(amaze))).map(median);
	const [plain, ruled] = medians.map((value, index) => (1e6 * value) / states[index]);
	table(
		'Pads, one-way rooms and wrapping on 10001×10001',
		['maze', 'states', 'time', 'a state', 'ratio', 'target'],
		[
			['plain', states[0], ms(medians[0]), `${plain.toFixed(1)} ns`, '', ''],
			[
				'with them',
				states[1],
				ms(medians[1]),
				`${ruled.toFixed(1)} ns`,
				times(ruled / plain),
				target(ruled <= 1.5 * plain, '1.5×'),
			],
		],
	);
}

export default async function large() {
	await besideC();
	await withRules();
	for (const file of [ours, theirs]) rmSync(file, {force: true});
}
