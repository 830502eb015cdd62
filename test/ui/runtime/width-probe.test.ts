// Asking the terminal how wide it draws our symbols.
import {expect, onTestFinished, test, vi} from 'vitest';
import {InputDecoder} from '../../../source/ui/runtime/decoder.js';
import {cliPath} from '../../helpers/cli.js';
import {casePath} from '../../helpers/mazes.js';
import {keys} from '../../helpers/pty.js';
import {amazeOnScreen, open} from '../../helpers/terminal.js';

const WIDE = '\u001B[2;3R';
const maze = casePath('classic-one-way');
const isAscii = text => /^[\n -~]*$/.test(text);

test('the first frame does not wait, and a late answer of two columns brings ASCII', async () => {
	const session = amazeOnScreen([maze]);
	session.onCursorReport = () => {};
	expect(isAscii(await session.until('Par 13'))).toBe(false);
	session.send(WIDE);
	expect(await session.until(() => isAscii(session.text()))).toContain('Steps 0');
});

test('narrow symbols stay', async () => {
	const session = amazeOnScreen([maze]);
	await session.until('Par 13');
	session.send('m');
	expect(await session.until('go back')).toContain('►');
});

test.each(['--ascii', '--screen-reader'])('with %s nothing is asked', async flag => {
	const session = amazeOnScreen([maze, flag]);
	await session.until('13');
	expect(session.output).not.toContain('\u001B[6n');
});

test('a terminal that never answers can be left', async () => {
	const session = amazeOnScreen([maze]);
	session.onCursorReport = () => {};
	await session.until('Steps');
	session.send(keys.ctrlC);
	expect(await session.exited()).toBe(0);
});

test('an answer that comes after Ctrl-C does not reach the shell', async () => {
	const script = '"$0" "$@"; echo left; read line; echo "got <$line>"';
	const session = open('/bin/sh', ['-c', script, process.execPath, cliPath, maze]);
	const answered = new Promise<void>(resolve => {
		session.onCursorReport = () => {
			session.send(keys.ctrlC);
			setTimeout(() => resolve(session.send(WIDE)), 500);
		};
	});
	await answered;
	await session.until('left');
	session.send('typed\r');
	expect(await session.until('got <')).toContain('got <typed>');
});

test.each([0, 2, 3, 4, 5])('an answer that stalls after %i characters is no key', cut => {
	vi.useFakeTimers();
	onTestFinished(() => {
		vi.useRealTimers();
	});
	const inputs: unknown[] = [];
	const decoder = new InputDecoder(input => inputs.push(input));
	decoder.feed(WIDE.slice(0, cut));
	vi.advanceTimersByTime(5000);
	decoder.feed(`${WIDE.slice(cut)}q`);
	expect(inputs).toEqual([{key: 'q'}]);
});
