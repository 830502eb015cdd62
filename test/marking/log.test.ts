import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {Lane} from '../../source/lab/lane.js';
import {loggedAlgorithm} from '../../source/lab/logged-search.js';
import {sentenceAt} from '../../source/lab/words/narration.js';
import {parseMaze} from '../../source/library/maze.js';
import {checkLog, stepSearch} from '../../source/index.js';
import {judgeLog} from '../../source/marking/log/judge-log.js';
import {readLog} from '../../source/marking/log/read-log.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {algorithms} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {amaze, scratch} from '../helpers/cli.js';
import {judgedAs, logOf, orders, rightMarkings} from '../helpers/logging-solver.js';
import {anyMaze, casePath, mazeText, muddyMaze, seeded} from '../helpers/mazes.js';
import {drawingIn, naive} from '../helpers/naive.js';

const RUNS = 250;

const takes = rooms =>
	rooms
		.split(' ')
		.map(room => (room.startsWith('+') ? `add ${room.slice(1)}` : `take ${room}`))
		.join('\n');

const anyRules = fc.oneof(anyMaze, muddyMaze);

const complaintIn = ({right, message}) => (right ? undefined : message);

/** Judges a log, and checks that the lab replays every take that was right. */
function judgedAndReplayed(text, log, algorithm) {
	const rules = rulesOf(readMaze(text).maze);
	const judged = judgeLog(rules, readLog(log), algorithms[algorithm]);
	const lane = new Lane(rules, loggedAlgorithm(judged), rules.origin);
	finish(lane.record(1e6));
	const {recording} = lane;
	const steps = judged.rooms.map((_, index) => index + 1);
	expect(steps.map(step => recording.roomOf(recording.subjectAt(step)))).toEqual(judged.rooms);
	expect(steps.filter(step => !sentenceAt(recording, step).startsWith('took'))).toEqual([]);
	return judged.result;
}

describe.each(Object.entries(judgedAs))('a right %s', (search, algorithm) => {
	const habits = fc.record({
		order: fc.constantFrom(...orders),
		marks: fc.constantFrom(...rightMarkings),
		state: fc.constantFrom('least', 'all'),
		stopsOnAdd: fc.boolean(),
		printsAdds: fc.boolean(),
		takesTwins: fc.boolean(),
	});

	test('is never faulted on the grand tour, in any of 24 orders and however it marks rooms', () => {
		const text = readFileSync(casePath('classic-grand-tour'), 'utf8');
		const maze = parseMaze(text);
		const sample = {...drawingIn(text), solver: naive(drawingIn(text))};
		const logs = orders.flatMap(order => rightMarkings.map(marks => logOf(sample, {search, order, marks})));
		const results = logs.filter(Boolean).map(log => checkLog(maze, log!, {algorithm}));
		expect(results.length).toBeGreaterThanOrEqual(72);
		expect(results.filter(({right}) => !right)).toEqual([]);
	});

	test('is never faulted under any rules, and the lab replays all of it', () => {
		fc.assert(
			fc.property(anyRules, habits, (sample, own) => {
				const log = logOf(sample, {...own, search});
				fc.pre(log !== undefined);
				expect(complaintIn(judgedAndReplayed(sample.text, log, algorithm))).toBeUndefined();
			}),
			seeded(RUNS),
		);
	});
});

describe.each(['bfs', 'dfs', 'stack', 'dijkstra', 'astar', 'greedy'] as const)('our own trace of %s', algorithm => {
	const traceOf = text => Array.from(stepSearch(parseMaze(text), {algorithm}), step => JSON.stringify(step)).join('\n');

	test('is a right log under any rules', () => {
		fc.assert(
			fc.property(anyRules, ({text}) => {
				expect(complaintIn(judgedAndReplayed(text, traceOf(text), algorithm))).toBeUndefined();
			}),
			seeded(RUNS),
		);
	});

	test('is right where a walled-in start has a vast number of states', () => {
		const open = '.'.repeat(20);
		const rows = ['S..#' + open.slice(4), '####' + open.slice(4), ...Array(17).fill(open), `&${open.slice(2)}G`];
		const text = mazeText(rows.with(10, `${open.slice(10)}C${open.slice(11)}`).join(' '), 'wrap: no');
		expect(complaintIn(judgedAndReplayed(text, traceOf(text), algorithm))).toBeUndefined();
	});
});

