import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {graphOf, parseMaze, searchGraph, solve} from '../../source/index.js';
import {algorithms} from '../../source/search/algorithms.js';
import {amaze} from '../helpers/cli.js';
import {anyMaze, mazeText, muddyMaze, seeded} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const on = (words, drawing, ...settings) => amaze([...words.split(' '), '-'], {input: mazeText(drawing, ...settings)});
const names = Object.keys(algorithms) as Array<keyof typeof algorithms>;

describe("a maze's graph", () => {
	test('has an edge for each move that the naive solver allows, from every state that it reaches', () => {
		fc.assert(
			fc.property(fc.oneof(anyMaze, muddyMaze), sample => {
				const solver = naive(sample);
				const {nodes, edges, start} = graphOf(parseMaze(sample.text));
				const placeOf = node => [nodes[node]!.row, nodes[node]!.col, nodes[node]!.floor];
				const stateOf = node => ({
					place: placeOf(node),
					turn: nodes[node]!.turn ?? 0,
					flipped: nodes[node]!.flipped ?? false,
					keys: nodes[node]!.keys ?? '',
					bull: nodes[node]!.minotaur ? Object.values(nodes[node]!.minotaur) : solver.start.bull,
				});
				expect(placeOf(start)).toEqual(solver.start.place);
				expect(new Set(nodes.map((_, node) => String(placeOf(node))))).toEqual(solver.reachable);
				expect(edges.map(({from, to, cost}) => [from, placeOf(to), cost])).toEqual(
					nodes.flatMap((_, node) =>
						solver.successors(stateOf(node)).map(({place}) => [node, place, solver.costOf(place)]),
					),
				);
			}),
			seeded(400),
		);
	});

	test("can be searched as a caller's own, with the same answer", () => {
		fc.assert(
			fc.property(fc.oneof(anyMaze, muddyMaze), sample => {
				const maze = parseMaze(sample.text);
				const costs = (['dijkstra', 'astar'] as const).map(algorithm => searchGraph(graphOf(maze), {algorithm}).cost);
				expect([...costs, solve(maze).cost]).toEqual(Array.from({length: 3}, () => naive(sample).cost));
			}),
			seeded(300),
		);
	});

	test('is printed as an adjacency list', () => {
		expect(on('graph', '###### S1#1~G ######').stdout.split('\n')).toEqual([
			'1,0 S -> 1,5 (left, wraps)  1,1 (right)',
			'1,1 1 -> 1,0 (left)  1,4 (right, off pad 1,3, cost 5)',
			'1,3 1 -> 1,4 (right, cost 5)  1,0 (left, off pad 1,1)',
			'1,4 ~ -> 1,3 (left)  1,5 (right)',
			'1,5 G -> 1,4 (left, cost 5)  1,0 (right, wraps)',
			'',
		]);
	});

	test('has circles for Graphviz that grow to hold their labels', () => {
		const widthFor = text => Number(/ width=([\d.]+)/.exec(amaze(['graph', '-', '--dot'], {input: text}).stdout)![1]);
		expect(widthFor('1 2\nSG')).toBe(0.55);
		expect(widthFor('1 8\nSZD@k.KG')).toBeGreaterThan(1);
	});

	test('is printed as JSON, and for Graphviz with each node in its place', () => {
		expect(JSON.parse(on('graph --json', 'S>G', 'wrap: no').stdout)).toEqual({
			nodes: [0, 1, 2].map(col => ({row: 0, col, floor: 0})),
			edges: [
				{from: 0, to: 1, cost: 1, move: 'right'},
				{from: 1, to: 0, cost: 1, move: 'left'},
				{from: 1, to: 2, cost: 1, move: 'right'},
			],
			start: 0,
			goals: [2],
		});
		expect(on('graph --dot', 'S>G', 'wrap: no').stdout).toMatch(
			/^digraph maze \{.*1 \[label=">\\n0,1", pos="1.10,0.00!"\].*0 -> 1;.*1 -> 2 \[color=.*\}\n$/s,
		);
	});

	test('is refused past the limit', () => {
		expect(on('graph', `SG${'1.'.repeat(800)}`)).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringContaining('limit of 1,000,000 edges'),
		});
	});
});

describe("a caller's own graph", () => {
	const anyGraph = fc.array(fc.record({from: fc.nat(7), to: fc.nat(7), cost: fc.constantFrom(0, 0.5, 1, 3, 10)}), {
		maxLength: 24,
		size: 'max',
	});

	test.each(names)('%s finds a way exactly when there is one, and keeps its promise', algorithm => {
		fc.assert(
			fc.property(anyGraph, fc.nat(7), (edges, goal) => {
				const leastBy = weigh => {
					const best = Array.from({length: 8}, (_, node): number => (node === 0 ? 0 : Infinity));
					for (let round = 0; round < 8; round++)
						for (const edge of edges) best[edge.to] = Math.min(best[edge.to]!, best[edge.from]! + weigh(edge));
					return best[goal] === Infinity ? null : best[goal];
				};
				const least = {steps: leastBy(() => 1), cost: leastBy(({cost}) => cost)};
				const found = searchGraph(
					{
						start: 0,
						goals: [goal],
						isGoal: node => node === goal,
						edgesFrom: node => edges.filter(({from}) => from === node),
						edgesInto: node => edges.filter(({to}) => to === node),
					},
					{algorithm},
				);
				const promised = algorithms[algorithm].least;
				expect(found).toMatchObject({solved: least.steps !== null, ...(promised && {[promised]: least[promised]})});
				expect(
					found.path.slice(1).every((to, step) => edges.some(edge => edge.from === found.path[step] && edge.to === to)),
				).toBe(true);
			}),
			seeded(400),
		);
	});

	test('a cost below 0 is refused', () => {
		expect(() => searchGraph({start: 0, isGoal: () => false, edgesFrom: () => [{to: 1, cost: -1}]})).toThrow(
			'an edge costs -1',
		);
	});
});
