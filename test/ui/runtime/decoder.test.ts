// Keys as they arrive over a slow line, in a paste, or from another keyboard.
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {InputDecoder} from '../../../source/ui/runtime/decoder.js';
import {drive, play} from '../../helpers/app.js';
import {mouse} from '../../helpers/keyboard.js';
import {mazeOf} from '../../helpers/mazes.js';
import {keys, pasted} from '../../helpers/pty.js';

describe('the decoder', () => {
	beforeEach(() => void vi.useFakeTimers());
	afterEach(() => void vi.useRealTimers());

	/** Plays a script of reads and pauses. A terminal that `answers` does so behind all that it has begun to send. */
	function decoded(script, answers = false) {
		const inputs: unknown[] = [];
		let questions = 0;
		const decoder = new InputDecoder(
			input => inputs.push(input),
			() => questions++,
		);
		const answer = () => {
			if (answers) for (; questions > 0; questions--) decoder.feed('\u001B[0n');
		};
		answer();
		for (const step of script) {
			if (typeof step === 'number') vi.advanceTimersByTime(step);
			else decoder.feed(step);
		}
		answer();
		return inputs;
	}

	const report = mouse.press(27, 5);
	const press = {mouse: {kind: 'press', x: 27, y: 5}};
	const escape = {key: 'escape'};

	test.each([150, 600])('joins a report that a pause of %i ms has split anywhere', pause => {
		for (let cut = 1; cut < report.length; cut++)
			expect(decoded([report.slice(0, cut), pause, report.slice(cut)], true), `at ${cut}`).toEqual([press]);
		expect(decoded(['\u001B', pause, '[A'], true)).toEqual([{key: 'up'}]);
	});

	test('makes no moves of a split report where the terminal answers nothing', () => {
		expect(decoded(['\u001B[', 600, report.slice(2)])).toEqual([press]);
		expect(decoded(['\u001B', 600, report.slice(1)])).toEqual([escape, press]);
		expect(decoded([report, '\u001B', 600, report.slice(1)])).toEqual([press, press]);
	});

	test.each([true, false])('gives Esc after 60 ms (the terminal answers: %s)', answers => {
		expect(decoded(['\u001B', 60], answers)).toEqual([escape]);
	});

	test('ends a paste that never closes, though keys go on coming', () => {
		const inputs = decoded(['\u001B[200~some text', 400, 'j', 400, 'l', 400, keys.up]);
		expect(inputs).toEqual([{paste: 'some textj'}, {key: 'l'}, {key: 'up'}]);
	});

	test('joins a paste that is split anywhere', () => {
		const paste = pasted('#S.\r.G#');
		for (let cut = 2; cut < paste.length; cut++)
			expect(decoded([paste.slice(0, cut), 600, paste.slice(cut), 'l'])).toEqual([{paste: '#S.\r.G#'}, {key: 'l'}]);
	});

	test('takes a burst of lines for a paste, and a burst of moves for typing', () => {
		expect(decoded(['quit here\rand ', 20, 'more\r', 60])).toEqual([
			{paste: 'quit here\rand more\r', isUnmarked: true},
		]);
		for (const typed of ['l'.repeat(50), keys.right.repeat(50), `${'jjll\r'.repeat(10)}`])
			expect(decoded([typed])).toHaveLength(50);
	});
});

describe('a paste without brackets', () => {
	test('does nothing in the player', async () => {
		const player = play(mazeOf('S....G'));
		const before = await player.text();
		expect(await player.type('hello world\rsecond line\r').wait(60).text()).toBe(before);
	});

	test('lands in the editor as a grid', async () => {
		const editor = play(mazeOf('S... .... ...G')).press('m e');
		expect(await editor.type('#..#\r####\r').wait(60).text()).toContain('Pasted 2x4 rooms');
	});

	test('answers a prompt', async () => {
		const answers: string[] = [];
		const prompt = drive({
			screen: 'prompt',
			title: 'Name',
			text: '',
			initial: '',
			onAccept: text => answers.push(text),
		});
		await prompt.type('мой-maze.txt\r').wait(60).done();
		expect(answers).toEqual(['мой-maze.txt']);
	});
});

describe('in another layout', () => {
	test('a Cyrillic letter acts as the key in its place', async () => {
		const player = play(mazeOf('S....G', 'wrap: no'));
		expect(await player.type('дддг').number()).toBe(2);
		expect(await player.type('К').number()).toBe(0);
		expect(await player.type('й').press('end').text()).toContain('Solution takes 5 steps.');
	});

	test('any other letter is said to mean nothing, until the next key', async () => {
		const player = play(mazeOf('S....G'));
		expect(await player.type('λ').text()).toContain('λ is no key here');
		expect(await player.press('l').text()).not.toContain('no key');
	});
});
