import {describe, expect, test} from 'vitest';
import {readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, keysOfRoute} from '../helpers/app.js';
import {shortestRoute} from '../helpers/mazes.js';

/** Wins the maze on screen at par. */
async function win(app) {
	await app.press('m i escape').done();
	const rules = rulesOf(readCode(app.copies.at(-1)).maze);
	return app.press(keysOfRoute(rules, shortestRoute(rules))).text();
}

describe('random', () => {
	const easyIceAndKeys = 'r down right up up up space up space';

	test('makes what was chosen, then another on Enter, and remembers', async () => {
		const home = drive(homeScreen, {seed: 7}).press(`${easyIceAndKeys} enter`);
		expect(await home.text()).toContain('Easy puzzle 7');
		expect(await win(home)).toContain('enter another');
		// It was made while the first was played, so there is no wait.
		expect(await home.glimpse('enter')).toContain('Easy puzzle 8');
		const again = drive(homeScreen, {folder: home.folder}).press('r');
		expect(await again.text()).toMatch(/\[easy\].*ice +\[x\].*keys +\[x\]/s);
	});

	test('stays alive while it searches, and Esc stops it', async () => {
		const home = await drive(homeScreen, {seed: 7}).press('r down left').done();
		await home.glimpse('enter');
		expect(await home.glimpse()).toMatch(/Making it.*layouts tried/s);
		expect(await home.glimpse('escape')).toContain('What would you like?');
	});
});
