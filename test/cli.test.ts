import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, cliPath, scratch} from './support/cli.js';
import {casePath, mazeText, projectPath} from './support/mazes.js';

const cases = readFileSync(projectPath('test/fixtures/cases/answers.tsv'), 'utf8')
	.trim()
	.split('\n')
	.slice(1)
	.map(line => line.split('\t') as [string, string])
	.map(([file, steps]) => ({name: file.replace('.txt', ''), steps: steps === 'none' ? null : Number(steps)}));
const jsonLines = ({stdout}) =>
	stdout
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
const expectedPath = name => casePath(name).replace('.txt', '.expected');

describe('solve', () => {
	test.each(['bfs', 'relax', 'astar'])('%s gives every known answer', algorithm => {
		const results = jsonLines(
			amaze(['solve', '--json', '--algorithm', algorithm, ...cases.map(({name}) => casePath(name))]),
		);
		expect(results.map(({steps}) => steps)).toEqual(cases.map(({steps}) => steps));
	});

	test.each(cases.filter(({name}) => existsSync(expectedPath(name))))('$name has its known report', ({name, steps}) => {
		expect(amaze(['solve', '--no-echo', casePath(name)])).toEqual({
			status: steps === null ? 1 : 0,
			stdout: readFileSync(expectedPath(name), 'utf8'),
			stderr: expect.stringMatching(name === 'classic-wrap' ? /with --no-wrap there is none\n$/ : /^$/),
		});
	});

	test('the report echoes the grid, and is what a bare file name gives without a terminal', () => {
		const report = 'S.G#\n\nSXG#\nSolution takes 2 steps.\n';
		expect(amaze(['solve', '-'], {input: '1 4\nS.G#'}).stdout).toBe(report);
		expect(amaze([scratch({'m.txt': '1 4\nS.G#'})('m.txt')]).stdout).toBe(report);
		expect(amaze([]).stdout).toMatch(/Solution takes 67 steps\.\n$/);
	});

	test.each(['dfs', 'greedy'])('%s does not claim to be shortest', algorithm => {
		expect(amaze(['solve', '--algorithm', algorithm, casePath('classic-corridor')]).stdout).toMatch(
			/Found a way in 2 steps\.\n$/,
		);
	});

	test('one bad file does not stop the others, and the highest status wins', () => {
		const files = [casePath('one-step'), 'missing.txt', casePath('classic-no-way')];
		const run = amaze(['solve', '--json', ...files]);
		expect(run.status).toBe(2);
		expect(jsonLines(run)).toMatchObject([
			{
				file: files[0],
				solved: true,
				steps: 1,
				expanded: 2,
				path: [
					{row: 0, col: 0, floor: 0},
					{row: 0, col: 1, floor: 0},
				],
			},
			{file: files[1], error: expect.stringContaining('no such file')},
			{file: files[2], solved: false, steps: null, reachable: 6},
		]);
	});

	test.each([
		['wrap-off', ['--wrap'], 1],
		['wrap-is-shorter', ['--no-wrap'], 5],
		['timed-wall-shut', ['--wait'], 4],
		['timed-wall-wait', ['--no-wait'], null],
		['floors', ['--start', '2,1,1'], 1],
		['floors', ['--goal', '2,1', '--goal=0,1'], 1],
		['classic-teleport', ['--start', '3,1'], 2],
		['one-step', ['--start', '0,1'], 0],
	])('%s with %j takes %s', (name, flags, steps) => {
		expect(jsonLines(amaze(['solve', '--json', casePath(name), ...flags]))[0].steps).toBe(steps);
	});

	test.each(['solve', 'trace'])('%s into head ends quietly', command => {
		const file = scratch({'m.txt': mazeText(`S${'.'.repeat(400_000)}G`, 'wrap: no')})('m.txt');
		const script = 'set -o pipefail; "$0" "$@" | head -c 5';
		const {status, stdout, stderr} = spawnSync('bash', ['-c', script, process.execPath, cliPath, command, file], {
			encoding: 'utf8',
		});
		expect([status, stdout.length, stderr]).toEqual([0, 5, '']);
	});
});

