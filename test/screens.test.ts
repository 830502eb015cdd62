// How the screens are laid out, under ink-testing-library.
import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {readMaze} from '../source/formats/read.js';
import {generate} from '../source/generate/labyrinth/labyrinth.js';
import {LabSession} from '../source/lab/lab-session.js';
import {Cell} from '../source/maze/cells.js';
import {finish} from '../source/support/task.js';
import {homeScreen} from '../source/ui/screens/home/home.js';
import {drive, inTurn, play} from './support/app.js';
import {anyMaze, caseMaze, mazeOf, projectPath, seeded} from './support/mazes.js';

const level = name => readMaze(readFileSync(projectPath(`mazes/levels/${name}.txt`))).maze;
const linesOf = async driver => (await driver.text()).split('\n');
const titled = (title, drawing = 'S.G#') => ({...mazeOf(drawing), title});

describe('the header', () => {
	test('a long title gives way to steps and par', async () => {
		const [header] = await linesOf(play(titled('long '.repeat(40)), {width: 100}));
		expect(header).toMatch(/^ {2}amaze {2}long .*… {3}Steps 0 {3}Par 2$/);
		expect(header).toHaveLength(99);
	});

	test('at 80 columns a title outranks the turn counter', async () => {
		const title = 'A title that takes up half of the line';
		const player = play(titled(`${title}, or more`, 'SDG#'));
		expect((await linesOf(player))[0]).toMatch(/or more +Steps 0 {3}Par 2$/);
		expect((await linesOf(player.resize(100, 24)))[0]).toMatch(/or more .*Next turn 1$/);
	});

	test('control codes are spelt out', async () => {
		expect(await play(titled('a\u001B[2Jb\n')).text()).toContain(String.raw`a\x1b[2Jb\x0a`);
	});
});

test("the player's message and footer follow the game", async () => {
	const player = play(caseMaze('classic-teleport'));
	const bottom = async keys => (await linesOf(player.press(keys))).slice(-3);
	expect((await bottom('x x'))[2]).toBe(' ←↑↓→ move  shift-→ run  u undo  R restart  q quickest  ? help  esc leave');
	expect(await bottom('down down')).toEqual([
		expect.stringContaining('On pad 1'),
		expect.stringContaining('pad'),
		expect.stringMatching(/run.*undo.*restart.*tab choose pad.*q quickest/),
	]);
	expect(await bottom('q end')).toEqual([
		' Solution takes 2 steps.  This run now counts as helped.',
		expect.anything(),
		expect.stringContaining('space replay'),
	]);
});

test('a dialog has its title in its top edge, and hides what is behind it', async () => {
	expect(
		await drive({screen: 'editor', maze: level('30-ratchet')})
			.press('m')
			.text(),
	).toMatch(/╭─+ Settings ─+╮.*\n.*│ +│/);
});

test('a whole screen without colour', async () => {
	const player = play(mazeOf('####### #S.>1.# #1#@ZG# #######', 'title: Small'), {width: 60, height: 9, depth: 1});
	expect(await linesOf(player)).toEqual([
		'  amaze  Small                              Steps 0   Par 3',
		'',
		'                   █████████████████████',
		'                   ███(●)    ►  1    ███',
		'                   ███ 1 ███╬╬╬ Z  G ███',
		'                   █████████████████████',
		'',
		'',
		' u undo  R restart  q quickest  ? help  esc leave',
	]);
});

