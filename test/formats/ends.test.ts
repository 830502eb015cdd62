import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {at, drawingOf, exampleText, faultOf} from '../helpers/formats.js';

test('a picked goal can be reached', () => {
	expect(drawingOf(readMaze('#S..<...#', {pickEnds: true}).maze)).toBe('#S.G<...#');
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

test.each(['drawing', 'box', 'underscores', 'hex'])('a start on a wall of a %s file says where cells are', format => {
	expect(faultOf(exampleText(format), {start: at(0, 0)})).toMatch(/is a wall.*cell r,c is room 2r\+1,2c\+1/);
});
