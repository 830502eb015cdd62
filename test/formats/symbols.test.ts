// Contest grids, a grid's own symbols, line art and pictures.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {SymbolsError} from '../../source/formats/text/parse/translate.js';
import {parseMaze, solve} from '../../source/index.js';
import {finish} from '../../source/support/task.js';
import {folderScreen} from '../../source/ui/screens/home/folder.js';
import {playableFile} from '../../source/ui/screens/launch.js';
import {drive} from '../helpers/app.js';
import {amaze, scratch} from '../helpers/cli.js';
import {anyCarved, boxDrawing, ended, hexWalls, underscores} from '../helpers/drawings.js';
import {drawingOf, faultOf} from '../helpers/formats.js';
import {seeded} from '../helpers/mazes.js';

const spelt = (rows, wall, floor) =>
	rows.map(row => row.replaceAll(/./g, symbol => (symbol === '#' ? wall : floor))).join('\n');
const lettered = (rows, wall, floor, [start, goal]) =>
	ended(rows).replaceAll(/./g, symbol => ({'#': wall, '.': floor, S: start, G: goal, ' ': '\n'})[symbol]);
const size = rows => `${rows.length} ${rows[0].length}`;

test.each(
	Object.entries({
		'two gaps': rows => spelt(rows, '#', '.'),
		'two gaps under a size': rows => `${size(rows)}\n${spelt(rows, '#', '.')}`,
		'two gaps in a table': rows => spelt(rows, '1,', '0,'),
		'X and spaces, with S and E': rows => lettered(rows, 'X', ' ', 'SE'),
		'x and dashes under a size on two lines': rows =>
			`${size(rows).replace(' ', '\n')}\n${lettered(rows, 'x', '-', 'AB')}`,
		'stars and zeros, width first': rows => `${rows[0].length} ${rows.length}\n${lettered(rows, '*', '0', 'SG')}`,
		'ends as row and column': rows =>
			`${size(rows)}\n0 1\n${rows.length - 1} ${rows[0].length - 2}\n${spelt(rows, '*', ' ')}`,
		'ends as x and y': rows =>
			`${rows[0].length} ${rows.length}\n1 0\n${rows[0].length - 2} ${rows.length - 1}\n${spelt(rows, '1 ', '0 ')}`,
		'ends below the grid': rows => `${spelt(rows, '#', '.')}\n0,1\n${rows.length - 1},${rows[0].length - 2}`,
		'ends in words': rows => `${spelt(rows, '#', '.')}\nstart: 0,1\ngoal: ${rows.length - 1},${rows[0].length - 2}`,
		'two characters to a room': rows => spelt(rows, '██', '  '),
		'a box drawing': rows => boxDrawing(rows, 3, false),
		'a box drawing under its size in cells': rows =>
			`${rows.length >> 1} ${rows[0].length >> 1}\n${boxDrawing(rows, 2, false)}`,
		'a compact box drawing': rows => boxDrawing(rows, 1, true),
		'the most compact box drawing': rows => boxDrawing(rows, 0, true),
		underscores: rows => underscores(rows, 1),
		'wide underscores': rows => underscores(rows, 2),
	}),
)('any maze written with %s is read back, and does not wrap', (_, write) => {
	fc.assert(
		fc.property(anyCarved, fc.constantFrom('\n', '\r\n'), (rows, lineEnd) => {
			const {maze} = readMaze(`${write(rows)}\n`.replaceAll('\n', lineEnd));
			expect([drawingOf(maze), maze.wrap], write(rows)).toEqual([ended(rows), false]);
		}),
		seeded(40),
	);
});

test('any maze written as hex digits is read back', () => {
	fc.assert(
		fc.property(anyCarved, rows => {
			const {maze, stepsPerCell} = readMaze(`${hexWalls(rows)}\n\n(0, 0)\n2,1\nESSEN\n`);
			expect(drawingOf(maze).replaceAll(/[SG]/g, '.')).toBe(rows.join(' '));
			expect([maze.start, maze.cells.indexOf(0x47), stepsPerCell]).toEqual([maze.cols + 1, 3 * maze.cols + 5, 2]);
		}),
		seeded(60),
	);
});

test.each([
	['3\n###\nS.G\n###', '### S.G ###', 'read as a plain grid'],
	['3 4\n####\nS..E\n####', '#### S..G ####', 'E is the goal'],
	['4 3\n####\nA..B\n####', '#### S..G ####', 'the size gives the width first'],
	['3 3\n0 1\n2 2\n...\n...\n...', '.S. ... ..G', 'as row col from 0, though x y would fit too'],
	['2 3\n2 0\n0 1\n...\n...', '..S G..', 'as x y from 0'],
	['#####\n#   \n### #', '##### #...S ###G#', 'start at a gap'],
	['  ↑\n╷   ╶───┐\n│       │\n└───╴   ╵\n      ↑', '#G### #...# ###S#', 'read as a box drawing'],
	['╷ ↓ ╶───┐\n│       │\n└───╴ ↑ ╵', '#S### #...# ###G#', 'start at a gap'],
	['3 3\n***\nS.G\n***', '### S.G ###', '--format native: gate'],
])('%j is %s', (text, drawing, note) => {
	const {maze, notes} = readMaze(text);
	expect([drawingOf(maze), notes.join('; ')]).toEqual([drawing, expect.stringContaining(note)]);
});

