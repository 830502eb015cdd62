import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {makeExercise, type Request} from '../../source/export/exercise.js';
import {worksheetChunks} from '../../source/export/worksheet.js';
import {readMaze} from '../../source/formats/read.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {roomAt} from '../../source/maze/maze.js';
import {parseOrder} from '../../source/maze/moves.js';
import {withOverrides} from '../../source/maze/overrides.js';
import {everyRule} from '../../source/maze/rules/index.js';
import {algorithms, walk, watchable} from '../../source/search/algorithms.js';
import {withEstimate} from '../../source/solve/estimates.js';
import {MazeError} from '../../source/support/errors.js';
import {finish} from '../../source/support/task.js';
import {anyMaze, mazeOf, muddyMaze, seeded} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const anyRules = fc.oneof(anyMaze, muddyMaze);
const exerciseOn = (maze, request: Request = {}) => finish(makeExercise(rulesOf(maze), 'maze', request));

/** Undefined if the question is refused. */
function ifSet(maze, request: Request) {
	try {
		return exerciseOn(maze, request);
	} catch (error) {
		if (error instanceof MazeError) return undefined;
		throw error;
	}
}

test('two sheets that are the same have the same key', () => {
	const searches = [
		undefined,
		...watchable,
		withEstimate(algorithms.astar, {estimate: 'manhattan'}),
		withEstimate(algorithms.astar, {weight: 2}),
	];
	const lastRoom = maze => ({row: maze.rows - 1, col: maze.cols - 1, floor: 0});
	const variants = [
		maze => maze,
		maze => ({...maze, wrap: !maze.wrap}),
		maze => ({...maze, wait: !maze.wait}),
		maze => ({...maze, routes: new Map()}),
		maze => ({...maze, extraGoals: [roomAt(maze, lastRoom(maze))]}),
	];
	const steps = fc.constantFrom(undefined, 6);
	fc.assert(
		fc.property(anyRules, fc.subarray(searches, {minLength: 2, maxLength: 2}), steps, ({text}, pair, count) => {
			const keys = new Map<string, string>();
			const requests = pair.flatMap(algorithm =>
				[undefined, parseOrder('RDLU')].map(order => ({algorithm, order, steps: count})),
			);
			for (const maze of variants.map(change => change(readMaze(text).maze))) {
				for (const exercise of requests.flatMap(request => ifSet(maze, request) ?? [])) {
					const [sheet, key] = [...worksheetChunks([exercise])].join('').split('id="key"') as [string, string];
					expect(keys.get(sheet) ?? key).toBe(key);
					keys.set(sheet, key);
				}
			}
		}),
		seeded(60),
	);
});

/** Does what a sheet says, on the naive solver's moves, and gives the place that each step is at. */
class Student {
	private readonly solver;
	private readonly costs = new Map<string, number>();
	private readonly pushes = new Map<string, number>();

	constructor(
		private readonly sample,
		private readonly period: number,
		private readonly estimate: (place) => number,
	) {
		this.solver = naive(sample);
	}

	withFrontier(name: string, steps: number) {
		const rank = {
			bfs: () => 0,
			stack: () => 0,
			dijkstra: ({g}) => g,
			astar: ({g, place}) => 1000 * (g + this.estimate(place)) + this.estimate(place),
			greedy: ({place}) => this.estimate(place),
		}[name]!;
		let frontier = [{...this.solver.start, g: 0}];
		const taken: string[] = [];
		this.mark(frontier[0]);
		while (frontier.length > 0 && taken.length < steps) {
			const state = name === 'stack' ? frontier.at(-1) : frontier.toSorted((a, b) => rank(a) - rank(b))[0];
			frontier = frontier.filter(other => other !== state);
			taken.push(String(state.place));
			if (this.isGoal(state)) break;
			for (const next of this.neighbours(state)) {
				if (!this.isNew(next, name === 'dijkstra' || name === 'astar')) continue;
				this.mark(next);
				frontier = [...frontier.filter(other => this.keyOf(other) !== this.keyOf(next)), next];
			}
		}
		return taken;
	}

	withPath(name: string, steps: number) {
		const stack = [{...this.solver.start, g: 0}];
		const places = [String(stack[0].place)];
		let best = Infinity;
		this.mark(stack[0]);
		while (stack.length > 0 && places.length < steps) {
			const top = stack.at(-1);
			if (this.isGoal(top) && name === 'dfs') break;
			if (this.isGoal(top) && name === 'relax') best = Math.min(best, top.g);
			const [next] = this.neighbours(top)
				.filter(each => this.isNew(each, name === 'relax') && each.g < best)
				.toSorted((a, b) => (name === 'relax' ? 0 : this.pushesOf(a) - this.pushesOf(b)));
			if (next) {
				this.mark(next);
				stack.push(next);
			} else stack.pop();
			places.push(String(stack.at(-1)?.place ?? ''));
		}
		return places;
	}

	deepening(steps: number) {
		const places: string[] = [];
		const depths = new Map<string, number>();
		for (let limit = 0; ; limit++) {
			const pushed = new Set<string>();
			let deepest = 0;
			// Gives whether a goal was pushed.
			const visit = (state, depth) => {
				places.push(String(state.place));
				pushed.add(this.keyOf(state));
				depths.set(this.keyOf(state), depth);
				deepest = Math.max(deepest, depth);
				if (this.isGoal(state)) return true;
				for (const next of depth < limit ? this.solver.successors(state) : []) {
					if (pushed.has(this.keyOf(next)) || (depths.get(this.keyOf(next)) ?? depth + 1) !== depth + 1) continue;
					if (visit(next, depth + 1)) return true;
					places.push(String(state.place));
				}
				return false;
			};
			if (visit(this.solver.start, 0)) break;
			places.push('');
			if (deepest < limit) break;
		}
		return places.slice(0, steps);
	}

