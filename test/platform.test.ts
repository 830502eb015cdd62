// The built command on keyboards, terminals and shells that are not the author's.
import {writeFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {amaze, cliPath, scratch} from './support/cli.js';
import {casePath, mazeText} from './support/mazes.js';
import {keys} from './support/pty.js';
import {amazeAfter, amazeOnScreen, open} from './support/terminal.js';

const fileOf = (...parts: Parameters<typeof mazeText>) => scratch({'maze.txt': mazeText(...parts)})('maze.txt');

describe('keys', () => {
	test.each([
		['Caps Lock', 'WWQ$', 'Solution takes 4 steps.'],
		['the number pad with Num Lock', '6248562626', 'Solved in 9 steps'],
		['the number pad without', `${keys.right}\u001B[E\u001BOE\u001B[G`, 'Steps 4 '],
		['the application keypad', '\u001BOv\u001BOu\u001BOr', 'Steps 3 '],
		['a run without Shift-arrow, and undo without u', 'J\u007F', 'Steps 3 '],
	])('%s', async (_, typed, shown) => {
		const session = amazeOnScreen([fileOf('S.. ... ..G', 'wrap: no', 'wait: yes')]);
		await session.until('Steps 0');
		session.send(typed);
		expect(await session.until(shown)).toContain('Par 4');
	});

	test.each(['p', '\u001B\t'])('%j chooses the pad before', async key => {
		const session = amazeOnScreen([fileOf('S1#1.#1G', 'wrap: no')]);
		await session.until('Steps 0');
		session.send(`l${key}${key}l`);
		expect(await session.until('Solved')).toContain('in 2 steps');
	});

	test("the editor's pen draws without Shift", async () => {
		const session = amazeOnScreen(['edit', fileOf('S... ...G', 'wrap: no')]);
		await session.until('Editing');
		session.send(`${keys.right}p${keys.down}${keys.left}`);
		expect(await session.until('At 1,0')).toContain('unsaved');
	});

	test.each(['\u001B[', '\u001BO', '\u001B]'])('Alt as %j does not swallow the next key', async alt => {
		const session = amazeOnScreen([fileOf('S..G', 'wrap: no')]);
		await session.until('Steps 0');
		session.send(alt);
		await new Promise(resolve => setTimeout(resolve, 1200));
		session.send('l');
		expect(await session.until('Steps 1')).toContain('Par 3');
	});
});

const [full, indexed] = [/[34]8;2;/, /[34]8;5;/];
test.each([
	[{TERM: 'alacritty', COLORTERM: ''}, full, indexed],
	[{TERM: 'foot', COLORTERM: ''}, full, indexed],
	[{TERM: 'wezterm', COLORTERM: ''}, full, indexed],
	[{TERM: 'tmux-256color', COLORTERM: '', TERM_PROGRAM: ''}, indexed, full],
	[{TERM: 'screen.xterm-256color', STY: '1.pts'}, indexed, full],
	[{TERM: 'screen'}, indexed, full],
	[{CI: 'true', NO_COLOR: ''}, full, indexed],
	[{TERM: 'vt100', LC_ALL: 'C', COLORTERM: ''}, /##/, /[^\0-\x7F]/],
	[{LANG: 'de_DE.ISO-8859-1'}, /##/, /[^\0-\x7F]/],
])('with %j the screen has %s and no %s', async (env, wanted, forbidden) => {
	const session = amazeOnScreen([fileOf('S#1 1>G')], {env});
	await session.until('esc leave');
	expect(session.output).toMatch(wanted);
	expect(session.output).not.toMatch(forbidden);
});

describe('under a limit on address space', () => {
	test('a screen starts, and a signal ends it cleanly', async () => {
		const session = amazeAfter('ulimit -v 4000000', [casePath('floors')]);
		await session.until('Steps 0');
		session.send('l');
		await session.until('Steps 1');
		session.child.kill('SIGTERM');
		expect([await session.exited(), session.terminal.buffer.active.type]).toEqual([143, 'normal']);
	});

	test("a maze from the shell's <( ) is read", async () => {
		const script = `ulimit -v 4000000; "$0" "$1" <(echo 1 3 S.G)`;
		expect(await open('bash', ['-c', script, process.execPath, cliPath]).until('Par')).toContain('Steps 0');
	});
});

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

describe('SVG', () => {
	test('a long title is broken into lines that fit the page', () => {
		const svg = amaze(['export', fileOf('S.G', `title: ${'WIDE WORDS '.repeat(200)}`)]).stdout;
		const lines = Array.from(svg.matchAll(/font-size="18"[^>]*>([^<]*)/g), ([, line]) => line!);
		expect([lines.length, lines.at(-1)!.at(-1)]).toEqual([4, '…']);
		expect(Number(/viewBox="0 0 (\d+)/.exec(svg)![1])).toBeGreaterThan(18 * lines[0]!.length);
	});

	test('no attribute of a large drawing nears the 10 MB that libxml2 accepts', () => {
		const input = amaze(['generate', '--size', '801x801', '--seed', '1']).stdout;
		const lengths = amaze(['export', '-', '--solution'], {input})
			.stdout.split('"')
			.map(({length}) => length);
		expect(lengths.reduce((sum, length) => sum + length)).toBeGreaterThan(3_000_000);
		expect(lengths.filter(length => length > 60_000)).toEqual([]);
	});
});

test('water in a Moving AI map is blocked, and a note says so', () => {
	const input = 'type octile\nheight 1\nwidth 4\nmap\n.WW.\n';
	expect(amaze(['solve', '-', '--start', '0,0', '--goal', '0,3'], {input})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('water (W) is blocked'),
	});
});
