import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {levels} from '../../source/game/levels.js';
import {labyrinthRules} from '../../source/generate/labyrinth/request.js';
import {mazeKey} from '../../source/io/saved/progress.js';
import {Cell} from '../../source/maze/cells.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {ruleNamed, ruleNames, without} from '../../source/maze/rooms.js';
import {finish} from '../../source/support/task.js';
import {projectPath, shortestRoute} from '../helpers/mazes.js';
import {drawingIn, naive} from '../helpers/naive.js';

const load = name => readMaze(readFileSync(projectPath(`mazes/${name}`))).maze;
function par(maze) {
	const route = shortestRoute(rulesOf(maze));
	return route ? rulesOf(maze).costAlong(route) : null;
}

function withNearestGoalAlone(maze) {
	const start = placeOf(maze, maze.start);
	const distance = room => {
		const {row, col} = placeOf(maze, room);
		return Math.abs(row - start.row) + Math.abs(col - start.col);
	};
	const [nearest] = rulesOf(maze).goals.toSorted((a, b) => distance(a) - distance(b));
	return {...maze, cells: maze.cells.map((cell, room) => (cell === Cell.goal && room !== nearest ? Cell.empty : cell))};
}

function lacking(maze, lesson) {
	if (lesson === 'waiting') return {...maze, wait: false};
	if (lesson === 'goals') return withNearestGoalAlone(maze);
	if (lesson === 'walls') return {...maze, cells: maze.cells.map(cell => (cell === Cell.wall ? Cell.empty : cell))};
	return without(maze, ruleNamed(lesson));
}

const lessons = ['walls', 'goals', 'waiting', ...ruleNames];

function lessonsIn(maze) {
	const gist = ({cells, wrap, wait}) => `${cells} ${wrap} ${wait}`;
	return lessons.filter(lesson => gist(lacking(maze, lesson)) !== gist(maze));
}

test('the table lists the folder', () => {
	expect(levels.map(level => level.file).toSorted()).toEqual(readdirSync(projectPath('mazes/levels')).toSorted());
});

test('released levels keep their rooms, so that their stars survive', () => {
	const keys = levels.map(({file}) => finish(mazeKey(load(`levels/${file}`))));
	const released = readFileSync(projectPath('test/fixtures/level-keys.txt'), 'utf8').trim().split('\n');
	expect(keys).toEqual(expect.arrayContaining(released));
	expect(released).toHaveLength(levels.length);
});

test('the files are numbered in playing order', () => {
	expect(levels.map(({file}) => Number.parseInt(file, 10))).toEqual(levels.map((_, index) => index + 1));
});

test('each Minotaur level, and each that closes a chapter, has an idea of its own', () => {
	const hard = levels.filter(
		({about, chapter}, index) => about.includes('minotaur') || chapter !== levels[index + 1]?.chapter,
	);
	expect(hard.filter(({idea}) => idea === undefined)).toEqual([]);
});

test('each chapter is one unbroken run of levels', () => {
	const openings = levels.map(level => level.chapter).filter((chapter, index, all) => chapter !== all[index - 1]);
	expect(openings).toEqual([...new Set(openings)]);
});

test('rules come in one at a time, each in a level that is about it', () => {
	const known = new Set<string>();
	for (const {file, about} of levels) {
		const fresh = lessonsIn(load(`levels/${file}`)).filter(lesson => !known.has(lesson));
		expect(fresh.length, file).toBeLessThanOrEqual(1);
		expect(about, file).toEqual(expect.arrayContaining(fresh));
		for (const lesson of fresh) known.add(lesson);
	}
	expect(known).toEqual(new Set(lessons));
});

test.each(levels)('the words of $file fit their places', ({chapter, help}) => {
	expect(chapter).toMatch(/^[ -~]{1,12}$/);
	expect(help).toMatch(/^[ -~]{1,76}$/);
});

describe.each([
	...levels.map(({file, about}) => ({name: `levels/${file}`, about})),
	{name: 'welcome.txt', about: labyrinthRules.filter(feature => feature !== 'floors')},
])('$name', ({name, about}) => {
	const maze = load(name);

	test('fits an 80 by 24 screen', () => {
		expect(maze.title).toMatch(/^[ -~]{1,22}$/);
		expect(maze.rows).toBeLessThanOrEqual(15);
		expect(maze.cols).toBeLessThanOrEqual(37);
		expect(maze.floors * (maze.cols + 1)).toBeLessThanOrEqual(39);
	});

	test('is solvable, in as many steps as the naive solver takes', () => {
		expect(par(maze)).toBeGreaterThan(0);
		expect(par(maze)).toBe(naive(drawingIn(readFileSync(projectPath(`mazes/${name}`), 'utf8'))).cost);
	});

	test.each([...about])('has another answer without %s', lesson => {
		expect(par(lacking(maze, lesson))).not.toBe(par(maze));
	});
});
