import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {outcomeOf} from '../../source/marking/grade/outcome.js';
import {amaze, scratch} from '../helpers/cli.js';
import {at} from '../helpers/formats.js';
import {mazeOf, mazeText} from '../helpers/mazes.js';

describe('check of a status grid', () => {
	const MAZE = '[[2,2,2,2,2],[2,0,0,0,2],[2,0,1,0,2],[2,0,1,6,2],[2,2,2,2,2]]';
	const gridOf = rows => JSON.stringify(`22222 ${rows} 22222`.split(' ').map(row => row.split('').map(Number)));
	const verdictOn = (rows, ...words) =>
		amaze(['check', 'maze.txt', 'answer.txt', ...words], {
			cwd: scratch({'maze.txt': MAZE, 'answer.txt': gridOf(rows)})(),
		}).stdout.split('\n')[0];

	test.each([
		['23332 25132 20162', 'right: 4 steps'],
		['24442 24142 23162', 'right: a walk of 7 rooms'],
		['23532 20132 20162', "gap in the 3's at 1,2"],
		['23332 23132 20162', 'stray 3 at 2,1'],
		['23332 20332 20162', 'has 3 at 2,2, which the maze has as a wall'],
		['24442 24142 20162', '3,1 can be reached but is still 0'],
		['24342 24142 23162', 'go through a 3'],
	])('%s is %s', (rows, verdict) => expect(verdictOn(rows, '--start', '1,1')).toContain(verdict));

	const maze = mazeOf('##### #S..# #.#.# #.#G# #####');
	const [WAY, WALK] = [gridOf('23332 25132 20162'), gridOf('24442 24142 23162')];

	test.each([
		[WAY, 'Solution takes 4 steps.\n1.234', undefined],
		[WAY, 'Solution takes 9 steps.', 'last-line'],
		[WAY, 'Solution not found.', 'missed-solution'],
		[WALK, 'Explored 7 rooms.', undefined],
		[WALK, 'Solution not found.', 'last-line'],
	])('%s followed by %j has the fault %s', (grid, last, fault) => {
		expect(markAnswer(maze, `${grid}\n${last}`).result).toMatchObject(fault ? {fault, line: 2} : {verdict: 'right'});
	});

	const walledOff = mazeOf('##### #S..# #.### #.#G# #####');

	test.each([
		['the start left as 5', maze, '25332 25132 20162', 'right', 'wrong'],
		['the start left as 0', maze, '20332 20132 20162', 'wrong', 'wrong'],
		["no 5's where there is no way", walledOff, '20002 20112 20162', 'right', 'wrong'],
		['a 3 on the start where there is no way', walledOff, '23002 20112 20162', 'right', 'wrong'],
		["5's on every room where there is no way", walledOff, '25552 25112 25162', 'right', 'right'],
		["3's where there is no way", walledOff, '23332 20112 20162', 'wrong', 'wrong'],
	])('%s, for the missions shortest and way', (_, own, rows, shortest, way) => {
		const verdictFor = mission => markAnswer(own, gridOf(rows), {mission}).result.verdict;
		expect([verdictFor('shortest'), verdictFor('way')]).toEqual([shortest, way]);
	});

	describe('a way that winds through a hall', () => {
		const rows = ['2222222222', ...Array(6).fill('2333333332'), '2000033336', '2000000002', '2222222222'];
		const hall = readMaze(rows.join('\n').replaceAll('3', '0'), {format: 'status', start: at(4, 8)}).maze;
		const resultFor = (answer, options) => markAnswer(hall, answer.join('\n'), options).result;

		test('is too long, though its order cannot be found', () => {
			expect(resultFor(rows, {mission: 'shortest'})).toMatchObject({
				fault: 'too-long',
				message: expect.stringContaining('48 steps too long: 52, where the shortest takes 4'),
			});
		});

		test('is too long from any start', () => {
			expect(resultFor(rows, {hasAnyStart: true}).fault).toBe('too-long');
		});

		test('has a stray 3 if it has a dead end', () => {
			expect(resultFor(rows.with(8, '2000030002'), {mission: 'shortest'}).fault).toBe('stray-mark');
		});
	});

	test('grade takes a way but not a walk', () => {
		const outcomeFor = text =>
			outcomeOf(maze, {ending: 'exited', output: Buffer.from(text), errors: '', milliseconds: 1}, {});
		expect(outcomeFor(WAY).verdict).toBe('right');
		expect(outcomeFor(WALK)).toMatchObject({verdict: 'wrong', message: expect.stringContaining('it is a walk')});
	});

	test("takes the answer's own start where the maze's would be picked at random", () => {
		expect(verdictOn('25332 20132 20162')).toContain('right: 3 steps');
	});

	test('accepts what --statuses prints, for any maze of one floor', () => {
		const path = scratch({'maze.txt': mazeText('S.1#. .#>#1 ..G#.')});
		for (const algorithm of ['bfs', 'astar', 'walk']) {
			const {stdout} = amaze(['solve', path('maze.txt'), '--statuses', '--algorithm', algorithm]);
			expect(amaze(['check', path('maze.txt'), '-'], {input: stdout}).status, algorithm).toBe(0);
		}
	});
});
