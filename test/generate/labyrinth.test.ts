import {createHash} from 'node:crypto';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {gridText, writeMaze} from '../../source/formats/write.js';
import {difficulties} from '../../source/generate/difficulty.js';
import {carverNames} from '../../source/generate/labyrinth/carvers/names.js';
import {generate} from '../../source/generate/labyrinth/labyrinth.js';
import {surpriseRequest} from '../../source/generate/labyrinth/presets.js';
import {labyrinthRules} from '../../source/generate/labyrinth/request.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {ruleNamed, without} from '../../source/maze/rooms.js';
import {CRITTER} from '../../source/maze/rules/critters.js';
import {MazeError} from '../../source/support/errors.js';
import {finish} from '../../source/support/task.js';
import {seeded, shortestRoute} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const features = [...labyrinthRules];

const make = request => finish(generate({rows: 21, cols: 41, seed: 1, ...request}));
const stepsOf = maze => shortestRoute(rulesOf(maze))?.actions.length ?? null;
const gridOf = maze =>
	gridText(maze, maze.cells)
		.trim()
		.split('\n\n')
		.map(floor => floor.split('\n'));

function naiveOf(maze) {
	const routes = [...maze.routes].map(([room, route]) => [Object.values(placeOf(maze, room)).join(), route]);
	return naive({grid: gridOf(maze), wrap: maze.wrap, wait: maze.wait, routes: Object.fromEntries(routes)});
}

/** Checks the file as it is read back, rather than the maze that the generator checked. */
function expectPromiseKept(request, solve = stepsOf) {
	const made = make(request);
	const {maze} = readMaze(writeMaze(made.maze));
	const label = JSON.stringify(request);
	expect(solve(maze), label).toBe(made.steps);
	expect(made.difficulty, label).toBe(request.difficulty ?? made.difficulty);
	for (const feature of features) {
		const plainer = without(maze, ruleNamed(feature));
		const isAsked = request.features.includes(feature);
		const isThere = writeMaze(plainer) !== writeMaze(maze);
		expect(isThere, `${feature} in ${label}`).toBe(isAsked);
		expect(isAsked && solve(plainer) !== made.steps, `${feature} in ${label}`).toBe(isAsked);
	}
	return made;
}

/** For each open room of a maze with one floor and a whole outer wall, how many open rooms it touches. */
function exitCounts({cells, cols}) {
	const isOpen = room => cells[room] !== '#'.codePointAt(0);
	return [...cells.keys()].filter(isOpen).map(room => [-1, 1, -cols, cols].filter(by => isOpen(room + by)).length);
}

describe('the promise', () => {
	test('holds for all 127 sets of rules', () => {
		for (let set = 1; set < 128; set++) {
			const {steps} = expectPromiseKept({
				seed: set,
				features: features.filter((_, bit) => (set >> bit) & 1),
				algorithm: carverNames[set % 5],
				difficulty: difficulties[set % 3],
				braid: [0, 25, 0, 100, 60, 0, 10][set % 7],
			});
			expect(steps).toBeGreaterThan(20);
		}
	});

	test.each(features)('holds for %s alone at 11x11, by the naive solver', feature => {
		for (const [seed, algorithm] of carverNames.entries()) {
			for (const difficulty of difficulties) {
				const request = {rows: 11, cols: 11, seed, algorithm, difficulty, features: [feature], braid: 20 * seed};
				expect(expectPromiseKept(request, maze => naiveOf(maze).steps).maze.rows).toBe(11);
			}
		}
	});

	test('holds for every rule at once, by the naive solver', () => {
		const request = {rows: 13, cols: 16, features, braid: 30};
		expect(expectPromiseKept(request, maze => naiveOf(maze).steps).maze.floors).toBe(2);
	});

	test.each([
		[20, 30],
		[7, 101],
		[90, 8],
		[46, 47],
	])('holds for every rule at exactly %ix%i', (rows, cols) => {
		expect(expectPromiseKept({rows, cols, features, algorithm: 'kruskal'}).maze).toMatchObject({rows, cols});
	});

	test('at any small size is either kept or refused with advice', () => {
		const anyRequest = fc.record({
			rows: fc.integer({min: 3, max: 14}),
			cols: fc.integer({min: 5, max: 14}),
			seed: fc.nat(),
			algorithm: fc.constantFrom(...carverNames),
			features: fc.subarray(features, {maxLength: 3}),
			braid: fc.nat(100),
		});
		const outcome = request => {
			try {
				return `${expectPromiseKept(request).steps} steps`;
			} catch (error) {
				if (error instanceof MazeError) return error.message;
				throw error;
			}
		};
		const outcomes = fc.sample(anyRequest, seeded(25)).map(outcome);
		const refusals = outcomes.filter(each => !/^\d+ steps$/.test(each));
		expect(refusals.filter(each => !/^found no .*; try /.test(each))).toEqual([]);
		expect(refusals.length).toBeLessThan(outcomes.length / 2);
	});
});

