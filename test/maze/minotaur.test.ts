// The searches, the game and the checker meet him in the random mazes of the other tests.
import {describe, expect, onTestFinished, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {framesOf} from '../../source/game/move-frames.js';
import {makePuzzle} from '../../source/generate/puzzle/puzzle.js';
import {checkAnswer, graphOf, parseMaze, solve} from '../../source/index.js';
import {codeOf, readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {Action} from '../../source/maze/moves.js';
import {without} from '../../source/maze/rooms.js';
import {minotaur} from '../../source/maze/rules/minotaur.js';
import {worldJson} from '../../source/solve/world-words.js';
import {limits} from '../../source/support/limits.js';
import {finish} from '../../source/support/task.js';
import {play} from '../helpers/app.js';
import {amaze} from '../helpers/cli.js';
import {caseMaze, mazeOf, mazeText, shortestRoute} from '../helpers/mazes.js';

const corridor = mazeOf('########### #G..S....&# ###########');
const parOf = maze => shortestRoute(rulesOf(maze))!.actions.length;

describe('a move', () => {
	const seenIn = (maze, action) => {
		const rules = rulesOf(maze);
		const frames = framesOf(rules.attempt(rules.origin, {action}));
		const columns = frames.map(({position}) => worldJson(rules, position.world).minotaur!.col);
		return [[...new Set(columns)], frames.at(-1)!.showsCatch];
	};

	test('shows his steps one after the other', () => {
		expect(seenIn(corridor, Action.left)).toEqual([[9, 8], false]);
	});

	test('that he would punish shows the catch, and is not made', async () => {
		const near = mazeOf('######### #G..S..&# #########');
		expect(seenIn(near, Action.right)).toEqual([[7, 6, 5], true]);

		const player = play(near).press('l');
		expect(await player.text()).toContain('Minotaur: he would catch you there');
		expect(await player.number('Steps')).toBe(0);
	});
});

test.each(['3 5\n#####\n#S&G#\n##&##\n', '#####\n#S&G#\n##&##\n#####\n'])('a second one is refused: %j', text => {
	expect(() => readMaze(text)).toThrow('this is a second Minotaur');
});

test('a share code holds him, and a state in JSON says where he is', () => {
	expect(readCode(codeOf(corridor)).maze.cells).toEqual(corridor.cells);
	expect(graphOf(parseMaze(mazeText('########### #G..S....&# ###########'))).nodes[1]).toEqual({
		row: 1,
		col: 3,
		floor: 0,
		minotaur: {row: 1, col: 7, floor: 0},
	});
});

test('the checker says where a way is caught', () => {
	const maze = parseMaze(mazeText('########## #G...S..&# ##########'));
	const answer = '##########\n#GXXXS..&#\n##########\nSolution takes 4 steps.';
	expect(checkAnswer(maze, answer).message).toContain(
		'from 1,3 to 1,2 is refused (Minotaur: he would catch you there)',
	);
});

test('past the limit of states, the refusal names him', () => {
	const {searchStates} = limits;
	Object.assign(limits, {searchStates: 500});
	onTestFinished(() => void Object.assign(limits, {searchStates}));
	const hall = Array(78).fill('.'.repeat(80));
	const maze = parseMaze(mazeText([`S${'.'.repeat(79)}`, ...hall, `&${'.'.repeat(76)}#G#`].join(' '), 'wrap: no'));
	expect(() => solve(maze, {algorithm: 'bfs'})).toThrow("the Minotaur's places multiply every room");
});

test('he makes the long con 65 steps, which is 9 without him', () => {
	const maze = caseMaze('minotaur-long-con');
	expect([parOf(maze), parOf(without(maze, minotaur))]).toEqual([65, 9]);
});

test.each([[[]], [['keys']], [['wrap', 'ice']]] as const)(
	'a hard puzzle with him and %j takes two and a half times as long as without',
	others => {
		const maze = finish(makePuzzle({seed: 4, difficulty: 'hard', features: ['minotaur', ...others]}));
		expect(parOf(maze)).toBeGreaterThanOrEqual(2.5 * parOf(without(maze, minotaur)));
	},
);

test('all does not gain him', () => {
	const {stdout} = amaze(['generate', '--puzzle', '--with', 'all', '--seed', '2']);
	expect(stdout).toMatch(/^[^&]*with all\n[^&]*$/);
});

test('his line in the help is whole at 80 columns', async () => {
	expect(await play(corridor).press('? end').text()).toContain(minotaur.rooms[0].help);
});

test('a player with no move left is told why, and he is still there after a win', async () => {
	expect(await play(mazeOf('####### #..S#&# #.#...# #..#G## #######')).press('j').text()).toContain('has you cornered');
	const won = play(mazeOf('#SG#..&#', 'wrap: no'));
	expect(await won.press('l').text()).toContain('Solved in 1 step');
	await expect.poll(() => won.count('&'), {timeout: 10_000}).toBeGreaterThan(0);
});

test('the start may not be put in his room', () => {
	expect(() => readMaze('1 4 S.&G', {start: {row: 0, col: 2, floor: 0}})).toThrow("0,2 is the Minotaur's room");
});
