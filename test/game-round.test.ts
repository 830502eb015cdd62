// What goes on round a maze: hints, the mark of help, the best run, the daily puzzle and random mazes.
import {describe, expect, test, vi} from 'vitest';
import {boastOf, dailyRequest, daysBefore, streakOn, today} from '../source/game/daily.js';
import {levels} from '../source/game/levels.js';
import {makePuzzle} from '../source/generate/puzzle/puzzle.js';
import {Progress} from '../source/io/saved/progress.js';
import {readCode} from '../source/io/share-code.js';
import {rulesOf} from '../source/maze/maze-rules.js';
import {finish} from '../source/support/task.js';
import {homeScreen} from '../source/ui/screens/home/home.js';
import {drive, inTurn, keysOfRoute, play} from './support/app.js';
import {scratch} from './support/cli.js';
import {mazeOf, shortestRoute} from './support/mazes.js';

const corridor = mazeOf('S....G', 'wrap: no');
const walk = 'l l l l l';
const CLEAN = '★★★  That is par.';
const HELPED = '★★★  with help';

/** Wins the maze on screen at par. */
async function win(app) {
	await app.press('i escape').done();
	const rules = rulesOf(readCode(app.copies.at(-1)).maze);
	return app.press(keysOfRoute(rules, shortestRoute(rules))).text();
}

describe('hints', () => {
	test('give the idea, then a landmark, then the move, and a new landmark once that is reached', async () => {
		const player = play(mazeOf('k..S.K.G', 'wrap: no'));
		const hints = await inTurn(
			['n', 'n', 'n', 'h n', 'h h n'],
			async keys => /Hint: (.*?)\./.exec(await player.press(keys).text())![1],
		);
		expect(hints).toEqual([
			'the best way takes key k and comes to the goal from the left',
			'make for the key at 0,0, marked ?',
			'go left',
			'go left',
			'make for the door at 0,5, marked ?',
		]);
	});

	test.each(['18', '23', '35'])('hold the secret of the level in file %s, which its tip keeps', number => {
		const {help, idea} = levels.find(({file}) => file.startsWith(number))!;
		expect(idea).toBeDefined();
		expect(help).not.toMatch(/odd|off and on|last/);
	});

	test("begin with a level's own idea", async () => {
		const player = drive({screen: 'player', maze: corridor, title: 'Test', idea: 'go east.'});
		expect(await player.press('n').text()).toContain('Hint: go east.');
	});
});

describe('the mark of help', () => {
	test.each(['q', 'r', 's', 'd'])(
		'%s says so at once, and is forgiven if closed before it shows anything',
		async key => {
			const player = play(corridor).press(key);
			const text = await player.wait(300).text();
			expect(text).toContain('This run now counts as helped. Esc at once takes that back.');
			expect(text).not.toMatch(/step \d|takes \d|\d+ rooms/);
			expect(await player.press('escape').text()).toContain('does not count as help');
			expect(await player.press(walk).text()).toContain(CLEAN);
		},
	);

	test.each([
		['an animation that has begun', player => player.press('q').wait(1500).press('escape')],
		['a step of one', player => player.press('q . , escape')],
		['a hint', player => player.press('n')],
		['the lab', player => player.press('b escape')],
		['earlier help, whatever is forgiven later', player => player.press('n q escape')],
		['help before a restart', player => player.press('l n R')],
	])('is left by %s', async (_, help) => {
		expect(await help(play(corridor)).press(walk).text()).toContain(HELPED);
	});

	test('outlasts leaving a level, and goes with the next win', async () => {
		const home = drive(homeScreen).press('down down down down enter q end escape escape enter');
		expect(await home.text()).toMatch(/5\. .*You have had help here/s);
		expect(await win(home)).toContain(HELPED);
		expect(await win(home.press('R'))).toContain(CLEAN);
	});

	test('is not washed off by undoing into an old win', async () => {
		const player = play(corridor).press(`${walk} R q end escape u`);
		expect(await player.text()).toContain('★★★');
		expect(await player.press(`R ${walk}`).text()).toContain(HELPED);
	});

	test('outlasts the program', async () => {
		const {folder} = await play(corridor).press('q end ctrl+c').done();
		expect(await play(corridor, {folder}).press(walk).text()).toContain(HELPED);
	});
});

describe('the best run', () => {
	const won = async () => (await play(corridor).press(`l h ${walk} R l h l h ${walk} escape`).done()).folder;

	test('is not there before a win', async () => {
		expect(await play(corridor).press('a').text()).toContain('no run of yours here yet');
	});

	test('is never a helped one', async () => {
		const player = play(corridor, {folder: await won()}).press(`n ${walk} R`);
		expect(await player.press('a end').text()).toContain('Your best run takes 7 steps.');
	});

	test('is replayed, which is no help', async () => {
		const player = play(corridor, {folder: await won()});
		expect(await player.press('a end').text()).toContain('Your best run takes 7 steps.');
		expect(await player.press(`escape ${walk}`).text()).toContain(CLEAN);
		expect(await player.press('a end').text()).toContain('Your best run takes 5 steps.');
	});

	test('has a ghost that moves when the player does', async () => {
		const player = play(corridor, {folder: await won()}).press('g l l l');
		const board = async () =>
			(await player.text())
				.split('\n')
				.find(line => line.includes('●'))!
				.replaceAll(' ', '');
		expect(await board()).toBe('S☺●G');
		expect(await player.press('g').count('☺')).toBe(0);
	});

	test('is raced from the start when its ghost is called after a win', async () => {
		const player = play(corridor, {folder: await won()}).press(`g ${walk} g`);
		expect(await player.text()).toMatch(/Steps 0 .*Racing the ghost/s);
		expect(await player.press('l h l').count('☺')).toBeGreaterThan(0);
	});
});

