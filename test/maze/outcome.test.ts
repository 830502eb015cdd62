import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {neighbour} from '../../source/maze/maze.js';
import {Action} from '../../source/maze/moves.js';
import {hopsOf, type MadeMove} from '../../source/maze/outcome.js';
import {findMove, Replay} from '../../source/maze/replay.js';
import {anyMaze, mazeOf, seeded, shortestRoute} from '../helpers/mazes.js';

function firstMove(drawing, action, ...settings) {
	const rules = rulesOf(mazeOf(drawing, ...settings));
	return rules.attempt(rules.origin, {action});
}

describe('a move says', () => {
	test('that a plain step did nothing else', () => {
		expect(firstMove('S.G', Action.right)).toEqual({
			kind: 'made',
			move: {action: Action.right},
			from: {room: 0, turn: 0, world: 0},
			to: {room: 1, turn: 1, world: 0},
			steppedOff: 0,
			passed: [],
			headings: [],
			wrapped: false,
			cost: 1,
			chaserSteps: [],
		});
	});

	test('what it slid over, that it wrapped on the way, and what it cost', () => {
		expect(firstMove('=~GS==', Action.right)).toMatchObject({passed: [4, 5, 0], to: {room: 1}, wrapped: true, cost: 5});
	});

	test('which pad it stepped off', () => {
		const rules = rulesOf(mazeOf('S1#1G', 'wrap: no'));
		const onPad = {room: 1, turn: 1, world: 0};
		expect(rules.attempt(onPad, {action: Action.right, pad: 3})).toMatchObject({steppedOff: 3, to: {room: 4}});
		expect(rules.attempt(onPad, {action: Action.left, pad: 1}).move).toStrictEqual({action: Action.left});
	});

	test("the chaser's steps", () => {
		const made = firstMove('G.S...&', Action.left, 'wrap: no');
		expect(made).toMatchObject({
			chaserSteps: [
				{from: 6, to: 5},
				{from: 5, to: 4},
			],
		});
	});

	test('why it is refused, and how a catch would have gone', () => {
		expect(firstMove('S#G', Action.right)).toMatchObject({kind: 'refused', refusal: {name: 'wall'}, toward: 1});
		expect(firstMove('GS==.&', Action.right, 'wrap: no')).toMatchObject({
			refusal: {name: 'caught'},
			untilCaught: {passed: [2, 3], chaserSteps: [{from: 5, to: 4}]},
		});
	});
});

test('a move agrees with the numbers that searches use, and can be found again from where it ended', () => {
	const property = fc.property(anyMaze, fc.array(fc.nat(), {maxLength: 20}), ({text}, choices) => {
		const {maze} = readMaze(text);
		const rules = rulesOf(maze);
		let position = rules.origin;
		for (const choice of choices) {
			const legal = rules.legalMoves(position);
			if (legal.length === 0) break;
			const {move, to} = legal[choice % legal.length]!;
			const made = rules.attempt(position, move) as MadeMove;
			expect(made.to).toEqual(to);
			for (const hop of hopsOf(made)) expect(neighbour(maze, hop.from, hop.direction)).toBe(hop.to);
			expect(findMove(rules, position, to.room)?.to.room).toBe(to.room);
			position = to;
		}
	});
	fc.assert(property, seeded(200));
});

test('a route from the middle of a game is replayed with its turn and its keys', () => {
	const rules = rulesOf(mazeOf('kSDKG', 'wrap: no'));
	const withKey = (rules.attempt(rules.origin, {action: Action.left}) as MadeMove).to;
	const moves = new Replay(rules, shortestRoute(rules, {...withKey, room: 1, turn: 2})!).moves();
	expect(moves.map(({to}) => [to.room, to.turn, to.world])).toEqual([
		[2, 3, 1],
		[3, 4, 1],
		[4, 5, 1],
	]);
});

test("the critters' timetables are put into words", () => {
	const rules = rulesOf(mazeOf('####### #.C.#C# ####### #SC.#G# #######', 'critter: 3,2 R.L'));
	expect(rules.actorGroups[0]!.actors.timetables!()).toEqual([
		'The critter at 1,2 goes, turn by turn: right, left, left, right; and then repeats that.',
		'The critter at 1,5 stands still.',
		'The critter at 3,2 goes, turn by turn: right, pause, left; and then repeats that.',
	]);
});
