import {describe, expect, test, vi} from 'vitest';
import {resultLine, dailyRequest, daysBefore, streakOn, today} from '../../source/game/daily.js';
import {makePuzzle} from '../../source/generate/puzzle/puzzle.js';
import {Progress} from '../../source/io/saved/progress.js';
import {readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {finish} from '../../source/support/task.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, keysOfRoute} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mazeOf, shortestRoute} from '../helpers/mazes.js';

const corridor = mazeOf('S....G', 'wrap: no');
const CLEAN = 'Perfect!';

/** Wins the maze on screen at par. */
async function win(app) {
	await app.press('m i escape').done();
	const rules = rulesOf(readCode(app.copies.at(-1)).maze);
	return app.press(keysOfRoute(rules, shortestRoute(rules))).text();
}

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
		const tried = {steps: 43, par: 40, assisted: false, undos: 0, restarts: 0};
		expect(resultLine('2027-02-03', tried, 5)).toBe('amaze 2027-02-03 ★★☆ 3 over par, 5 days running');
		expect(resultLine('2027-02-03', {...tried, steps: 40, assisted: true, undos: 2}, 1)).toBe(
			'amaze 2027-02-03 ☆☆☆ par, with help, 2 undos',
		);
	});

	const day = {screen: 'player', maze: corridor, title: 'Day', day: '2027-02-03'};

	test('asks before it helps, and Esc costs nothing', async () => {
		const player = drive(day).press('q');
		expect(await player.text()).toContain('Take help?');
		expect(await player.press('escape l l l l l m i').text()).toMatch(/amaze 2027-02-03 ★★★ par$/m);
	});

	test('shares the first try, whatever restarts, leaving and better wins follow', async () => {
		const {folder} = await drive(day).press('l u l n y R ctrl+c').done();
		const player = drive(day, {folder}).press('l u l h l l l l l');
		const first = 'amaze 2027-02-03 ☆☆☆ 2 over par, with help, 2 undos, 1 restart';
		expect(await player.press('m i').text()).toContain(first);
		expect(await player.press('escape R l l l l l m i').text()).toContain(first);
		expect(new Progress(folder).dayResult('2027-02-03')).toMatchObject({steps: 5, assisted: false});
	});

	test("adds today's win to the streak, and an earlier day's to that day alone", async () => {
		vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date'], now: new Date(2027, 1, 2, 12)});
		const folder = scratch()();
		const home = drive(homeScreen, {folder}).press('t');
		expect(await win(home)).toContain('m i share');
		expect(await home.press('m i').text()).toContain('amaze 2027-02-02 ★★★ par');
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
