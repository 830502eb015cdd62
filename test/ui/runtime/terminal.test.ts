import {readFileSync, writeFileSync} from 'node:fs';
import {describe, expect, test, vi} from 'vitest';
import {finish} from '../../../source/support/task.js';
import {playableFile} from '../../../source/ui/screens/launch.js';
import {drive, inTurn} from '../../helpers/app.js';
import {cliPath, scratch} from '../../helpers/cli.js';
import {mouse} from '../../helpers/keyboard.js';
import {casePath, mazeText} from '../../helpers/mazes.js';
import {keys} from '../../helpers/pty.js';
import {amazeOnScreen as amaze, open} from '../../helpers/terminal.js';

const corridor = mazeText(`S${'.'.repeat(200)}G`, 'wrap: no');

/** Runs amaze under a shell that reports the terminal's settings before and after, and amaze's process id. */
function amazeInShell(words, nodeFlags = '') {
	const path = scratch();
	const script = `stty -g > ${path('before')}; sh -c 'echo $$ > ${path('pid')}; exec "$@"' - "$0" ${nodeFlags} "$@"; echo "status $?"; stty -g > ${path('after')}; echo done; read line`;
	const session = open('/bin/sh', ['-c', script, process.execPath, cliPath, ...words]);
	const read = name => readFileSync(path(name), 'utf8');
	return {session, pid: () => Number(read('pid')), isRestored: () => read('before') === read('after')};
}

function screenState({terminal, output}) {
	const isCursorShown = output.lastIndexOf('\u001B[?25h') > output.lastIndexOf('\u001B[?25l');
	return {
		buffer: terminal.buffer.active.type,
		isCursorShown,
		wraps: terminal.modes.wraparoundMode,
		marksPastes: terminal.modes.bracketedPasteMode,
		mouse: terminal.modes.mouseTrackingMode,
	};
}

const asItWas = {buffer: 'normal', isCursorShown: true, wraps: true, marksPastes: false, mouse: 'none'};

test('a frame that arrives in pieces is read whole', async () => {
	const script = String.raw`printf '\033[?2026htop '; sleep 0.2; printf 'bottom\033[?2026l'; read line`;
	expect(await open('/bin/sh', ['-c', script]).until('top')).toContain('top bottom');
});

test('arrows walk a maze and q lays the way, even with CI set', async () => {
	const session = amaze([casePath('classic-teleport')], {env: {CI: 'true'}});
	await session.until('Par 4');
	session.send('q' + keys.end);
	expect((await session.until('Solution takes 4 steps.')).match(/X/g)).toHaveLength(1 + 1);
	session.send(keys.down + keys.down + keys.down + keys.down);
	expect(await session.until('Solved in 4 steps')).toContain('That is par.');
});

test('an animation plays by itself, and then nothing more is written', async () => {
	const session = amaze([casePath('classic-one-way'), '--speed', '100']);
	await session.until('Par 13');
	session.send('q');
	await session.until('Solution takes 13 steps.');
	await session.until('replay');
	const {length} = session.output;
	await new Promise(resolve => setTimeout(resolve, 700));
	expect(session.output).toHaveLength(length);
});

test('fifty keys in one read are fifty moves', async () => {
	const session = amaze([scratch({'maze.txt': corridor})('maze.txt')]);
	await session.until('Steps 0');
	session.send(keys.right.repeat(25) + 'l'.repeat(25));
	expect(await session.until('Steps 50')).toContain('Par 201');
});

test.each([
	['classic-grand-tour', 100, 30],
	['classic-two-goals', 200, 50],
])('after the first, a move in %s writes under 1,000 bytes', async (name, cols, rows) => {
	const session = amaze([casePath(name)], {cols, rows});
	await session.until('esc leave');
	const sizes: number[] = [];
	for (const [index, key] of [keys.down, keys.up, keys.down, keys.down].entries()) {
		const {length} = session.output;
		session.send(key);
		await session.until(`Steps ${index + 1}`);
		sizes.push(Buffer.byteLength(session.output.slice(length)));
	}
	// The first move also rewrites the footer, to offer undo.
	expect(sizes[0]).toBeLessThan(1500);
	expect(Math.max(...sizes.slice(1))).toBeLessThan(1000);
});

test('Shift-arrow, Shift-Tab, PageUp and odd function keys are told apart', async () => {
	const session = amaze([scratch({'maze.txt': mazeText('S...1#1#1E / ########GE', 'wrap: no')})('maze.txt')]);
	await session.until('Steps 0');
	session.send(
		`\u001B[1;5P${keys.shiftRight}${keys.right}${keys.shiftTab}${keys.shiftTab}${keys.right}${keys.pageUp}${keys.left}`,
	);
	expect(await session.until('Solved in 7 steps')).toContain('That is par');
});

