import {describe, expect, test} from 'vitest';
import {formatNames} from '../../source/formats/format-names.js';
import {readMaze} from '../../source/formats/read.js';
import {roomName} from '../../source/maze/maze.js';
import {amaze} from '../helpers/cli.js';
import {at, drawingOf, EXAMPLE, exampleOptions, exampleText, faultOf} from '../helpers/formats.js';

describe.each(formatNames)('%s', format => {
	test('is recognised, says so unless native, and wraps only if native', () => {
		const reading = readMaze(exampleText(format), exampleOptions(format));
		expect(drawingOf(reading.maze)).toBe(EXAMPLE);
		expect(reading).toMatchObject({format: format === 'wide' ? 'grid' : format, maze: {wrap: format === 'native'}});
		expect(reading.notes.join().startsWith('read as ')).toBe(format !== 'native');
	});

	test('can be named, and is then no guess', () => {
		const {maze, notes} = readMaze(exampleText(format), {...exampleOptions(format), format});
		expect(drawingOf(maze)).toBe(EXAMPLE);
		expect(notes.join()).not.toContain('read as');
	});

	test('takes settings below the grid', () => {
		const {maze} = readMaze(`${exampleText(format)}\ntitle: Mine\nwait: yes\n`, exampleOptions(format));
		expect(maze).toMatchObject({title: 'Mine', wait: true});
	});

	test('refuses a stray character in any row, at its place', () => {
		const lines = exampleText(format).trimEnd().split('\n');
		const last = format === 'hex' ? 2 : lines.length;
		for (let line = Math.max(0, last - 5); line < last; line++) {
			const column = lines[line].length - (format === 'wide' ? 4 : 3);
			const text = lines.with(line, `${lines[line].slice(0, column)}?${lines[line].slice(column + 1)}`).join('\n');
			expect(faultOf(text, exampleOptions(format)), text).toMatch(new RegExp(`^${line + 1}:\\d+: `));
		}
	});
});

test('an unknown format is refused with the list', () => {
	expect(faultOf('SG', {format: 'gif'})).toContain(
		'expected native, status, grid, wide, table, pacman, movingai, drawing, box, underscores or hex',
	);
});

/** Each row: the text, its format, the maze, a note that it must have, and options. */
function readsAs(kind, cases) {
	test.for(cases)(`${kind}: %j`, ([text, format, drawing, note = '', options = {}]) => {
		const reading = readMaze(text, options);
		expect([reading.format, drawingOf(reading.maze)]).toEqual([format, drawing]);
		expect(reading.notes.join('; ')).toContain(note);
	});
}

