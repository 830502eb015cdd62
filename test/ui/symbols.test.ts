import {expect, test} from 'vitest';
import {finish} from '../../source/support/task.js';
import {playableFile} from '../../source/ui/screens/launch.js';
import {questionAbout} from '../../source/ui/screens/questions.js';
import {drive} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';

/** The screen that a grid of unknown symbols leads to. */
function askAbout(grid) {
	const path = scratch({'maze.txt': grid})('maze.txt');
	try {
		finish(playableFile(path));
	} catch (thrown) {
		return drive(questionAbout(thrown, path, {})!.screen, {width: 100});
	}
	throw new Error('the grid was read without a question');
}

const grid = "3 6\n------\n-'**$-\n------\n";

test('the first guess can be played, and the player gives the flags for next time, quoted for a shell', async () => {
	const screen = askAbout(grid);
	expect(await screen.text()).toMatch(/► - +wall +×14.*\* +open +×2.*' +start +×1.*\$ +goal +×1/s);
	expect(await screen.press('enter').text()).toContain(String.raw`--open='*' --start=''\''' --goal='$'`);
});

test('keys and clicks change a meaning, and two starts cannot be played', async () => {
	const screen = askAbout(grid);
	expect(await screen.press('down left').text()).toMatch(/► \* +wall/);
	expect(await screen.press('s enter').text()).toContain('That makes 3 starts, and a maze has one.');
	expect(await screen.click('×14').click('×14').text()).toMatch(/► - +open/);
});