test('resizing works down to a note and back', async () => {
	const session = amaze([casePath('classic-grand-tour')]);
	const before = await session.until('esc leave');
	session.resize(24, 5);
	await session.until('too small');
	session.resize(140, 50);
	await session.until(() => session.text().split('\n')[49]!.includes('esc leave'));
	session.resize(80, 24);
	expect(await session.until(() => session.text() === before)).toBe(before);
});

describe('the terminal is left as it was', () => {
	test.each([
		['Esc', ({session}) => session.send(keys.escape), 0],
		['Ctrl-C', ({session}) => session.send(keys.ctrlC), 0],
		['SIGTERM', ({pid}) => process.kill(pid(), 'SIGTERM'), 143],
	])('after %s', async (_, end, status) => {
		const shell = amazeInShell([casePath('floors')]);
		await shell.session.until('Steps 0');
		end(shell);
		expect(await shell.session.until('done')).toContain(`status ${status}`);
		expect([screenState(shell.session), shell.isRestored()]).toEqual([asItWas, true]);
	});

	test('after a crash, whose message can be read', async () => {
		const crash = scratch({'crash.cjs': "process.on('SIGURG', () => { throw new Error('planted fault'); });"})(
			'crash.cjs',
		);
		const shell = amazeInShell([casePath('floors')], `--require ${crash}`);
		await shell.session.until('Steps 0');
		process.kill(shell.pid(), 'SIGURG');
		const text = await shell.session.until('done');
		expect(text).toMatch(/^amaze stopped on a fault of its own: Error: planted fault\n +at .*crash\.cjs.*status 70/s);
		expect([screenState(shell.session), shell.isRestored()]).toEqual([asItWas, true]);
	});

	test('after Ctrl-Z, and the game comes back with fg', async () => {
		const session = open('bash', ['--norc', '--noediting', '-i'], {env: {PS1: 'ready> ', HISTFILE: '/dev/null'}});
		session.send(`'${process.execPath}' '${cliPath}' '${casePath('floors')}'\r`);
		await session.until('Steps 0');
		session.send(keys.right + keys.ctrlZ);
		await session.until('Stopped');
		expect(screenState(session)).toEqual(asItWas);
		session.send('fg\r');
		await session.until('Steps 1');
		session.send(keys.down);
		await session.until('Steps 2');
		session.send(keys.ctrlC);
		await session.until(() => session.terminal.buffer.active.type === 'normal');
	});
});

