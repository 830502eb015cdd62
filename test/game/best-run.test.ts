import {describe, expect, test} from 'vitest';
import {play, playLevel} from '../helpers/app.js';
import {mazeOf} from '../helpers/mazes.js';

const corridor = mazeOf('S....G', 'wrap: no');
const walk = 'l l l l l';
const CLEAN = 'Perfect!';

describe('the best run', () => {
	const won = async () => (await play(corridor).press(`l h ${walk} R l h l h ${walk} escape`).done()).folder;

	test('is not there before a win', async () => {
		expect(await play(corridor).press('m').text()).not.toContain('replay');
	});

	test('is never a helped one', async () => {
		const player = play(corridor, {folder: await won()}).press(`n ${walk} R`);
		expect(await player.press('m a end').text()).toContain('Your best run takes 7 steps.');
	});

	test('is replayed, which is no help', async () => {
		const player = playLevel(corridor, {folder: await won()});
		expect(await player.press('m a end').text()).toContain('Your best run takes 7 steps.');
		expect(await player.press(`escape ${walk}`).text()).toContain(CLEAN);
		expect(await player.press('m a end').text()).toContain('Your best run takes 5 steps.');
	});
});

test('a win is kept though it is undone in the same read, and so is a better one that follows', async () => {
	const player = play(mazeOf('S..G', 'wrap: no')).press('l h l l l u');
	expect(await player.text()).toContain('Best 5');
	expect(await player.press('u u u u l l l u U').text()).toContain('Best 3');
});
