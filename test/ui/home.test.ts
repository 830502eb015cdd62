import {readFileSync, rmSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {levels} from '../../source/game/levels.js';
import {codeOf} from '../../source/io/share-code.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {finish} from '../../source/support/task.js';
import {folderScreen} from '../../source/ui/screens/home/folder.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {playableFile} from '../../source/ui/screens/launch.js';
import {drive, inTurn, keysOfRoute} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mazeOf, mazeText, projectPath, shortestRoute} from '../helpers/mazes.js';

const firstLevel = 'j j l l l l l l l l k k h h';

describe('home', () => {
	test('Enter plays the first level, a win offers the next, and home then shows the stars', async () => {
		const home = drive(homeScreen);
		expect(await home.text()).toMatch(/► +1 First Steps.*par 14/s);
		expect(await home.press(`enter ${firstLevel}`).text()).toContain('enter level 2');
		expect(await home.press('enter').text()).toContain('2. So Near');
		expect(await home.press('escape').text()).toMatch(/Stars 3\/222.*First Steps +★★★.*► +2 So Near/s);
	});

	test('continue resumes the unfinished game with its undo history', async () => {
		const {folder} = await drive(homeScreen).press('enter j j l u ctrl+c').done();
		const home = drive(homeScreen, {folder});
		expect(await home.text()).toContain('► Continue: 1. First Steps');
		expect(await inTurn(['enter', 'U', 'u u u'], keys => home.press(keys).number())).toEqual([2, 3, 0]);
		expect(await home.press(firstLevel).text()).toContain('enter level 2');
		expect(await home.press('escape').text()).not.toContain('Continue');
	});

	test('after a win the cursor goes to the next level, not back to an old game', async () => {
		const home = drive(homeScreen).press(
			`down enter l j escape down down down down down down enter ${firstLevel} escape`,
		);
		expect(await home.text()).toMatch(/ {2}Continue: 2.*► +2 So Near/s);
		expect(await drive(homeScreen, {folder: home.folder}).text()).toMatch(/► +2 So Near/);
		expect(await home.press('down enter l j escape').text()).toContain('► Continue: 3');
	});

	test('the preview does not show what fog hides', async () => {
		const goals = async options =>
			(await drive(homeScreen, options).press('down').text()).split('\n').filter(line => /│.*G.*│/.test(line)).length;
		expect([await goals({}), await goals({fog: true})]).toEqual([1, 0]);
	});

	test('a continued game shows its best result, and is not offered a second time', async () => {
		const {folder} = await drive(homeScreen).press(`enter ${firstLevel} R j ctrl+c`).done();
		const text = await drive(homeScreen, {folder}).press('enter').text();
		expect(text).toMatch(/Steps 1 .*Best 14/);
		expect(text).not.toContain('resume');
	});

	test.each([
		['t', /Puzzle of \d{4}-\d\d-\d\d.*Par \d+/],
		['r right enter', /labyrinth 7.*Par \d+/],
		['b enter', /First search.*Breadth-first/is],
		['e', /Editing a new maze/],
	])('%s opens its screen', async (keys, expected) => {
		expect(await drive(homeScreen, {seed: 7}).press(keys).text()).toMatch(expected);
	});

	test('a folder lists its mazes in number order, and says what is wrong with a bad one', async () => {
		const path = scratch({
			'm10.txt': '1 3\nS?G\n',
			'm2.txt': mazeText('S.G#'),
			'photo.pdf': '',
			'photo.txt.recovered': mazeText('SG'),
		});
		const browser = drive(progress => folderScreen(progress, path(), {}));
		expect(await browser.text()).toMatch(/► m2\.txt.*m10\.txt.*par 2/s);
		expect(await browser.text()).not.toContain('photo');
		expect(await browser.press('down enter').text()).toContain('m10.txt:2:2:');
		expect(await browser.press('up enter l l escape').text()).toMatch(/m2\.txt +solved/);
	});
});

test('My mazes lists the files played and the codes pasted, and passes over a file that has gone', async () => {
	const path = scratch({'kept.txt': mazeText('S..G#'), 'gone.txt': mazeText('S.G#')});
	const folder = scratch()();
	expect(await drive(homeScreen, {folder}).text()).not.toContain('My mazes');
	for (const name of [path('kept.txt'), path('gone.txt'), codeOf(mazeOf('S....G#', 'title: From a friend'))])
		await drive({screen: 'player', ...finish(playableFile(name))}, {folder})
			.press('l escape')
			.done();
	rmSync(path('gone.txt'));
	const list = await drive(homeScreen, {folder}).press('m').text();
	expect(['kept.txt', 'From a friend', 'gone.txt'].map(name => list.includes(name))).toEqual([true, true, false]);
});

test("the end of a chapter is told on its last level's card", async () => {
	const rules = rulesOf(
		readMaze(
			readFileSync(projectPath(`mazes/levels/${levels.findLast(({chapter}) => chapter === levels[0]!.chapter)!.file}`)),
		).maze,
	);
	const downs = 'down '.repeat(levels.findLastIndex(({chapter}) => chapter === levels[0]!.chapter));
	const text = await drive(homeScreen)
		.press(`${downs}enter ${keysOfRoute(rules, shortestRoute(rules))}`)
		.text();
	expect(text).toMatch(
		new RegExp(
			`End of chapter: ${levels[0]!.chapter}.*3 of \\d+ stars, and \\d+ levels? still to solve.*Next chapter`,
			's',
		),
	);
});
