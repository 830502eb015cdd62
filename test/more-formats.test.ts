// Contest grids, a grid's own symbols, line art and pictures.
import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {PNG} from 'pngjs';
import {describe, expect, test} from 'vitest';
import {readMaze, readPicture} from '../source/formats/read.js';
import {SymbolsError} from '../source/formats/text/parse/translate.js';
import {parseMaze, solve} from '../source/index.js';
import {finish} from '../source/support/task.js';
import {folderScreen} from '../source/ui/screens/home/folder.js';
import {playableFile} from '../source/ui/screens/launch.js';
import {drive} from './support/app.js';
import {amaze, scratch} from './support/cli.js';
import {anyCarved, boxDrawing, carvedRows, ended, hexWalls, pictureOf, underscores} from './support/drawings.js';
import {at, drawingOf, exampleText, faultOf} from './support/formats.js';
import {seeded} from './support/mazes.js';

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

test('a picked goal can be reached', () => {
	expect(drawingOf(readMaze('#S..<...#', {pickEnds: true}).maze)).toBe('#S.G<...#');
});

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

describe('a picture', () => {
	test.each(
		Object.entries({
			'one pixel a room': {},
			'one pixel a room in a margin': {margin: 3},
			blocks: {wall: 7, margin: 5},
			'blocks with soft edges': {wall: 5.6, margin: 2.3},
			hairlines: {wall: 1, corridor: 9},
			'thin walls': {wall: 2, corridor: 14, margin: 10},
			'thin soft walls': {wall: 2.4, corridor: 11.3, margin: 6.6},
			'blue walls': {wall: 3, corridor: 9, ink: [0, 0, 255]},
			'transparent floor': {wall: 2, corridor: 8, isClear: true},
		}),
	)('of %s is read back', (_, style) => {
		fc.assert(
			fc.property(anyCarved, rows => {
				expect(drawingOf(readPicture(pictureOf(rows, style)).maze)).toBe(ended(rows));
			}),
			seeded(12),
		);
	});

	const rows = carvedRows(4, 5, 1);
	const {steps} = solve(parseMaze(ended(rows).replaceAll(' ', '\n')));
	const png = PNG.sync.write(pictureOf(rows, {wall: 2, corridor: 10, margin: 4}));

	test('is solved, with its cell moves, and has its way drawn on it', () => {
		const path = scratch({'maze.png': png});
		expect(JSON.parse(amaze(['solve', '--json', path('maze.png')]).stdout)).toMatchObject({
			steps,
			cellMoves: steps! / 2,
			format: 'picture',
		});
		expect(amaze(['export', path('maze.png'), '--solution', '--out', path('way.png')]).status).toBe(0);
		const [before, after] = [png, readFileSync(path('way.png'))].map(bytes => PNG.sync.read(bytes));
		const changed = [...before!.data.keys()].filter(
			index => index % 4 === 1 && before!.data[index] !== after!.data[index],
		);
		expect(changed.length).toBeGreaterThan(20 * steps!);
		// The way covers no wall, and the picture is still the same maze.
		expect(changed.filter(index => before!.data[index] === 0)).toEqual([]);
		expect(drawingOf(readPicture(after!).maze)).toBe(ended(rows));
	});

	test('takes --start and --goal in rooms', () => {
		expect(readPicture(PNG.sync.read(png), {start: at(1, 1), goals: [at(3, 3)]}).maze.start).toBe(12);
	});

	test('that is no grid maze, a JPEG, damaged or too large is refused', () => {
		const rings = new PNG({width: 200, height: 200});
		for (let pixel = 0; pixel < 40_000; pixel++) {
			const shade = Math.hypot((pixel % 200) - 100, pixel / 200 - 100) % 14 < 3 ? 0 : 255;
			rings.data.set([shade, shade, shade, 255], 4 * pixel);
		}
		const vast = Buffer.from(png).fill(0x10, 17, 18).fill(0x10, 21, 22);
		const files = {
			'rings.png': PNG.sync.write(rings),
			'photo.jpg': Buffer.from('ffd8ffe000104a464946', 'hex'),
			'cut.png': png.subarray(0, 90),
			'vast.png': vast,
		};
		const {status, stderr} = amaze(['solve', ...Object.keys(files)], {cwd: scratch(files)()});
		expect(status).toBe(2);
		expect(stderr).toMatch(
			/^rings.png: this picture is no grid maze.*\nphoto.jpg: this is a JPEG.*\ncut.png: this PNG is damaged.*\nvast.png: .*limit of 250,000,000 rooms\n$/,
		);
	});
});

