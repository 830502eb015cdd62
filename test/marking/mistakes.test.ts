// The built-in mazes, proved by mutation: a program with any known mistake fails, and is told which.
import {expect, test} from 'vitest';
import {writeMaze} from '../../source/formats/write.js';
import {parseMaze, solve} from '../../source/index.js';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {couldGive} from '../../source/marking/check/diagnosis.js';
import {mistakes} from '../../source/marking/check/mistakes.js';
import {feedbackFor} from '../../source/marking/grade/feedback.js';
import {grade} from '../../source/marking/grade/grade.js';
import {builtInProblems} from '../../source/marking/grade/suite.js';
import {ruleNames} from '../../source/maze/rooms.js';
import {mazeOf} from '../helpers/mazes.js';
import {student} from '../helpers/student.js';

const classic = builtInProblems();
const small = classic.filter(({name}) => name !== 'shapes-large');
const laterRooms = new Set(['timed wall', 'switch', 'elevator', 'critter', 'mud', 'ice', 'door']);
const classicMistakes = mistakes
	.filter(({name, needs}) => !laterRooms.has(needs?.name ?? '') && name !== 'rooms-not-states')
	.map(({name}) => name);

function graded(slips, order?, problems = small, {edit = text => text, strict = false, shrinkMilliseconds = 1e6} = {}) {
	const run = async maze => {
		const ran = {ending: 'exited' as const, errors: '', milliseconds: 1};
		try {
			return {...ran, output: Buffer.from(edit(student(writeMaze(maze), slips, order)))};
		} catch (error) {
			return {...ran, output: Buffer.alloc(0), failure: 'exit status 1', errors: String(error)};
		}
	};
	return grade(
		'ann',
		{build: async () => undefined, run, readsNative: () => true, waitsForInput: async () => false},
		problems,
		{
			strict,
			shrinkMilliseconds,
			onResult() {},
		},
	);
}

const orders = 'UDLR'
	.split('')
	.flatMap((a, _, all) => all.flatMap(b => all.flatMap(c => all.map(d => a + b + c + d))))
	.filter(order => new Set(order).size === 4);

test('the built-in mazes are a few dozen plain files, each with a name of its own', () => {
	expect(classic.length).toBeLessThan(50);
	expect(new Set(classic.map(({name}) => name)).size).toBe(classic.length);
	for (const {maze} of builtInProblems(ruleNames))
		expect(parseMaze(writeMaze(maze))).toMatchObject({...maze, title: undefined});
	for (const {maze} of classic) expect(writeMaze(maze)).toMatch(/^\d+ \d+\n[.#SG1-9<>^v\n]+$/);
	expect(classic.filter(({maze}) => !solve(maze as never).solved).map(({topics}) => topics[0])).toEqual(
		Array(4).fill('unsolvable'),
	);
});

test('a right program passes with any order of directions', async () => {
	for (const order of orders) expect((await graded([], order)).passed, order).toBe(small.length);
	expect((await graded([], 'RDLU', classic)).passed).toBe(classic.length);
});

test.each(classicMistakes)(
	'%s is caught in any order of directions, and every failure is put down to it',
	async name => {
		for (const order of name.includes('first') || name.includes('stack') ? orders : ['UDLR', 'RLDU']) {
			const failed = (await graded([name], order, small, {shrinkMilliseconds: 0})).results.filter(
				({verdict}) => verdict !== 'right',
			);
			expect([...new Set(failed.map(({mistake}) => mistake?.name))], order).toEqual([name]);
		}
	},
);

test('a program that swaps rows and columns is caught, and no mistake is guessed for it', async () => {
	const {passed, results} = await graded(['size-swapped']);
	expect(passed).toBeLessThan(small.length / 2);
	expect(results.filter(({mistake}) => mistake)).toEqual([]);
});

test.each([
	{strict: true, edit: text => text.replace('takes', 'Takes')},
	{edit: text => text.replace('steps.', 'steps and costs 1.')},
])('a fault of wording is not put down to a mistake, nor does it hide one: %j', async options => {
	const named = async slips =>
		new Set((await graded(slips, 'UDLR', small, options)).results.flatMap(({mistake}) => mistake?.name ?? []));
	expect(await named([])).toEqual(new Set());
	expect(await named(['no-wrap'])).toEqual(new Set(['no-wrap']));
	expect((await graded(['no-wrap'], 'UDLR', small, options)).example!.outcome.message).toContain('too long');
});

test('two mistakes at once are both named', async () => {
	const {results} = await graded(['no-wrap', 'pads-compulsory']);
	expect(new Set(results.flatMap(({mistake}) => mistake?.name ?? []))).toEqual(new Set(['no-wrap', 'pads-compulsory']));
});

test.each(mistakes.filter(({name}) => !classicMistakes.includes(name)))(
	'$name could not give every right answer to the further mazes',
	mistake => {
		const further = builtInProblems(ruleNames).filter(({maze}) => maze.cells.length < 1000);
		expect(
			further.some(({maze}) => !couldGive(maze, mistake, markAnswer(maze, solve(maze as never).report()).report!)),
		).toBe(true);
	},
);

test('the feedback shows a shrunk maze, with the answer beside a right one', async () => {
	const maze = mazeOf('######### #.......# .S.###.G. #...^...# #########');
	expect(feedbackFor(await graded(['no-wrap'], 'UDLR', [{name: 'big', topics: ['wrap'], maze}])))
		.toMatchInlineSnapshot(`
		"ann: 0 of 1 right

		Your answer would be right if the edges did not wrap.
		  on big

		The smallest maze that it fails on, shrunk from big: the way is legal but 3 steps too long: 4, where the shortest takes 1.

		  3 3    Yours                      A right one
		  S#G    S#G                        S#G
		  ...    XXX < 1,0                  ...
		  ###    ###                        ###
		         ^
		         Solution takes 4 steps.    Solution takes 1 step.
		"
	`);
});

test('strict feedback quotes the line at fault, and blames no room', async () => {
	const problems = [{name: 'square', topics: ['walls'], maze: mazeOf('#### #S.# #.G# ####')}];
	const feedback = feedbackFor(await graded([], 'RLDU', problems, {strict: true, edit: text => `${text}Bye\n`}));
	expect(feedback).toContain('expected nothing more, but line 11 is "Bye"');
	expect(feedback).not.toContain(' < ');
});
