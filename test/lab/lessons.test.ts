import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {lessons} from '../../source/lab/lessons.js';
import {parseMaze} from '../../source/library/maze.js';
import {stepSearch} from '../../source/library/search.js';
import {Cell} from '../../source/maze/cells.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {ruleNamed, without} from '../../source/maze/rooms.js';
import {algorithms, wall} from '../../source/search/algorithms.js';
import {run} from '../../source/solve/run.js';
import {finish} from '../../source/support/task.js';
import {muddyMaze, projectPath, seeded} from '../helpers/mazes.js';

// The figures are exact because a class checks its own working against them.

const load = file => readMaze(readFileSync(projectPath(`mazes/teaching/${file}`))).maze;
const openRooms = maze => maze.cells.filter(cell => cell !== Cell.wall).length;

function solve(maze, name) {
	const search = finish(run(rulesOf(maze), algorithms[name]));
	const {rooms, actions} = search.route()!;
	return {
		steps: actions.length,
		cost: search.rules.costAlong({rooms, actions}),
		expanded: search.expanded,
		rooms: [...rooms],
	};
}

test.each(readdirSync(projectPath('mazes/teaching')))('%s has a title and fits beside the panel', file => {
	const {title, rows, cols, floors} = load(file);
	expect(title).toMatch(/^[ -~]{1,22}$/);
	expect(rows).toBeLessThanOrEqual(11);
	expect(cols).toBeLessThanOrEqual(19);
	expect(floors).toBe(1);
});

test('every lesson asks a question that fits two lines', () => {
	for (const {question} of lessons) expect(question).toMatch(/^[ -~]{1,145}\?$/);
});

test('the first lesson goes round an arrow, by a pad and over the edge', () => {
	const maze = load(lessons[0].file);
	const way = solve(maze, 'bfs').rooms.map(room => placeOf(maze, room));
	expect(way.map(({row, col}) => `${row},${col}`).join(' ')).toBe('1,3 1,4 1,5 3,5 3,6 3,0 3,1 2,1 1,1');
});

test('the first search takes each of its 15 rooms once', () => {
	const maze = load('first-search.txt');
	expect(openRooms(maze)).toBe(15);
	expect(solve(maze, 'bfs')).toMatchObject({steps: 7, expanded: 15});
});

test('greedy search is fooled by a winding way that stays near the goal, and A* is not', () => {
	const maze = load('greedy-is-fooled.txt');
	expect(solve(maze, 'greedy')).toMatchObject({steps: 40, expanded: 41});
	expect(solve(maze, 'astar')).toMatchObject({steps: 24, expanded: 39});
	expect(solve(maze, 'bfs')).toMatchObject({steps: 24, expanded: 48});
});

test('depth-first search takes seven times the steps to cross an empty hall', () => {
	const maze = load('depth-first-wanders.txt');
	expect(solve(maze, 'dfs').steps).toBe(84);
	expect(solve(maze, 'bfs').steps).toBe(12);
});

test('A* finds as short a way as breadth-first search for a sixth of the work', () => {
	const maze = load('astar-saves-work.txt');
	expect(solve(maze, 'astar')).toMatchObject({steps: 13, expanded: 24});
	expect(solve(maze, 'bfs')).toMatchObject({steps: 13, expanded: 143});
});

test('a switch makes the shortest way use rooms twice, so there are more states than rooms', () => {
	const maze = load('a-room-twice.txt');
	const {steps, expanded, rooms} = solve(maze, 'bfs');
	expect({steps, expanded, open: openRooms(maze)}).toEqual({steps: 12, expanded: 18, open: 10});
	expect(rooms.length - new Set(rooms).size).toBe(3);
	expect(solve(without(maze, ruleNamed('switches')), 'bfs').steps).toBe(6);
});

test('the Minotaur makes the way come back through the start', () => {
	const maze = load('where-he-stands.txt');
	const {steps, expanded, rooms} = solve(maze, 'bfs');
	expect({steps, expanded, twice: rooms.length - new Set(rooms).size}).toEqual({steps: 9, expanded: 16, twice: 3});
	expect(solve(without(maze, ruleNamed('minotaur')), 'bfs').steps).toBe(3);
});

