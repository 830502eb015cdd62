import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {chmodSync, truncateSync} from 'node:fs';
import {describe, expect, onTestFinished, test} from 'vitest';
import {formatNames} from '../../source/formats/format-names.js';
import {readMaze} from '../../source/formats/read.js';
import {parseMaze, solve} from '../../source/index.js';
import {loadBytes} from '../../source/io/load.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {LimitError} from '../../source/support/errors.js';
import {limits} from '../../source/support/limits.js';
import {amaze, cliPath, scratch} from '../helpers/cli.js';
import {exampleOptions, exampleText, faultOf} from '../helpers/formats.js';
import {caseMaze, shortestRoute} from '../helpers/mazes.js';

/** Lowers limits for one test, so that passing them is cheap. */
function lower(lowered) {
	const before = {...limits};
	Object.assign(limits, lowered);
	onTestFinished(() => void Object.assign(limits, before));
}

test.each(formatNames)('a %s file may have as many rooms as the limit and no more', format => {
	const read = () => readMaze(exampleText(format), exampleOptions(format));
	lower({rooms: 35});
	expect(read().maze.cells).toHaveLength(35);
	Object.assign(limits, {rooms: 34});
	expect(read).toThrow(LimitError);
});

test.each([
	[{gridLines: 2}, 'S\n.\nG', /^3:1: .*limit of 2 lines/],
	[{textLines: 2}, `1 2\nSG\n${'// note\n'.repeat(3)}`, /^5:1: .*limit of 2 lines/],
	[{settingBytes: 9}, '1 2\nSG\ntitle: too long', /^3:1: .*limit of 9 bytes/],
	[{fileBytes: 5}, '1 2\nSG', /limit of 5 bytes/],
	[{}, '['.repeat(1_000_000), /^1:3: brackets nest deeper/],
])('past %j the refusal names the limit', (lowered, text, fault) => {
	lower(lowered);
	expect(faultOf(text)).toMatch(fault);
});

test('a search stops at the limit of states, which a short way among critters is far below', () => {
	expect(shortestRoute(rulesOf(caseMaze('critters-long-period')))?.actions).toHaveLength(21);
	lower({searchStates: 50});
	expect(() => shortestRoute(rulesOf(caseMaze('critters-long-period')))).toThrow(/limit of 50 states/);
});

test('past that limit A* still finds the shortest way, unless breadth-first search was asked for', () => {
	const rows = Array.from({length: 90}, (_, row) => (row % 4 === 2 ? `C${'.'.repeat(row / 2)}#` : '').padEnd(90, '.'));
	const text = `90 90 S${rows.join(' ').slice(1, -1)}G wrap: no`;
	const {steps} = solve(parseMaze(text));
	lower({searchStates: 80_000});
	expect(() => solve(parseMaze(text), {algorithm: 'bfs'})).toThrow(/limit of 80,000 states/);
	expect(solve(parseMaze(text)).steps).toBe(steps);
});

describe('files', () => {
	test('that are missing, folders, binary or too large are refused by name', () => {
		const path = scratch({program: Buffer.from('7f454c46020101000000000000000000', 'hex'), 'huge.txt': ''});
		truncateSync(path('huge.txt'), limits.fileBytes + 1);
		const {status, stderr} = amaze(['solve', 'gone.txt', '.', 'program', 'huge.txt'], {cwd: path()});
		expect(status).toBe(2);
		expect(stderr.split('\n')).toEqual([
			expect.stringMatching(/^gone.txt: no such file/),
			expect.stringMatching(/^\.: (this|it) is a folder/),
			expect.stringMatching(/^program: this is a binary file/),
			expect.stringMatching(/^huge.txt: .*limit of 1,000,000,000 bytes/),
			'',
		]);
	});

	test.runIf(process.getuid?.())('that may not be read are refused', () => {
		const path = scratch({'maze.txt': '1 2 SG'});
		chmodSync(path('maze.txt'), 0);
		expect(() => loadBytes(path('maze.txt'))).toThrow('permission denied');
	});

	test('never send escape codes to the terminal', () => {
		const name = 'a\u001B[2J.txt';
		const cwd = scratch({[name]: '1 2\nSG\ntitle: \u001B]0;hi\u0007\n', 'bad.txt': '1 2\nS\u001B[31m'})();
		const runs = [
			['convert', name],
			['solve', name, 'bad.txt'],
			['check', 'bad.txt', name],
			['check', name, name],
		];
		for (const words of runs) {
			const {stdout, stderr} = amaze(words, {cwd});
			expect(stdout + stderr).toContain('\\x1b');
			expect(stdout + stderr).not.toContain('\u001B');
		}
	});
});

describe('standard input', () => {
	test('is read whole when it is longer than one buffer', () => {
		const input = `1 2000000\nS#${'.'.repeat(1_999_997)}G\n`;
		expect(JSON.parse(amaze(['solve', '--json', '-'], {input}).stdout).steps).toBe(1);
	});

	test.each([
		['binary', 0, /binary file/],
		['text', 0x2e, /limit of 1,000,000,000 bytes/],
	])('is refused when it is endless %s', async (_, byte, message) => {
		const child = spawn(process.execPath, [cliPath, 'solve', '-']);
		const block = Buffer.alloc(1 << 22, byte);
		const feed = () => child.stdin.write(block, error => error ?? feed());
		child.stdin.on('error', () => {});
		feed();
		let stderr = '';
		child.stderr.on('data', data => (stderr += data));
		expect(await once(child, 'close')).toEqual([2, null]);
		expect(stderr).toMatch(message);
	});
});

test('relax stops at its limit, and names searches that will do', () => {
	const maze = parseMaze(`S${'.'.repeat(29)}\n${`${'.'.repeat(30)}\n`.repeat(28)}${'.'.repeat(29)}G\n`);
	lower({reentries: 1000});
	expect(() => solve(maze, {algorithm: 'relax'})).toThrow(/limit of 1,000 entries.*bfs or astar/);
});

test('a route that crosses two rooms 200,000 times each is solved', () => {
	const input = `2 4\nSC.#\n###G\nwait: yes\nwrap: no\ncritter: 0,1 ${'RL'.repeat(200_000)}\n`;
	expect(amaze(['solve', '-', '--no-echo'], {input}).stdout).toContain('Solution not found.');
});
