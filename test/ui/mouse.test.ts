import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {algorithms} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {editableFile} from '../../source/ui/screens/launch.js';
import {drive, play} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mouse} from '../helpers/keyboard.js';
import {mazeOf, mazeText} from '../helpers/mazes.js';

/** The cells of a room in the small mazes here, which are drawn at the largest size. */
const [WIDE, HIGH] = [11, 5];
const large = {width: 100, height: 40};

describe('a click in the player', () => {
	test.each([
		['walks a straight line over open ground', 'S... .... ...G', [0, 3], 3],
		['follows a corridor round its bends', 'S..# ##.# G..#', [2, 0], 6],
		['does not choose at a fork', 'S... #.## #..G', [2, 3], 0],
		['does not cross open ground', 'S... .... ...G', [2, 3], 0],
		['does not go through a wall', 'S#.G', [0, 2], 0],
		['stops where the rules refuse', 'S.<.G', [0, 4], 1],
		['walks over a pad without jumping', 'S1..#1G', [0, 3], 3],
		['does not take a pad on the way', 'S1#1.G', [0, 5], 0],
	])('%s', async (_, drawing, [row, col], steps) => {
		expect(
			await play(mazeOf(drawing, 'wrap: no'), large)
				.click('☻', WIDE * col!, HIGH * row!)
				.number(),
		).toBe(steps);
	});

	test('that goes nowhere says why', async () => {
		expect(await play(mazeOf('S#.G', 'wrap: no'), large).click('G').text()).toContain(
			'A click walks in a straight line',
		);
	});

	test('does not walk into fog', async () => {
		const player = play(mazeOf('S..# ##.# G..#', 'wrap: no'), {...large, fog: true});
		expect(await player.click('☻', 0, 2 * HIGH).number()).toBe(0);
	});

	test('on a pad chooses it', async () => {
		const player = play(mazeOf('S1#1.#1G', 'wrap: no'), large)
			.press('l')
			.click('☻', 3 * WIDE);
		expect(await player.text()).toContain('(3 of 3)');
		expect(await player.click('G').text()).toContain('Solved in 2 steps');
	});

	test('on the footer presses that key', async () => {
		const player = play(mazeOf('S....G', 'wrap: no'));
		expect([await player.click('→ move').click('→ move').number(), await player.click('undo').number()]).toEqual([
			2, 1,
		]);
		expect(await player.click('? help').text()).toContain('Help');
	});
});

test('the wheel scrolls a large maze until the next move, and zooms with Ctrl', async () => {
	const player = play(mazeOf(`S ${'. '.repeat(30)}G`, 'wrap: no'), {height: 26});
	const wheel = (x, y) => mouse.wheelDown(x, y).repeat(5);
	expect([await player.at('☻', wheel).count('G'), await player.count('☻')]).toEqual([1, 0]);
	expect([await player.press('j').count('G'), await player.count('☻')]).toEqual([0, 1]);
	const small = play(mazeOf(`S${'#'.repeat(17)}G`));
	expect(await small.count('█')).toBeLessThan(await small.at('☻', mouse.ctrlWheelUp).count('█'));
});

test('at home a click chooses a line or a chapter, and a second opens it', async () => {
	const home = drive(homeScreen);
	expect(await home.click('Pads, arrows').text()).toMatch(/► +9 Here and There/);
	expect(await home.at('Pads, arrows', mouse.wheelDown).text()).toMatch(/► +10 Fool/);
	expect(await home.click('Switchboard').text()).toMatch(/► 11 Switchboard/);
	expect(await home.click('11 Switchboard').text()).toContain('11. Switchboard');
	expect(await home.press('escape').click('Editor').text()).toContain('Editing');
});

test('in the editor a drag paints as one change, a click only moves, and dialogs take clicks', async () => {
	const path = scratch({'maze.txt': mazeText('S.... ....G', 'wrap: no')})('maze.txt');
	const editor = drive({screen: 'editor', ...finish(editableFile(path, {}))}, large);
	const rooms = async () => (await editor.press('w').done()) && readFileSync(path, 'utf8').split('\n')[1];
	const stroke = (x, y) =>
		mouse.press(x, y) + mouse.drag(x + WIDE, y) + mouse.drag(x + 3 * WIDE, y) + mouse.release(x + 3 * WIDE, y);
	expect(await editor.click('{S}', WIDE).text()).toMatch(/Par 5 +At 0,1/);
	editor.at('{', stroke);
	expect(await rooms()).toBe('S####');
	editor.at('{', (x, y) => mouse.press(x, y) + mouse.drag(x - WIDE, y));
	expect(await rooms()).toBe('S##..');
	editor.press('u u');
	expect(await rooms()).toBe('S....');
	expect(await editor.press('m').click('edges wrap').text()).toContain('edges wrap: yes');
});

test('in the lab a click inspects a room, and the timeline can be scrubbed', async () => {
	const lab = drive({
		screen: 'lab',
		maze: mazeOf('S......G', 'wrap: no'),
		title: '',
		algorithms: [algorithms.bfs],
		paused: true,
	});
	expect(await lab.click(' G ', 1).text()).toMatch(/Room 0,7 +goal/);
	const stepAfter = bytes => lab.at('a second', (_, y) => bytes(1, y)).number('\n step');
	expect(await stepAfter((x, y) => mouse.press(x + 12, y) + mouse.drag(79, 3))).toBe(15);
	expect([await stepAfter(mouse.wheelUp), await stepAfter((x, y) => mouse.click(x + 12, y))]).toEqual([14, 0]);
});

test('a click on a word of the footer does what the word says, before any key that follows it', async () => {
	const player = play(mazeOf('..... S.... ....G', 'wrap: no'));
	expect(await player.click('move').number()).toBe(0);
	expect(
		await player
			.press('l')
			.at('undo', (x, y) => `${mouse.click(x, y)}j`)
			.number(),
	).toBe(1);
	expect(await player.press('h').text()).toContain('edge: this maze does not wrap');
});
