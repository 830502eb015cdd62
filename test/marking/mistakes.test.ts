// The built-in mazes, proved by mutation: a program with any known mistake fails, and is told which.
import {expect, test} from 'vitest';
import {writeMaze} from '../../source/formats/write.js';
import {parseMaze, solve} from '../../source/index.js';
import {markAnswer} from '../../source/marking/check/check-answer.js';
import {couldGive} from '../../source/marking/check/diagnosis.js';
import {mistakes} from '../../source/marking/check/mistakes.js';
import {disguisesOf} from '../../source/marking/grade/disguise.js';
import {feedbackFor} from '../../source/marking/grade/feedback.js';
import {grade} from '../../source/marking/grade/grade.js';
import {schemeOf} from '../../source/marking/grade/marks.js';
import {builtInProblems, everyTopic, topicsOf} from '../../source/marking/grade/suite.js';
import {ruleNames} from '../../source/maze/rooms.js';
import {mazeOf} from '../helpers/mazes.js';
import {answerWith} from '../helpers/answers.js';

const classic = builtInProblems();
const every = builtInProblems(ruleNames);
const small = classic.filter(({name}) => name !== 'shapes-large' && name !== 'shapes-long-way');
const laterRooms = new Set(['timed wall', 'switch', 'elevator', 'critter', 'mud', 'ice', 'door']);
const classicMistakes = mistakes
	.filter(({name, needs}) => !laterRooms.has(needs?.name ?? '') && name !== 'rooms-not-states')
	.map(({name}) => name);

