// Text that could be read in two ways gets the plainly right one, or a refusal whose advice leads to the answer.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {clippingOf} from '../../source/editor/clipping.js';
import {readMaze} from '../../source/formats/read.js';
import {writeMaze} from '../../source/formats/write.js';
import {anyCarved, ended} from '../helpers/drawings.js';
import {at, drawingOf, faultOf} from '../helpers/formats.js';
import {seeded} from '../helpers/mazes.js';

const lines = (...rows) => `${rows.join('\n')}\n`;
const drawn = (text, options?) => drawingOf(readMaze(text, options).maze);

describe('rooms two characters wide', () => {
	const widened = (rows, wall) =>
		lines(...rows.map(row => row.replaceAll(/./g, room => ({'#': wall + wall, '.': '  '})[room] ?? `${room} `)));

	test('are read so when they are blocks, and never read wrong when they are #', () => {
		fc.assert(
			fc.property(anyCarved, carved => {
				const rows = ended(carved).split(' ');
				expect(drawn(widened(rows, '█'))).toBe(rows.join(' '));
				expect(drawn(widened(rows, '#'), {format: 'wide'})).toBe(rows.join(' '));
				const guessed = faultOf(widened(rows, '#'));
				expect([
					`no fault: ${rows.join(' ')}`,
					expect.stringContaining('--format wide if a room is too'),
				]).toContainEqual(guessed);
			}),
			seeded(60),
		);
	});

	const small = lines('########', '##S   ##', '####  ##', '##G   ##');

	test('are asked about where the pairs may be chance, unless a size says', () => {
		expect(faultOf(small)).toMatch(/--format wide if a room is too, or --format grid/);
		expect(drawn(`4 4\n${small.replaceAll('#', '█')}`)).toBe('#### #S.# ##.# #G.#');
		expect(drawn(`4 8\n${small}`)).toBe('######## ##S...## ####..## ##G...##');
	});

	test('need their format named beside places, which could count rooms or characters', () => {
		const text = small.replaceAll('#', '█').replaceAll(/[SG]/g, ' ').concat('████████\n');
		const ends = {start: at(1, 1), goals: [at(3, 1)]};
		expect(faultOf(text)).toContain('--format wide --start ROW,COL --goal ROW,COL');
		expect(faultOf(text, ends)).toContain('--format wide if a room is too');
		expect(drawn(text, {...ends, format: 'wide'})).toBe('#### #S.# ##.# #G.# ####');
	});

	test('are not seen in an open grid whose few walls happen to pair up', () => {
		expect(drawn(lines('S.##..', '..##..', '.....G'))).toBe('S.##.. ..##.. .....G');
	});
});

describe('under a size line', () => {
	test.each(['*', '1'])('a border of %s is the wall, and the maze does not wrap', wall => {
		const {maze} = readMaze(lines('3 5', '*****', '*S*G*', '*****').replaceAll('*', wall));
		expect([drawingOf(maze), maze.wrap]).toEqual(['##### #S#G# #####', false]);
	});

	test.each([
		['3 4\nS.*G\n..*.\n....', '*'],
		['4 5\n=====\n=S=G=\n=...=\n=====', '='],
		['4 5\n~~~~~\n~S~G~\n~...~\n~~~~~', '~'],
		['4 5\n*****\n*S*G*\n*.>.*\n*****', '*'],
		['3 5\nS1.1.\n.1.1.\n.11.G', '1'],
	])('%j is asked about, and each flag gives its reading', (text, wall) => {
		const rows = text.split('\n').slice(1).join(' ');
		expect(faultOf(text)).toMatch(/--wall .*: a wall; --format native: /);
		expect(drawn(text, {format: 'native'})).toBe(rows);
		expect(drawn(text, {format: 'grid', symbols: {wall}})).toBe(rows.replaceAll(wall, '#'));
	});

	test.each(['***** *SZG* *****', '===== =S=== ==.== ===G= =====', 'S.1G ..1. ....'])('%s stays native', rows => {
		const size = `${rows.split(' ').length} ${rows.indexOf(' ')}`;
		expect(drawn(lines(size, ...rows.split(' ')))).toBe(rows);
	});

	test('a maze with doors and no start is told just that, and a flag gives it one', () => {
		expect(faultOf('1 4\n..KG')).toBe('1:1: the maze has no start; expected one S, or --start ROW,COL');
		expect(readMaze('1 4\n..KG', {start: at(0, 0)})).toMatchObject({format: 'native', maze: {wrap: true}});
	});

	test('other signs after the size are skipped', () => {
		const text = lines('4x6* o12', '*1****', '*    *', '* ** *', '****2*');
		expect(faultOf(text)).toMatch(/^2:2: "1" is in doubt/);
		expect(drawn(text, {symbols: {start: '1', goal: '2'}})).toBe('#S#### #....# #.##.# ####G#');
	});
});

