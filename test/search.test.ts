import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../source/formats/read.js';
import {placeOf} from '../source/maze/maze.js';
import {rulesOf} from '../source/maze/rules.js';
import {algorithms, flood, walk} from '../source/search/algorithms.js';
import {estimateOf} from '../source/search/estimate.js';
import {run} from '../source/search/run.js';
import {finish} from '../source/support/task.js';
import {anyMaze, caseMaze, mazeOf, seeded} from './support/mazes.js';
import {naive} from './support/naive.js';

const search = (maze, algorithm, options?) => finish(run(rulesOf(maze), algorithm, options));
const placesOf = (maze, route) => Array.from(route.rooms, room => Object.values(placeOf(maze, Number(room))));
const square = (size, at) =>
	mazeOf(
		Array.from({length: size}, (_, row) => Array.from({length: size}, (_, col) => at(row, col)).join('')).join(' '),
	);

function replay(maze, route) {
	const rules = rulesOf(maze);
	let position = rules.origin;
	const rooms = [position.room];
	for (let step = 0; step < route.actions.length; step++) {
		position = rules.attempt(position, rules.moveOf(route, step)) as typeof position;
		rooms.push(position.room);
	}
	return rooms;
}

describe.each(Object.values(algorithms))('$name', algorithm => {
	test('finds a legal way exactly when the naive solver does, and a shortest one where promised', () => {
		fc.assert(
			fc.property(anyMaze, sample => {
				const {maze} = readMaze(sample.text);
				const expected = naive(sample);
				const done = search(maze, algorithm);
				const route = done.route();
				const isShortest = route?.actions.length === expected.steps;
				expect(
					route
						? {
								legal: expected.isWay(placesOf(maze, route)),
								kept: isShortest || !algorithm.shortest,
								rooms: replay(maze, route),
							}
						: {steps: null, reachable: done.roomsReached},
				).toEqual(
					route
						? {legal: true, kept: true, rooms: [...route.rooms]}
						: {steps: expected.steps, reachable: expected.reachable.size},
				);
			}),
			seeded(1000),
		);
	});

	test('solves among critters whose joint period is astronomical', () => {
		const maze = caseMaze('critters-long-period');
		const route = search(maze, algorithm).route()!;
		expect(replay(maze, route)).toEqual([...route.rooms]);
		expect(algorithm.shortest ? route.actions.length : 21).toBe(21);
	});

	test('gives up on such a maze when the goal is walled in', () => {
		const open = caseMaze('critters-long-period');
		const maze = {...open, cells: open.cells.with(21 * open.cols + 1, '#'.codePointAt(0)!)};
		const done = search(maze, algorithm);
		expect(done.found).toBe(false);
		expect(done.roomsReached).toBeGreaterThan(150);
	});

	test('asks the rules about 10,000 pads a number of times that is linear in the pads', () => {
		const maze = mazeOf(`S${'1#'.repeat(10_000)}G#`, 'wrap: no');
		const open = {...maze, cells: maze.cells.map(cell => cell)};
		const rules = rulesOf(open);
		const ask = rules.refusal.bind(rules);
		let asked = 0;
		rules.refusal = (...words) => (asked++, ask(...words));
		expect(search(open, algorithm).found).toBe(false);
		expect(asked).toBeLessThan(20 * 10_000);
	});
});

test('breadth-first search takes the documented order, with and without its table', () => {
	const silent = {added() {}, took() {}, entered() {}, left() {}};
	fc.assert(
		fc.property(anyMaze, sample => {
			const {maze} = readMaze(sample.text);
			const [quick, watched] = [undefined, () => silent].map(observe => search(maze, algorithms.bfs, {observe}));
			expect(quick.route() && placesOf(maze, quick.route())).toEqual(naive(sample).path);
			expect([watched.route(), watched.expanded]).toEqual([quick.route(), quick.expanded]);
		}),
		seeded(1500),
	);
});

test('the flood and the walk reach the rooms that the naive solver does', () => {
	fc.assert(
		fc.property(anyMaze, sample => {
			const {maze} = readMaze(sample.text);
			const {size} = naive(sample).reachable;
			expect([flood, walk].map(algorithm => search(maze, algorithm).roomsReached)).toEqual([size, size]);
		}),
		seeded(500),
	);
});

test('the estimate is 0 on a goal and falls by at most 1 a move', () => {
	fc.assert(
		fc.property(anyMaze, ({text}) => {
			const rules = rulesOf(readMaze(text).maze);
			const estimate = estimateOf(rules);
			expect([...rules.goals].map(goal => estimate.of(goal))).toEqual([...rules.goals].map(() => 0));
			for (const room of rules.maze.cells.keys()) {
				const next = [...rules.legalMoves({room, turn: 0, flipped: false})].map(({to}) => estimate.of(to.room));
				expect(estimate.of(room)).toBeLessThanOrEqual(Math.min(...next) + 1);
			}
		}),
		seeded(500),
	);
});

test.each([
	['wrapping', {'5,5': 'S', '50,50': 'G'}],
	['pads', {'5,5': 'S', '9,9': '1', '30,22': '1', '33,33': 'G'}],
	['several goals', {'30,30': 'S', '5,5': 'G', '45,42': 'G'}],
])('A* saves most of the work under %s', (_, specials) => {
	const maze = square(60, (row, col) => specials[`${row},${col}`] ?? '.');
	const [astar, bfs] = [algorithms.astar, algorithms.bfs].map(algorithm => search(maze, algorithm));
	expect(astar.route()!.actions.length).toBe(bfs.route()!.actions.length);
	expect(astar.expanded).toBeLessThan(bfs.expanded / 5);
});

test('A* stays exact when pads and goals are too many to measure one by one', () => {
	for (let salt = 1; salt <= 30; salt++) {
		const symbol = (row, col) => {
			const roll = (row * 7919 + col * 104_729 * salt + row * col * 31) % 100;
			if (row === 20 && col === 20) return 'S';
			if (row < 3) return roll < 25 ? 'G' : '.';
			return roll < 25 ? '#' : roll < 33 && col < 12 ? '1' : '.';
		};
		const maze = square(40, symbol);
		const lengths = [algorithms.astar, algorithms.bfs].map(each => search(maze, each).route()?.actions.length);
		expect(lengths[0]).toBe(lengths[1]);
	}
});

test('the walk goes down a corridor of 500,000 rooms and back', () => {
	expect(search(mazeOf(`S${'.'.repeat(499_998)}G`, 'wrap: no'), walk).roomsReached).toBe(500_000);
});
