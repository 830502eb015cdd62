import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {makeView} from '../../source/game/views.js';
import {generate} from '../../source/generate/labyrinth/labyrinth.js';
import {estimateOf} from '../../source/maze/estimate.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {directions} from '../../source/maze/moves.js';
import type {MadeMove} from '../../source/maze/outcome.js';
import {Replay} from '../../source/maze/replay.js';
import {algorithms, flood, walk, wall} from '../../source/search/algorithms.js';
import {run} from '../../source/solve/run.js';
import {trace} from '../../source/solve/trace.js';
import {finish} from '../../source/support/task.js';
import {anyMaze, caseMaze, mazeOf, muddyMaze, projectPath, seeded} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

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
	for (const {move} of new Replay(rules, route).moves()) {
		position = (rules.attempt(position, move) as MadeMove).to;
		rooms.push(position.room);
	}
	return rooms;
}

const isStill = maze => rulesOf(maze).layers === 1 && !rulesOf(maze).hasCosts;

/** Every search meets the same mazes, so the slow solver does each once. */
const solved = new Map<string, ReturnType<typeof naive>>();
const expectedOf = sample => solved.get(sample.text) ?? solved.set(sample.text, naive(sample)).get(sample.text)!;

describe.each(Object.values(algorithms))('$name', algorithm => {
	const needsStill = algorithm === algorithms.bidirectional;

	test('finds a legal way exactly when the naive solver does, and a shortest or cheapest one where promised', () => {
		fc.assert(
			fc.property(
				fc.oneof(anyMaze, anyMaze, muddyMaze),
				fc.shuffledSubarray([...directions], {minLength: 4}),
				(sample, order) => {
					const {maze} = readMaze(sample.text);
					fc.pre(!needsStill || isStill(maze));
					const expected = expectedOf(sample);
					const done = search(maze, algorithm, {order});
					const route = done.route();
					const found = route && {steps: route.actions.length, cost: rulesOf(maze).costAlong(route)};
					expect(
						route
							? {
									legal: expected.isWay(placesOf(maze, route)),
									kept: !algorithm.least || found![algorithm.least] === expected[algorithm.least],
									rooms: replay(maze, route),
								}
							: {steps: null, reachable: done.roomsReached},
					).toEqual(
						route
							? {legal: true, kept: true, rooms: [...route.rooms]}
							: {steps: expected.steps, reachable: expected.reachable.size},
					);
				},
			),
			seeded(1000),
		);
	});

	test.skipIf(needsStill)('solves among critters whose joint period is astronomical', () => {
		const maze = caseMaze('critters-long-period');
		const route = search(maze, algorithm).route()!;
		expect(replay(maze, route)).toEqual([...route.rooms]);
		// A search that dives is held to about twice the shortest length.
		expect(route.actions.length).toBeGreaterThanOrEqual(21);
		expect(route.actions.length).toBeLessThanOrEqual(algorithm.least ? 21 : 2 * 21 + 8);
	});

	test.skipIf(needsStill)('gives up on such a maze when the goal is walled in', () => {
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
				const next = [...rules.legalMoves({room, turn: 0, world: 0})].map(({to}) => estimate.of(to.room));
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

test.each([
	['SDG', 'depends on the timed walls'],
	['SZ@G', 'depends on the gates'],
	['S~G', 'with mud'],
])('bidirectional refuses %s, and says why', (drawing, reason) => {
	expect(() => search(mazeOf(drawing), algorithms.bidirectional)).toThrow(reason);
});

test('the right-hand rule makes only legal moves, and ends on a goal, in a circle or at a stop', () => {
	fc.assert(
		fc.property(anyMaze, sample => {
			const {maze} = readMaze(sample.text);
			const done = search(maze, wall);
			const route = done.route();
			expect(done.verdict(route)).toMatch(route ? /^Found a way in/ : /^(Went round in a circle|Came to a stop) after/);
			expect(!route || naive(sample).isWay(placesOf(maze, route))).toBe(true);
		}),
		seeded(500),
	);
});

test('the right-hand rule solves any maze without loops', () => {
	for (let seed = 1; seed <= 8; seed++) {
		const {maze} = finish(generate({rows: 11, cols: 11, seed}));
		expect(search(maze, wall).found).toBe(true);
	}
});

test('any step of a walk or a flood looks the same however it is come to', () => {
	fc.assert(
		fc.property(
			anyMaze,
			fc.constantFrom('walk', 'reachable'),
			fc.array(fc.nat(999), {minLength: 8}),
			(sample, kind, picks) => {
				const rules = rulesOf(readMaze(sample.text).maze);
				const show = finish(makeView(kind as never, rules, rules.origin));
				const viewAt = step =>
					[
						show.positionAt(step),
						Array.from(rules.maze.cells, (_, room) => show.markAt(room, step)),
						Array.from(rules.maze.cells, (_, room) => show.linesAt?.(room, step)),
					] as const;
				const views = Array.from({length: show.total + 1}, (_, step) => viewAt(step));
				const steps = picks.map(pick => pick % views.length);
				expect(steps.map(viewAt)).toEqual(steps.map(step => views[step]));
				expect(views.at(-1)![1].filter(mark => mark && mark !== 'unreachable')).toHaveLength(
					naive(sample).reachable.size,
				);
				// Each step is on a marked room. In a walk, it is at a turn on which that room can be stood in.
				const states = new Set(naive(sample).states.map(({place, turn}) => `${String(place)} ${turn % rules.period}`));
				for (const [{room, turn}, marks] of views) {
					expect([
						marks[room] !== undefined,
						kind === 'reachable' ||
							states.has(`${Object.values(placeOf(rules.maze, room)).join()} ${turn % rules.period}`),
					]).toEqual([true, true]);
				}
			},
		),
		seeded(200),
	);
});

test('a goal that only a critter can stop a slide beside is found, however many states there are', () => {
	const rink = ['S====#', '##G###'];
	const runs = [7, 11, 13, 17, 19, 23].map(length => `C${'.'.repeat(length)}`);
	const rows = [...rink.toSpliced(0, 0, '###C##'), '######', ...runs.flatMap(each => [each, '#'])].map(row =>
		row.padEnd(300, '#'),
	);
	const maze = mazeOf(rows.join(' '), 'wrap: no', 'wait: yes', `critter: 0,3 ${'.'.repeat(60_000)}DU`);
	expect(search(maze, algorithms.bfs).route()?.actions.length).toBe(60_002);
});

test('no search has heard of a maze', () => {
	const names = readdirSync(projectPath('source/search'));
	expect(names).toContain('breadth-first.ts');
	expect(
		names.filter(name => /\b(maze|room|pad)s?\b/i.test(readFileSync(projectPath(`source/search/${name}`), 'utf8'))),
	).toEqual([]);
});

test.each(['bfs', 'stack', 'dijkstra', 'astar', 'greedy'])(
	'%s is seen to take every room that can be reached, where critters make the states too many to go through',
	name => {
		const rows = Array.from({length: 20}, () => '.'.repeat(20));
		rows[0] = 'S..#'.padEnd(20, '.');
		rows[1] = '####'.padEnd(20, '.');
		rows[10] = '..........C.........';
		rows[19] = '&..................G';
		const steps = [...trace(rulesOf(mazeOf(rows.join(' '), 'wrap: no')), algorithms[name])];
		expect(new Set(steps.map(({state}) => state.col))).toEqual(new Set([0, 1, 2]));
		expect(steps.at(-1)!.result).toBe('Solution not found.');
	},
);
