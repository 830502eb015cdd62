import {cpSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {mazeKey, Progress} from '../../source/io/saved/progress.js';
import {stateFolder} from '../../source/io/saved/state-files.js';
import {finish} from '../../source/support/task.js';
import {folderScreen} from '../../source/ui/screens/home/folder.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn, play, playLevel} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mazeOf, projectPath} from '../helpers/mazes.js';

const maze = mazeOf('S....G', 'wrap: no');
const key = finish(mazeKey(maze));

afterEach(() => vi.unstubAllEnvs());

test('a maze opened again starts fresh and offers to resume', async () => {
	const {folder} = await play(maze).press('l l escape').done();
	const again = play({...maze, title: 'Renamed'}, {folder});
	expect(await again.text()).toMatch(/Steps 0.*You left a game here at 2 steps/s);
	expect(await again.press('enter').text()).toContain('Steps 2');
});

test('a stray key does not cost the game left earlier, and help is not forgotten by resuming it', async () => {
	const {folder} = await play(maze).press('l l l l escape').done();
	await play(maze, {folder}).press('l escape').done();
	expect(await playLevel(maze, {folder}).press('q end enter l').text()).toMatch(/with help.*Solved in 5 steps/s);
});

describe('a game left earlier', () => {
	const long = mazeOf('S........#G', 'wrap: no');
	const left = async () => (await play(long).press('l l l l l escape').done()).folder;

	test.each([
		['a run', player => player.press('L')],
		['a click', player => player.click('G', -14)],
	])('outlasts %s, which is one act however far it goes', async (_, act) => {
		const folder = await left();
		const stray = act(play(long, {folder}));
		expect(await stray.number()).toBeGreaterThanOrEqual(3);
		await stray.press('escape').done();
		expect(await play(long, {folder}).text()).toContain('You left a game here at 5 steps');
	});

	test('stays within reach beside a newer one, until it is won', async () => {
		const won = mazeOf('S......G', 'wrap: no');
		const {folder} = await play(won).press('l l l l l escape').done();
		const second = play(won, {folder}).press('l l l');
		expect(await inTurn(['enter', 'enter'], keys => second.press(keys).number())).toEqual([5, 3]);
		await second.press('escape').done();
		const third = play(won, {folder});
		expect(await inTurn(['enter', 'enter', 'enter'], keys => third.press(keys).number())).toEqual([3, 5, 3]);
		await third.press('L escape').done();
		const fourth = play(won, {folder});
		expect(await fourth.text()).toContain('You left a game here at 5 steps');
		await fourth.press('enter L escape').done();
		expect(await play(won, {folder}).text()).not.toContain('You left a game');
	});
});

test('a fault behind a key is explained and does not end the app', async () => {
	const path = scratch();
	mkdirSync(path('inner'));
	const browser = drive(progress => folderScreen(progress, path(), {}));
	rmSync(path('inner'), {recursive: true});
	expect(await browser.press('enter').text()).toContain('no such file or folder');
});

test('two windows keep the better result, and help never beats doing without', async () => {
	const first = play(maze);
	const second = play(maze, {folder: first.folder});
	await first.press('l h l l l l l').done();
	await second.press('l h l h l l l l l').done();
	await play(maze, {folder: first.folder}).press('n l l l l l').done();
	expect(new Progress(first.folder).best(key)).toEqual({steps: 7, par: 5, assisted: false});
});

test('preferences last', async () => {
	const {folder} = await play(maze).press('m x m f').done();
	expect(new Progress(folder).preferences).toEqual({fog: true, deadEndWarnings: false});
});

const fileNames = ['preferences.json', `games/${key}.json`, `unfinished/${key}-a-b.json`, `results/${key}/9.json`];

describe.each(fileNames)('%s', name => {
	function withFile(content) {
		const folder = scratch()();
		mkdirSync(join(folder, name, '..'), {recursive: true});
		writeFileSync(join(folder, name), content);
		return folder;
	}

	test.each(['{"version":1,"fo', '', '[]', '{"version":1,"fog":3,"steps":-1,"moves":"LLL","cursor":3,"assisted":[]}'])(
		'damaged as %j, is set aside with a note',
		async content => {
			const folder = withFile(content);
			expect(await play(maze, {folder}).text()).toContain('A damaged progress file was set aside');
			const aside = readdirSync(folder, {recursive: true}).find(file => String(file).includes('.damaged-'));
			expect(readFileSync(join(folder, String(aside)), 'utf8')).toBe(content);
		},
	);

	test('from a newer version, is left untouched', async () => {
		const content = '{"version":2,"anything":true}';
		const folder = withFile(content);
		const player = play(maze, {folder});
		expect(await player.text()).toContain('newer version');
		await player.press('f l').wait(500).press('l l l l escape').done();
		expect(readFileSync(join(folder, name), 'utf8')).toBe(content);
	});
});

test('a state folder that cannot be written to still plays', async () => {
	const player = play(maze, {folder: scratch({file: ''})('file/amaze')}).press('l');
	expect(await player.wait(500).text()).toContain('Progress is not being saved');
	expect(await player.press('l l l l').text()).toContain('Solved in 5 steps');
});

test('XDG_STATE_HOME is honoured', async () => {
	vi.stubEnv('XDG_STATE_HOME', '/somewhere');
	expect(await stateFolder()).toBe('/somewhere/amaze');
});

test('progress saved by format version 1 opens whole', async () => {
	const folder = scratch()();
	cpSync(projectPath('test/fixtures/progress-1'), folder, {recursive: true});
	const home = drive(homeScreen, {folder});
	expect(await home.text()).toContain('► Continue: Saved game');
	expect(await home.press('down down down down down down').text()).toMatch(/First Steps +★★★.*So Near +☆☆☆/s);
	home.press('home');
	expect(home.progress.preferences).toEqual({fog: false, deadEndWarnings: false});
	expect(await inTurn(['enter', 'U', 'u u u'], keys => home.press(keys).number())).toEqual([1, 2, 5]);
	expect(await home.press('h').text()).toContain('Solved in 6 steps');
	expect(readdirSync(join(folder, 'results'), {recursive: true}).join()).toContain('6-assisted.json');
});

test('what release a76cde4 saved opens whole, though its levels have moved and its daily maze is gone', async () => {
	const folder = scratch()();
	cpSync(projectPath('test/fixtures/progress-1-played'), folder, {recursive: true});
	const daily = join(folder, 'games/b09813df776a4e6cb830ddb7.json');
	utimesSync(daily, new Date(), new Date(Date.now() + 60_000));
	const home = drive(homeScreen, {folder, height: 50});
	expect(await home.text()).toMatch(/Solved 3\/74 +Stars 6\/222.*► Continue: Maze of/s);
	expect(home.progress.preferences.deadEndWarnings).toBe(false);
	expect(await home.press('enter').text()).toMatch(/Steps 3 .*Par 207/);
	expect(await home.press('escape').click('Timing').text()).toMatch(/After You +★★★.*Go with the Flow +☆☆☆/s);
	expect(await home.click('Switches').text()).toMatch(/Night Shift +★★★/);
	home.click('Ratchet');
	expect(await home.press('enter').text()).toContain('You left a game here at 8 steps');
	expect(await inTurn(['enter', 'U'], keys => home.press(keys).number())).toEqual([8, 9]);
	expect(home.progress.takeNotes()).toEqual([]);
});