describe('the daily puzzle', () => {
	const result = {steps: 43, par: 40, assisted: false, onTheDay: true};

	test('goes by the local calendar, and grows harder through the week', () => {
		expect([today(new Date(2027, 0, 1, 0, 1)), today(new Date(2027, 0, 1, 23, 59))]).toEqual([
			'2027-01-01',
			'2027-01-01',
		]);
		expect(daysBefore('2028-03-01', 1)).toBe('2028-02-29');
		expect(['2027-02-01', '2027-02-03', '2027-02-06'].map(dailyRequest)).toEqual([
			{seed: 20_270_201, difficulty: 'easy'},
			{seed: 20_270_203, difficulty: 'medium'},
			{seed: 20_270_206, difficulty: 'hard'},
		]);
	});

	test.each([
		['WWW-W', 3],
		['-WW-W', 2],
		['--WWW', 0],
		['WLWWW', 1],
	])('has a streak, counting back over %s (won, late or neither), of %i', (days, streak) => {
		const results = new Map(
			days
				.split('')
				.map((day, ago) => [
					daysBefore('2027-03-02', ago),
					day === '-' ? undefined : {...result, onTheDay: day === 'W'},
				]),
		);
		expect(streakOn('2027-03-02', date => results.get(date))).toBe(streak);
	});

	test('has a result that gives nothing away', () => {
		expect(boastOf('2027-02-03', result, 5)).toBe('amaze 2027-02-03 ★★☆ 3 over par, 5 days running');
		expect(boastOf('2027-02-03', {...result, steps: 40, assisted: true}, 1)).toBe(
			'amaze 2027-02-03 ★★★ par, with help',
		);
	});

	test("adds today's win to the streak, and an earlier day's to that day alone", async () => {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date'], now: new Date(2027, 1, 2, 12)});
		const folder = scratch()();
		const home = drive(homeScreen, {folder}).press('t');
		expect(await win(home)).toContain('i: a result to paste');
		expect(await home.press('i').text()).toContain('amaze 2027-02-02 ★★★ par');
		expect(await home.press('escape escape').text()).toMatch(/Streak 1.*Today's puzzle +★★★/s);

		expect(await home.press('home down enter enter').text()).toContain('Puzzle of 2027-02-01');
		const rules = rulesOf(finish(makePuzzle(dailyRequest('2027-02-01'))));
		home.press(keysOfRoute(rules, shortestRoute(rules)));
		expect(await home.press('escape').text()).toMatch(/Mon 2027-02-01 +★★★/);
		expect(await home.press('escape').text()).toContain('Streak 1');
		expect(new Progress(folder).dayResult('2027-02-01')).toMatchObject({onTheDay: false});
	});

	test('counts when it is continued from home', async () => {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date'], now: new Date(2027, 1, 1, 12)});
		const rules = rulesOf(finish(makePuzzle(dailyRequest('2027-02-01'))));
		const keys = keysOfRoute(rules, shortestRoute(rules)).split(' ');
		const begun = await drive(homeScreen).press('t').done();
		const {folder} = await begun.press(`${keys.slice(0, 4).join(' ')} ctrl+c`).done();
		const home = drive(homeScreen, {folder});
		expect(await home.text()).toContain('You left Puzzle of 2027-02-01 after 4 steps');
		expect(await home.press(`enter ${keys.slice(4).join(' ')} escape`).text()).toContain('Streak 1');
	});

	test('is not stood in for by a maze of the same title', async () => {
		const title = `Puzzle of ${today()}`;
		const {folder} = await drive({screen: 'player', maze: corridor, title}).press('l l l l ctrl+c').done();
		expect(await drive(homeScreen, {folder}).press('enter l').text()).toContain(CLEAN);
		expect(new Progress(folder).dayResult(today())).toBeUndefined();
	});
});

describe('random', () => {
	const easyIceAndKeys = 'r down right up up space up space';

	test('makes what was chosen, then another on Enter, and remembers', async () => {
		const home = drive(homeScreen, {seed: 7}).press(`${easyIceAndKeys} enter`);
		expect(await home.text()).toContain('Puzzle 7, easy, with ice,keys');
		expect(await win(home)).toContain('Enter: another.');
		expect(await home.press('enter').text()).toContain('Puzzle 8, easy, with ice,keys');
		const again = drive(homeScreen, {folder: home.folder}).press('r');
		expect(await again.text()).toMatch(/\[easy\].*ice +\[x\].*keys +\[x\]/s);
	});

	test('stays alive while it searches, and Esc stops it', async () => {
		const home = await drive(homeScreen, {seed: 7}).press('r down left').done();
		await home.glimpse('enter');
		expect(await home.glimpse()).toMatch(/Making it.*layouts tried/s);
		expect(await home.glimpse('escape')).toContain('What would you like?');
	});
});
