import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {Lane} from '../../source/lab/lab.js';
import {loggedAlgorithm} from '../../source/lab/logged-search.js';
import {sentenceAt} from '../../source/lab/narration.js';
import {parseMaze} from '../../source/library/maze.js';
import {checkLog, stepSearch} from '../../source/library/search.js';
import {judgeLog} from '../../source/marking/log/judge-log.js';
import {readLog} from '../../source/marking/log/read-log.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {algorithms} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {amaze, scratch} from '../helpers/cli.js';
import {anyMaze, casePath, mazeText, muddyMaze, seeded} from '../helpers/mazes.js';
import {drawingIn, naive} from '../helpers/naive.js';

const orders = [0, 1, 2, 3]
	.flatMap((a, _, all) => all.flatMap(b => all.flatMap(c => all.map(d => [a, b, c, d]))))
	.filter(order => new Set(order).size === 4);

type Habits = {order: number[]; search: string; marksLate?: boolean; stopsOnAdd?: boolean; printsAdds?: boolean};

/** The log of a right search, written on the naive solver's moves. `order` shuffles each four of them. */
function logOf(sample, {order, search, marksLate, stopsOnAdd, printsAdds}: Habits) {
	const {start, successors, key: stateKey, costOf} = sample.solver ?? naive(sample);
	// The naive solver always tells odd turns from even ones, which a program has no reason to without a clock.
	const key = state => stateKey(/[DC]/.test(sample.grid.join()) ? state : {...state, turn: 0});
	const isGoal = ({place: [row, col, floor]}) => sample.grid[floor][row][col] === 'G';
	const movesFrom = state =>
		successors(state)
			.map((next, index) => ({next, rank: (index >> 2) * 4 + order[index % 4]!}))
			.toSorted((a, b) => a.rank - b.rank)
			.map(({next}) => next);
	const [lines, seen, frontier] = [[] as string[], new Set(marksLate ? [] : [key(start)]), [{...start, cost: 0}]];
	const recurse = state => {
		seen.add(key(state));
		lines.push(`visit (${state.place.join(', ')})`);
		return isGoal(state) || movesFrom(state).some(next => !seen.has(key(next)) && recurse(next));
	};
	if (search === 'recursion') recurse(start);
	while (search !== 'recursion' && frontier.length > 0) {
		if (search === 'dijkstra') frontier.sort((a, b) => a.cost - b.cost);
		const state = search === 'dfs' ? frontier.pop()! : frontier.shift()!;
		lines.push(`take ${state.place.join(' ')}`, 'a line of its own');
		if (isGoal(state)) break;
		if (marksLate && seen.has(key(state))) continue;
		seen.add(key(state));
		for (const next of movesFrom(state)) {
			if (seen.has(key(next))) continue;
			if (stopsOnAdd && isGoal(next)) return lines.join('\n');
			if (!marksLate) seen.add(key(next));
			if (printsAdds) lines.push(`PUSH ${String(next.place)}`);
			frontier.push({...next, cost: state.cost + costOf(next.place)});
		}
	}
	return lines.join('\n');
}

describe.each(['bfs', 'dijkstra', 'dfs', 'recursion'])('a right %s', search => {
	const algorithm = search === 'recursion' ? 'dfs' : (search as 'bfs');
	const habits = [0, 1, 2, 3, 4, 5, 6, 7].map(bits => ({
		search,
		marksLate: (bits & 1) > 0,
		stopsOnAdd: (bits & 2) > 0 && search !== 'dijkstra',
		printsAdds: (bits & 4) > 0,
	}));

	test('is never faulted on the grand tour, in any of 24 orders, marking early or late, stopping on add or on take', () => {
		const text = readFileSync(casePath('classic-grand-tour'), 'utf8');
		const [maze, sample] = [parseMaze(text), drawingIn(text)];
		const solver = naive(sample);
		const results = orders.flatMap(order =>
			habits.map(own => checkLog(maze, logOf({...sample, solver}, {...own, order}), {algorithm})),
		);
		expect(results.filter(({right}) => !right)).toEqual([]);
	});

	test('is never faulted under any rules, and the lab replays all of it', () => {
		fc.assert(
			fc.property(
				fc.oneof(anyMaze, muddyMaze),
				fc.constantFrom(...orders),
				fc.constantFrom(...habits),
				(sample, order, own) => {
					const rules = rulesOf(readMaze(sample.text).maze);
					const judged = judgeLog(rules, readLog(logOf(sample, {...own, order})), algorithms[algorithm]);
					expect(judged.result).toMatchObject({right: true});
					const lane = new Lane(rules, loggedAlgorithm(judged), rules.origin);
					finish(lane.record(1e6));
					const {recording} = lane;
					expect(judged.rooms.map((_, index) => recording.roomOf(recording.subjectAt(index + 1)))).toEqual(
						judged.rooms,
					);
					expect(judged.rooms.map((_, index) => sentenceAt(recording, index + 1).split(' ')[0])).toEqual(
						judged.rooms.map(() => 'took'),
					);
				},
			),
			seeded(300),
		);
	});
});

test.each(['bfs', 'dfs', 'stack', 'dijkstra', 'astar', 'greedy'] as const)(
	'our own trace of %s is a right log',
	algorithm => {
		fc.assert(
			fc.property(anyMaze, ({text}) => {
				const maze = parseMaze(text);
				const log = Array.from(stepSearch(maze, {algorithm}), step => JSON.stringify(step)).join('\n');
				expect(checkLog(maze, log, {algorithm})).toMatchObject({right: true});
			}),
			seeded(200),
		);
	},
);

const takes = rooms =>
	rooms
		.split(' ')
		.map(room => (room.startsWith('+') ? `add ${room.slice(1)}` : `take ${room}`))
		.join('\n');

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