test('a log with lines lost, repeated or swapped always gets a verdict, which the lab can replay', () => {
	const edits = fc.array(fc.record({from: fc.nat(999), to: fc.nat(999), keeps: fc.boolean()}), {maxLength: 4});
	const searches = fc.constantFrom(...Object.keys(judgedAs));
	fc.assert(
		fc.property(anyRules, searches, searches, fc.boolean(), edits, (sample, search, other, printsAdds, changes) => {
			const lines = (logOf(sample, {search, printsAdds}) ?? '').split('\n');
			for (const {from, to, keeps} of changes) {
				const moved = keeps ? [lines[from % lines.length]!] : lines.splice(from % lines.length, 1);
				lines.splice(to % (lines.length + 1), 0, ...moved);
			}
			const {right, step, message} = judgedAndReplayed(sample.text, lines.join('\n'), judgedAs[other]);
			expect([step === undefined, /undefined|NaN/.test(message)]).toEqual([right, false]);
		}),
		seeded(RUNS),
	);
});

function verdictOn(drawing, habits, ...settings) {
	const text = mazeText(drawing, ...settings);
	const log = logOf(drawingIn(text), {search: 'bfs', ...habits});
	return judgedAndReplayed(text, log, judgedAs[habits.search ?? 'bfs']);
}

describe('a search that remembers nothing', () => {
	test('is faulted at the first take that neither marking late nor skipping explains', () => {
		expect(verdictOn('#S.....G#', {marks: 'never'}, 'wrap: no')).toEqual({
			right: false,
			step: 6,
			line: 11,
			message: expect.stringContaining(
				'remembers nothing: it first went back at step 3, to 0,1, and has now taken 0,2 3',
			),
		});
	});

	test.each([
		['an odd way round', 'S.... ..... ..... ###.# ##G.# #####', []],
		['waiting', '#S......G#', ['wait: yes']],
		['pads', '#S..1#1.....G#', []],
		['mud', '#S.~....~.G#', []],
		['a key', '#kS.....KG#', []],
		['gates', '#ZS....@.G#', []],
		['timed walls', '#S..D.......D.G#', []],
		['a critter', '#S...........G# ############### #C.############', []],
		['the Minotaur', '#S........G# ############ #&.........#', []],
	])('is faulted with %s, though it finds the shortest way', (_, drawing, settings) => {
		for (const search of ['bfs', 'dijkstra']) {
			expect(verdictOn(drawing, {search, marks: 'never'}, ...settings).message).toContain('remembers nothing');
		}
	});

	test.each(['dfs', 'recursion', 'astar'])('is faulted as %s', search => {
		const drawing = '####### #..S..# #.###.# #.#G#.# #.#.#.# #.....# #######';
		expect(verdictOn(drawing, {search, marks: 'never'}).message).toContain('remembers nothing');
	});

	test('is asked about it where repeats cannot be judged', () => {
		expect(verdictOn('#kS..KG#', {search: 'recursion', marks: 'never'})).toMatchObject({
			right: false,
			message: expect.stringContaining('does it mark what it has seen'),
		});
	});
});

describe('advice', () => {
	const room = '####### #.....# #..S..# #.....# #.....# #....G# #######';

	test.each([
		['up', 0, 'you never go up: 1,3 is up from 2,3'],
		['down', 1, 'you never go down: 3,3 is down from 2,3'],
		['left', 2, 'you never go left: 2,2 is left from 2,3'],
	])('names a search that never goes %s', (_, direction, message) => {
		expect(verdictOn(room, {lacks: direction})).toMatchObject({right: false, message});
	});

	test.each([
		[
			'#S1....1..G#',
			'0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9 0,10',
			'you never jump between pads: 0,6 is through pad 1 from',
		],
		[
			'S..... ###.## ###.## ###G## ######',
			'0,0 0,1 0,2 0,3 1,3 0,4 2,3 0,5 3,3',
			'you never wrap round: 0,5 is over the',
		],
		['#...S1#1.G# ###########', '0,4 0,3 0,5 0,2 0,7 0,1 0,8 0,9', 'and the jump itself is no step'],
	])('in %s names the rule that %s misses', (drawing, rooms, words) => {
		expect(checkLog(parseMaze(mazeText(drawing)), takes(rooms)).message).toContain(words);
	});

	test('offers every cause that fits a search which heads straight down a corridor', () => {
		expect(checkLog(parseMaze(mazeText('#.S..G#')), takes('0,2 0,3 0,4 0,5')).message).toBe(
			'you never go left: 0,1 is left from 0,2; or is it A*, or is your queue a stack?',
		);
	});

	test('to mark a room when it is added is given to breadth-first search alone', () => {
		expect(verdictOn(room, {marks: 'late'}).message).toContain('mark a room when it is added');
		for (const search of ['dijkstra', 'astar', 'dfs']) {
			expect(verdictOn(room, {search, marks: 'skip'})).toEqual({
				right: true,
				message: expect.not.stringContaining('mark a room'),
			});
		}
	});

	test('is not given to a search that takes a room again on an odd turn', () => {
		expect(verdictOn('#S...G#', {state: 'all'}, 'wait: yes').message).toMatch(
			/^a right bfs search: \d+ takes; \d+ of them took a room again$/,
		);
	});

	test('names the search that a log of pushes and pops is right as', () => {
		const text = mazeText('#G..S..#');
		const log = logOf(drawingIn(text), {search: 'push-pop', order: [3, 2, 1, 0]})!;
		expect(checkLog(parseMaze(text), log).message).toContain('--algorithm dfs');
	});
});

