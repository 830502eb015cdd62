// Puzzles are held to their promises by the naive solver and by walkers of this file's own.
import {createHash} from 'node:crypto';
import {describe, expect, test} from 'vitest';
import {writeMaze} from '../../source/formats/write.js';
import {makePuzzle} from '../../source/generate/puzzle/puzzle.js';
import {puzzleSpecOf} from '../../source/generate/puzzle/spec.js';
import {ruleNamed, ruleNames, without} from '../../source/maze/rooms.js';
import {Random} from '../../source/support/random.js';
import {finish} from '../../source/support/task.js';
import {amaze} from '../helpers/cli.js';
import {drawingIn, naive} from '../helpers/naive.js';
import {amazeOnScreen} from '../helpers/terminal.js';

const solverOf = maze => naive(drawingIn(writeMaze(maze)));

/** How many of some runs end within a quarter over par, each move being to a room that is least disliked. */
function wins(maze, dislike, runs) {
	const {grid} = drawingIn(writeMaze(maze));
	const solver = solverOf(maze);
	const known = new Map(solver.states.map(state => [solver.key(state), solver.successors(state)]));
	const isGoal = ({place: [row, col, floor]}) => grid[floor]![row]![col] === 'G';
	const goal = solver.states.find(isGoal)!.place;
	const random = new Random(14);
	let count = 0;
	for (let run = 0; run < runs; run++) {
		const visits = new Map();
		const rank = ({place}) =>
			dislike(
				visits.get(String(place)) ?? 0,
				place.reduce((sum, each, axis) => sum + Math.abs(each - goal[axis]), 0),
			);
		let [state, spent] = [solver.start, 0];
		while (state && !isGoal(state) && spent <= 1.25 * solver.cost!) {
			visits.set(String(state.place), (visits.get(String(state.place)) ?? 0) + 1);
			const moves = known.get(solver.key(state))!;
			const least = Math.min(...moves.map(rank));
			state = moves.length > 0 && random.pick(moves.filter(move => rank(move) === least));
			spent += state && solver.costOf(state.place);
		}
		if (state && isGoal(state) && spent <= 1.25 * solver.cost!) count++;
	}
	return count;
}

describe.each([
	'ice,keys',
	'one-ways,switches',
	'teleports,timed',
	'wrap,ice',
	'floors,switches',
	'switches,critters',
	'one-ways,switches,mud',
])('a hard puzzle with %s', rules => {
	const features = rules.split(',') as never[];
	let made;
	const puzzle = () => (made ??= finish(makePuzzle({seed: 3, difficulty: 'hard', features})));

	test('is small, has a par from 15 to 60, and allows no waiting', () => {
		const maze = puzzle();
		expect([maze.rows <= 11, maze.cols <= 19, maze.wait]).toEqual([true, true, false]);
		expect(solverOf(maze).cost).toBeGreaterThanOrEqual(15);
		expect(solverOf(maze).cost).toBeLessThanOrEqual(60);
	});

	test('has another answer without any one of its rules, and has no others', () => {
		const matters = feature => {
			const plainer = without(puzzle(), ruleNamed(feature));
			return writeMaze(plainer) !== writeMaze(puzzle()) && solverOf(plainer).cost !== solverOf(puzzle()).cost;
		};
		expect(ruleNames.filter(matters)).toEqual(ruleNames.filter(feature => rules.includes(feature)));
	});

	test('has no room that cannot be reached, but for ice that is only slid over', () => {
		const {reachable} = solverOf(puzzle());
		const unreached = drawingIn(writeMaze(puzzle())).grid.flatMap((lines, floor) =>
			lines.flatMap((line, row) => line.split('').filter((_, col) => !reachable.has(`${row},${col},${floor}`))),
		);
		expect(unreached.join('')).toMatch(/^[#=C]*$/);
	});

	test('falls to a random walker in under 1 run in 100, and never to one that heads for the goal', () => {
		expect(wins(puzzle(), visits => visits, 500)).toBeLessThan(5);
		expect(wins(puzzle(), (visits, distance) => 1000 * visits + distance, 30)).toBe(0);
	});
});

test('these walkers do win a maze that takes no thought', () => {
	const maze = finish(makePuzzle({seed: 1, difficulty: 'easy', features: ['one-ways', 'switches']}));
	expect(
		wins(
			without(without(maze, ruleNamed('switches')), ruleNamed('one-ways')),
			(visits, distance) => 1000 * visits + distance,
			30,
		),
	).toBeGreaterThan(0);
});

test('a seed gives the same puzzle everywhere', () => {
	const texts = (['easy', 'medium', 'hard'] as const).flatMap(difficulty =>
		[1, 2].map(seed => writeMaze(finish(makePuzzle({seed, difficulty})))),
	);
	expect(createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16)).toBe('f527973e44c98989');
});

// With him, scoring leaves graphs unfinished, which must not change what is kept.
test('a seed gives the same puzzle with the Minotaur too', () => {
	const mixes = [['minotaur'], ['critters', 'minotaur'], ['ice', 'minotaur'], ['mud', 'minotaur']] as const;
	const texts = mixes.map(features => writeMaze(finish(makePuzzle({seed: 1, difficulty: 'easy', features}))));
	expect(createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16)).toBe('80012d3892279208');
});

test('timed walls bring wrap when nothing else can change the beat', () => {
	expect(puzzleSpecOf({seed: 1, features: ['timed']}).features).toEqual(['wrap', 'timed']);
	expect(puzzleSpecOf({seed: 1, features: ['timed', 'ice']}).features).toEqual(['timed', 'ice']);
});

describe('generate --puzzle', () => {
	test('has a title from which it can be made again', () => {
		const {stdout} = amaze('generate --puzzle --difficulty easy --size 7x11 --seed 5'.split(' '));
		const [, seed, level, size, rules] = /title: Puzzle (\d+), (\w+), size (\w+), with (\S+)/.exec(stdout)!;
		const flags = `--seed ${seed} --difficulty ${level} --size ${size} --with ${rules}`;
		expect(amaze(`generate --puzzle ${flags}`.split(' ')).stdout).toBe(stdout);
	});

	test.each([
		['--with ice', 'expected --puzzle as well'],
		['--puzzle --braid 50', 'a puzzle is not carved'],
		['--puzzle --size 99x99', 'expected a puzzle of 5x7 to 15x25'],
		['--puzzle --with lava', 'lava'],
	])('refuses %s', (flags, cause) => {
		expect(amaze(['generate', ...flags.split(' ')])).toEqual({
			status: 2,
			stdout: '',
			stderr: expect.stringContaining(cause),
		});
	});
});

test('generate --play fits the terminal unless a seed or a size is chosen', async () => {
	const screenOf = flags => amazeOnScreen(['generate', '--play', ...flags], {cols: 60, rows: 18}).until('Par');
	// A maze that does not fit has a small map of the whole, in a frame.
	const cornerOfMap = '╭';
	expect(await screenOf([])).not.toContain(cornerOfMap);
	expect(await screenOf(['--seed', '1'])).toContain(cornerOfMap);
});

test('timed walls on a board whose laps are all even are refused before any layout is tried', () => {
	const task = makePuzzle({seed: 280, features: ['wrap', 'timed', 'keys'], size: {rows: 10, cols: 12}});
	expect(() => task.next()).toThrow('expected an odd number of rows or columns');
});