test.each([
	['4\n###\nS.G\n###', /^1:1: the size is 4 by 4, but the grid is 3 by 3/],
	['3 4\n#####\nA...B\n#####', /^1:1: the size is 3 by 4, but the grid is 3 by 5/],
	['3 4\n####\nA.B\n####', /^3:4: this row is short/],
	['3 4\n####\nS0.G\n####', /^3:2: "0" is not a room/],
	['4 3\n####\nS..G\n####', /^2:4: this row has 4 rooms/],
	['3 3\n0 0\n1 1\n###\n#.#\n###', /^2:1: the start is not on floor/],
	['SXXG\n....', /^1:2: this looks like a report.*--wall X/],
	['┌───┬───┐\n├─╴ │ ╷ │\n│ ╶─┘ │ │\n└─────┘', /^3:\d: the wall here does not meet the next/],
	['93\nE6\n\n0,0\n1,1', /^2:2: this cell and the one before it differ/],
	['93\nC6\n\n0,0\n2,1', /^5:1: this place is outside the maze/],
])('refuses %j', (text, fault) => expect(faultOf(text)).toMatch(fault));

describe('advice leads to the right answer', () => {
	const run = (input, ...words) => amaze(['solve', '-', '--json', ...words], {input});
	const stepsOf = (...words: [string, ...string[]]) => JSON.parse(run(...words).stdout).steps;

	test.each([
		['a table where 1 is open', '0,0,0,0\n0,1,1,0\n0,0,1,0', ['--start', '1,1', '--goal', '2,2'], /add (--open 1)/, 2],
		['a size over a table with one 0', '2 2\nS0\n1G', [], /\((--format table)/, 2],
		['walls of X that could be a way', 'SXG\n...', [], /(--wall X)/, 4],
		['rooms two characters wide', '########\n##S   ##\n####  ##\n##G   ##', [], /(--format wide)/, 4],
		['a way that wraps unasked', '1 5\nS...G', [], /with (--no-wrap) it takes 4 steps/, 4],
		['stars inside that are walls', '3 4\nS.*G\n..*.\n....', [], /\((--wall '\*')/, 7],
		['ones inside that are walls', '3 4\nS.1G\n..1.\n....', [], /\((--wall 1)/, 7],
		['ones that are walls, on one line', '3 4 S.1G ..1. ....', [], /\((--wall 1)/, 7],
		['stars that are walls', '3 3\n***\nS*G\n...', ['--no-wrap'], /\((--wall '\*')/, 4],
		['ends counted from 1', '3 4\n1 1\n3 4\n.#..\n.#..\n....', [], /from 1, add (.*)/, 5],
	])('for %s', (_, text, words, advice, steps) => {
		const [, flag] = advice.exec(run(text, ...words).stderr)!;
		expect(stepsOf(text, ...words, ...flag!.replaceAll("'", '').split(' '))).toBe(steps);
	});

	test.each([['--wrap'], ['--no-wrap']])('and none is given on wrapping after %s', flag => {
		expect(run('1 5\nS...G', flag).stderr).toBe('');
	});
});

describe("a grid's own symbols", () => {
	const OWN = '3 5\n-----\n-#*$-\n-----\n';

	test('are listed with their counts, and flags or options say what they mean', () => {
		expect(faultOf(OWN)).toContain(
			'the symbols are - (12), # (1), * (1) and $ (1); expected --wall, --open, --start and --goal',
		);
		expect(
			amaze(['solve', '-', '--no-echo', '--wall=-', '--open', '*', '--start', '#', '--goal', '$'], {input: OWN}).stdout,
		).toBe('#####\n#SXG#\n#####\nSolution takes 2 steps.\n');
		expect(parseMaze(OWN, {wall: '-', open: '*', start: '#', goals: ['$']}).wrap).toBe(false);
		expect(solve(parseMaze('🐭⬜️🧱\n🧱⬜️🧀', {wall: '🧱', open: '⬜️', start: '🐭', goals: ['🧀']})).steps).toBe(3);
	});

	test('may not mean two things, and an end must be there', () => {
		expect(() => parseMaze(OWN, {wall: '-*', open: '*'})).toThrow('"*" is given to both --wall and --open');
		expect(faultOf(OWN, {symbols: {start: '@'}})).toContain('--start @ is not in the grid');
	});

	test('are asked about in the player, beside the board that the answers make', async () => {
		const folder = scratch({'own.txt': '3 6\n------\n-#**$-\n------\n'});
		expect(() => finish(playableFile(folder('own.txt')))).toThrow(SymbolsError);
		const app = drive(progress => folderScreen(progress, folder(), {})).press('enter');
		expect(await app.text()).toMatch(/► - +wall +×14.*\* +open +×2.*# +start.*\$ +goal/s);
		expect(await app.press('down s').text()).toContain('That makes 3 starts');
		expect(await app.press('left enter').text()).toMatch(
			/Par 3.*next time, add --wall='-' --open='\*' --start='#' --goal='\$'/is,
		);
	});
});

test('the player says when its par relies on wrapping that nobody asked for', async () => {
	const path = scratch({'m.txt': '1 5\nS...G'})('m.txt');
	expect(await drive({screen: 'player', ...finish(playableFile(path))}).text()).toMatch(
		/with\s+--no-wrap\s+it\s+takes\s+4\s+steps/,
	);
});

test.each([
	['top and bottom', '┌   ┬───┐\n│   │   │\n│   ╵   │\n│       │\n└────   ┘', '#S### #.#.# #.#.# #...# ###G#'],
	['left and right', '┌───┬───┐\n    │   │\n│   ╵   │\n│\n└───────┘', '##### S.#.# #.#.# #...G #####'],
	['top and left, lettered', '┌───┬ G ┐\nS   │   │\n│   ╵   │\n│       │\n└───────┘', '###G# S.#.# #.#.# #...# #####'],
])('a box drawing may have openings rubbed out of its %s', (_, text, drawing) => {
	expect(drawingOf(readMaze(text).maze)).toBe(drawing);
});
