// The built-in mazes, proved by mutation: a program with any known mistake fails, and is told which.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {writeMaze} from '../source/formats/write.js';
import {checkAnswer, parseMaze, solve} from '../source/index.js';
import {markAnswer} from '../source/marking/check/check-answer.js';
import {couldGive} from '../source/marking/check/diagnosis.js';
import {mistakes} from '../source/marking/check/mistakes.js';
import {feedbackFor} from '../source/marking/grade/feedback.js';
import {grade} from '../source/marking/grade/grade.js';
import {outcomeOf} from '../source/marking/grade/outcome.js';
import {builtInProblems} from '../source/marking/grade/suite.js';
import {ruleNames} from '../source/maze/rooms.js';
import {drive} from './support/app.js';
import {amaze, scratch} from './support/cli.js';
import {anyMaze, mazeOf, mazeText, seeded} from './support/mazes.js';
import {student} from './support/student.js';

const classic = builtInProblems();
const small = classic.filter(({name}) => name !== 'shapes-large');
const laterRooms = new Set(['timed wall', 'switch', 'elevator', 'critter', 'mud', 'ice', 'door']);
const classicMistakes = mistakes
	.filter(({name, needs}) => !laterRooms.has(needs?.name ?? '') && name !== 'rooms-not-states')
	.map(({name}) => name);

function graded(slips, order?, problems = small, {edit = text => text, strict = false} = {}) {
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
			shrinkMilliseconds: 1e6,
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
			const failed = (await graded([name], order)).results.filter(({verdict}) => verdict !== 'right');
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

describe('check', () => {
	test('names the mistake behind an answer, whichever shortest way it took by its own rules', () => {
		const maze = parseMaze(mazeText('S.... ..... ....G'));
		for (const order of ['UDLR', 'RLDU']) {
			expect(checkAnswer(maze, student('3 5 S.... ..... ....G', ['no-wrap'], order)).diagnosis).toMatch(
				/^Your answer would be right if the edges did not wrap[.;]/,
			);
		}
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
		['#S.G#', '#SXG#\nSolution takes 2 steps and costs 2.', false],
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
					const text = `${grid[0]!.length} ${grid[0]![0]!.length}\n${grid[0]!.join('\n').replaceAll(/[EDZ*@C=k-nK-N]/g, '.')}`;
					const {verdict, diagnosis} = checkAnswer(parseMaze(text), student(text, [name]));
					// This has more than one way of going about it.
					expect(
						verdict === 'right' || diagnosis !== undefined || name === 'pads-cost-a-step',
						`${name}\n${text}`,
					).toBe(true);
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
			/This answer: Solution takes 2 steps\. +A right one: Solution takes 4 steps\..* ! .*is refused \(one-way/s,
		);
	});
});

describe('check of a status grid', () => {
	const MAZE = '[[2,2,2,2,2],[2,0,0,0,2],[2,0,1,0,2],[2,0,1,6,2],[2,2,2,2,2]]';
	const gridOf = rows => JSON.stringify(`22222 ${rows} 22222`.split(' ').map(row => row.split('').map(Number)));
	const verdictOn = (rows, ...words) =>
		amaze(['check', 'maze.txt', 'answer.txt', ...words], {
			cwd: scratch({'maze.txt': MAZE, 'answer.txt': gridOf(rows)})(),
		}).stdout.split('\n')[0];

	test.each([
		['23332 25132 20162', 'right: 4 steps'],
		['24442 24142 23162', 'right: a walk of 7 rooms'],
		['23532 20132 20162', "gap in the 3's at 1,2"],
		['23332 23132 20162', 'stray 3 at 2,1'],
		['23332 20332 20162', 'has 3 at 2,2, which the maze has as a wall'],
		['24442 24142 20162', '3,1 can be reached but is still 0'],
		['24342 24142 23162', 'go through a 3'],
	])('%s is %s', (rows, verdict) => expect(verdictOn(rows, '--start', '1,1')).toContain(verdict));

	const maze = mazeOf('##### #S..# #.#.# #.#G# #####');
	const [WAY, WALK] = [gridOf('23332 25132 20162'), gridOf('24442 24142 23162')];

	test.each([
		[WAY, 'Solution takes 4 steps.\n1.234', undefined],
		[WAY, 'Solution takes 9 steps.', 'last-line'],
		[WAY, 'Solution not found.', 'missed-solution'],
		[WALK, 'Explored 7 rooms.', undefined],
		[WALK, 'Solution not found.', 'last-line'],
	])('%s followed by %j has the fault %s', (grid, last, fault) => {
		expect(markAnswer(maze, `${grid}\n${last}`).result).toMatchObject(fault ? {fault, line: 2} : {verdict: 'right'});
	});

	test('grade takes a way but not a walk', () => {
		const outcomeFor = text =>
			outcomeOf(maze, {ending: 'exited', output: Buffer.from(text), errors: '', milliseconds: 1}, {});
		expect(outcomeFor(WAY).verdict).toBe('right');
		expect(outcomeFor(WALK)).toMatchObject({verdict: 'wrong', message: expect.stringContaining('it is a walk')});
	});

	test("takes the answer's own start where the maze's would be picked at random", () => {
		expect(verdictOn('25332 20132 20162')).toContain('right: 3 steps');
	});

	test('accepts what --statuses prints, for any maze of one floor', () => {
		const path = scratch({'maze.txt': mazeText('S.1#. .#>#1 ..G#.')});
		for (const algorithm of ['bfs', 'astar', 'walk']) {
			const {stdout} = amaze(['solve', path('maze.txt'), '--statuses', '--algorithm', algorithm]);
			expect(amaze(['check', path('maze.txt'), '-'], {input: stdout}).status, algorithm).toBe(0);
		}
	});
});
