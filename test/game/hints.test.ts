import {describe, expect, test} from 'vitest';
import {levels} from '../../source/game/levels.js';
import {readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn, keysOfRoute, play} from '../helpers/app.js';
import {mazeOf, shortestRoute} from '../helpers/mazes.js';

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
