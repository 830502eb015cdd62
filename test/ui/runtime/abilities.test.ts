import {describe, expect, test} from 'vitest';
import {cliPath, scratch} from '../../helpers/cli.js';
import {casePath, mazeText} from '../../helpers/mazes.js';
import {keys} from '../../helpers/pty.js';
import {amazeAfter, amazeOnScreen, open} from '../../helpers/terminal.js';

const fileOf = (...parts: Parameters<typeof mazeText>) => scratch({'maze.txt': mazeText(...parts)})('maze.txt');

const [full, indexed] = [/[34]8;2;/, /[34]8;5;/];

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
