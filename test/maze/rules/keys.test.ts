// The searches and the checker meet these rooms in the property tests. Here is what a person sees of them.
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../../source/formats/read.js';
import {checkAnswer, parseMaze} from '../../../source/index.js';
import {drive, play} from '../../helpers/app.js';
import {amaze} from '../../helpers/cli.js';
import {caseMaze, mazeOf, mazeText} from '../../helpers/mazes.js';

const walled = (drawing, ...settings) => mazeText(drawing, 'wrap: no', ...settings);

describe('keys', () => {
	test('a door says which key it needs, the header shows those held, and undo puts one back', async () => {
		const player = play(mazeOf('lkSKLG', 'wrap: no'));
		expect(await player.press('l').text()).toMatch(/Keys none.*door: locked/s);
		expect(await player.press('h h').text()).toContain('Keys k l');
		expect(await player.press('u').text()).toMatch(/Keys k(?! l)/);
		expect(await player.press('U l l l l l').text()).toContain('Solved in 7 steps');
	});

	test('a saved game still holds its keys', async () => {
		const maze = caseMaze('key-and-door');
		const {folder} = await play(maze).press('h h l escape').done();
		expect(await play(maze, {folder}).press('enter').text()).toMatch(/Steps 3 .*Keys k/);
	});

	test('the checker names a door that was passed without its key', () => {
		expect(checkAnswer(parseMaze(walled('k.SKG')), 'k.SXG\nSolution takes 2 steps.')).toMatchObject({
			verdict: 'wrong',
			message: expect.stringContaining('door'),
		});
	});
});

test('the lab finds the way over ice and through a door', async () => {
	const lab = drive({screen: 'lab', maze: mazeOf('k==S=K=G', 'wrap: no'), title: 'Test', algorithms: []});
	expect(await lab.press('end').text()).toMatch(/4 steps/);
});

test("the lab's frontier has a column for the keys held", async () => {
	const route = {screen: 'lab', maze: mazeOf('.k.S.K.G', 'wrap: no'), title: 'Test', algorithms: []};
	expect(await drive(route).press('. . . .').text()).toMatch(/room +g +keys\n.* 0,0 +3 \+ k\n.* 0,2 +3 \+ k\n/);
});

test.each([
	['mud', 'S~.G', /~○/],
	['a key', 'Sk.G', /k═○/],
])('without colour, %s shows that it is on the frontier', async (_, drawing, expected) => {
	const route = {screen: 'lab', maze: mazeOf(drawing, 'wrap: no'), title: 'Test', algorithms: []};
	expect(await drive(route, {depth: 1}).press('.').text()).toMatch(expected);
});

test('an SVG drawing letters each key and door', () => {
	const {stdout} = amaze(['export', '-', '--solution'], {input: walled('k==S=K=G')});
	expect(stdout).toMatch(/<text[^>]*>k</);
	expect(stdout).toMatch(/<text[^>]*>K</);
});

test("the editor's palette has the rooms whose letters are commands", async () => {
	const editor = drive({screen: 'editor', maze: mazeOf('..S..G', 'wrap: no')});
	editor.press('right = right tab M');
	expect(await editor.text()).toMatch(/Par none.*door M has no key m/s);
	expect(await editor.press('home tab m').number('Par')).toBe(6);
	editor.press('right k k i');
	await editor.done();
	expect(amaze(['convert', editor.copies[0]!]).stdout).toContain('mlS=MG');
	expect(readMaze(amaze(['convert', editor.copies[0]!]).stdout).maze.wrap).toBe(false);
});