describe.each(carverNames)('%s', algorithm => {
	test('makes a perfect maze at odd, even and thin sizes, whatever the difficulty', () => {
		const sizes = [
			{rows: 3, cols: 5},
			{rows: 6, cols: 4},
			{rows: 12, cols: 15},
			{rows: 5, cols: 601},
		];
		for (const request of [...sizes, ...difficulties.map(difficulty => ({rows: 14, cols: 20, difficulty}))]) {
			const {maze} = make({algorithm, ...request});
			const exits = exitCounts(maze);
			expect(naiveOf(maze).reachable.size).toBe(exits.length);
			expect(exits.reduce((sum, count) => sum + count) / 2).toBe(exits.length - 1);
		}
	});

	test('opens the share of dead ends asked for', () => {
		const deadEnds = braid => exitCounts(make({algorithm, braid}).maze).filter(count => count === 1).length;
		expect(Math.abs(deadEnds(50) - deadEnds(0) / 2)).toBeLessThanOrEqual(2);
		expect(deadEnds(100)).toBe(0);
	});

	test('keeps each difficulty in the band that the manual gives', () => {
		for (const braid of [0, 50, 100]) {
			const bands = difficulties.map(difficulty => Math.floor(make({algorithm, braid, difficulty}).steps / 56));
			expect(bands.map(band => Math.min(2, band))).toEqual([0, 1, 2]);
		}
	});

	test('records a carving that plays back to the same maze', () => {
		const request = {algorithm, rows: 16, features, braid: 40, difficulty: 'medium'};
		const {maze, carving} = make({...request, record: true});
		const cells = carving.initial.slice();
		for (const [index, room] of carving.rooms.entries()) cells[room] = carving.cells[index];
		expect(cells).toEqual(maze.cells);
		expect(new Set(carving.initial).size).toBe(algorithm === 'division' ? 2 : 1);
		expect(make(request)).toMatchObject({maze, carving: undefined});
	});
});

test('hard timed walls among pads are passed by a loop, not by waiting', () => {
	const {maze, steps} = make({features: ['timed', 'teleports'], difficulty: 'hard', algorithm: 'wilson'});
	expect(maze.wait).toBe(false);
	expect((steps - stepsOf(without(maze, ruleNamed('timed')))) % 2).toBe(1);
});

test('critters repeat together every eight turns', () => {
	const rules = rulesOf(make({rows: 41, features, difficulty: 'hard'}).maze);
	expect(rules.census.count(CRITTER)).toBeGreaterThan(4);
	expect(rules.period).toBe(8);
});

test('the order and repeats of the rules make no difference', () => {
	expect(make({features: ['timed', 'wrap', 'timed']})).toEqual(make({features: ['wrap', 'timed']}));
});

test('a large maze pauses often, with a count that only grows', () => {
	const counts = [...generate({rows: 401, cols: 401, seed: 1, difficulty: 'easy'})];
	expect(counts.length).toBeGreaterThan(30);
	expect(counts).toEqual(counts.toSorted((a, b) => a - b));
});

