// Tables whose numbers could mean something else. Each is read rightly, or refused with advice that leads to its maze.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {SymbolsError} from '../../source/formats/text/parse/translate.js';
import {anyCarved, ended} from '../helpers/drawings.js';
import {at, drawingOf, faultOf} from '../helpers/formats.js';
import {seeded} from '../helpers/mazes.js';

const drawn = (text, options?) => drawingOf(readMaze(text, options).maze);
const anyMaze = anyCarved.map(ended);
const anySeparator = fc.constantFrom('', ' ', ',');

/** The rows of a drawing, with `symbols` for its wall, floor, start and goal. */
function rowsOf(drawing, symbols, separator) {
	return drawing.split(' ').map(row => Array.from(row, room => symbols['#.SG'.indexOf(room)]).join(separator));
}

describe('a table whose floor is 1, inside a ring of 0', () => {
	test('is asked about, and --open 1 reads it', () => {
		fc.assert(
			fc.property(anyMaze, fc.constantFrom('0123', '01SG'), anySeparator, (drawing, symbols, separator) => {
				const text = rowsOf(drawing, symbols, separator).join('\n');
				expect(faultOf(text)).toContain('expected --open 1 if 1 is floor, or --wall 1');
				expect(drawn(text, {symbols: {open: '1'}})).toBe(drawing);
			}),
			seeded(40),
		);
	});

	const RING = '0000000\n0211110\n0000010\n0311110\n0000000';

	test('can be asked about in the player, and --wall 1 reads it the other way', () => {
		expect(() => readMaze(RING)).toThrow(SymbolsError);
		expect(drawn(RING, {symbols: {wall: '1'}})).toBe('....... .S####. .....#. .G####. .......');
	});

	test('is not seen in an open field with an end away from its walls, or placed on a 0', () => {
		expect(drawn('S000\n0110\n000G')).toBe('S... .##. ...G');
		expect(drawn('0000\n0110\n0000', {start: at(1, 0), goals: [at(1, 3)]})).toBe('.... S##G ....');
	});
});

describe('a table with numbers of its own', () => {
	test.each(['4123', '4023', '5123', '3024', '1024', '1034', '1025', '1026'])(
		'gets no random start with %s for wall, floor, start and goal',
		symbols => {
			const [wall, open, start, goal] = symbols;
			fc.assert(
				fc.property(anyMaze, anySeparator, (drawing, separator) => {
					const text = rowsOf(drawing, symbols, separator).join('\n');
					expect(faultOf(text, {goals: [at(1, 1)]})).toMatch(/may be (a wall|an end) \(--format status/);
					expect(drawn(text, {symbols: {wall, open, start, goal}})).toBe(drawing);
				}),
				seeded(10),
			);
		},
	);

	test('is a status grid if it is named so, has a perimeter or has an exit that a search could have left', () => {
		expect(readMaze('4 4 4\n4 0 4\n4 4 4', {format: 'status', goals: [at(1, 1)]}).format).toBe('status');
		expect(readMaze('2 2 2 2\n2 0 0 2\n2 2 2 2', {goals: [at(1, 1)]}).format).toBe('status');
		expect(readMaze('5 5 5 5\n5 1 3 6\n5 5 5 5').format).toBe('status');
	});

	test('is told that 1 is a wall until a flag speaks of 0 or 1', () => {
		const {notes} = readMaze('4 4 4 4\n2 0 1 3', {symbols: {wall: '4', start: '2', goal: '3'}});
		expect(notes).toContain('1 is a wall (--open 1 if it is floor)');
	});
});

describe('a table saved on one line', () => {
	test('is asked for its size, and is read under it', () => {
		fc.assert(
			fc.property(anyMaze, fc.constantFrom('1023', '10SG'), anySeparator, (drawing, symbols, separator) => {
				const rows = rowsOf(drawing, symbols, separator);
				const line = rows.join(separator);
				expect(faultOf(line)).toContain('expected its size on a line above');
				expect(drawn(`${rows.length} ${drawing.indexOf(' ')}\n${line}`)).toBe(drawing);
			}),
			seeded(60),
		);
	});

	test('is offered a square, which one number gives too, with or without flags', () => {
		const line = '1211110001111011000113111';
		for (const options of [{}, {symbols: {wall: '1', open: '0', start: '2', goal: '3'}}]) {
			expect(faultOf(line, options)).toContain('such as "5 5"');
			expect(drawn(`5\n${line}`, options)).toBe('#S### #...# ###.# #...# #G###');
		}
	});

	test('is asked about if it has lost a cell, and fills no rectangle', () => {
		expect(faultOf('12111100011110110113111')).toContain('expected its size on a line above (--format table');
	});

	test('is asked for its rows if it is in native symbols', () => {
		expect(faultOf('#S##.##G#')).toContain('expected a line for each row (--format grid: one row)');
	});

	test.each([
		['#S.....G#', {}],
		['S...#...G', {format: 'grid'}],
		['S...#...G', {wrap: true}],
		['S.1.#.1.G', {}],
	])('is not seen in the corridor %s with %j', (row, options) => expect(drawn(row, options)).toBe(row));
});

test('a spaced table is read with any letters or signs for its ends, wherever they are', () => {
	const anyTable = fc
		.record({rows: fc.integer({min: 3, max: 6}), cols: fc.integer({min: 3, max: 7})})
		.chain(({rows, cols}) =>
			fc.record({
				cols: fc.constant(cols),
				rooms: fc.array(fc.constantFrom('#', '#', '.'), {minLength: rows * cols, maxLength: rows * cols}),
				places: fc.uniqueArray(fc.nat(rows * cols - 1), {minLength: 4, maxLength: 4}),
			}),
		)
		.map(({cols, rooms, places}) => {
			const withEnds = rooms.map((room, index) => 'SG..'[places.indexOf(index)] ?? room);
			return withEnds
				.join('')
				.match(new RegExp(`.{${cols}}`, 'g'))!
				.join(' ');
		});
	fc.assert(
		fc.property(anyTable, fc.constantFrom('if', 'ST', 'pq', '@$', 'RX', 'mc'), (drawing, ends) => {
			const [start, goal] = ends;
			const text = rowsOf(drawing, `10${ends}`, ' ').join('\n');
			expect(drawn(text, {symbols: {wall: '1', open: '0', start, goal}}), text).toBe(drawing);
		}),
		seeded(600),
	);
});
