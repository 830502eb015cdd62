import fc from 'fast-check';
import {describe, expect, onTestFinished, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {SEEN} from '../../source/maze/fast/room-bits.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {hasVeryManyStates} from '../../source/maze/state-space.js';
import {algorithms, flood} from '../../source/search/algorithms.js';
import {searchWithoutActors} from '../../source/solve/reach.js';
import {findShortest, run, runChosen} from '../../source/solve/run.js';
import {limits} from '../../source/support/limits.js';
import {finish} from '../../source/support/task.js';
import {anyMaze, mazeOf, seeded} from '../helpers/mazes.js';

const SIZE = 64;

/** A fifth walls, with the start and the goal in opposite corners and the Minotaur in the middle. */
function chase(changes = {}, scattered = '') {
	const palette = `####${scattered}`.padEnd(20, '.');
	const picks = fc.sample(fc.noBias(fc.nat(palette.length - 1)), seeded(SIZE * SIZE));
	const placed = {'0,0': 'S', '63,63': 'G', '32,32': '&', ...changes};
	function symbolAt(row, col) {
		const isNearAnEnd = row + col < 5 || row + col > 2 * SIZE - 7;
		return placed[`${row},${col}`] ?? (isNearAnEnd ? '.' : palette[picks[row * SIZE + col]]);
	}
	const rows = Array.from({length: SIZE}, (_, row) => Array.from({length: SIZE}, (_, col) => symbolAt(row, col)));
	const rules = rulesOf(mazeOf(rows.map(row => row.join('')).join(' '), 'wrap: no'));
	expect(hasVeryManyStates(rules)).toBe(true);
	return rules;
}

const wallsRoundGoal = {'62,63': '#', '63,62': '#'};
const roomsOf = solving => Array.from(solving.tree.reached.subarray(0, SIZE * SIZE), mark => (mark & SEEN) !== 0);

function limitStatesTo(searchStates) {
	const before = {...limits};
	Object.assign(limits, {searchStates});
	onTestFinished(() => void Object.assign(limits, before));
}

test('A* takes over from the default search, with a way that is as short', () => {
	const rules = chase();
	const chosen = finish(runChosen(rules));
	const named = finish(runChosen(rules, algorithms.bfs));
	expect([chosen.algorithm.name, named.algorithm.name]).toEqual(['astar', 'bfs']);
	expect(chosen.route()!.actions).toHaveLength(named.route()!.actions.length);
});

test('a search that is observed stays the default one', () => {
	expect(finish(runChosen(chase(), undefined, {observe: () => ({})})).algorithm.name).toBe('bfs');
});

test('with critters too, a way is found though the Minotaur alone has more states than the limit', () => {
	const rules = chase({'20,5': 'C', '40,50': 'C', '50,9': 'C'});
	limitStatesTo(100_000);
	expect(finish(runChosen(rules)).found).toBe(true);
});

describe('with the goal walled off', () => {
	test.each([
		['floor', ''],
		['ice', '=='],
	])('on %s, the rooms reached are those of a whole search, from a part of its states', (_, scattered) => {
		const rules = chase(wallsRoundGoal, scattered);
		const chosen = finish(runChosen(rules));
		const whole = finish(run(rules, flood));
		expect(chosen.found).toBe(false);
		expect(roomsOf(chosen)).toEqual(roomsOf(whole));
		expect(chosen.expanded).toBeLessThan(whole.expanded / 4);
	});

	test('a room that the Minotaur never leaves is not counted', () => {
		const pit = {'32,32': '.', '0,9': '&', '0,8': '>', '0,10': '<', '1,9': '^'};
		const rules = chase({...wallsRoundGoal, ...pit});
		expect(roomsOf(finish(runChosen(rules)))[9]).toBe(false);
	});

	test('par needs none of his states', () => {
		const rules = chase(wallsRoundGoal);
		limitStatesTo(0);
		expect(finish(findShortest(rules))).toBeUndefined();
	});

	test('a refusal says that there is no way', () => {
		const rules = chase(wallsRoundGoal, 'kKZ*@');
		limitStatesTo(25_000);
		expect(() => finish(runChosen(rules))).toThrow(/^no goal can be reached, .* limit of 25,000 states/);
	});
});

test('from any position, a room that is out of reach without the actors is out of reach with them', () => {
	fc.assert(
		fc.property(anyMaze, fc.array(fc.nat(99), {maxLength: 8}), ({text}, picks) => {
			const rules = rulesOf(readMaze(text).maze);
			let from = rules.origin;
			for (const pick of picks) {
				const moves = rules.legalMoves(from);
				from = moves[pick % moves.length]?.to ?? from;
			}
			const {reached} = finish(searchWithoutActors(rules, flood, from)).tree;

			const seen = new Map([['', from]]);
			for (const position of seen.values()) {
				expect(reached[position.room]! & SEEN).toBe(SEEN);
				if (seen.size > 300) break;
				for (const {to} of rules.legalMoves(position)) {
					const key = `${to.room} ${to.turn % rules.period} ${to.world}`;
					if (!seen.has(key)) seen.set(key, to);
				}
			}
		}),
		seeded(400),
	);
});

test('a goal is not called walled off where only the Minotaur, across an edge, can stop a slide beside it', () => {
	const rules = rulesOf(mazeOf('##### ####G &#S== #####'));
	const stopped = rules.legalMoves(rules.origin).map(({to}) => to.room);
	expect(stopped).toEqual([14]);
	expect(finish(searchWithoutActors(rules, algorithms.astar)).found).toBe(true);
});