test.each([
	['NO_COLOR writes no colour', [], {NO_COLOR: '1'}, /\[[\d;]*[34]8;|\[[\d;]*;3[1-7]m/],
	['--ascii writes only ASCII', ['--ascii'], {}, /[^\0-\x7F]/],
	['a 256-colour terminal gets no 24-bit colour', [], {COLORTERM: '', TMUX: '', TERM_PROGRAM: ''}, /[34]8;2;/],
])('%s', async (_, flags, env, forbidden) => {
	const session = amaze([casePath('critter-dodge'), ...flags], {env});
	await session.until('Steps 0');
	session.send(`d${keys.end}`);
	await session.until('Explored');
	session.send('?');
	await session.until('Help');
	expect(session.output).not.toMatch(forbidden);
});

test('escape codes in a title reach the terminal as text', async () => {
	const session = amaze([scratch({'maze.txt': mazeText('S.G', 'title: a\u001B]0;b\u0007 迷路')})('maze.txt')]);
	expect(await session.until('Par')).toContain(String.raw`a\x1b]0;b\x07 迷路`);
	expect(session.output).not.toContain('\u001B]0');
});

test.each(['A long title · '.repeat(9), '迷路 👩‍🚀 e\u0301 '.repeat(12)])(
	'the compositor shows what Ink alone does, under the title %j',
	async title => {
		const file = scratch({'maze.txt': mazeText('S.1#1.C.DG', `title: ${title}`)})('maze.txt');
		const typed = 'll??mb.c'.split('');
		const rowsOf = text =>
			text
				.split('\n')
				.slice(1)
				.map(line => line.trimEnd())
				.join('\n');
		const source = drive(
			{screen: 'player', ...finish(playableFile(file))},
			{width: 66, height: 20, speed: 0.01, depth: 24},
		);
		const expected = await inTurn(typed, async key => rowsOf(await source.press(key).text()));
		vi.useRealTimers();
		const session = amaze([file, '--speed', '0.01'], {cols: 66, rows: 20});
		await session.until('Par');
		for (const [index, key] of typed.entries()) {
			session.send(key);
			await session.until(() => rowsOf(session.text()) === expected[index]);
		}
		expect(session.text()).toMatch(/^ {2}amaze .{20,} Race of 2/);
	},
);

test.each([
	[[], 'drag'],
	[['--no-mouse'], 'none'],
])('with %j, mouse tracking is %s', async (flags, mode) => {
	const session = amaze([casePath('floors'), ...flags]);
	await session.until('Steps 0');
	expect(session.terminal.modes.mouseTrackingMode).toBe(mode);
});

test('a click lands on the room drawn under it, in either form of report', async () => {
	const session = amaze([scratch({'maze.txt': mazeText('S...#G ....#.', 'wrap: no')})('maze.txt'), '--ascii']);
	const lines = (await session.until('Steps 0')).split('\n');
	const y = lines.findIndex(line => line.includes('@'));
	const x = lines[y]!.indexOf('@');
	session.send(mouse.click(x + 22, y));
	const after = (await session.until('u undo')).split('\n');
	expect(after[0]).toContain('Steps 2');
	const footer = after.findIndex(line => line.includes('u undo'));
	session.send(`\u001B[M ${String.fromCodePoint(33 + after[footer]!.indexOf('undo'), 33 + footer)}`);
	expect(await session.until('Steps 1')).toContain('Par none');
});

test('a bad file is explained without entering the player', async () => {
	const session = amaze([scratch({'bad.txt': '1 3\nS?G\n'})('bad.txt')]);
	expect(await session.exited()).toBe(2);
	expect(session.output).toMatch(/bad\.txt:2:2: /);
	expect(session.output).not.toContain('\u001B[?1049h');
});

test('bare amaze opens at the first level, and a kill just after a win loses nothing', async () => {
	const env = {XDG_STATE_HOME: scratch()()};
	const first = amaze([], {env});
	await first.until('Solved 0/74');
	first.send('\rjjllllllllkkhh');
	await first.until('Solved in 14 steps');
	first.kill();
	expect(await amaze([], {env}).until('Solved 1/74')).toMatch(/First Steps +★★★/);
});

test('a signal leaves a recovery copy of unsaved work, which the editor then offers', async () => {
	const path = scratch();
	writeFileSync(path('maze.txt'), corridor);
	const session = amaze(['edit', path('maze.txt')]);
	await session.until('Editing');
	session.send(`${keys.right}#`);
	await session.until('unsaved');
	session.child.kill('SIGTERM');
	expect(await session.exited()).toBe(143);
	expect(readFileSync(path('maze.txt'), 'utf8')).toBe(corridor);
	expect(readFileSync(path('maze.txt.recovered'), 'utf8')).toContain('S#..');

	const again = amaze(['edit', path('maze.txt')]);
	await again.until('Enter brings it back');
	again.send('\r');
	await again.until('no way');
});

test('closing the terminal keeps unsaved work and the game, and ends without a crash', async () => {
	const path = scratch({'maze.txt': corridor});
	const env = {XDG_STATE_HOME: path('state')};
	for (const [words, typed, shown] of [
		['edit', `${keys.right}#`, 'unsaved'],
		['', 'lll', 'Steps 3'],
	]) {
		const script = `exec "$0" "$1" ${words} "$2" 2>> "$3"`;
		const session = open('/bin/sh', ['-c', script, process.execPath, cliPath, path('maze.txt'), path('errors')], {env});
		await session.until('Par');
		session.send(typed);
		await session.until(shown);
		session.child.destroy();
		expect(await session.exited()).toBe(129);
	}
	expect(readFileSync(path('errors'), 'utf8')).toBe(`Unsaved work is kept in ${path('maze.txt.recovered')}\n`);
	await amaze([path('maze.txt')], {env}).until('You left a game here at 3 steps');
});

test('generate --watch carves a maze that can then be played', async () => {
	const session = amaze(['generate', '--watch', '--seed', '3', '--size', '11x21']);
	await session.until('step ');
	session.send(keys.end);
	const [, steps] = /takes (\d+) steps/.exec(await session.until('Carved.'))!;
	session.send('\r');
	expect(await session.until('Steps 0')).toContain(`Par ${steps}`);
});

test('watch races the searches named', async () => {
	const session = amaze(['watch', casePath('classic-teleport'), '--algorithm', 'bfs,astar', '--paused']);
	await session.until('step 0/');
	session.send(keys.end);
	expect(await session.until('Solution takes 4 steps.')).toMatch(/Breadth-first +4 .*A\* +4 /s);
});