test.each([
	[
		['solve', '--colour', 'm.txt'],
		/unknown flag --colour; expected .*--json.*\n {2}amaze solve --colour m.txt\n {14}\^/,
	],
	[['solve', '--out', 'x', 'm.txt'], /--out does not go with amaze solve/],
	[['solve', 'm.txt', '--start'], /--start has no value/],
	[['solve', 'm.txt', '--start', 'top'], /expected ROW,COL/],
	[['solve', 'm.txt', '--seed', '1.5'], /expected a whole number/],
	[['solve', 'm.txt', '--speed', '0'], /expected a number of steps a second/],
	[['solve', 'm.txt', '--algorithm', 'magic'], /expected bfs, dfs, relax, astar, greedy, .* or iddfs/],
	[['watch', 'm.txt', '--algorithm', 'bfs,magic'], /expected bfs, dfs, relax, astar, greedy, walk, .* or wall/],
	[['solve', casePath('one-step'), '--goal', '5,5'], /outside the maze/],
	[['solve'], /expected a maze file/],
	[['slove', 'm.txt'], /neither a file nor a command/],
	[['watch', casePath('one-step')], /needs a terminal/],
	[['export', casePath('one-step'), '--step', '9'], /the search ends at step 2/],
])('%j is refused with status 2', (words, message) => {
	const {status, stdout, stderr} = amaze(words);
	expect([status, stdout]).toEqual([2, '']);
	expect(stderr).toMatch(message);
	expect(stderr).not.toMatch(/\n +at /);
});

test('--help has examples and --version the version', () => {
	expect(amaze(['--help']).stdout).toMatch(/amaze solve FILE.*--no-echo.*Examples/s);
	expect(amaze(['export', '--help']).stdout).toContain('--solution');
	expect(amaze(['--version']).stdout).toBe(
		`${JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version}\n`,
	);
});

test('trace prints a line for each step', () => {
	const place = (col, g, h) => ({row: 0, col, floor: 0, g, h, f: g + h});
	expect(jsonLines(amaze(['trace', '-', '--algorithm', 'astar'], {input: mazeText('.SG', 'wrap: no')}))).toEqual([
		{step: 1, action: 'take', state: place(1, 0, 1), added: [place(0, 1, 2), place(2, 1, 0)], frontier: 2, expanded: 1},
		{
			step: 2,
			action: 'take',
			state: place(2, 1, 0),
			added: [],
			frontier: 1,
			expanded: 2,
			steps: 1,
			result: 'Solution takes 1 step.',
		},
	]);
});

describe('export', () => {
	const svgOf = (text, ...flags) => amaze(['export', '-', ...flags], {input: text}).stdout;

	test('a title is text, never markup', () => {
		const svg = svgOf(mazeText('S.G', 'title: </text><script>&\u0001'));
		expect(svg).toContain(String.raw`<title>&#60;/text&#62;&#60;script&#62;&#38;\x01</title>`);
		expect(svg).not.toContain('<script');
	});

	test('the way is drawn only when asked for, and breaks at a pad and an edge', () => {
		const text = mazeText('1S#G1');
		expect(svgOf(text)).not.toContain('id="way"');
		expect(svgOf(text, '--solution')).toContain('d="M36 12L12 12M108 12L84 12"');
		expect(svgOf(mazeText('S#G'), '--solution')).toContain('d="M12 12M12 12l-12 0M60 12m12 0L60 12"');
	});

	test('a step has its sentence and its frontier', () => {
		const svg = svgOf(mazeText('.S..G', 'wrap: no'), '--step', '1');
		expect(svg).toContain('Breadth-first, step 1: took 0,1; added 0,0 and 0,2');
		expect(svg.match(/stroke-dasharray/g)).toHaveLength(2);
	});

	test('--out does not overwrite without --force', () => {
		const out = scratch({'x.svg': 'mine'})('x.svg');
		expect([amaze(['export', casePath('floors'), '--out', out]).status, readFileSync(out, 'utf8')]).toEqual([
			2,
			'mine',
		]);
		expect(amaze(['export', casePath('floors'), '--out', out, '--force']).status).toBe(0);
		expect(readFileSync(out, 'utf8')).toMatch(/^<svg.*Floor 1.*<\/svg>\n$/s);
	});
});
