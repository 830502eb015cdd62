import {expect, test} from 'vitest';
import {amaze} from '../helpers/cli.js';
import {mazeText} from '../helpers/mazes.js';

const jsonLines = ({stdout}) =>
	stdout
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));

test('trace prints a line for each step', () => {
	const place = (col, g, h) => ({row: 0, col, floor: 0, g, h, f: g + h});
	expect(jsonLines(amaze(['trace', '-', '--algorithm', 'astar'], {input: mazeText('.SG', 'wrap: no')}))).toEqual([
		{step: 1, action: 'take', state: place(1, 0, 1), added: [place(0, 1, 2), place(2, 1, 0)], frontier: 2, expanded: 1},
		{
			step: 2,
			action: 'take',
			state: place(2, 1, 0),
			added: [],
			frontier: 1,
			expanded: 2,
			steps: 1,
			result: 'Solution takes 1 step.',
		},
	]);
});
