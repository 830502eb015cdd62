import fc from 'fast-check';
import {describe, expect, onTestFinished, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {limits} from '../../source/support/limits.js';
import {amaze, scratch} from '../helpers/cli.js';
import {anyMaze, caseMaze, casePath, mazeOf, mazeText, seeded} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const checkAnswer = (maze, text) => markAnswer(maze, text).result;
const lastLine = steps =>
	steps === null ? 'Solution not found.' : `Solution takes ${steps} step${steps === 1 ? '' : 's'}.`;
const answer = (drawing, steps) => `${drawing.replaceAll(' / ', '\n\n').replaceAll(' ', '\n')}\n${lastLine(steps)}\n`;
const takesMark = symbol => '.v^<>D*@=KLMN'.includes(symbol);

/** The grid with X on the places in a set of "row,col,floor". */
const drawn = (grid, places) =>
	grid
		.map((lines, floor) =>
			lines
				.map((line, row) =>
					line.replaceAll(/./g, (symbol, col) =>
						takesMark(symbol) && places.has(`${row},${col},${floor}`) ? 'X' : symbol,
					),
				)
				.join(' '),
		)
		.join(' / ');

/** The picture of every way of exactly `steps` steps, by brute force. */
function picturesOf(sample, solver, steps) {
	const at = ([row, col, floor]) => sample.grid[floor][row][col];
	let ways = [{state: solver.start, marks: [] as string[]}];
	for (let step = 0; step < steps; step++) {
		const longer = ways
			.filter(({state}) => at(state.place) !== 'G')
			.flatMap(({state, marks}) =>
				solver.successors(state).map(next => ({
					state: next,
					marks: takesMark(at(next.place)) ? [...new Set([...marks, String(next.place)])].toSorted() : marks,
				})),
			);
		ways = [...new Map(longer.map(way => [JSON.stringify(way), way])).values()];
	}
	return new Set(ways.filter(way => at(way.state.place) === 'G').map(way => drawn(sample.grid, new Set(way.marks))));
}

/** A picture as it is, and with every choice of the later kinds of room left showing throughout. */
const withRoomsShowing = (picture, plain) =>
	['D', '*@', '=', 'KLMN'].reduce(
		(pictures, kind) => [
			...new Set(
				pictures.flatMap(each => [each, each.replaceAll('X', (_, at) => (kind.includes(plain[at]) ? plain[at] : 'X'))]),
			),
		],
		[picture],
	);

describe('against the naive solver', () => {
	test('accepts every shortest way, and after any change of one or two rooms only another such way', () => {
		let alternatives = 0;
		fc.assert(
			fc.property(anyMaze, fc.noBias(fc.nat(999)), (sample, pick) => {
				const solver = naive(sample);
				const {steps} = solver;
				fc.pre((steps ?? 0) < 10);
				const {maze} = readMaze(sample.text);
				const exact =
					steps === null ? new Set([drawn(sample.grid, solver.reachable)]) : picturesOf(sample, solver, steps);
				alternatives += exact.size - 1;
				const plain = drawn(sample.grid, new Set());
				const right = new Set([...exact].flatMap(picture => withRoomsShowing(picture, plain)));
				for (const picture of right) expect(checkAnswer(maze, answer(picture, steps)).verdict, picture).toBe('right');

				const spots = [...plain.matchAll(/[.v^<>D*@=KLMN]/g)].map(match => match.index);
				const toggled = (picture, at) =>
					picture.slice(0, at) + (picture[at] === 'X' ? plain[at] : 'X') + picture.slice(at + 1);
				const base = [...right][pick % right.size]!;
				for (const spot of spots) {
					const once = toggled(base, spot);
					for (const picture of [once, toggled(once, spots[pick % spots.length])]) {
						const {verdict} = checkAnswer(maze, answer(picture, steps));
						expect(verdict, picture).toBe(right.has(picture) ? 'right' : 'wrong');
					}
					if (right.has(once)) continue;
					const removed = steps === null ? ['missed-room'] : ['gap', 'illegal-move', 'too-long', 'stray-mark'];
					// One X on a kind of room that was left showing calls for the others.
					if (!exact.has(base)) continue;
					expect(once[spot] === 'X' ? ['stray-mark'] : removed).toContain(checkAnswer(maze, answer(once, steps)).fault);
				}
			}),
			seeded(600),
		);
		expect(alternatives).toBeGreaterThan(50);
	});

	test('calls a legal way with two steps to spare too long', () => {
		fc.assert(
			fc.property(anyMaze, sample => {
				const solver = naive(sample);
				fc.pre(solver.steps !== null && solver.steps < 5);
				const {maze} = readMaze(sample.text);
				const steps = Number(solver.steps);
				const right = picturesOf(sample, solver, steps);
				for (const picture of [...picturesOf(sample, solver, steps + 2)].slice(0, 12)) {
					const {fault} = checkAnswer(maze, answer(picture, steps + 2));
					expect(fault, picture).toBe(right.has(picture) ? 'last-line' : 'too-long');
				}
			}),
			seeded(150),
		);
	});
});

describe('says what is wrong and where', () => {
	// prettier-ignore
	test.each([
		['S...G', 'SX.XG', 4, 'gap', "gap in the X's at 0,2", 1],
		['S....G', 'SX...G', 5, 'gap', "the X's stop at 0,1", 1],
		['S.G ...', 'SXG .X.', 2, 'stray-mark', 'stray X at 1,1', 2],
		['S. .G', 'SX XG', 2, 'stray-mark', 'no one shortest way takes in every X', 1],
		['S<G ...', 'SXG ...', 2, 'illegal-move', 'from 0,0 to 0,1 is refused (one-way: cannot enter from the left)', 1],
		['S@G ...', 'SXG ...', 2, 'illegal-move', 'gate: shut', 1],
		['S.DG ....', 'SXXG ....', 3, 'illegal-move', 'timed wall', 1],
		['S<G', 'SXG', 2, 'illegal-move', 'the maze has no solution: the move', 1],
		['S.G ...', 'S.G XXX', 4, 'too-long', 'legal but 2 steps too long', undefined],
		['S..G ....', 'SXXG .XX.', 5, 'too-long', 'legal but 2 steps too long', undefined],
		['S.G', 'SXG', 3, 'last-line', 'wrong count: "Solution takes 3 steps."; expected "Solution takes 2 steps."', 2],
		['S.G', 'SXG', null, 'missed-solution', 'there is one of 2 steps', 2],
		['S..#G', 'SX.#G', null, 'missed-room', '0,2 can be reached', 1],
		['S.#.G', 'SX#XG', null, 'stray-mark', '0,3, which cannot be reached', 1],
		['S#G ...', 'SXG ...', 2, 'changed-grid', 'X on the wall at 0,1', 1],
		['S1#1G', 'SX#1G', 2, 'changed-grid', 'hides "1"', 1],
		['S.G #..', 'SXG ...', 2, 'changed-grid', 'has "." at 1,0; expected "#"', 2],
		['S.G', 'S#G / SXG', 2, 'changed-grid', 'the echoed grid', 1],
		['S.G ...', 'SXG', 2, 'malformed', 'expected 2 rows', 2],
	])('%s answered %s in %s', (drawing, marked, steps, fault, message, line) => {
		const result = checkAnswer(mazeOf(drawing, 'wrap: no'), answer(marked, steps));
		expect(result).toMatchObject({verdict: 'wrong', fault, message: expect.stringContaining(message)});
		expect(result.line).toBe(line);
	});

	test.each([
		['', 'malformed'],
		['\0\0\0', 'malformed'],
		['SG\n', 'last-line'],
		['SG\nIt takes 2 steps.\n', 'last-line'],
		['SG\nDone\n', 'last-line'],
		['2 1\nSG\nSolution takes 1 step.\n', 'changed-grid'],
	])('%j', (text, fault) => expect(checkAnswer(mazeOf('SG'), text).fault).toBe(fault));
});

test.each([
	['S.>G', 'SXXG\nMinimum number of steps: 3'],
	['S.>G', 'SXXG\nThe shortest path has length 3'],
	['S.>G', 'Enter file name: S.>G\n\nSXXG\nIt takes 3 moves.'],
	['S.>G', 'S\u001B[31mXX\u001B[0mG\nSolution takes 3 steps.'],
	['S.>G', 'take 0 0\ntake (0, 1)\nSXXG\nSolution takes 3 steps.'],
	['S.>G', 'S . > G \nS X X G \nSolution takes 3 steps.'],
	['SZ@.G', 'SZ@XG\nSolution takes 4 steps.'],
	['S.#G', 'SX#G\nNo path exists'],
])('%s may be answered %j, except under --strict', (row, text) => {
	const maze = mazeOf(row, 'wrap: no');
	expect(checkAnswer(maze, text).verdict).toBe('right');
	expect(markAnswer(maze, text, {strict: true}).result.verdict).toBe('wrong');
});

test.each([
	['S.>G', 'SXXG\nMinimum number of steps: 4'],
	['S.>G', 'SX>G\nSolution takes 3 steps.'],
	['SZ@@G', 'SZ@XG\nSolution takes 4 steps.'],
	['S@.G', 'S@XG\nSolution takes 3 steps.'],
])('%s may not be answered %j', (row, text) => {
	expect(checkAnswer(mazeOf(row, 'wrap: no'), text).verdict).toBe('wrong');
});

test.each([
	'SXG\nSolution takes 2 steps.',
	'S.G\n\nSXG\nSolution takes 2 steps.\n',
	'1 3\nS.G\nSXG\n\nSolution takes 2 steps.\n\n',
	'\uFEFF1 3 \r\nSXG \r\nSolution takes 2 steps. \r\n',
	Buffer.from('\uFEFFSXG\r\nSolution takes 2 steps.\r\n', 'utf16le'),
])('accepts the layout %j', text => {
	expect(checkAnswer(mazeOf('S.G', 'wrap: no'), text)).toEqual({verdict: 'right', message: '2 steps'});
});

describe('tells rows from extra lines', () => {
	test.each([
		['S...G', 'SXXXG\nVERDICT\n1.234', 4],
		['S...G', 'S...G\n\nSXXXG\nVERDICT\n*****', 4],
		['SG...', 'SG...\nVERDICT\n1.234', 1],
		['S...G .....', 'SXXXG\n.....\nVERDICT\n*****\n1.234', 4],
		['S...G .....', 'SXXXG\n.....\n-----\nVERDICT', 4],
		['..... .SG.. .....', '-----\n.....\n.SG..\n-----\n.....\nVERDICT\n-----', 1],
		['S...G', 'VERDICT\nSXXXG', 4],
		['S...G', 'S...G\nVERDICT\nSXXXG', 4],
		['S...G', 'SXXXG\nSoooG\nVERDICT', 4],
		['SG...', 'SF...\nSG...\nVERDICT', 1],
		['SG..', 'SG..\nDone\nVERDICT', 1],
	])('%s is rightly answered %j', (drawing, text, steps) => {
		expect(checkAnswer(mazeOf(drawing, 'wrap: no'), text.replace('VERDICT', lastLine(steps))).verdict).toBe('right');
	});

	test.each([
		['G.S.', 'G.S.\n\nGxS.', 'lower-case x', 3],
		['G.S.', 'G.S.\n\nGXS', 'this row has 3 rooms', 3],
		['S....G', 'S....G\nSooooG\nDone', 'has "o" at 0,1', 2],
		['S. .G', 'S.\n.G\n\nSx\nxG', 'lower-case x', 4],
		['S.G ###', 'Reading\nS.G\n###\n\nS?G\n###', 'has "?" at 0,1', 5],
	])('%s answered %j has a faulty row', (drawing, text, message, line) => {
		expect(checkAnswer(mazeOf(drawing, 'wrap: no'), `${text}\n${lastLine(2)}`)).toMatchObject({
			fault: 'changed-grid',
			message: expect.stringContaining(message),
			line,
		});
	});
});

test('accepts another way among 10,000 pads', () => {
	const pads = '1'.repeat(10_000);
	const maze = mazeOf(`S.#${pads}#.. .1#${'#'.repeat(10_000)}1.G`, 'wrap: no');
	const text = answer(`SX#${pads}#.. .1#${'#'.repeat(10_000)}1XG`, 4);
	expect(checkAnswer(maze, text).verdict).toBe('right');
});

test('finds a gap among critters that never repeat', () => {
	const report = amaze(['solve', '--no-echo', casePath('critters-long-period')]).stdout.split('\n');
	report[19] = report[19].replace('X', 'v');
	expect(checkAnswer(caseMaze('critters-long-period'), report.join('\n'))).toMatchObject({
		fault: 'gap',
		place: {row: 19},
	});
});

test('says so when the exact test would cost too much', () => {
	const {checkMoves} = limits;
	onTestFinished(() => void Object.assign(limits, {checkMoves}));
	// The critter holds the door for 40 turns, in which a way can wander over all the hall.
	const maze = mazeOf('S...#.# .....CG ....###', 'wrap: no', `critter: 1,5 ${'.'.repeat(40)}U....D`);
	const text = answer('SXXX#.# XXXXXCG XXXX###', 43);
	expect(checkAnswer(maze, text).verdict).toBe('right');
	Object.assign(limits, {checkMoves: 0});
	expect(checkAnswer(maze, text).verdict).toBe('unconfirmed');
	expect(checkAnswer(maze, text.replace('43', '44')).fault).toBe('last-line');
});

describe('amaze check', () => {
	const files = {
		'maze.txt': mazeText('S. .G'),
		'bad.txt': '1 2\nS?\n',
		'down.txt': answer('S. XG', 2),
		'across.txt': answer('SX .G', 2),
		'both.txt': answer('SX XG', 2),
	};
	const check = (...words) => amaze(['check', ...words], {cwd: scratch(files)()});

	test('exits 0 when all are right', () => {
		expect(check('maze.txt', 'down.txt', 'across.txt')).toEqual({
			status: 0,
			stdout: 'down.txt: right: 2 steps\nacross.txt: right: 2 steps\n2 of 2 right.\n',
			stderr: '',
		});
	});

	test('exits 1 when one is wrong or missing, and goes on', () => {
		const {status, stdout} = check('maze.txt', 'gone.txt', 'both.txt', 'down.txt');
		expect(status).toBe(1);
		expect(stdout).toMatch(
			/^gone.txt: wrong: no such file.*\nboth.txt:1: wrong: stray X at 0,1.*\n.*\n1 of 3 right.\n$/,
		);
	});

	test('prints a line of JSON for each answer', () => {
		const lines = check('--json', 'maze.txt', 'down.txt', 'both.txt').stdout.trim().split('\n');
		expect(lines.map(line => JSON.parse(line))).toMatchObject([
			{file: 'down.txt', right: true, verdict: 'right'},
			{file: 'both.txt', right: false, fault: 'stray-mark', place: {row: 0, col: 1, floor: 0}, line: 1},
		]);
	});

	test('exits 2 for a bad maze or no answer', () => {
		expect(check('bad.txt', 'down.txt')).toMatchObject({status: 2, stderr: expect.stringContaining('bad.txt:2:2')});
		expect(check('maze.txt').status).toBe(2);
	});
});
