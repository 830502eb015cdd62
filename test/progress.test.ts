import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {mazeKey, Progress} from '../source/io/progress.js';
import {stateFolder} from '../source/io/state-files.js';
import {finish} from '../source/support/task.js';
import {folderBrowser} from '../source/ui/screens/home/browser.js';
import {homeScreen} from '../source/ui/screens/home/home.js';
import {drive, play} from './support/app.js';
import {scratch} from './support/cli.js';
import {mazeOf, mazeText, projectPath} from './support/mazes.js';

const maze = mazeOf('S....G', 'wrap: no');
const key = finish(mazeKey(maze));
const firstLevel = 'j j l l l l l l l l k k h h';

afterEach(() => vi.unstubAllEnvs());

describe('home', () => {
	test('Enter plays the first level, a win offers the next, and home then shows the stars', () => {
		const home = drive(homeScreen);
		expect(home.text()).toMatch(/► +1 First Steps.*par 14/s);
		expect(home.press(`enter ${firstLevel}`).text()).toContain('Enter: next level.');
		expect(home.press('enter').text()).toContain('2. So Near');
		expect(home.press('escape').text()).toMatch(/Stars 3\/108.*First Steps +★★★.*► +2 So Near/s);
	});

	test('continue resumes the unfinished game with its undo history', () => {
		const {folder} = drive(homeScreen).press('enter j j l u ctrl+c');
		const home = drive(homeScreen, {folder});
		expect(home.text()).toContain('► Continue: 1. First Steps');
		expect(['enter', 'U', 'u u u'].map(keys => /Steps (\d+) /.exec(home.press(keys).text())![1])).toEqual([
			'2',
			'3',
			'0',
		]);
		expect(home.press(firstLevel).text()).toContain('Enter: next level.');
		expect(home.press('escape').text()).not.toContain('Continue');
	});

	test('a continued game shows its best result, and is not offered a second time', () => {
		const {folder} = drive(homeScreen).press(`enter ${firstLevel} R j ctrl+c`);
		const text = drive(homeScreen, {folder}).press('enter').text();
		expect(text).toMatch(/Steps 1 .*Best 14/);
		expect(text).not.toContain('resume');
	});

	test.each([
		['t', /Maze of \d{4}-\d\d-\d\d.*Par \d+/],
		['r', /Seed 7.*Par \d+/],
		['b enter', /First search.*Breadth-first/is],
		['e', /Editing a new maze/],
	])('%s opens its screen', (keys, expected) => {
		expect(drive(homeScreen, {seed: 7}).press(keys).text()).toMatch(expected);
	});

	test('a folder lists its mazes in number order, and says what is wrong with a bad one', () => {
		const path = scratch({'m10.txt': '1 3\nS?G\n', 'm2.txt': mazeText('S.G#'), 'photo.png': ''});
		const browser = drive(app => folderBrowser(app, path(), {}));
		expect(browser.text()).toMatch(/► m2\.txt.*m10\.txt.*par 2/s);
		expect(browser.text()).not.toContain('photo');
		expect(browser.press('down enter').text()).toContain('m10.txt:2:2:');
		expect(browser.press('up enter l l escape').text()).toMatch(/m2\.txt +★★★/);
	});
});

test('a maze opened again starts fresh and offers to resume', () => {
	const {folder} = play(maze).press('l l escape');
	const again = play({...maze, title: 'Renamed'}, {folder});
	expect(again.text()).toMatch(/Steps 0.*You left a game here at 2 steps/s);
	expect(again.press('enter').text()).toContain('Steps 2');
});

test('a stray key does not cost the game left earlier, and help is not forgotten by resuming it', () => {
	const {folder} = play(maze).press('l l l l escape');
	play(maze, {folder}).press('l escape');
	expect(play(maze, {folder}).press('q enter l').text()).toMatch(/Solved in 5 steps.*with help/);
});

test('a fault behind a key is explained and does not end the app', () => {
	const path = scratch();
	mkdirSync(path('inner'));
	const browser = drive(app => folderBrowser(app, path(), {}));
	rmSync(path('inner'), {recursive: true});
	expect(browser.press('enter').text()).toContain('no such file or folder');
});

test('two windows keep the better result, and help never beats doing without', () => {
	const first = play(maze);
	const second = play(maze, {folder: first.folder});
	first.press('l h l l l l l');
	second.press('l h l h l l l l l');
	play(maze, {folder: first.folder}).press('n l l l l l');
	expect(new Progress(first.folder).best(key)).toEqual({steps: 7, par: 5, assisted: false});
});

test('preferences last', () => {
	const {folder} = play(maze).press('x f');
	expect(new Progress(folder).preferences).toEqual({fog: true, deadEndWarnings: false});
});

describe.each(['preferences.json', `games/${key}.json`, `results/${key}/9.json`])('%s', name => {
	function withFile(content) {
		const folder = scratch()();
		mkdirSync(join(folder, name, '..'), {recursive: true});
		writeFileSync(join(folder, name), content);
		return folder;
	}

	test.each(['{"version":1,"fo', '', '[]', '{"version":1,"fog":3,"steps":-1,"moves":"LLL","cursor":3,"assisted":[]}'])(
		'damaged as %j, is set aside with a note',
		content => {
			const folder = withFile(content);
			expect(play(maze, {folder}).text()).toContain('A damaged progress file was set aside');
			const aside = readdirSync(folder, {recursive: true}).find(file => String(file).includes('.damaged-'));
			expect(readFileSync(join(folder, String(aside)), 'utf8')).toBe(content);
		},
	);

	test('from a newer version, is left untouched', () => {
		const content = '{"version":2,"anything":true}';
		const folder = withFile(content);
		const player = play(maze, {folder});
		expect(player.text()).toContain('newer version');
		player.press('f l').app.rest();
		player.press('l l l l escape');
		expect(readFileSync(join(folder, name), 'utf8')).toBe(content);
	});
});

test('a state folder that cannot be written to still plays', () => {
	const player = play(maze, {folder: scratch({file: ''})('file/amaze')}).press('l');
	player.app.rest();
	expect(player.text()).toContain('Progress is not being saved');
	expect(player.press('l l l l').text()).toContain('Solved in 5 steps');
});

test('XDG_STATE_HOME is honoured', async () => {
	vi.stubEnv('XDG_STATE_HOME', '/somewhere');
	expect(await stateFolder()).toBe('/somewhere/amaze');
});

test('progress saved by format version 1 opens whole', () => {
	const folder = scratch()();
	cpSync(projectPath('test/fixtures/progress-1'), folder, {recursive: true});
	const home = drive(homeScreen, {folder});
	expect(home.text()).toMatch(/► Continue: Saved game.*First Steps +★★★.*So Near +\?★★★/s);
	expect(home.app.settings.progress.preferences).toEqual({fog: false, deadEndWarnings: false});
	const stepsAfter = keys => /Steps (\d+) /.exec(home.press(keys).text())![1];
	expect(['enter', 'U', 'u u u'].map(stepsAfter)).toEqual(['1', '2', '5']);
	expect(home.press('h').text()).toMatch(/Solved in 6 steps.*with help/);
});