describe('the board', () => {
	test('a small maze is drawn larger, with its glyphs in the middle of their rooms', async () => {
		const board = (await linesOf(play(caseMaze('classic-corridor'), {ascii: true}))).filter(line => line.includes('█'));
		expect([board.length, board[0]]).toEqual([3 * 5, ' '.repeat(12) + '█'.repeat(5 * 11)]);
		expect([board[7]!.indexOf('●'), board[7]!.indexOf('G')]).toEqual([12 + 11 + 5, 12 + 33 + 5]);
	});

	test('the player stays in view all along a maze that scrolls', async () => {
		const player = play(mazeOf(`S${'.'.repeat(120)}G`, 'wrap: no'));
		expect(new Set(await inTurn(Array.from({length: 120}), () => player.press('l').count('●')))).toEqual(new Set([1]));
	});

	test.each([
		['player', ')'],
		['player', '+'],
		['editor', ')'],
		['lab', ')'],
	])('in the %s, %s zooms in and ( out', async (screen, key) => {
		const app = play(level('30-ratchet')).press({player: 'x', editor: 'e', lab: 'b space i'}[screen]);
		const [fitted, nearer, back, farther] = await inTurn(['~', key, '(', '('], keys => app.press(keys).count('█'));
		expect([nearer > fitted, back, farther < fitted]).toEqual([true, fitted, true]);
	});

	test('zooming out of a maze that still scrolls ends in the overview', async () => {
		const player = play(mazeOf(`S${'.'.repeat(99)}G`));
		expect(await inTurn(['(', ')'], async key => (await player.press(key).text()).includes('o close view'))).toEqual([
			true,
			false,
		]);
	});

	test.each([
		[`S${'.'.repeat(99)}G`, {}, 'goal →'],
		[`G${'.'.repeat(99)}S`, {}, 'goal ←'],
		[`S ${'. '.repeat(60)}G`, {}, 'goal ↓'],
		[`SE${'.'.repeat(30)} / GE${'.'.repeat(30)}`, {}, 'goal: floor 1'],
		[`S${'.'.repeat(99)}G`, {fog: true}, undefined],
	])('a goal off the screen gets a pointer, unless fog hides it (%#)', async (drawing, options, tag) => {
		expect(/goal( [←↓→]|: floor \d)/.exec(await play(mazeOf(drawing, 'wrap: no'), options).text())?.[0]).toBe(tag);
	});

	test.each(['30-ratchet', '35-hall-of-mirrors', '36-amaze'])(
		'no room of %s shows two things in one at any zoom',
		async name => {
			const player = play(level(name), {width: 100, height: 40}).press('q end ( ( ( ( ( ( (');
			for (let zoom = 0; zoom < 6; zoom++) {
				expect(await player.text()).not.toMatch(/●S|X[[╬▼▲◄►]/);
				player.press(')');
			}
		},
	);
});

describe('the way', () => {
	const shown = (maze, options?) =>
		play(maze, {depth: 1, ...options})
			.press('q end')
			.text();

	test('is a line with a direction', async () => {
		expect(await shown(mazeOf('S...G', 'wrap: no'))).toMatch(/X─+→─+X─+→─+X/);
		expect(await shown(mazeOf(`G${'.'.repeat(36)}S`, 'wrap: no'))).toContain('X←X←X←');
	});

	test('is double where it goes both ways', async () => {
		expect(await shown(mazeOf('Z..S@G', 'wrap: no'))).toMatch(/X═+←→═+X/);
	});

	test('is dotted from pad to pad', async () => {
		expect(await shown(mazeOf('S1#.#1G ##...##', 'wrap: no'))).toContain('•');
	});
});

describe('the rules can be read from the board', () => {
	test('an elevator says which ways it goes', async () => {
		expect(await play(mazeOf('SE / #E / GE', 'wrap: no')).text()).toMatch(/↑E↑.*↑E↓.*↓E↓/);
	});

	test("a critter's next room is marked, and v shows its whole beat", async () => {
		const player = play(mazeOf('S...G# #C....', 'wrap: no'));
		expect([await player.count('c'), await player.count('·'), await player.press('v').count('·')]).toEqual([1, 0, 3]);
	});

	test.each([
		['SD.G', true],
		['S.DG', false],
		['S..DG', true],
	])('in %s the timed wall is shown open: %s, all the way there', async (drawing, isOpen) => {
		const player = play(mazeOf(drawing, 'wrap: no'));
		for (let steps = 0; steps < drawing.indexOf('D'); steps++) {
			expect((await player.count('▒')) === 0).toBe(isOpen);
			player.press('l');
		}
		expect(await player.number()).toBe(drawing.indexOf('D') - Number(!isOpen));
	});

	test('a wait, or an edge of odd length, changes what timed walls will be', async () => {
		const isShut = async (player, keys) => (await player.press(keys).count('▒')) > 0;
		const waiter = play(mazeOf('S.DG', 'wrap: no', 'wait: yes'));
		expect([await isShut(waiter, 'x'), await isShut(waiter, 'w')]).toEqual([true, false]);
		// Two rooms away to the right, but one to the left.
		expect(await isShut(play(mazeOf('S.D ##G')), 'x')).toBe(false);
	});

	test('a refusal from a far pad says so', async () => {
		expect(await play(level('08-here-and-there')).press('j j j j l l h').text()).toContain(
			'From the far pad at 2,5, wall: cannot go that way. Tab changes pad.',
		);
	});
});

const everyKey = fc.constantFrom(
	...'up down left right shift+down tab > < [ ] ( ) w u U R q s d r n v y b c o f x e m p g i l t S C # 1 4 space . , home end + ? escape'.split(
		' ',
	),
);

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
	const wallsAfter = async keys => (await carving.press(keys).count('█')) / 3;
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
	vi.spyOn(LabSession.prototype, 'start').mockImplementation(() => {
		throw new RangeError('Array buffer allocation failed');
	});
	vi.spyOn(console, 'error').mockImplementation(() => {});
	onTestFinished(() => void vi.restoreAllMocks());
	expect(await player.press('b').text()).toContain('there is not enough memory');
	expect(await player.press('escape l').number()).toBe(2);
});

test('keys do nothing while the terminal is too small to show what they do', async () => {
	expect(await play(mazeOf('S...G', 'wrap: no')).resize(20, 5).press('l l').resize(80, 24).number()).toBe(0);
});
