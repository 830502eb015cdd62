import {describe, expect, test} from 'vitest';
import {levels} from '../../source/game/levels.js';
import {readCode} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn, keysOfRoute, play, playLevel} from '../helpers/app.js';
import {mazeOf, shortestRoute} from '../helpers/mazes.js';

const corridor = mazeOf('S....G', 'wrap: no');
const walk = 'l l l l l';
const CLEAN = 'Perfect!';
const HELPED = 'Solved with help';

/** Wins the maze on screen at par. */
async function win(app) {
	await app.press('m i escape').done();
	const rules = rulesOf(readCode(app.copies.at(-1)).maze);
	return app.press(keysOfRoute(rules, shortestRoute(rules))).text();
}

describe('hints', () => {
	test('give the idea, then a landmark, then the move, and a new landmark once that is reached', async () => {
		const player = play(mazeOf('k..S.K.G.l', 'wrap: no'));
		const hints = await inTurn(
			['n', 'n', 'n', 'h n', 'h h n'],
			async keys => /Hint: (.*?)\./.exec(await player.press(keys).text())![1],
		);
		expect(hints).toEqual([
			'the best way takes key k and comes to the goal from the left',
			'make for the key marked ?',
			'go left',
			'go left',
			'make for the door marked ?',
		]);
	});

	test('do not tell of the only key, the only way into the goal or where the only goal is', async () => {
		expect(await play(mazeOf('k..S.K.G', 'wrap: no')).press('n').text()).toContain('Hint: make for the key');
		expect(await play(corridor).press('n').text()).toContain('Hint: go right.');
	});

	test.each(['round-the-world', 'think-twice', 'hall-of-mirrors'])(
		'hold the secret of %s, which its tip keeps',
		name => {
			const {help, idea} = levels.find(({file}) => file.includes(name))!;
			expect(idea).toBeDefined();
			expect(help).not.toMatch(/odd|off and on|last/);
		},
	);

	test("begin with a level's own idea", async () => {
		const player = drive({screen: 'player', maze: corridor, title: 'Test', idea: 'go east.'});
		expect(await player.press('n').text()).toContain('Hint: go east.');
	});
});

describe('help on a level', () => {
	test.each(['q', 's', 'd', 'r', 'q escape', 'n', 'm b escape', 'm e escape', 'l n u'])(
		'%s earns no stars',
		async keys => {
			const player = playLevel(corridor, {ascii: true}).press(`${keys} ${walk}`);
			expect(await player.text()).toMatch(new RegExp(`☆☆☆.*${HELPED}`, 's'));
		},
	);

	test('is said once the view is closed', async () => {
		expect(await playLevel(corridor).press('q end escape').text()).toContain('earns no stars. R starts a clean one.');
	});

	test.each(['q end R', 'l n R', 'n R'])('is gone after a restart: %s', async keys => {
		expect(await playLevel(corridor).press(`${keys} ${walk}`).text()).toContain(CLEAN);
	});

	test('comes back with its attempt when the restart is undone', async () => {
		expect(await playLevel(corridor).press(`n l R u l l l l`).text()).toContain(HELPED);
	});

	test('stays with a saved game, and not with the level', async () => {
		const {folder} = await playLevel(corridor).press('n l l l ctrl+c').done();
		expect(await playLevel(corridor, {folder}).press('enter l l').text()).toContain(HELPED);
		expect(await playLevel(corridor, {folder}).press(walk).text()).toContain(CLEAN);
	});

	test('leaves a level solved at home, with no stars', async () => {
		const home = drive(homeScreen).press('enter q escape');
		expect(await win(home)).toContain(HELPED);
		expect(await home.press('escape').text()).toMatch(/Solved 1\/\d+ +Stars 0.*First Steps +☆☆☆/s);
	});
});

test("a person's own file has no stars, and no talk of help", async () => {
	const player = play(corridor, {ascii: true});
	const texts = await inTurn(['q end', 'escape', 'n', walk], keys => player.press(keys).text());
	expect(texts.at(-1)).toContain(CLEAN);
	expect(texts.join('').replaceAll('? help', '')).not.toMatch(/help|star\b|stars|[★☆]/);
});
