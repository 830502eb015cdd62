import {describe, expect, test} from 'vitest';
import {play} from '../helpers/app.js';
import {mazeOf} from '../helpers/mazes.js';

const corridor = mazeOf('S....G', 'wrap: no');
const walk = 'l l l l l';
const CLEAN = '★★★  That is par.';

describe('the best run', () => {
	const won = async () => (await play(corridor).press(`l h ${walk} R l h l h ${walk} escape`).done()).folder;

	test('is not there before a win', async () => {
		expect(await play(corridor).press('a').text()).toContain('no run of yours here yet');
	});

	test('is never a helped one', async () => {
		const player = play(corridor, {folder: await won()}).press(`n ${walk} R`);
		expect(await player.press('a end').text()).toContain('Your best run takes 7 steps.');
	});

	test('is replayed, which is no help', async () => {
		const player = play(corridor, {folder: await won()});
		expect(await player.press('a end').text()).toContain('Your best run takes 7 steps.');
		expect(await player.press(`escape ${walk}`).text()).toContain(CLEAN);
		expect(await player.press('a end').text()).toContain('Your best run takes 5 steps.');
	});

	test('has a ghost that moves when the player does', async () => {
		const player = play(corridor, {folder: await won()}).press('g l l l');
		const board = async () =>
			(await player.text())
				.split('\n')
				.find(line => line.includes('●'))!
				.replaceAll(' ', '');
		expect(await board()).toBe('S☺●G');
		expect(await player.press('g').count('☺')).toBe(0);
	});

	test('is raced from the start when its ghost is called after a win', async () => {
		const player = play(corridor, {folder: await won()}).press(`g ${walk} g`);
		expect(await player.text()).toMatch(/Steps 0 .*Racing the ghost/s);
		expect(await player.press('l h l').count('☺')).toBeGreaterThan(0);
	});
});
