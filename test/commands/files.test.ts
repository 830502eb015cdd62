import {writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, cliPath, scratch} from '../helpers/cli.js';
import {casePath, mazeText} from '../helpers/mazes.js';
import {keys} from '../helpers/pty.js';
import {amazeOnScreen, open} from '../helpers/terminal.js';

const fileOf = (...parts: Parameters<typeof mazeText>) => scratch({'maze.txt': mazeText(...parts)})('maze.txt');

describe('a huge file', () => {
	function huge(lastRow) {
		const path = scratch();
		writeFileSync(
			path('huge.txt'),
			`S,${'0,'.repeat(4998)}0\n${`${'0,1,'.repeat(2499)}0,0\n`.repeat(1998)}${lastRow}\n`,
		);
		return path;
	}

	test('gives its answer, or its fault with the place, like any other', () => {
		const solved = amaze(['solve', huge(`G,${'0,'.repeat(4998)}0`)('huge.txt'), '--json']);
		expect(JSON.parse(solved.stdout)).toMatchObject({steps: 1999, format: 'table'});
		expect(amaze(['solve', huge('G,0')('huge.txt')])).toMatchObject({
			status: 2,
			stderr: expect.stringContaining('huge.txt:2000:'),
		});
	});

	test('shows progress in a folder, where Esc stops the reading', async () => {
		const path = huge('G,0');
		// A reader that never ends, however quick the machine.
		const stall = scratch({'stall.cjs': "while (!require('worker_threads').isMainThread);"})('stall.cjs');
		const session = open(process.execPath, ['--require', stall, cliPath, path()]);
		await session.until('huge.txt');
		session.send('\r');
		await session.until(() => /[\d,]{9,}.*esc stop/s.test(session.text()));
		session.send(keys.escape);
		expect(await session.until('esc leave')).toContain('huge.txt');
	});
});

describe("what Windows' shells pass", () => {
	test('spaces for commas', async () => {
		const solved = amaze(['solve', fileOf('S... ...G'), '--no-wrap', '--start', '1 1', '--goal', '0 3', '--json']);
		expect(JSON.parse(solved.stdout).steps).toBe(3);
		const generated = list => amaze(['generate', '--seed', '1', '--with', list]);
		expect(generated('wrap teleports')).toEqual(generated('wrap,teleports'));
		await amazeOnScreen(['watch', casePath('floors'), '--algorithm', 'bfs astar']).until('Race of 2');
	});

	test('wildcards, which leave a file of that very name alone', () => {
		const answer = 'SXG#\nSolution takes 2 steps.\n';
		const path = scratch({maze: '1 4 S.G#', 'a (1).txt': answer, 'b.txt': answer, 'b?txt': ''});
		const checked = word => amaze(['check', 'maze', word], {cwd: path()}).stdout;
		expect(checked('*.txt')).toMatch(/^a \(1\)\.txt: right.*\nb\.txt: right.*\n2 of 2/);
		expect([checked(path('a (*).txt')), checked('b?txt'), checked('*.none')]).toEqual([
			expect.stringContaining('1 of 1'),
			expect.stringContaining('0 of 1'),
			expect.stringContaining('no such file'),
		]);
	});
});