describe('the rest of a line that places an end', () => {
	const withGoal = line => `...\n.#.\nstart: 0,0\n${line}`;

	test.each([
		['goal: 1,2 1,0', 11],
		['goal: (1,2), (1,0)', 15],
		['goal: 1,2,1', 11],
		['goal: 1,2 start: 0,1', 11],
	])('is refused in %j, unless a flag replaces it', (line, column) => {
		expect(faultOf(withGoal(line))).toContain(`4:${column}: more numbers follow the goal`);
		expect(drawingOf(readMaze(withGoal(line), {goals: [at(1, 2)]}).maze)).toBe('S.. .#G');
	});

	test.each([
		['goal: 1,2 by the wall', true],
		['goal = (1, 2);  # 3 steps', false],
	])('in %j is noted if it is words', (line, isNoted) => {
		const {maze, notes} = readMaze(withGoal(line));
		expect([drawingOf(maze), notes.includes('skipped the text on line 4')]).toEqual(['S.. .#G', isNoted]);
	});
});

describe('ends beside a size', () => {
	const TABLE = '0 0 1 0\n1 0 1 0\n0 0 0 0';

	test.each([
		['3 4\nstart: 0,0\ngoal: 2,3\n..#.\n#.#.\n....', 'grid'],
		['3\n4\n\nStart = (0, 0)\nwait: no\nexit at 2 3\n\n..#.\n#.#.\n....', 'native'],
		[`3 4\nstart: 0,0\ngoal: 2,3\n${TABLE}`, 'table'],
		[`3 4\n0 0 2 3\n${TABLE}`, 'table'],
		[`4 3\n0 0 3 2\n${TABLE}`, 'table'],
		[`3 4\n${TABLE}\n0 0 2 3`, 'table'],
		[`3 4\n${TABLE}\n0 0\n2 3`, 'table'],
	])('are read in %j, and as --format %s', (text, format) => {
		for (const {maze} of [readMaze(text), readMaze(text, {format})])
			expect([drawingOf(maze), maze.wrap]).toEqual(['S.#. #.#. ...G', false]);
	});

	test('show that two numbers above them are no row', () => {
		const text = '2 2\nstart: 0,0\ngoal: 1,1\n0 0\n1 0';
		for (const format of [undefined, 'table']) expect(drawingOf(readMaze(text, {format}).maze)).toBe('S. #G');
	});

	test('are not guessed where they could be a row', () => {
		const text = `3 4\n0 0 1 1\n${TABLE}`;
		expect(faultOf(text)).toMatch(/^1:1: the size is 3 by 4, but the grid is 4 by 4/);
		expect(readMaze(text, {format: 'table', pickEnds: true}).notes.join()).toContain('the size on line 1 does not fit');
	});
});

test.each([
	['top and bottom', '┌   ┬───┐\n│   │   │\n│   ╵   │\n│       │\n└────   ┘', '#S### #.#.# #.#.# #...# ###G#'],
	['left and right', '┌───┬───┐\n    │   │\n│   ╵   │\n│\n└───────┘', '##### S.#.# #.#.# #...G #####'],
	['top and left, lettered', '┌───┬ G ┐\nS   │   │\n│   ╵   │\n│       │\n└───────┘', '###G# S.#.# #.#.# #...# #####'],
])('a box drawing may have openings rubbed out of its %s', (_, text, drawing) => {
	expect(drawingOf(readMaze(text).maze)).toBe(drawing);
});

test('half a wall rubbed out is refused', () => {
	expect(faultOf('┌─ ─┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘')).toMatch(/^1:2: the wall here/);
});

test.each(['drawing', 'box', 'underscores', 'hex'])('a start on a wall of a %s file says where cells are', format => {
	expect(faultOf(exampleText(format), {start: at(0, 0)})).toMatch(/is a wall.*cell r,c is room 2r\+1,2c\+1/);
});

test.each([{}, {wall: 7}, {wall: 7, margin: 5}, {wall: 2, corridor: 14}, {wall: 2, corridor: 14, margin: 10}])(
	'a picture of light walls on dark, %j, is refused with what is expected',
	style => {
		const picture = pictureOf(carvedRows(4, 5, 1), style);
		picture.data.set(picture.data.map((value, index) => (index % 4 === 3 ? value : 255 - value)));
		expect(() => readPicture(picture)).toThrow('dark walls on light');
	},
);
