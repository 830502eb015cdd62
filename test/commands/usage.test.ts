import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {amaze, scratch} from '../helpers/cli.js';
import {casePath, projectPath} from '../helpers/mazes.js';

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

test('--help has the uses, a command its flags, and --version the version', () => {
	expect(amaze(['--help']).stdout).toMatch(/Arrows move.*amaze solve FILE.*amaze watch FILE.*convert/s);
	expect(amaze(['play', '--help']).stdout).toMatch(/Examples.*--fog/s);
	expect(amaze(['export', '--help']).stdout).toContain('--solution');
	expect(amaze(['--version']).stdout).toBe(
		`${JSON.parse(readFileSync(projectPath('package.json'), 'utf8')).version}\n`,
	);
});

test.each(['slove', 'play'])('a file named %s can still be opened', name => {
	const cwd = scratch({[name]: '1 2 SG'})();
	const words = name === 'play' ? ['play', name] : [name];
	expect(amaze(words, {cwd}).stdout).toContain('Solution takes 1 step.');
});
