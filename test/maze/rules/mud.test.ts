import fc from 'fast-check';
import {expect, test} from 'vitest';
import {checkAnswer, parseMaze, solve, startGame} from '../../../source/index.js';
import {drive, play, playLevel} from '../../helpers/app.js';
import {amaze} from '../../helpers/cli.js';
import {mazeOf, mazeText, muddyMaze, seeded} from '../../helpers/mazes.js';
import {naive} from '../../helpers/naive.js';

const DETOUR = ['S~~G ....', 'wrap: no'] as const;
const on = words => amaze([...words.split(' '), '-'], {input: mazeText(...DETOUR)});

test('the report gives the cheapest way with its cost, and bfs by name says what it found instead', () => {
	expect(on('solve --no-echo')).toEqual({
		status: 0,
		stdout: 'S~~G\nXXXX\nSolution takes 5 steps and costs 5.\n',
		stderr: '',
	});
	expect(JSON.parse(on('solve --json').stdout)).toMatchObject({steps: 5, cost: 5, algorithm: 'dijkstra'});
	expect(on('solve --no-echo --algorithm bfs')).toMatchObject({
		stdout: 'SXXG\n....\nFound a way in 3 steps that costs 11.\n',
		stderr: expect.stringContaining('need not cost least'),
	});
});

test('waiting in mud costs 5 too', () => {
	const game = startGame(parseMaze(mazeText('S~G', 'wait: yes')));
	for (const move of ['right', 'wait', 'right'] as const) game.move(move);
	expect([game.steps, game.cost]).toEqual([3, 11]);
});

test('par, the hint, q and the stars go by cost', async () => {
	const player = play(mazeOf(...DETOUR));
	expect(await player.press('n n n').text()).toMatch(/Cost 0 +Par 5.*Hint: go down/s);
	expect(await player.press('q end').text()).toContain('Solution takes 5 steps and costs 5.');
	const text = await playLevel(mazeOf(...DETOUR), {ascii: true})
		.press('l l l')
		.text();
	expect(text).toMatch(/Steps 3 +Cost 11 +Par 5.*★☆☆.*Solved in 3 steps, costing 11 +6 over par/s);
});

test('the editor draws mud, and its par is a cost', async () => {
	const editor = drive({screen: 'editor', maze: mazeOf('S.G', 'wrap: no')});
	expect(await editor.press('home right ~').number('Par')).toBe(6);
});

test("the checker accepts each search's report exactly when it is a cheapest way", () => {
	let wrong = 0;
	fc.assert(
		fc.property(
			muddyMaze,
			fc.constantFrom('dijkstra', 'astar', 'relax', 'bfs', 'dfs'),
			fc.constantFrom('UDLR', 'RLDU'),
			(sample, algorithm, order) => {
				const maze = parseMaze(sample.text);
				const found = solve(maze, {algorithm: algorithm as never, order});
				const report = found.report().replace('Found a way in', 'Solution takes').replace('that costs', 'and costs');
				const isCheapest = found.cost === naive(sample).cost;
				wrong += Number(!isCheapest);
				expect(checkAnswer(maze, report).verdict, report).toBe(isCheapest ? 'right' : 'wrong');
			},
		),
		seeded(600),
	);
	expect(wrong).toBeGreaterThan(20);
});

test('tildes above a grid with no header are a fence, with a note where they could be a row of mud', () => {
	const notesOn = text => amaze(['solve', '-'], {input: text}).stderr;
	expect(notesOn('~~~\nS#G\n~~~\n')).toContain('under a size header it would be a row of mud');
	expect(notesOn('~~~\nS..G\n~~~\n')).not.toContain('mud');
	expect(solve(parseMaze('3 3\n~~~\nS#G\n~~~\n', {wrap: false}))).toMatchObject({steps: 4, cost: 16});
});

test('every step of a search is drawn on a page of one size, with wrap marks and the distances on special rooms', () => {
	const pages = [0, 1, 2].map(
		step => amaze(['export', '-', '--step', String(step)], {input: mazeText('#### S1~G ####')}).stdout,
	);
	expect(new Set(pages.map(page => /viewBox="[^"]*"/.exec(page)![0])).size).toBe(1);
	expect(pages[2]!.match(/class="wrap"/g)).toHaveLength(2);
	expect(amaze(['export', '-', '--step', '2'], {input: mazeText('S1~G#')}).stdout).toMatch(
		/~<\/text><rect [^>]*\/><text[^>]*>6</,
	);
});
