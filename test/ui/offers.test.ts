// What the player's footer offers, and how a dialog's choices are taken.
import {describe, expect, test, vi} from 'vitest';
import {drive, play} from '../helpers/app.js';
import {mazeOf} from '../helpers/mazes.js';

const corridor = () => mazeOf('#S...G#');
const footerOf = async driver => (await driver.text()).split('\n').at(-1).trim();

describe("the player's footer", () => {
	const wide = {width: 160};

	test('grows with the game', async () => {
		const player = play(corridor(), wide);
		expect(await footerOf(player)).toBe('←↑↓→ move  n hint  q quickest  m menu  ? help  esc leave');
		expect(await footerOf(player.press('right'))).toContain('move  u undo  n hint');
		expect(await footerOf(player.press('right right right'))).toBe('R restart  q quickest  m menu  ? help  esc leave');
	});

	test('offers the other views at the end of one', async () => {
		const player = play(corridor(), wide);
		expect(await footerOf(player.press('q').press('end'))).toContain('q quickest  s d r views');
		expect(await footerOf(player.click('d r views'))).toContain('d explore');
	});

	test.each([30, 50, 80])('keeps the keys for stepping in %i columns', async width => {
		expect(await play(corridor(), {width}).press('r').text()).toContain(', . step');
	});

	test('leaves the other keys to the help', async () => {
		const help = await play(corridor(), {width: 120, height: 50}).press('?').text();
		for (const words of ['undo', 'restart', 'junction', 'zoom', 'some way', 'thread']) expect(help).toContain(words);
	});
});

describe('a choice dialog', () => {
	function ask(options?) {
		const run = vi.fn<(word: string) => void>();
		const choices = 'abcdefgh'.split('').map(key => ({key, text: `choice ${key}`, run: () => run(key)}));
		return {run, dialog: drive({screen: 'choice', title: 'Which?', text: '', choices}, options)};
	}

	test.each([
		['enter', []],
		['down enter', [['a']]],
		['up up enter', [['g']]],
		['home down enter', [['b']]],
		['down c', [['c']]],
	])('%s runs %j', async (keys, calls) => {
		const {run, dialog} = ask();
		expect(await dialog.press(keys).isOver()).toBe(true);
		expect(run.mock.calls).toEqual(calls);
	});

	test('keeps the chosen line in view on a low screen', async () => {
		const dialog = play(corridor(), {width: 30, height: 8}).press('m');
		expect(await dialog.text()).toMatch(/► esc +go back/);
		expect(await dialog.press('down').text()).toMatch(/► b +watch/);
	});

	test('says the chosen line', async () => {
		const onSpeak = vi.fn<(word: string) => void>();
		await ask({onSpeak}).dialog.press('down').done();
		expect(onSpeak).toHaveBeenLastCalledWith('choice a, key a, 1 of 9.');
	});
});
