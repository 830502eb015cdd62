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
	const ruled = pads => exhaustive(SIZE, {pads, oneWays: 500_000, wraps: true});
	const mazes = {plain: exhaustive(SIZE), '18 pads': ruled(18), '10,000 pads': ruled(10_000)};
	const files = Object.values(mazes);
	const states = files.map(file => JSON.parse(timed(process.execPath, [cli, 'solve', '--json', file]).stdout).expanded);
	const medians = (await inRounds(ROUNDS, files.map(amaze))).map(median);
	const costs = medians.map((value, index) => (1e6 * value) / states[index]);
	const rows = Object.keys(mazes).map((name, index) => {
		const ratio = costs[index] / costs[0];
		const beside = index === 0 ? ['', ''] : [times(ratio), target(ratio <= 1.5, '1.5×')];
		return [name, states[index], ms(medians[index]), `${costs[index].toFixed(1)} ns`, ...beside];
	});
	table(
		'With pads, 500,000 one-way rooms and wrapping on 10001×10001',
		['maze', 'states', 'time', 'a state', 'ratio', 'target'],
		rows,
	);
}

export default async function large() {
	await besideC();
	await withRules();
	for (const file of [ours, theirs]) rmSync(file, {force: true});
}