function graded(
	slips,
	order?,
	problems = small,
	{edit = (text, _maze) => text, strict = false, shrinkMilliseconds = 1e6, ...more} = {},
) {
	const run = async ({maze}) => {
		const ran = {ending: 'exited' as const, errors: '', milliseconds: 1};
		try {
			return {...ran, output: Buffer.from(edit(answerWith(writeMaze(maze), slips, order), maze))};
		} catch (error) {
			return {...ran, output: Buffer.alloc(0), failure: 'exit status 1', errors: String(error)};
		}
	};
	return grade(
		'ann',
		{build: async () => undefined, run, readsNative: () => true, runOnInput: async () => undefined},
		problems,
		{
			strict,
			shrinkMilliseconds,
			onResult() {},
			...more,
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
	for (const {maze} of every) expect(parseMaze(writeMaze(maze))).toMatchObject({...maze, title: undefined});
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
	{edit: text => text.replace('steps.', 'steps and costs 999.')},
])('a fault of wording is not put down to a mistake, nor does it hide one: %j', async options => {
	const named = async slips =>
		new Set((await graded(slips, 'UDLR', small, options)).results.flatMap(({mistake}) => mistake?.name ?? []));
	expect(await named([])).toEqual(new Set());
	expect(await named(['no-wrap'])).toEqual(new Set(['no-wrap']));
	expect((await graded(['no-wrap'], 'UDLR', small, options)).examples[0]!.outcome.message).toContain('too long');
});

test.each(['late-mark', 'manhattan', 'greedy'])('%s, which has no stack, is told only what is known', async slip => {
	for (const order of ['UDLR', 'RDLU', 'LURD']) {
		const result = await graded([slip], order, small, {shrinkMilliseconds: 0});
		expect(result.results.filter(({mistake}) => mistake)).toEqual([]);
		expect(feedbackFor(result)).toMatch(/legal, but not the shortest.*amaze watch/s);
	}
});

test('a search log places the fault', async () => {
	const problems = [{name: 'edge', topics: ['wrap'], maze: mazeOf('###### S....G ######')}];
	const edit = text => `take 1 0\ntake 1 1\ntake 1 2\n${text}`;
	expect((await graded(['no-wrap'], 'UDLR', problems, {edit})).results[0]!.log).toMatchObject({right: false, step: 3});
});

test('a right search log is not faulted for the long way that is printed after it', async () => {
	const problems = [{name: 'edge', topics: ['wrap'], maze: mazeOf('###### S....G ######')}];
	const edit = text => `take 1 0\ntake 1 5\n${text}`;
	const {results} = await graded(['no-wrap'], 'UDLR', problems, {edit});
	expect(results[0]).toMatchObject({verdict: 'wrong', log: {right: true}});
});

test('a mistake is said once, for the large mazes too', async () => {
	const feedback = feedbackFor(await graded(['stack-for-queue'], 'UDLR', classic, {shrinkMilliseconds: 0}));
	expect(feedback.match(/your queue is a stack|not the shortest/g)).toEqual(['your queue is a stack']);
});

test.each([1, 2])('the disguises of seed %i catch every mistake, and a table of answers earns nothing', async seed => {
	const disguises = disguisesOf(small, seed);
	expect(disguises).toEqual(disguisesOf(small, seed));
	expect(disguises).not.toEqual(disguisesOf(small, seed + 1));
	const options = {shrinkMilliseconds: 0};
	expect((await graded([], 'UDLR', disguises, options)).passed).toBe(small.length);
	for (const name of classicMistakes)
		expect((await graded([name], 'UDLR', disguises, options)).passed, name).toBeLessThan(disguises.length);

	const known = new Set(small.map(({maze}) => writeMaze(maze)));
	const edit = (text, maze) => (known.has(writeMaze(maze)) ? text : '');
	expect((await graded([], 'UDLR', [...small, ...disguises], {...options, edit})).mark.score).toBe(0);
});

test('one way is longer than recursion goes', () => {
	expect(Math.max(...classic.map(({maze}) => solve(maze as never).steps ?? 0))).toBeGreaterThan(1000);
});

test('a scheme weighs rules, keeps a bonus out of the total and gives a share for a wrong count', async () => {
	const problems = [
		{name: 'plain', topics: ['walls'], maze: mazeOf('##### #S.G# #####')},
		{name: 'edge', topics: ['wrap'], maze: mazeOf('###### S....G ######')},
		{name: 'pads', topics: ['teleports'], maze: mazeOf('####### #S1#1G# #######')},
	];
	const scheme = schemeOf(['wrap=3', 'teleports=+2', 'miscount=0.5'], everyTopic);
	const markOf = async slips => (await graded(slips, 'UDLR', problems, {scheme, shrinkMilliseconds: 0})).mark;
	expect(await markOf([])).toEqual({score: 6, outOf: 4});
	expect(await markOf(['no-wrap'])).toEqual({score: 3, outOf: 4});
	expect(await markOf(['counts-rooms'])).toEqual({score: 3, outOf: 4});
	expect(await markOf(['counts-rooms', 'no-wrap'])).toEqual({score: 1.5, outOf: 4});
	for (const item of ['lava=1', 'wrap', 'miscount=2']) expect(() => schemeOf([item], everyTopic)).toThrow('expected');
});

test.each(['timeout', 'memory-limit'] as const)(
	'a program that starts with three of %s is run no more',
	async ending => {
		let runs = 0;
		async function run() {
			runs += 1;
			return {ending, output: new Uint8Array(), errors: '', milliseconds: 1};
		}
		const program = {build: async () => undefined, run, readsNative: () => true, runOnInput: run};
		const {results} = await grade('ann', program, small, {shrinkMilliseconds: 1000, onResult() {}});
		expect(runs).toBe(3);
		expect(new Set(results.map(({verdict}) => verdict))).toEqual(new Set([ending]));
	},
);

test('a missing first grid is remarked on once, and costs nothing', async () => {
	const result = await graded([], 'UDLR', small, {edit: text => text.split('\n\n')[1]});
	expect(result.mark.score).toBe(small.length);
	expect(feedbackFor(result).match(/costs no marks/g)).toHaveLength(1);
});

test('nothing is run after the deadline', async () => {
	const {results} = await graded([], 'UDLR', small, {deadline: 0});
	expect(new Set(results.map(({verdict}) => verdict))).toEqual(new Set(['timeout']));
});

test('a built-in maze has the same columns when it comes from a file', () => {
	for (const {name, maze, topics} of every) expect(topicsOf(parseMaze(writeMaze(maze)) as never), name).toEqual(topics);
});

test('two mistakes at once are both named, each with a maze', async () => {
	const {results, examples} = await graded(['no-wrap', 'pads-compulsory']);
	expect(examples.map(({mistake}) => mistake!.name).toSorted()).toEqual(['no-wrap', 'pads-compulsory']);
	expect(new Set(results.flatMap(({mistake}) => mistake?.name ?? []))).toEqual(new Set(['no-wrap', 'pads-compulsory']));
});

test.each(mistakes.filter(({name}) => !classicMistakes.includes(name)))(
	'$name could not give every right answer to the further mazes',
	mistake => {
		const further = every.filter(({maze}) => maze.cells.length < 1000);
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

			Your edges do not wrap.
			  on big

			The smallest maze that it fails on, shrunk from big: the way is legal but 3 steps too long: 4, where the shortest takes 1.

			  3 3    Yours                         A right one
			  S#G    S#G                           S#G
			  ...    XXX  (see row 1, column 0)    ...
			  ###    ###                           ###
			         Solution takes 4 steps.       Solution takes 1 step.
			"
		`);
});

test('strict feedback quotes the line at fault, and blames no room', async () => {
	const problems = [{name: 'square', topics: ['walls'], maze: mazeOf('#### #S.# #.G# ####')}];
	const feedback = feedbackFor(await graded([], 'RLDU', problems, {strict: true, edit: text => `${text}Bye\n`}));
	expect(feedback).toContain('expected nothing more, but line 11 is "Bye"');
	expect(feedback).not.toContain('see row');
});

test('one long way is not put down to depth-first search, and its example keeps its settings', async () => {
	const maze = mazeOf('####### #.....# #.S..G# #.....# #######', 'wrap: no');
	const result = await graded(['depth-first'], 'UDLR', [{name: 'hall', topics: ['walls'], maze}], {
		shrinkMilliseconds: 0,
	});
	expect(result.results[0]).toMatchObject({verdict: 'wrong', mistake: undefined});
	expect(feedbackFor(result)).toContain('wrap: no');
});

test('a log is not judged where only the count is wrong', async () => {
	const problems = [{name: 'plain', topics: ['walls'], maze: mazeOf('###### #.S.G# ######')}];
	const edit = text => `take 1 2\ntake 1 3\ntake 1 4\n${text}`;
	expect((await graded(['counts-rooms'], 'UDLR', problems, {edit})).results[0]).toMatchObject({
		verdict: 'wrong',
		log: undefined,
	});
});
