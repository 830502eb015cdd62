import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {checkAnswer, parseMaze} from '../../source/index.js';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {mistakes} from '../../source/marking/check/mistakes.js';
import {answerWith} from '../helpers/answers.js';
import {drive} from '../helpers/app.js';
import {anyMaze, mazeOf, mazeText, seeded} from '../helpers/mazes.js';
import {student} from '../helpers/student.js';

const laterRooms = new Set(['timed wall', 'switch', 'elevator', 'critter', 'mud', 'ice', 'door']);
const classicMistakes = mistakes
	.filter(({name, needs}) => !laterRooms.has(needs?.name ?? '') && name !== 'rooms-not-states')
	.map(({name}) => name);

describe('check', () => {
	test('names the mistake behind an answer, whichever shortest way it took by its own rules', () => {
		const maze = parseMaze(mazeText('S.... ..... ....G'));
		for (const order of ['UDLR', 'RLDU']) {
			expect(checkAnswer(maze, student('3 5 S.... ..... ....G', ['no-wrap'], order)).diagnosis).toMatch(
				/^Your answer would be right if the edges did not wrap[.;]/,
			);
		}
	});

	test('names a search with none of the special rules, unless one missing rule explains the answer', () => {
		const diagnosisFor = row => {
			const text = `1 ${row.length}\n${row}`;
			return checkAnswer(parseMaze(text), answerWith(text, ['no-special-rules'])).diagnosis;
		};
		expect(diagnosisFor('.S1.<.1G.')).toBe(
			'Your answer would be right if there were only walls: no wrapping, no pads and no one-way rooms.',
		);
		expect(diagnosisFor('S...G')).not.toContain('only walls');
	});

	test.each(['#Sxx#\n#..G#', '#S..#\n#..G#\n\n#S..#\n#xxG#'])('tells the small x in %j about case', grids => {
		expect(
			checkAnswer(parseMaze(mazeText('#S..# #..G#', 'wrap: no')), `${grids}\nSolution takes 3 steps.`),
		).toMatchObject({
			verdict: 'wrong',
			message: 'the marks are a lower-case x; expected a capital X',
			diagnosis: 'Your answer would be right if the mark were a lower-case x.',
		});
	});

	test('remarks on a missing first grid, which is still right', () => {
		const own = mazeOf('#S.G#');
		const answer = '#SXG#\nSolution takes 2 steps.';
		expect(markAnswer(own, answer)).toMatchObject({
			result: {verdict: 'right'},
			remark: expect.stringContaining('the maze as it was read'),
		});
		expect(markAnswer(own, `#S.G#\n\n${answer}`).remark).toBeUndefined();
	});

	test('never names one for an answer that is merely damaged', () => {
		const maze = parseMaze(mazeText('####### #S...G# #.....# #######'));
		for (const row of ['#SX.XG#\n#.....#', '#SXXXG#\n#..X..#']) {
			expect(checkAnswer(maze, `#######\n${row}\n#######\nSolution takes 4 steps.`)).not.toHaveProperty('diagnosis');
		}
	});

	test.each([
		['#S.G#', '#SXG#\nSolution takes 2 steps.', true],
		['#S.G#', '#S.G#\n\n#SXG#\nsolution takes 2 steps', true],
		['#S.G#', '#SXG#\nSolution takes 2 steps and costs 3.', false],
		['#S~G#', '#SXG#\nSolution takes 2 steps.', false],
	])('names none where the grid and the count are right: %s answered %j', (row, text, strict) => {
		const {verdict, diagnosis} = checkAnswer(parseMaze(mazeText(row)), text, {strict});
		expect([verdict, diagnosis]).toEqual(['wrong', undefined]);
	});

	test.each([' and costs 11', ''])(
		'puts a way through mud down to the fewest steps, with "%s" in its last line',
		cost => {
			const maze = parseMaze(mazeText('S~~G ....', 'wrap: no'));
			const {diagnosis} = checkAnswer(maze, `SXXG\n....\nSolution takes 3 steps${cost}.`);
			expect(diagnosis).toMatch(/^Your answer would be right if the task were the fewest steps/);
			expect(diagnosis).not.toContain('not states');
		},
	);

	test('gives a verdict on any mistaken answer to any maze', () => {
		fc.assert(
			fc.property(
				anyMaze.filter(({grid}) => grid.length === 1),
				fc.constantFrom(...classicMistakes),
				({grid}, name) => {
					const text = `${grid[0]!.length} ${grid[0]![0]!.length}\n${grid[0]!.join('\n').replaceAll(/[EDZ*@C=&k-nK-N]/g, '.')}`;
					const {verdict, diagnosis} = checkAnswer(parseMaze(text), answerWith(text, [name]));
					// The first can be gone about in several ways, and one long way does not tell how it was found.
					const isUntold = ['pads-cost-a-step', 'depth-first', 'stack-for-queue'].includes(name);
					expect(verdict === 'right' || diagnosis !== undefined || isUntold, `${name}\n${text}`).toBe(true);
				},
			),
			seeded(400),
		);
	});

	const maze = parseMaze('1 4 #SG#');

	test.each(['#SG#\nsolution takes 1 steps', '#SG#\nSOLUTION TAKES 1 STEP!', '#SG#\nSolution takes 1 step(s).'])(
		'accepts the wording of %j',
		text => {
			expect(checkAnswer(maze, text)).toEqual({verdict: 'right', message: '1 step'});
		},
	);

	test('accepts "Solution not found" without a full stop, and mentions extra lines without failing them', () => {
		expect(checkAnswer(parseMaze('1 4 S#G#'), 'S#G#\nSolution not found').verdict).toBe('right');
		expect(checkAnswer(maze, 'Reading\n#SG#\nDone\n#SG#\nSolution takes 1 step.\nTook 3 ms')).toEqual({
			verdict: 'right',
			message: '1 step (3 extra lines ignored)',
		});
		expect(checkAnswer(maze, 'Reading\n#SG#\nSolution takes 2 steps.').fault).toBe('last-line');
	});

	test.each([
		['#SG#\n\n#SG#\nSolution takes 1 step.\n', undefined],
		['#SG#\r\n\r\n#SG#\r\nSolution takes 1 step.', undefined],
		['#SG#\nSolution takes 1 step.\n', 2],
		['#SG#\n\n#SG#\nSolution takes 1 steps.\n', 4],
		['#SG#\n\n#SG#\nSolution takes 1 step.\nBye\n', 5],
	])('strictly, %j is at fault on line %s', (text, line) => {
		expect(checkAnswer(maze, text, {strict: true})).toMatchObject(line ? {verdict: 'wrong', line} : {verdict: 'right'});
	});

	test('--show puts the answer beside a right one, and marks the first bad room', async () => {
		const own = mazeOf('S<G ...', 'wrap: no');
		const text = await drive({
			screen: 'answer',
			title: 'a.txt',
			maze: own,
			marked: markAnswer(own, 'SXG\n...\nSolution takes 2 steps.'),
		}).text();
		expect(text).toMatch(
			/This answer: Solution takes 2 steps\. +A right one: Solution takes 4 steps\..*!.*is refused \(one-way/s,
		);
	});
});
