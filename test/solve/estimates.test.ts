import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseMaze} from '../../source/library/maze.js';
import {solve, stepSearch} from '../../source/library/search.js';
import {algorithms} from '../../source/search/algorithms.js';
import {estimateNames} from '../../source/solve/estimates.js';
import {finish} from '../../source/support/task.js';
import {playableFile} from '../../source/ui/screens/launch.js';
import {drive} from '../helpers/app.js';
import {amaze} from '../helpers/cli.js';
import {anyMaze, muddyMaze, projectPath, seeded} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const pads = projectPath('mazes/teaching/pads-bend-distance.txt');
const lastLine = (...words) =>
	amaze(['solve', ...words])
		.stdout.trim()
		.split('\n')
		.at(-1);

test('an estimate that can be too high does not promise the shortest way', () => {
	expect(lastLine(pads, '--algorithm', 'astar')).toBe('Solution takes 5 steps.');
	expect(lastLine(pads, '--estimate', 'manhattan')).toMatch(/^Found a way in (?!5 )\d+ steps\.$/);
	expect(lastLine(pads, '--estimate', 'zero', '--weight', '9')).toBe('Solution takes 5 steps.');
	expect(lastLine(pads, '--weight', '1.5')).toMatch(/^Found a way in/);
	expect(lastLine(projectPath('mazes/teaching/astar-saves-work.txt'), '--estimate', 'manhattan')).toBe(
		'Solution takes 13 steps.',
	);
});

test.each([
	['--estimate euclid', 'expected rules, manhattan or zero'],
	['--weight heavy', 'expected a number'],
	['--algorithm bfs --weight 2', 'bfs uses no estimate'],
	['--estimate rules,zero', 'several make a race'],
])('%s is refused', (flags, cause) => {
	expect(amaze(['solve', pads, ...flags.split(' ')])).toMatchObject({
		status: 2,
		stderr: expect.stringContaining(cause),
	});
});

test('with any estimate the way is legal, and is the shortest whenever it says so', () => {
	fc.assert(
		fc.property(
			fc.oneof(anyMaze, muddyMaze),
			fc.constantFrom(...estimateNames),
			fc.constantFrom(0.5, 1, 3),
			(sample, estimate, weight) => {
				const [maze, expected] = [parseMaze(sample.text), naive(sample)];
				const solution = solve(maze, {estimate, weight});
				const {solved, path, cost} = solution;
				expect(solved ? expected.isWay(path.map(Object.values)) : expected.cost === null).toBe(true);
				expect(solution.report().includes('Solution takes') && cost !== expected.cost).toBe(false);
				// The trace counts its frontier rightly even when a state is opened again.
				expect([...stepSearch(maze, {estimate, weight})].at(-1)!.frontier).toBeGreaterThanOrEqual(0);
			},
		),
		seeded(400),
	);
});

test('in the library an estimate may be a function, and stepSearch takes any graph', () => {
	const [first] = stepSearch(parseMaze('1 4 S.G#'), {estimate: ({col}) => 10 - col});
	expect(first!.state).toEqual({row: 0, col: 0, floor: 0, g: 0, h: 10, f: 10});
	const doubling = {start: 1, isGoal: number => number === 4, edgesFrom: number => [{to: 2 * number, cost: 0.5}]};
	expect(Array.from(stepSearch(doubling), ({state, cost}) => [state, cost])).toEqual([
		[{node: 1, g: 0}, undefined],
		[{node: 2, g: 0.5}, undefined],
		[{node: 4, g: 1}, 1],
	]);
});

test('the lab changes the estimate, races it, and shows h and f', async () => {
	const lab = drive({screen: 'lab', ...finish(playableFile(pads)), algorithms: [algorithms.astar], paused: true});
	expect(await lab.press('m x m n n').text()).toMatch(/A\* manhattan.*numbers: h/s);
	expect(await lab.press('c end').text()).toMatch(/\n +A\* manhattan +\d\d .*\n +A\* +5 /);
});
