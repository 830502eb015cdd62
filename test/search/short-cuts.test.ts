import fc from 'fast-check';
import {expect, test} from 'vitest';
import {estimateOf} from '../../source/maze/estimate.js';
import {MazeGraph} from '../../source/maze/maze-graph.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {AStar} from '../../source/search/a-star.js';
import {Dijkstra} from '../../source/search/dijkstra.js';
import {algorithms} from '../../source/search/algorithms.js';
import {Solving} from '../../source/solve/solving.js';
import {Sweep} from '../../source/solve/sweep.js';
import {finish} from '../../source/support/task.js';
import {mazeOf, seeded} from '../helpers/mazes.js';

const SIZE = 12;
const MOST_STATES = 400;
const palettes = ['~~~', '====', '=========', 'DD', 'Z*@', 'kK', '<>^v', '1112', 'EEE', 'G', 'C'];

/** Mazes that are mostly rooms away from the edges, with more pads than the estimate measures one by one. */
const roomyRules = fc
	.record({
		palette: fc.subarray(palettes, {minLength: 1, maxLength: 4}).map(chosen => `.......##${chosen.join('')}`),
		picks: fc.array(fc.noBias(fc.nat(9999)), {minLength: 2 * SIZE * SIZE, maxLength: 2 * SIZE * SIZE}),
		wrap: fc.constantFrom('wrap: yes', 'wrap: no'),
		wait: fc.constantFrom('wait: yes', 'wait: no'),
	})
	.map(({palette, picks, wrap, wait}) => {
		const cells = picks.map(pick => palette[pick % palette.length]);
		cells[3 * SIZE + 3] = 'S';
		cells[9 * SIZE + 10] = 'G';
		const rows = cells.join('').match(new RegExp(`.{${SIZE}}`, 'g'))!;
		return rulesOf(mazeOf(`${rows.slice(0, SIZE).join(' ')} / ${rows.slice(SIZE).join(' ')}`, wrap, wait));
	});

test('plain steps, waits and slides give the edges that the rules do', () => {
	fc.assert(
		fc.property(roomyRules, rules => {
			const graph = new MazeGraph(rules);
			const {space} = graph;
			const states = new Set([graph.start]);
			for (const state of states) {
				if (states.size > MOST_STATES) break;
				const edges: number[][] = [];
				graph.forEachEdge(state, (next, cost) => void edges.push([next, cost]));
				const legal = rules.legalMoves(space.positionOf(state));
				expect(edges.join(' ')).toBe(legal.map(({to}) => [space.stateOf(to), rules.costOf(to.room)]).join(' '));
				for (const [next] of edges) states.add(next!);
			}
		}),
		seeded(150),
	);
});

test.each([Dijkstra, AStar])('$name takes the same states from buckets as from a heap', Search => {
	function statesTaken(rules, hasWholeCosts) {
		const estimateAt = room => estimateOf(rules).of(room);
		const graph = Object.assign(new MazeGraph(rules, {estimateAt, hasConsistentEstimate: true}), {hasWholeCosts});
		const taken: number[] = [];
		new Search({graph, observer: {took: state => void taken.push(state)}}).advance(MOST_STATES);
		return taken;
	}

	fc.assert(
		fc.property(roomyRules, rules => {
			expect(statesTaken(rules, true)).toEqual(statesTaken(rules, false));
		}),
		seeded(150),
	);
});

test('a sweep finds what plain breadth-first search does', () => {
	function findings(solving) {
		finish(solving.complete());
		return {route: solving.route(), expanded: solving.expanded, rooms: solving.roomsReached};
	}

	let sweeps = 0;
	fc.assert(
		fc.property(roomyRules, rules => {
			const swept = new Solving(rules, algorithms.bfs);
			if (!(swept.search instanceof Sweep)) return;
			sweeps += 1;
			// A search that is observed takes every step in the plain way.
			const plain = new Solving(rules, algorithms.bfs, {observe: () => ({})});
			expect(findings(swept)).toEqual(findings(plain));
		}),
		seeded(300),
	);
	expect(sweeps).toBeGreaterThan(150);
});