// prettier-ignore
readsAs('plain grids', [
	['S.E', 'grid', 'S.G', 'E is the goal'],
	['███\nA B\n███', 'grid', '### S.G ###', 'A is the start, B is the goal'],
	['%%%\nS.G', 'grid', '### S.G'],
	['*S*\n* *\n*F*', 'grid', '#S# #.# #G#', '* is a wall'],
	['S*G', 'native', 'S*G', 'no header', {format: 'native'}],
	['#S*G', 'grid', '#S*G', '* is an open gate (--format grid'],
	['#S*G', 'grid', '#S#G', '', {format: 'grid'}],
	['SZ*@G', 'grid', 'SZ*@G'],
	['S1>D#\n1vC.G', 'grid', 'S1>D# 1vC.G', 'edges do not wrap (--wrap)'],
	['111\nS.G', 'grid', '111 S.G'],
	['SE.G', 'grid', 'SE.G', 'E is an elevator'],
	['S.\n.E\n\nG.\n.E', 'grid', 'S. .E / G. .E', 'part the floors'],
	['S.\n..\n\nG.\n..', 'grid', 'S. .. G. ..', '--format native'],
	['S.\n..\n\nG.\n..', 'native', 'S. .. / G. ..', '', {format: 'native'}],
	['####\nS\n## G', 'grid', '#### S... ##.G', 'short lines end in floor, from line 2'],
	['#S \n## \n#G ', 'grid', '#S. ##. #G.', 'trailing spaces are floor'],
	[' S#\n ##\n G#', 'grid', '.S# .## .G#', 'leading spaces are floor'],
	['  ####\n  #S G\n  ####', 'grid', '#### #S.G ####', 'leading spaces dropped (--format grid'],
	[' ###\n #SG', 'grid', '.### .#SG', '', {format: 'grid'}],
	['   \nS#G\n###', 'grid', '... S#G ###'],
	['S# \n\n #G', 'grid', 'S#. ... .#G', 'blank line 2 is a row of floor'],
	['#####\n#S  #\n\n#  G#\n#####', 'grid', '##### #S..# #..G# #####', 'blank line 3 skipped (--format grid'],
	['# # # #\n# S . #\n# . G #', 'grid', '#### #S.# #.G#'],
	['#\t#\t#\nS\t.\tG', 'grid', '### S.G'],
	['#, #, #\nS, ., G', 'grid', '### S.G'],
	['# # # #\n# S   #\n#   G #', 'grid', '#### #S.# #.G#', 'spaces part the cells (--format grid'],
	['S   G', 'grid', 'S...G'],
	['#########\n# Title #\n#########\n\n###\nS.G', 'grid', '### S.G'],
	['XXXXX\nXS EX\nXXXXX', 'grid', '##### #S.G# #####', 'X is a wall'],
	['2 3\nS01\n00G', 'table', 'S.# ..G'],
	['2 3\n1 0 1\nS 0 G', 'table', '#.# S.G'],
	['2 5\n#S G#\n#####', 'grid', '#S.G# #####'],
	['XXX\nS G', 'grid', '### S.G', '', {format: 'grid'}],
	['2 4\n####\nS  G', 'grid', '#### S..G', '', {format: 'grid'}],
	['S.G\n\nThe best way takes 2 moves.', 'grid', 'S.G', 'skipped the text on line 3'],
]);

// prettier-ignore
readsAs('tables', [
	['S;0;1\n1;0;E', 'table', 'S.# #.G'],
	['S\t0\t1\n1\t0\tG\t', 'table', 'S.# #.G'],
	['sep=;\n1e+00;S\n0e+00;G', 'table', '#S .G'],
	['My maze,,\n,,\n1,1,1\nS,0,G', 'table', '### S.G', 'skipped the text on line 1'],
	['1 1 1\nS 0 G', 'table', '### S.G'],
	['1 1\nS G', 'table', '## SG'],
	['1,0\n0,0', 'table', '#S G.', '', {start: at(0, 1), goals: [at(1, 0)]}],
	['111\nS0G', 'table', '### S.G'],
	['10\n10\n10', 'table', '#S #. #G', '', {start: at(0, 1), goals: [at(2, 1)]}],
	['1 0 S 0 G', 'table', '#.S.G'],
	['"S","0"\n"1","G"\n,\n', 'table', 'S. #G'],
	['{S,0},\n{1,G}', 'table', 'S. #G'],
	["[['S', 0], [1, 'G']]", 'table', 'S. #G'],
	['int maze[2][2] = {\n  {0, 0}, // top\n  {1, 0}\n};', 'table', 'S. #G', '', {start: at(0, 0), goals: [at(1, 1)]}],
	['0.0 0.0\n1.000e+00 0.0', 'table', 'S. #G', '', {start: at(0, 0), goals: [at(1, 1)]}],
	['2 3\nS01\n10G', 'table', 'S.# #.G', '', {format: 'table'}],
	['[[0,6],[2,1]]', 'status', 'SG ##', 'random start 0,0 (--seed'],
	['{\n "maze": [\n  [0, 5],\n  [2, 1]\n ]\n}', 'status', 'SG ##', 'its one 5 is the exit'],
	['import numpy as np\nstart = (1, 1)\ngrid = np.array([[0, 6],  # row 0\n [2, 1]])\nprint(grid)', 'status', 'SG ##'],
	['2 2 2\n2 0 6', 'status', '### #SG'],
	['mazegrid = [[0,1,0,0]]', 'status', '.#SG', '', {goals: [at(0, 3)]}],
	['[[0,1,6]]', 'status', 'S#G'],
]);

