import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {generate} from '../../source/generate/labyrinth/labyrinth.js';
import {Cell} from '../../source/maze/cells.js';
import {finish} from '../../source/support/task.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import * as lab from '../../source/ui/screens/lab/lab.js';
import {drive, inTurn, play} from '../helpers/app.js';
import {anyMaze, caseMaze, mazeOf, projectPath, seeded} from '../helpers/mazes.js';

const level = name => readMaze(readFileSync(projectPath(`mazes/levels/${name}.txt`))).maze;
const linesOf = async driver => (await driver.text()).split('\n');
const titled = (title, drawing = 'S.G#') => ({...mazeOf(drawing), title});

const everyKey = fc.constantFrom(
	...'up down left right shift+down tab > < [ ] ( ) w u U R q s d r n v y b c o f x e m p g i l t S C # 1 4 space . , home end + ? escape'.split(
		' ',
	),
);

describe('the header', () => {
	test('a long title gives way to steps and par', async () => {
		const [header] = await linesOf(play(titled('long '.repeat(40)), {width: 100}));
		expect(header).toMatch(/^ {2}amaze {2}long .*… {3}Steps 0 {3}Par 2$/);
		expect(header).toHaveLength(99);
	});

	test('the turn outranks a title', async () => {
		const player = play(titled('A title that takes up half of the line, or more', 'SDG#'));
		expect((await linesOf(player))[0]).toMatch(/… +Steps 0 +Next turn 1 +Par 2$/);
	});

	test('control codes are spelt out', async () => {
		expect(await play(titled('a\u001B[2Jb\n')).text()).toContain(String.raw`a\x1b[2Jb\x0a`);
	});
});

test("the player's message and footer follow the game", async () => {
	const player = play(caseMaze('classic-teleport'));
	const bottom = async keys => (await linesOf(player.press(keys))).slice(-4).join('').replaceAll(/ +/g, ' ');
	expect(await bottom('x x')).toMatch(/ ←↑↓→ move n hint q quickest m menu \? help esc leave$/);
	expect(await bottom('down down')).toMatch(/On pad 1.*tab choose pad u undo.*q quickest/);
	expect(await bottom('q end')).toMatch(/Quickest Solution takes 2 steps\..*, \. step space replay.*esc close$/);
});

test('a dialog has its title in its top edge, and hides what is behind it', async () => {
	expect(
		await drive({screen: 'editor', maze: level('40-ratchet')})
			.press('m')
			.text(),
	).toMatch(/╭─+ Settings ─+╮.*\n.*│ +│/);
});

test('any keys at any size give a screen of exactly that size', async () => {
	const welcome = fc.constant({text: readFileSync(projectPath('mazes/welcome.txt'), 'utf8')});
	const sizes = fc.record({
		width: fc.integer({min: 1, max: 100}),
		height: fc.integer({min: 1, max: 40}),
		ascii: fc.boolean(),
	});
	await fc.assert(
		fc.asyncProperty(
			fc.oneof(anyMaze, welcome),
			fc.array(everyKey, {minLength: 12, maxLength: 12}),
			sizes,
			async ({text}, keys, size) => {
				const player = play(readMaze(text).maze, size);
				for (const key of keys) {
					if (await player.press(key).isOver()) break;
					const lines = await linesOf(player);
					expect([lines.length, lines.filter(({length}) => length > size.width)]).toEqual([size.height, []]);
				}
			},
		),
		seeded(50),
	);
});

test('home draws at every small size', async () => {
	const home = drive(homeScreen);
	for (const [width, height] of [
		[30, 8],
		[56, 9],
		[60, 14],
		[100, 50],
	]) {
		expect(await home.press('down').resize(width, height).text()).toMatch(/► +\d/);
	}
});

test('a carving can be wound back to solid rock and on to the finished maze', async () => {
	const generated = finish(generate({rows: 7, cols: 15, seed: 1, record: true}));
	const carving = drive(
		{screen: 'carving', generated, playable: {maze: generated.maze, title: ''}},
		{ascii: true, width: 50},
	);
	const wallsAfter = async keys => (await carving.press(keys).count('█')) / 2;
	const walls = generated.maze.cells.filter(cell => cell === Cell.wall).length;
	expect(await inTurn(['end', 'home', '. . .', ',', 'end'], wallsAfter)).toEqual([
		walls,
		7 * 15,
		7 * 15 - 3,
		7 * 15 - 2,
		walls,
	]);
});

test('a screen that cannot be shown gives way to its reason, and the game beneath goes on', async () => {
	const player = play(mazeOf('S...G', 'wrap: no')).press('l');
	await player.done();
	const failing = vi.spyOn(lab, 'LabScreen').mockImplementation(() => {
		throw new RangeError('Array buffer allocation failed');
	});
	onTestFinished(() => failing.mockRestore());
	expect(await player.press('m b').text()).toContain('there is not enough memory');
	expect(await player.press('escape l').number()).toBe(2);
});

test('keys do nothing while the terminal is too small to show what they do', async () => {
	expect(await play(mazeOf('S...G', 'wrap: no')).resize(20, 5).press('l l').resize(80, 24).number()).toBe(0);
});