test('relaxation enters 35 rooms 225 times', () => {
	const maze = load('relax-repeats.txt');
	expect(openRooms(maze)).toBe(35);
	expect(solve(maze, 'relax')).toMatchObject({steps: 10, expanded: 225});
	expect(solve(maze, 'bfs')).toMatchObject({steps: 10, expanded: 35});
});

test('a pad makes Manhattan distance overestimate and point the wrong way', () => {
	const maze = load('pads-bend-distance.txt');
	const {steps, expanded, rooms} = solve(maze, 'astar');
	const goal = placeOf(maze, rooms.at(-1)!);
	const manhattan = room => {
		const {row, col} = placeOf(maze, room);
		return Math.abs(row - goal.row) + Math.abs(col - goal.col);
	};
	expect({steps, expanded}).toEqual({steps: 5, expanded: 6});
	expect(rooms.map(manhattan)).toEqual([13, 14, 15, 16, 1, 0]);
	expect(solve(without(maze, ruleNamed('teleports')), 'bfs').steps).toBe(13);
});

test('a stack in place of the queue goes the long way round', () => {
	const maze = load('queue-or-stack.txt');
	expect([solve(maze, 'bfs').steps, solve(maze, 'stack').steps]).toEqual([5, 23]);
});

test('iterative deepening finds the fewest steps for four times the work', () => {
	const maze = load('deeper-each-time.txt');
	expect(solve(maze, 'iddfs')).toMatchObject({steps: 7, expanded: 103});
	expect(solve(maze, 'bfs')).toMatchObject({steps: 7, expanded: 24});
});

test('searching from both ends takes a third of the rooms', () => {
	const maze = load('meet-in-the-middle.txt');
	expect(solve(maze, 'bidirectional')).toMatchObject({steps: 6, expanded: 25});
	expect(solve(maze, 'bfs')).toMatchObject({steps: 6, expanded: 76});
});

test('the fewest steps go through the mud, and the cheapest way round it', () => {
	const maze = load('mud-costs-more.txt');
	expect(solve(maze, 'bfs')).toMatchObject({steps: 10, cost: 38});
	expect(solve(maze, 'dijkstra')).toMatchObject({steps: 16, cost: 16});
});

test('the right-hand rule goes round a goal on an island', () => {
	const maze = load('hand-on-the-wall.txt');
	expect(finish(run(rulesOf(maze), wall)).verdict(undefined)).toBe('Went round in a circle after 40 steps.');
	expect(solve(maze, 'bfs').steps).toBe(16);
});

test('every search has a lesson, and every teaching maze is in one', () => {
	const taught = new Set(lessons.flatMap(lesson => lesson.algorithms));
	expect([...taught].toSorted()).toEqual([...Object.keys(algorithms), 'wall'].toSorted());
	expect(lessons.map(({file}) => file).toSorted()).toEqual(readdirSync(projectPath('mazes/teaching')).toSorted());
});

test('A* makes a waiting room cheaper at step 5, which Dijkstra never does on any maze', () => {
	const addedTwice = (maze, algorithm) => {
		const added = Array.from(stepSearch(maze, {algorithm})).flatMap(({step, added: own}) =>
			own.map(({row, col, floor, g}) => ({step, g, room: `${row},${col},${floor}`})),
		);
		return added.filter(({room}, index) => added.findIndex(other => other.room === room) < index);
	};
	expect(addedTwice(load('cheaper-later.txt'), 'astar')[0]).toEqual({step: 5, g: 2, room: '3,3,0'});
	fc.assert(
		fc.property(
			muddyMaze.filter(({text}) => rulesOf(readMaze(text).maze).layers === 1),
			({text}) => addedTwice(parseMaze(text), 'dijkstra').length === 0,
		),
		seeded(200),
	);
});
