// How the screens are laid out, under ink-testing-library.
import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {drive, inTurn, play} from '../helpers/app.js';
import {caseMaze, mazeOf, projectPath} from '../helpers/mazes.js';

const level = name => readMaze(readFileSync(projectPath(`mazes/levels/${name}.txt`))).maze;
const linesOf = async driver => (await driver.text()).split('\n');

test('a whole screen without colour', async () => {
	const player = play(mazeOf('####### #S.>1.# #1#@ZG# #######', 'title: Small'), {width: 60, height: 9, depth: 1});
	expect(await linesOf(player)).toEqual([
		'  amaze  Small                              Steps 0   Par 3',
		'                   █████████████████████',
		'                   ███▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀███',
		'                   ███ ☻    ►►► 1    ███',
		'                   ███ 1 ███╬╬╬ Z  G ███',
		'                   ███▄▄▄███▄▄▄▄▄▄▄▄▄███',
		'                   █████████████████████',
		'',
		' ←↑↓→ move  n hint  q quickest  m menu  ? help  esc leave',
	]);
});

describe('the board', () => {
	test('a small maze is drawn larger, with its glyphs in the middle of their rooms', async () => {
		const board = (await linesOf(play(caseMaze('classic-corridor'), {ascii: true}))).filter(line => line.includes('█'));
		expect([board.length, board[0]]).toEqual([3 * 5, ' '.repeat(12) + '█'.repeat(5 * 11)]);
		expect([board[7]!.indexOf('☻'), board[7]!.indexOf('G')]).toEqual([12 + 11 + 5, 12 + 33 + 5]);
	});

	test('the player stays in view all along a maze that scrolls', async () => {
		const player = play(mazeOf(`S${'.'.repeat(120)}G`, 'wrap: no'));
		expect(new Set(await inTurn(Array.from({length: 120}), () => player.press('l').count('☻')))).toEqual(new Set([1]));
	});

	test.each([
		['player', ')'],
		['player', '+'],
		['editor', ')'],
		['lab', ')'],
	])('in the %s, %s zooms in and ( out', async (screen, key) => {
		const app = play(level('40-ratchet'), {width: 110, height: 30}).press(
			{player: 'x', editor: 'm e', lab: 'm b space m i'}[screen],
		);
		const [fitted, nearer, back, farther] = await inTurn(['~', key, '(', '('], keys => app.press(keys).count('█'));
		expect([nearer > fitted, back, farther < fitted]).toEqual([true, fitted, true]);
	});

	test('zooming out of a maze that still scrolls ends in the overview', async () => {
		const player = play(mazeOf(`S${'.'.repeat(99)}G`));
		expect(await inTurn(['(', ')'], async key => (await player.press(key).text()).includes('esc close'))).toEqual([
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

	test('the way leaves the arrow under it in view at every zoom', async () => {
		const player = play(mazeOf('S.>.G', 'wrap: no')).press('q end');
		for (let zoom = 0; zoom < 7; zoom++) expect(await player.press('(').text()).toMatch(/X►|►X/);
	});

	test('a view shows the whole of a 41x81 maze at 100x30, and play goes back to rooms', async () => {
		const rows = Array.from(
			{length: 41},
			(_, row) => (row === 0 ? 'S' : '.').padEnd(80, '.') + (row === 40 ? 'G' : '.'),
		);
		const player = play(mazeOf(rows.join(' '), 'wrap: no'), {width: 100, height: 30, depth: 24});
		const isScrolled = async keys => (await player.press(keys).text()).includes('goal ↘');
		expect(await inTurn(['x', 'r home', ')', 'escape', 'q home'], isScrolled)).toEqual([
			true,
			false,
			true,
			true,
			false,
		]);
	});
});

describe('the way', () => {
	const shown = (maze, options?) =>
		play(maze, {depth: 1, ...options})
			.press('q end')
			.text();

	test('is a line with a direction', async () => {
		expect(await shown(mazeOf('S...G', 'wrap: no'))).toMatch(/X─+→─+X─+→─+X/);
		expect(await shown(mazeOf(`G${'.'.repeat(36)}S`, 'wrap: no'))).toContain('X←X X X←X');
	});

	test('is double where it goes both ways', async () => {
		expect(await shown(mazeOf('Z..S@G', 'wrap: no'))).toMatch(/X═+↔═+X/);
	});

	test('leaves the rooms under it showing in the editor', async () => {
		expect(await drive({screen: 'editor', maze: mazeOf('S.>.*.G', 'wrap: no')}).count('►')).toBeGreaterThan(0);
	});
});

describe('the rules can be read from the board', () => {
	test('an elevator says which ways it goes', async () => {
		expect(await play(mazeOf('SE / #E / GE', 'wrap: no')).text()).toMatch(/↑E↑.*↑E↓.*↓E↓/);
	});

	test("a critter's next room is marked, and the menu shows its whole beat", async () => {
		const player = play(mazeOf('S...G# #C....', 'wrap: no'));
		expect([await player.count('c'), await player.count('·'), await player.press('m v').count('·')]).toEqual([1, 0, 3]);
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

	test('on a pad the figure stands where it will step off, and a refusal offers the other pad', async () => {
		const player = play(mazeOf('S1.#1.G', 'wrap: no'), {width: 30, height: 8}).press('l');
		const row = async () => (await linesOf(player)).find(line => line.includes('☻'));
		expect(await row()).toMatch(/S.*1.*█.*☻.*G/);
		expect(await player.press('h').resize(80, 8).text()).toContain(
			'wall: cannot go that way. Tab goes to another pad.',
		);
		player.press('tab');
		expect(await row()).toMatch(/S.*☻.*█.*1.*G/);
	});
});

describe('the legend', () => {
	const everything = level('72-kitchen-sink');

	test.each([
		[80, 24],
		[100, 30],
		[120, 35],
	])('names every room of the last level at %ix%i, and the header has its turn', async (width, height) => {
		const text = await play(everything, {width, height}).text();
		expect(
			rulesOf(everything)
				.inUse.flatMap(({rooms}) => rooms.map(({name}) => name))
				.filter(name => !text.includes(` ${name}`)),
		).toEqual([]);
		expect(text).toContain('Next turn 1');
	});

	test('says how many it has no space for', async () => {
		expect(await play(everything, {width: 50, height: 14}).text()).toMatch(/ pad .*\+\d more in \?/);
	});
});

test('a maze larger than the screen shows where the player has walked, and a map', async () => {
	const rows = Array.from({length: 60}, (_, row) => (row === 0 ? 'S' : '.').padEnd(99, '.') + (row === 59 ? 'G' : '.'));
	const player = play(mazeOf(rows.join(' '), 'wrap: no'), {depth: 1}).press('l l l j j');
	expect([await player.count('•'), await player.count('╭'), await player.count('☻'), await player.count('G')]).toEqual([
		4, 1, 2, 1,
	]);
});

test('a 20x20 maze fills the height of 120x35, with square rooms', async () => {
	const lines = (await linesOf(play(caseMaze('classic-grand-tour'), {width: 120, height: 35}))).filter(line =>
		line.includes('█'),
	);
	expect([lines.length, lines[0]!.trim().length]).toEqual([30, 60]);
});
