import {readFileSync, rmSync, writeFileSync} from 'node:fs';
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
import {pasted} from '../helpers/pty.js';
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
		['b enter', /From maze to graph.*Breadth-first/is],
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

describe('a menu', () => {
	const PAGE_DOWN = '\u001B[6~';
	const corridors = count =>
		Object.fromEntries(Array.from({length: count}, (_, index) => [`m${index + 1}.txt`, mazeText('S.G#')]));
	const browse = (path, options?) => drive(progress => folderScreen(progress, path(), {}), options);
	const selectedIn = async menu => /► (\S+)/.exec(await menu.text())![1];

	test.each([
		['down j', 'm3.txt'],
		['j j j up k', 'm2.txt'],
		['up', 'm1.txt'],
		[`${PAGE_DOWN} ]`, 'm21.txt'],
		['end pageUp [', 'm40.txt'],
		['$ down', 'm60.txt'],
		['end home', 'm1.txt'],
		['end 0', 'm1.txt'],
	])('moves by %j to %s', async (keys, name) => {
		expect(await selectedIn(browse(scratch(corridors(60))).press(keys))).toBe(name);
	});

	test('says where the list goes on, and marks a solved file however far down it is', async () => {
		const menu = browse(scratch({...corridors(59), 'm60.txt': mazeText('SG#')}));
		expect((await menu.text()).match(/. more/g)).toEqual(['↓ more']);
		expect((await menu.press('] ] ]').text()).match(/. more/g)).toEqual(['↑ more', '↓ more']);
		expect(await menu.press('end enter l escape up').text()).toMatch(/↑ more.*m60\.txt +solved/s);
	});

	test('shows what has changed on disk when it is come back to, and keeps its place', async () => {
		const path = scratch(corridors(2));
		const menu = await browse(path).press('down enter').done();
		writeFileSync(path('m2.txt'), mazeText('S....G#'));
		writeFileSync(path('m3.txt'), mazeText('SG#'));
		expect(await menu.press('escape').text()).toMatch(/► m2\.txt.*m3\.txt.*par 5/s);
	});

	test('does not read a large file until it is opened', async () => {
		const menu = browse(scratch({'large.txt': `1 6000000\nSG${'#'.repeat(5_999_998)}\n`}));
		expect(await menu.text()).toContain('Too large to preview');
		expect(await menu.press('enter').text()).toContain('Par 1');
	});

	test('shows a par that takes long to find', async () => {
		const rows = `S${'.'.repeat(1500 * 1500 - 2)}G`.match(/.{1500}/g)!;
		const menu = browse(scratch({'wide.txt': mazeText(rows.join(' '), 'wrap: no')}));
		expect(await menu.text()).toContain('par 2998');
	});

	test('opens nothing in an empty folder', async () => {
		expect(await browse(scratch()).press('down enter').text()).toContain('There are no maze files here.');
	});

	test('keeps its place under the help', async () => {
		expect(await drive(homeScreen).press('down down ? escape').text()).toMatch(/► +3 Two Doors/);
	});

	test('comes back to the level that Enter led on to, even if that is solved', async () => {
		const second = rulesOf(readMaze(readFileSync(projectPath(`mazes/levels/${levels[1]!.file}`))).maze);
		const home = drive(homeScreen).press(`down enter ${keysOfRoute(second, shortestRoute(second))} escape`);
		expect(await home.press(`up up enter ${firstLevel} enter escape`).text()).toMatch(/► +2 So Near/);
	});

	test('says why a paste opens nothing, until the next key', async () => {
		const home = drive(homeScreen).type(pasted('hello'));
		expect(await home.text()).toContain('Nothing was opened: home takes a share code');
		expect(await home.press('down').text()).not.toContain('Nothing was opened');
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
