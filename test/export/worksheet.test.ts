import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, scratch} from '../helpers/cli.js';

describe('worksheets', () => {
	test('--count makes different mazes, and --bare leaves out their settings', () => {
		const path = scratch();
		expect(
			amaze(['generate', '--count', '12', '--size', '7x7', '--seed', '1', '--bare', '--out', path('set')]).status,
		).toBe(0);
		const texts = readdirSync(path('set')).map(name => readFileSync(path(`set/${name}`), 'utf8'));
		expect([new Set(texts).size, readdirSync(path('set'))[0]]).toEqual([12, 'maze-01.txt']);
		for (const text of texts) expect(text).toMatch(/^7 7\n[#.SG\n]+$/);
	});

	test('a maze that needs its settings is refused bare, as are more mazes than there are', () => {
		expect(amaze(['generate', '--with', 'critters', '--seed', '1', '--bare'])).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringContaining('--bare would leave out'),
		});
		expect(amaze(['generate', '--count', '9', '--size', '3x5', '--out', scratch()('set')]).stderr).toContain(
			'found only 1 different maze',
		);
	});

	test('one page holds the mazes and then their key, with titles as text', () => {
		const path = scratch({'a.txt': '1 4\nS.G#\ntitle: <script>', 'b.txt': '1 4\nS#G#'});
		expect(amaze(['export', 'a.txt', 'b.txt', '--out', 'sheet.html'], {cwd: path()}).status).toBe(0);
		const [mazes, key] = readFileSync(path('sheet.html'), 'utf8').split('Answer key') as [string, string];
		expect([mazes.match(/<svg/g)!.length, mazes.includes('Solution'), mazes.includes('<script')]).toEqual([
			2,
			false,
			false,
		]);
		expect(key).toMatch(/Solution takes 2 steps.*Solution not found/s);
	});
});