test.each([
	[{rows: 2}, 'at least 3x5'],
	[{rows: 4, cols: 4}, 'at least 3x5'],
	[{rows: 20_000, cols: 20_000}, 'smaller size'],
	[{rows: 2001, cols: 2001, features}, 'leave out critters'],
	[{rows: 3, features: ['critters']}, 'try a size of 11 or more each way or fewer rules'],
	[{braid: 101}, 'from 0 to 100'],
	[{seed: -1}, 'whole number'],
	[{algorithm: 'bfs'}, 'expected backtracker'],
	[{features: ['lava']}, 'expected wrap'],
	[{difficulty: 'brutal'}, 'expected easy'],
])('%j is refused with advice', (request, advice) => {
	expect(() => make(request)).toThrow(advice);
});

test('surprises keep the promise and fit the screen', () => {
	for (let seed = 0; seed < 14; seed++) {
		const {maze} = expectPromiseKept(surpriseRequest(seed));
		expect(maze.rows).toBeLessThanOrEqual(17);
		expect(maze.floors * (maze.cols + 1)).toBeLessThanOrEqual(40);
	}
});

// People share seeds. If one of these fails, the change breaks that promise: mend the change, not the hash.
describe('the same request gives the same bytes in every release', () => {
	const hashOf = requests =>
		createHash('sha256')
			.update(requests.map(request => writeMaze(make(request).maze)).join(''))
			.digest('hex')
			.slice(0, 16);

	test('for each algorithm', () => {
		const variants = [{}, {rows: 12, cols: 600, braid: 40}, {seed: 2 ** 40, difficulty: 'hard', braid: 70}];
		const hashes = carverNames.map(algorithm => [algorithm, hashOf(variants.map(each => ({algorithm, ...each})))]);
		expect(Object.fromEntries(hashes)).toEqual({
			backtracker: '0fe42af1f7650201',
			division: '27bce666f53f05e6',
			kruskal: '9f924cd754e89613',
			prim: 'af54368e16f470a9',
			wilson: '553e218887e3c9aa',
		});
	});

	test('for each rule', () => {
		const hashes = features.map(rule => [
			rule,
			hashOf(difficulties.map(difficulty => ({difficulty, features: [rule]}))),
		]);
		expect(Object.fromEntries(hashes)).toEqual({
			critters: 'd232e05041784715',
			floors: 'f52ff0f3d3001b3b',
			'one-ways': '953c3d9fe0d4cda1',
			switches: 'fe8eb553adbdb49f',
			teleports: '5ee6385a3af086ce',
			timed: '0eaebb26d5cda9ea',
			wrap: '3b424d889850f17a',
		});
	});

	test('for every rule at once', () => {
		const requests = difficulties.map(difficulty => ({difficulty, features, braid: 30}));
		expect(hashOf([...requests, {rows: 50, cols: 51, features}])).toEqual('5346aa2ae2cc6a18');
	});

	test('for some mixtures and surprises', () => {
		const week = [1, 2, 3, 4, 5, 6, 7];
		const mixtures = [
			[39, 'kruskal', 30, 'medium', 'timed'],
			[39, 'kruskal', 30, 'medium', 'wrap one-ways'],
			[39, 'backtracker', 30, 'medium', 'wrap timed switches'],
			[19, 'backtracker', 15, 'hard', 'floors timed'],
			[39, 'wilson', 0, 'hard', 'wrap one-ways critters'],
			[19, 'backtracker', 15, 'hard', 'wrap floors timed switches'],
			[19, 'prim', 0, 'hard', 'teleports one-ways floors timed switches critters'],
		].map(([cols, algorithm, braid, difficulty, rules], index) => ({
			rows: 17,
			cols,
			seed: 20_270_301 + index,
			algorithm,
			braid,
			difficulty,
			features: String(rules).split(' '),
		}));
		const requests = [...mixtures, ...week.map(surpriseRequest)];
		expect(hashOf(requests)).toEqual('34774a2001f0a221');
	});
});
