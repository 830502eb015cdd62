import {expect, test} from 'vitest';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {disguisesOf} from '../../source/marking/grade/disguise.js';
import {statusFile} from '../../source/marking/grade/maze-files.js';
import {missionProblems, modelStatuses} from '../../source/marking/grade/missions.js';
import {placeOf} from '../../source/maze/maze.js';
import {statusLines} from '../../source/solve/statuses.js';

const steps = [
	[0, 1],
	[1, 0],
	[0, -1],
	[-1, 0],
];

/** Programs as the course has them, on a grid of numbers. They share no code with source/. */
const programs = {
	walk(grid, row, col) {
		grid[row][col] = 3;
		for (const [down, across] of steps) {
			if (grid[row + down]?.[col + across] !== 0) continue;
			programs.walk(grid, row + down, col + across);
			grid[row][col] = 4;
		}
	},
	way(grid, row, col) {
		if (grid[row]?.[col] !== 0) return grid[row]?.[col] === 6;
		grid[row][col] = 5;
		const isOut = steps.some(([down, across]) => programs.way(grid, row + down!, col + across!));
		if (isOut) grid[row][col] = 3;
		return isOut;
	},
	shortest(grid, row, col) {
		grid[row][col] = 5;
		const ways = [[[row, col]]];
		for (const way of ways) {
			for (const [down, across] of steps) {
				const [r, c] = [way.at(-1)![0] + down, way.at(-1)![1] + across];
				if (grid[r]?.[c] === 6) return way.map(([y, x]) => (grid[y][x] = 3));
				if (grid[r]?.[c] !== 0) continue;
				grid[r][c] = 5;
				ways.push([...way, [r, c]]);
			}
		}
	},
	beside(grid) {
		const row = grid.findIndex(each => each.includes(6));
		const col = grid[row].indexOf(6);
		const [down, across] = steps.find(([y, x]) => grid[row + y]?.[col + x] === 0)!;
		grid[row + down][col + across] = 3;
	},
};

function failuresOf(program, mission) {
	const problems = missionProblems(mission);
	return [...problems, ...disguisesOf(problems, 1)].filter(({maze}) => {
		const grid = JSON.parse(new TextDecoder().decode(statusFile(maze)));
		const {row, col} = placeOf(maze, maze.start);
		programs[program](grid, row, col);
		return markAnswer(maze, JSON.stringify(grid), {mission}).result.verdict !== 'right';
	}).length;
}

test.each([
	['walk', 'walk'],
	['way', 'way'],
	['shortest', 'way'],
	['shortest', 'shortest'],
])('a program for %s passes the mission %s', (program, mission) => expect(failuresOf(program, mission)).toBe(0));

test.each([
	['way', 'shortest', 4],
	['way', 'walk', 8],
	['beside', 'shortest', 16],
	['beside', 'way', 16],
])('the program %s fails the mission %s', (program, mission, least) =>
	expect(failuresOf(program, mission)).toBeGreaterThanOrEqual(least),
);

test.each(['walk', 'way', 'shortest'] as const)('the model answer to %s is right from the given start', mission => {
	for (const {name, maze} of missionProblems(mission)) {
		const text = [...statusLines(maze, modelStatuses(maze, mission))].join('');
		expect(markAnswer(maze, text, {mission}).result.verdict, name).toBe('right');
	}
});

test.each([
	'[2, 2, 2, 2, 2]\n[2, 3, 3, 3, 6]\n[2, 2, 2, 2, 2]',
	'[[2 2 2 2 2]\n [2 3 3 3 6]\n [2 2 2 2 2]]',
	'22222\n23336\n22222\n',
	'Start: [1, 1]\n2 2 2 2 2\n2 0 0 0 6\n2 2 2 2 2\nAfter:\n2 2 2 2 2\n2 3 3 3 6\n2 2 2 2 2\nDone',
	JSON.stringify(
		[
			[2, 2, 2, 2, 2],
			[2, 3, 3, 3, 6],
			[2, 2, 2, 2, 2],
		],
		null,
		2,
	),
])('a grid may be printed as %j', text => {
	expect(markAnswer(missionProblems('way')[0]!.maze, text, {mission: 'way'}).result.verdict).toBe('right');
});

test('a disguise has no gap in its perimeter but the exit', () => {
	for (let seed = 0; seed < 20; seed++) {
		for (const {maze} of disguisesOf(missionProblems('way'), seed)) {
			const grid: number[][] = JSON.parse(new TextDecoder().decode(statusFile(maze)));
			expect([grid[0], grid.at(-1), ...grid.map(row => [row[0], row.at(-1)])].flat()).not.toContain(0);
		}
	}
});
