import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, cliPath, scratch} from '../helpers/cli.js';
import {casePath, mazeText, projectPath} from '../helpers/mazes.js';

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

const on = (words, drawing, ...settings) => amaze([...words.split(' '), '-'], {input: mazeText(drawing, ...settings)});

describe('--order', () => {
	test.each(['RDLU', 'eswn', 'right,down,left,up'])('%s changes which shortest way is found, and the trace', order => {
		expect(on(`solve --no-echo --order ${order}`, 'S. .G', 'wrap: no').stdout).toBe(
			'SX\n.G\nSolution takes 2 steps.\n',
		);
		const [first] = on(`trace --order ${order}`, 'S. .G', 'wrap: no').stdout.split('\n');
		expect(JSON.parse(first!).added).toMatchObject([{col: 1}, {row: 1}]);
	});

	test.each(['RDL', 'RRLU', 'XYZW'])('%s is refused', order => {
		expect(on(`solve --order ${order}`, 'SG')).toMatchObject({status: 2, stderr: expect.stringContaining('once each')});
	});
});

describe('--statuses', () => {
	const grid = '[[2,2,2,2,2],[2,0,0,0,2],[2,0,1,0,2],[2,0,1,6,2],[2,2,2,2,2]]';
	const statuses = (...words) =>
		JSON.parse(amaze(['solve', '-', '--statuses', '--start', '1,1', ...words], {input: grid}).stdout)
			.map(row => row.join(''))
			.join(' ');

	test('gives 3 on the way and 5 elsewhere', () => expect(statuses()).toBe('22222 23332 25132 25162 22222'));
	test('gives 3 and 4 after the walk', () =>
		expect(statuses('--algorithm', 'walk')).toBe('22222 24442 24142 23162 22222'));
	test('refuses several floors', () =>
		expect(on('solve --statuses', 'SE / GE').stderr).toContain('a status grid has one floor'));
});