	follow({name, frontier}, steps: number) {
		if (name === 'iddfs') return this.deepening(steps);
		return frontier === 'path' ? this.withPath(name, steps) : this.withFrontier(name, steps);
	}

	private keyOf(state) {
		const flipped = state.flipped && /[*@]/.test(this.sample.grid.join());
		return `${this.solver.key({...state, turn: 0, flipped})} ${state.turn % this.period}`;
	}

	private neighbours(state) {
		return this.solver.successors(state).map(next => ({...next, g: state.g + this.solver.costOf(next.place)}));
	}

	private isGoal({place: [row, col, floor]}) {
		return this.sample.grid[floor][row][col] === 'G';
	}

	private isNew(state, orCheaper: boolean) {
		const cost = this.costs.get(this.keyOf(state));
		return cost === undefined || (orCheaper && state.g < cost);
	}

	private pushesOf({place}) {
		return this.pushes.get(String(place)) ?? 0;
	}

	private mark(state) {
		this.costs.set(this.keyOf(state), state.g);
		this.pushes.set(String(state.place), this.pushesOf(state) + 1);
	}
}

const {bfs, stack, dijkstra, astar, greedy, dfs, relax, iddfs} = algorithms;

test.each([bfs, stack, dijkstra, astar, greedy, dfs, walk, relax, iddfs])(
	'doing what the sheet says of $name gives its key',
	algorithm => {
		const steps = 25;
		fc.assert(
			fc.property(anyRules, sample => {
				const {maze} = readMaze(sample.text);
				const exercise = ifSet(maze, {algorithm, steps});
				fc.pre(exercise !== undefined);
				const period = Number(/modulo (\d+)/.exec(exercise!.sentences.join())?.[1] ?? 1);
				const estimate = ([row, col, floor]) =>
					Number(exercise!.maze.labelAt!(roomAt(maze, {row, col, floor}))!.replace('∞', '1e6'));
				const places = new Student(sample, period, estimate).follow(algorithm, steps);

				const key = exercise!
					.table!.rows.filter(([step]) => step !== '0')
					.map(row => /[\d,]+/.exec(row[1]!)?.[0] ?? '');
				expect(key).toEqual(places.map(place => (maze.floors > 1 ? place : place.replace(/,0$/, ''))));
			}),
			seeded(80),
		);
	},
);

describe('a sheet', () => {
	const sentencesOn = (maze, request?) => exerciseOn(maze, request).sentences.join('\n');

	test('has every rule with rooms in full', () => {
		expect(everyRule.filter(({rooms, inFull}) => rooms.length > 0 && !inFull)).toEqual([]);
	});

	test('tells of places, waiting, turns and the routes of critters', () => {
		const text = sentencesOn(mazeOf('S.C.G #####', 'wait: yes', 'critter: 0,2 R.L'));
		for (const words of ['(row,column)', 'may also wait', 'first move is turn 1']) expect(text).toContain(words);
		expect(text).toMatch(/critter at \(?0,2.*right.*left/);
	});

	test('names a start or a goal that is drawn as a special room', () => {
		const places = {start: {row: 0, col: 1, floor: 0}, goals: [{row: 0, col: 3, floor: 0}]};
		expect(sentencesOn(withOverrides(mazeOf('S~.~G'), places))).toContain('The start is (0,1), and the goal is (0,3).');
	});

	test('for A* has the estimates, the tie-break and columns for g, h and f', () => {
		const {maze, table, sentences} = exerciseOn(mazeOf('#S.G#', 'wrap: no'), {algorithm: astar, steps: 1});
		expect([1, 2, 3].map(room => maze.labelAt!(room))).toEqual(['2', '1', '0']);
		expect(sentences.join()).toContain('of equals, the least h, and then the oldest');
		expect(table!.headings.slice(2, 5)).toEqual(['g', 'h', 'f']);
		expect(table!.rows[1]).toEqual(['1', '(0,1)', '0', '2', '2', '(0,2)\u00A0f=2']);
	});

	test('speaks of states, and its key names them, where a room has several', () => {
		const {table, sentences} = exerciseOn(mazeOf('#kSKG#', 'wrap: no'), {steps: 2});
		expect(sentences.join()).toContain('take the oldest state');
		expect(table!.rows[2]).toEqual(['2', '(0,1; key k)', '(0,2; key k)']);
	});

	test('for depth-first search begins at the start, and moves in its next row', () => {
		expect(exerciseOn(mazeOf('#S.G#'), {algorithm: dfs, steps: 2}).table!.rows).toEqual([
			['1', '(0,1)', '(0,1)'],
			['2', '(0,2)', '(0,2) (0,1)'],
		]);
	});

	test('is refused where the search goes by more than it can say', () => {
		expect(() => exerciseOn(mazeOf('#S1#1G#'), {algorithm: relax, steps: 3})).toThrow(
			'relax cannot be followed by hand where there are pads',
		);
	});
});