describe('the ending', () => {
	const verdictAfter = (ending, algorithm = 'bfs', drawing = '#S1#1.G#', rooms = '0,1 0,2 0,5 0,6') =>
		checkLog(parseMaze(mazeText(drawing)), `${takes(rooms)}\n${ending}`, {algorithm: algorithm as 'bfs'});

	test.each([
		'Solution takes 3 steps.',
		'Minimum number of steps: 3',
		'Path length: 4',
		'Explored 4 rooms in 4 steps',
		'Search steps: 9\nShortest path: 3 steps',
		'17',
	])('%j is no fault', ending => {
		expect(verdictAfter(ending).right).toBe(true);
	});

	test.each([
		[
			'Solution takes 4 steps.',
			'bfs',
			'the shortest way takes 3 steps: does it count the jump between pads as a step?',
		],
		['Minimum number of steps: 9', 'astar', 'is its estimate ever more than the steps that are left?'],
		['steps: 2', 'dijkstra', 'look at how it counts the steps'],
		['Found a way in 2 steps.', 'dfs', 'no way takes fewer than 3 steps'],
		['No path found', 'dfs', 'there is a way of 3 steps'],
		['Traceback (most recent call last):\n  File "a.py"\nKeyError: 3', 'bfs', 'it crashed, with "KeyError: 3"'],
		['Exception in thread "main" java.lang.StackOverflowError', 'dfs', 'it crashed'],
	])('%j is wrong for %s', (ending, algorithm, words) => {
		expect(verdictAfter(ending, algorithm)).toMatchObject({
			right: false,
			step: 5,
			message: expect.stringContaining(words),
		});
	});

	test('a long way is no fault in a search that does not promise the shortest', () => {
		expect(verdictAfter('Solution takes 9 steps.', 'dfs').right).toBe(true);
	});

	test('a count that is printed at every take is no result', () => {
		const log = 'take 0 1\nsteps: 0\ntake 0 2\nsteps: 1';
		expect(checkLog(parseMaze(mazeText('#S.G#')), log).right).toBe(true);
	});

	test('a way is wrong where there is none, and with mud its cost is what counts', () => {
		expect(verdictAfter('Solution takes 2 steps.', 'bfs', '#S#G#', '0,1').message).toContain('there is no way out');
		const muddy = ending => verdictAfter(ending, 'dijkstra', '#S~G#', '0,1 0,2 0,3');
		expect(muddy('Solution takes 2 steps and costs 6.').right).toBe(true);
		expect(muddy('Solution takes 2 steps and costs 2.').message).toContain('the cheapest way costs 6');
		expect(muddy('Solution takes 4 steps.').message).toMatch(/^its count of steps is not judged/);
	});
});

test('a stack that keeps a switch in its state is right where there is no gate', () => {
	const maze = parseMaze(mazeText('... ..S .ZG', 'wrap: no'));
	expect(checkLog(maze, takes('1,2 1,1 1,0 2,0 0,0 2,1 2,2'), {algorithm: 'stack'}).right).toBe(true);
});

test('what could not be judged is said first', () => {
	expect(verdictOn('#kS..KG#', {search: 'dfs'}).message).toMatch(/^the order is judged only in part/);
	expect(verdictOn('#S..G#', {search: 'astar'}).message).toMatch(/^the order is not judged/);
});