// prettier-ignore
readsAs('Pacman layouts and drawings', [
	['%%%%%\n%.P.%', 'pacman', '##### #GSG#', 'any of the 2 dots'],
	['o-o-o\n|S G|\no-o-o', 'drawing', '##### #S.G# #####'],
	['+  +--+\n|     |\n+--+  +', 'drawing', '#S### #...# ###G#', 'start at a gap'],
	['+--+--+\n      |\n      |\n+--+--+\n|      \n+--+--+', 'drawing', '##### S...# ##### #...G #####'],
	['  S\n+   +---+\n|       |\n+---+   +\n      G', 'drawing', '#S### #...# ###G#', 'outside the border'],
	['  +--+--+\nS\n  +--+  +\n  |       E\n  +--+--+', 'drawing', '##### S.... ###.# #...G #####', 'outside the border'],
	['+--+--+\n|S     \n+--+--+', 'drawing', '##### #S..G #####', 'goal at the gap'],
	['+-+-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+', 'drawing', '####### #.....# #.#.#.# #..G..# #.#.#.# #S....# #######', 'bottom left'],
	['+-+-+-+-+\n|       |\n+-+-+-+-+', 'drawing', '######### #S.G.G..# #########', 'in the centre'],
]);

// prettier-ignore
readsAs('text beside a grid', [
	['Maze\n####\nS..G\nthe end\nof it', 'grid', '#### S..G', 'skipped the text on lines 1 and 4-5'],
	['MAZE\n\n####\nS..G', 'grid', '#### S..G', 'skipped the text on line 1'],
	['Maze\n====\n####\nS..G', 'grid', '#### S..G'],
	['### Maze one\n###\nS.G\n# ok', 'grid', '### S.G'],
	['S01\n000 # way round\n', 'table', 'S.# ..G', '', {goals: [at(1, 2)]}],
	['...\n.#.\nstart: 0,0\ngoal: 1,2', 'grid', 'S.. .#G', 'start and goal from lines 3 and 4, as row col'],
	['start = (0, 0)\nmaze = [[0, 6], [2, 2]]', 'status', 'SG ##', 'the start on line 1 is not read (--start)'],
]);

// prettier-ignore
readsAs('mud and fences', [
	['~~~~\nS.#G\n~~~~\n....', 'grid', '~~~~ S.#G ~~~~ ....', '~ (mud)'],
	['~~~~\nS.#G\n~~~~\n....', 'native', '~~~~ S.#G ~~~~ ....', '', {format: 'native'}],
	['~~~~\nS.#G', 'grid', '~~~~ S.#G'],
	['....\n~~~~\nS.#G\n~~~~', 'grid', '.... ~~~~ S.#G ~~~~'],
	['~~~s\n...g', 'grid', '~~~S ...G'],
	['```\n~~~~\nS.#G\n```', 'grid', '~~~~ S.#G'],
	['~~~\nS.#G\n~~~~\n....\n~~~', 'grid', 'S.#G ~~~~ ....'],
	['~~~\n3 3\nS.G\n~~~\n~~~\n~~~\nThanks', 'native', 'S.G ~~~ ~~~'],
	['3 4\n~~~~\nS  G\n####', 'grid', '~~~~ S..G ####'],
	['~~~\nS#G\n~~~', 'native', 'S#G', 'under a size header it would be a row of mud', {format: 'native'}],
	['Maze\n~~~~\nS.#G', 'grid', 'S.#G', 'under a size header it would be a row of mud'],
]);