test('what amaze writes reads back as it was, whatever it looks like', () => {
	const anyRooms = fc
		.tuple(fc.integer({min: 1, max: 5}), fc.integer({min: 2, max: 6}), fc.constantFrom(...'*1=~#@DEKk'.split('')))
		.chain(([rows, cols, border]) =>
			fc.array(fc.constantFrom('.', '.', 'S', 'G', 'E', border), {minLength: 30, maxLength: 30}).map(picks =>
				Array.from({length: rows}, (_, row) =>
					Array.from({length: cols}, (__, col) => {
						const isEdge = rows > 2 && (row % (rows - 1) === 0 || col % (cols - 1) === 0) && row * cols + col !== 1;
						return isEdge ? border : picks[row * cols + col];
					}).join(''),
				),
			),
		);
	fc.assert(
		fc.property(anyRooms, rows => {
			const text = lines(`${rows.length} ${rows[0].length}`, ...rows).replaceAll(/(?<=S.*)S/gs, '.');
			const {maze} = readMaze(text, {format: 'native', unfinished: true});
			const isFinished = text.includes('S') && text.includes('G');
			const written = writeMaze(maze);
			expect(faultOf(written)).toMatch(isFinished ? /^no fault/ : /the maze has no (start|goal)/);
			expect(readMaze(written, {unfinished: !isFinished}).maze).toEqual(maze);
		}),
		seeded(400),
	);
});

describe('a grid with other ends or walls has no special rooms unasked', () => {
	test.each([
		['#####\n#SD.F\n#####', 'D', 'F for its goal (--format native: timed wall)'],
		['3 5\n#####\n#SD.F\n#####', 'D', 'F for its goal (--format native: timed wall)'],
		['#####\n#S1.E\n#####', '1', 'E for its goal (--format grid: pad)'],
		['#####\n#A>.B\n#####', '>', 'B for its goal (--format grid: one-way)'],
		['█████\n█SC.G\n█████', 'C', '█ for its wall (--format grid: critter)'],
	])('%j', (text, symbol, reason) => {
		expect(faultOf(text)).toContain(`"${symbol}" is in doubt, since a native maze would not have ${reason}`);
		expect(drawn(text, {symbols: {open: symbol}})).toBe('##### #S..G #####');
		expect(drawn(text, {format: /--format (\w+)/.exec(reason)![1]})).toBe(`##### #S${symbol}.G #####`);
	});
});

describe('ordinary files', () => {
	const ONE_GAP = ['xxxxxx', 'xS x  ', 'x    x', 'xxxxxx'];
	test.each([
		['a start and one gap', lines(...ONE_GAP), '###### #S.#.G #....# ######'],
		['a goal and one gap', lines(...ONE_GAP).replace('S', 'G'), '###### #G.#.S #....# ######'],
		['a size, a start and one gap', lines('3 4', '####', '#S..', '####'), '#### #S.G ####'],
		['a case number above', lines('0', ...ONE_GAP), '###### #S.#.G #....# ######'],
		['a count above', lines('1', ...ONE_GAP), '###### #S.#.G #....# ######'],
		['walls of 0 and spaces', lines('00000', '0S G0', '00000'), '##### #S.G# #####'],
		['walls of 1 and spaces', lines('1 111', '1   1', '111 1'), '#S### #...# ###G#'],
		['the same under a size', lines('3 5', '00000', '0S G0', '00000'), '##### #S.G# #####'],
		['hollow arrows', lines('┌───┐', '⇦   │', '│ ╷ │', '│ │ ⇦', '└─┴─┘'), '##### G...# #.#.# #.#.S #####'],
		[
			'arrows whose heading is unknown',
			lines('┌───┐', '⤳   │', '│ ╷ │', '│ │ ⤳', '└─┴─┘'),
			'##### S...# #.#.# #.#.G #####',
		],
		['arrows beside a wall drawing', lines(' +--+--+', '←       ←', ' +--+--+'), '##### G...S #####'],
	])('are read: %s', (_, text, drawing) => expect(drawn(text)).toBe(drawing));

	test('do not have a gap taken for the goal where a letter may be it', () => {
		expect(faultOf(lines('#####', '#S.D#', '##.##'))).toContain('has no goal');
	});

	test('have a title in Windows-1252 read alike on every Node', () => {
		const bytes = Uint8Array.from([...Buffer.from('1 2\nSG\ntitle: '), 0x93, 0x80, 0xe9, 0x94]);
		expect(readMaze(bytes).maze.title).toBe('“€é”');
	});
});

describe('a paste into the editor', () => {
	test.each(['*****\n*S.E*\n*****', '%%%%\n%P.%\n%%%%', 'S 0\n1 G', '3 3\n***\nSZG\n***'])(
		'reads %j as solve does',
		text => expect(drawingOf(clippingOf(text))).toBe(drawn(text)),
	);

	test('shares its doubts, and takes a piece with no ends as it is', () => {
		expect(() => clippingOf('#####\n#SD.F\n#####')).toThrow('"D" is in doubt');
		expect(drawingOf(clippingOf('1*\nEk'))).toBe('1* Ek');
	});
});