test.each([
	['S<.G#', '0,0 0,1', 2, 'you took 0,1, but the move from 0,0 is refused (one-way: cannot enter from the left)'],
	['S#.G#', '0,0 0,1', 2, 'you took 0,1, which is a wall'],
	['S..G#', '0,1', 1, 'you took 0,1 first, but the start is 0,0'],
	['S..G#', '0,0 0,2', 2, 'you took 0,2, but no move leads there from any room taken so far'],
	['S..G#', '0,0 0,-1', 2, 'you took 0,-1, which is outside the maze: it runs from 0,0 to 0,4'],
	['S==.G#', '0,0 0,1', 2, 'you took 0,1, but the move from 0,0 slides on to 0,3'],
	[
		'#G.S...#',
		'0,3 0,4 0,5 0,6 0,2 0,1',
		3,
		'you took 0,5 at distance 2 while 0,2 at distance 1 was waiting: is your queue a stack?',
	],
	['S...G..', '0,0 0,1 0,2 0,3 0,4', 3, expect.stringMatching(/^you never took 0,6, which is over the edge from 0,0/)],
	['S...G..', '0,0 +0,1 0,1 +0,2 0,2', 1, 'you never added 0,6, which is over the edge from 0,0'],
	['S<.G#', '0,0 +0,1 0,1', 1, 'you added 0,1, but the move from 0,0 is refused (one-way: cannot enter from the left)'],
	['S1#1.G#', '0,0 0,1', 3, 'it stops too soon: you never took 0,4, which is through pad 1 from 0,1'],
	['#S..#G', '0,1 0,2', 3, 'it stops too soon: you never took 0,3, which is one move right from 0,2'],
	['#Z.S@G#', '0,3 0,2 0,1', 4, expect.stringContaining('mark states as seen, not rooms')],
	['#### #S.# #.## #.G#', '1,1 1,2 2,1 1,3', 4, 'rows and columns are swapped: print the row first'],
	['S..G#', '1,1 1,2 1,3 1,4', 1, 'rows and columns are counted from 1: count them from 0'],
	['#S..G#', '2,1 3,1 4,1', 1, expect.stringContaining('swapped, and counted from 1')],
])('in %s, the log %s is wrong at step %i', (drawing, rooms, step, message) => {
	expect(checkLog(parseMaze(mazeText(drawing)), takes(rooms))).toMatchObject({right: false, step, message});
});

test.each([
	['a twin pad taken at once', 'S1#1..G#', '0,0 0,1 0,3 0,4 0,5', 'bfs', 'a right bfs search: 5 takes'],
	['a room taken twice', 'S..G#', '0,0 0,1 0,0 0,2 0,3', 'bfs', expect.stringContaining('1 of them took a room again')],
	[
		'any legal order',
		'#G.S...#',
		'0,3 0,4 0,5 0,2 0,1',
		'astar',
		expect.stringContaining('5 takes, where ours takes 3'),
	],
] as const)('%s is right', (_, drawing, rooms, algorithm, message) => {
	expect(checkLog(parseMaze(mazeText(drawing)), takes(rooms), {algorithm})).toEqual({right: true, message});
});

test('breadth-first order is wrong for dfs, and a cheapest-first one is told to name dijkstra', () => {
	expect(checkLog(parseMaze(mazeText('#G..S...#')), takes('0,4 0,3 0,5'), {algorithm: 'dfs'})).toMatchObject({
		step: 3,
		message: expect.stringContaining('0,2 was still to be tried from 0,3'),
	});
	expect(checkLog(parseMaze(mazeText('#G..S~.#')), takes('0,4 0,3 0,2 0,1')).message).toContain('--algorithm dijkstra');
});

test('amaze check --log gives the verdict as text and as JSON', () => {
	const path = scratch({
		'maze.txt': mazeText('S#.G#'),
		'a.log': 'hello\ntake 0 0\ntake 0 1\n',
		'b.log': 'take 0 0\r\n',
		'c.log': 'nothing',
	});
	const check = (...words) => amaze(['check', 'maze.txt', '--log', ...words], {cwd: path()});
	expect(check('a.log')).toMatchObject({
		status: 1,
		stdout: 'a.log:3: wrong at step 2: you took 0,1, which is a wall\n',
	});
	expect(JSON.parse(check('a.log', '--json').stdout)).toMatchObject({file: 'a.log', right: false, step: 2});
	expect(check('b.log')).toMatchObject({status: 0, stdout: 'b.log: right: a right bfs search: 1 take\n'});
	expect(check('c.log').stdout).toContain('Print a line such as "take 3 4"');
	expect(check('none.log')).toMatchObject({status: 2, stderr: expect.stringContaining('none.log')});
});