// prettier-ignore
readsAs('digits and arrows', [
	['3 5\n11111\n1S1G1\n11111', 'grid', '##### #S#G# #####', '1 lines the border, so it is a wall'],
	['3 5\n11111\n1S1G1\n11111', 'native', '11111 1S1G1 11111', '', {format: 'native'}],
	['3 5\n11111\n1S1G1\n11111', 'table', '##### #S#G# #####', '', {format: 'table'}],
	['1 2 3\nS.\n\n..\n\n.G', 'native', 'S. / .. / .G'],
	['01234\n#####\n#S.G#', 'grid', '##### #S.G#', 'column numbers on line 1'],
	['1 2 3 4\nS . # G', 'grid', 'S.#G', 'column numbers on line 1'],
	['My maze\n12345\n#S.G#', 'grid', '#S.G#', 'column numbers on line 2'],
	['#S.G#\n12345\n', 'grid', '#S.G#', 'column numbers on line 2'],
	['12345\n#S.G#', 'grid', '12345 #S.G#', 'special rooms: 1 2 3 4 5 (pad)', {format: 'grid'}],
	['1 #####\n2 #S G#\n3 #####', 'grid', '##### #S.G# #####', 'line numbers'],
	['     9\t###\n    10\tS.G', 'grid', '### S.G', 'line numbers'],
	['9: ###\n10: S.G', 'grid', '### S.G', 'line numbers'],
	['  0 1 2\n0 # # #\n1 S . G', 'grid', '### S.G', 'line numbers'],
	['Ann wrote:\n> #####\n> #S G#\n>\nThanks', 'grid', '##### #S.G#', 'mail quoting'],
	['> > 1 3\r\n> > S.G\r\n', 'native', 'S.G', 'mail quoting'],
	['>S.\n>.G', 'grid', '>S. >.G', 'special rooms: > (one-way)'],
	['S1d\n1cG', 'grid', 'S1D 1CG', 'special rooms: 1 (pad), d (timed wall) and c (critter)'],
	['1 1 1 1\n1 2 0 3', 'table', '#### #S.G', '2 is the start, 3 is the goal (--format status'],
	['[[2,0,0],[1,1,3]]', 'table', 'S.G ##.', '', {goals: [at(0, 2)]}],
	['[[0,0],[2,3]]', 'status', 'SG #.', '', {format: 'status', start: at(0, 0), goals: [at(0, 1)]}],
	['[[0,0],[2,1]]', 'status', 'SG ##', 'its one 2 is a wall', {start: at(0, 0), goals: [at(0, 1)]}],
]);

// prettier-ignore
readsAs('strings from code', [
	['["#####","#S.G#","#####"]', 'grid', '##### #S.G# #####', 'in quotes'],
	['maze = [\n  "####",  # top\n  "#S E",\n]\nprint(maze)', 'grid', '#### #S.G', 'skipped the text on line 5'],
	["WALL = '#'\nmaze = [\n ['#','#','#'],\n ['S',' ',\n  'G']]", 'grid', '### S.G'],
	["char m[2][3] = {{'█','█','█'}, {'S',' ','G'}};", 'grid', '### S.G'],
	['String m = "###\\n" +\n  "S.G\\n";', 'grid', '### S.G'],
	['{\n "maze": ["###", "S.G"],\n "name": "mine"\n}', 'grid', '### S.G'],
	['```py\nm = [list("###"),\n list("S.G")]\n```', 'grid', '### S.G'],
	['["    ", " S# ", " #G "]', 'grid', '.... .S#. .#G.'],
	['"#","#"\n"S","G"', 'grid', '## SG'],
	['["111", "S0G"]', 'table', '### S.G'],
	['["+-+-+", "|S G|", "+-+-+"]', 'drawing', '##### #S.G# #####'],
]);

test.each([
	['[[1,0],[1,1]]', /is a wall.*1 is read as a wall/],
	['[[2,2],[0,6]]', /is a wall.*1 and 2 are read as walls/],
])('a start on a wall of %j says what walls are', (text, fault) => {
	expect(faultOf(text, {start: at(0, 0)})).toMatch(fault);
});

test.each([
	['SFFF\nFHFH\nFFFH\nHFFG', /^2:2: "H" is not a room/],
	['SFFF\n\nFHFH\n\nHFFG', /^3:2: "H" is not a room/],
	['HHHH\nS..G', /^1:1: "H" is not a room/],
	['S..G\nwwow', /^2:1: "w" is not a room/],
	['#S  G#\n# HH #', /^2:3: "H" is not a room/],
	['S#G\n.#.\n... # way round', /^3:7: .*a remark on a line of its own/],
	['S#G\n.#.\n... <- way round', /^3:6: /],
	['S#G\n.#.\n.. way round', /^3:4: /],
	['... the way round\n.#.\nS#G', /^1:5: /],
	['#####\n#S.G#\n#...#\n#####\nstart: 2,1\ngoal: 2,3', /^5:1: .*--start ROW,COL and --goal/],
	['Exit = (0, 1)\nS.G', /^1:1: this is not where the grid has its goal/],
	['1 3\nS.G\nstart: 0,1', /^3:1: .*--start/],
	['#####\n#...#\n#####\n1 1', /^4:1: these numbers are not a start and a goal/],
	['      S\n+   +---+\n|     G |\n+---+---+', /^1:7: "S" is outside the drawing/],
	['+--+--+\n|S    | G\n+--+--+', /^2:9: "G" is outside the drawing/],
	['12345\n#S1G#', /^1:1: these digits seem to number the columns/],
	['1###\n2S.G\n3###', /^1:1: these digits seem to number the rows/],
	['>###\n>S.G\n>###', /^1:1: .*quoted mail/],
	['> ###\n> S?G', /^2:4: "\?" is not a room/],
	['m = [\n  "███", "S?G"]', /^2:12: "\?" is not a room/],
	['m = ["###",\n  "S.G",\n  "#" * 3]', /^3:7: this is not a whole string/],
	['m = ["###",\n  "S.G,\n  "###"]', /^2:3: this is not a whole string/],
	["[['#','#'],['S','GG']]", /^1:17: this is not one character/],
	['["SFFF", "FHFH", "HFFG"]', /^1:12: "H" is not a room/],
	['cell,E,W,N,S\n"(1, 1)",1,0,0,0', /^1:1: .*pyamaze/],
	['version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t2', /^1:1: .*scenario/],
	['0,1,2,3\n0,0,1,0\n1,0,0,0', /^1:1: this row numbers the columns/],
	['NaN,1,1\nS,0,G', /^1:1: "NaN" is not a cell/],
	['#REF!,1,1\nS,0,G', /^1:1: "#REF!" is not a cell/],
	['#DIV/0!,1,1\nS,0,G', /^1:1: "#DIV" is not a cell/],
	['[[0, n/a], [6, 0]]', /^1:7: "\/a" is not a cell/],
	['S,0,2\n0,0,G', /^1:5: "2" is not a cell/],
	['[[0, 10], [6, 0]]', /^1:6: "10" is not a cell/],
	['[[0, 7], [6, 0]]', /^1:6: "7" is not a status/],
	['[[0, 0]], [6, 0]]', /^1:11: more rows follow/],
	['[[0, 0], 6, 0]', /^1:10: this is outside every row/],
	['[[0, 0],\n [6, 0)]', /^2:7: wrong bracket/],
	['#Start#\n#S...G#', /^1:3: "t" is not a room/],
	['#S.G#\n#oops#', /^2:2: "o" is not a room/],
	['%%%%\n%PP.', /^2:3: this is a second start/],
	['S.#.G\n\nSX#.G\nSolution not found.', /looks like a report/],
	['S#G\n\nS#G\nSolution not found.', /looks like a report/],
	['type octile\nheight 1\nwidth 2\nmap\nSG', /no start or goal; expected --start ROW,COL --goal ROW,COL/],
	['+--+--+\n|S   G|', /^2:1: the drawing stops here/],
])('refuses %j', (text, fault) => expect(faultOf(text)).toMatch(fault));

test.each(formatNames)('a size with nothing below it is no %s maze', format => {
	expect(faultOf('2x\n2', {format})).toMatch(/^\d+:\d+: /);
});

describe('picked ends', () => {
	test('a status grid starts anywhere that reaches the exit, and a seed fixes where', () => {
		const startFor = seed => readMaze('[[0,0,1,0,3,4,6]]', {seed}).maze.start;
		const seeds = Array.from({length: 40}, (_, seed) => seed);
		expect(new Set(seeds.map(startFor))).toEqual(new Set([3, 4, 5]));
		expect(seeds.map(startFor)).toEqual(seeds.map(startFor));
	});

	test('the player gets the two ends of the largest area', () => {
		const {maze, notes} = readMaze('type octile\nheight 1\nwidth 8\nmap\n..@.....', {pickEnds: true});
		expect(drawingOf(maze)).toBe('..#S...G');
		expect(notes).toContain(`picked --start ${roomName(maze, maze.start)} --goal 0,7`);
	});
});

test('water in a Moving AI map is blocked, and a note says so', () => {
	const input = 'type octile\nheight 1\nwidth 4\nmap\n.WW.\n';
	expect(amaze(['solve', '-', '--start', '0,0', '--goal', '0,3'], {input})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining('water (W) is blocked'),
	});
});

test('half a wall rubbed out is refused', () => {
	expect(faultOf('┌─ ─┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘')).toMatch(/^1:2: the wall here/);
});
