import {
	existsSync,
	lstatSync,
	readdirSync,
	readFileSync,
	rmSync,
	symlinkSync,
	utimesSync,
	writeFileSync,
} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {finish} from '../../source/support/task.js';
import {editableFile, playableFile} from '../../source/ui/screens/launch.js';
import {drive} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {anyMaze, mazeText, seeded} from '../helpers/mazes.js';

const editFile = (path, options = {}) => drive({screen: 'editor', ...finish(editableFile(path, options))});
const playFile = (path, options?) => drive({screen: 'player', ...finish(playableFile(path, options))});

function edit(content?, name = 'maze.txt') {
	const path = scratch(content === undefined ? {} : {[name]: content});
	const driver = editFile(path(name));
	const read = (file = name) => driver.done().then(() => readFileSync(path(file), 'utf8'));
	return Object.assign(driver, {path, read});
}

const plain = mazeText('S.... ..... ....G', 'wrap: no');

test('problems show at once, and par follows the drawing', async () => {
	const editor = edit();
	expect(await editor.text()).toContain('no start (type S); no goal (type G)');
	expect(await editor.press('S right right G').text()).toContain('Par 2');
	expect(await editor.press('left #').text()).toContain('Par 4');
	expect(await editor.press('down 1 down E').text()).toContain('lone pad 1 at 2,2; lone elevator at 3,2');
	expect(await editor.press('up left #').text()).toContain('no way from the start to a goal');
	expect(await editor.press('u').text()).toContain('Par 4');
});

test.each([
	['a line', 'right l down down right #', 'S#... .##.. ..#.G'],
	['a box', 'right b down down right right #', 'S###. .#.#. .###G'],
	['a filled box', 'right f down right 7', 'S77.. .77.. ....G'],
	['with Shift', 'down v shift+right shift+right', 'S.... vvv.. ....G'],
	['a second start, which moves the first', 'down s', '..... S.... ....G'],
	['and undoes and redoes', 'right # right # u u U', 'S#... ..... ....G'],
])('draws %s', async (_, keys, drawing) => {
	const editor = edit(plain);
	editor.press(`${keys} w`);
	expect(await editor.read()).toBe(`3 5\n${drawing.replaceAll(' ', '\n')}\n\nwrap: no\n`);
});

test('changes size, floors and settings', async () => {
	const editor = edit(mazeText('SG', 'wrap: no'));
	editor.press('m s').type('2x3').press('enter m f E [ down E m e w t').type('Two up').press('enter w');
	expect(await editor.read()).toBe('2 3 2\nSG.\nE..\n\nE..\n...\n\ntitle: Two up\nwait: yes\n');
	editor.press('] m d w');
	expect(await editor.read()).toMatch(/^2 3\nSG\.\nE\.\.\n\ntitle/);
});

test('records a route, closes it, and drops it with a word when a wall breaks it', async () => {
	const editor = edit(plain);
	editor.press('right right C r down . right enter w');
	expect(await editor.read()).toContain('critter: 0,2 D.RL.U\n');
	expect(await editor.press('down #').text()).toContain('That broke 1 critter route');
	editor.press('u w');
	expect(await editor.read()).toContain('critter: 0,2 D.RL.U\n');
});

test('a maze can be tried and come back to', async () => {
	const editor = edit(plain).press('right G t');
	expect(await editor.press('right').text()).toContain('Solved in 1 step');
	expect(await editor.press('escape').text()).toMatch(/Editing.*unsaved/);
});

test('whatever is typed, the saved file opens as the same maze', async () => {
	const keys = fc.array(fc.constantFrom(...'up down left right ] # . S G C E 1 l b u U r enter'.split(' ')), {
		maxLength: 25,
		size: 'max',
	});
	const boardOf = text => text.split('\n').slice(1, -3).join('\n');
	await fc.assert(
		fc.asyncProperty(anyMaze, keys, async ({text}, typed) => {
			const path = scratch({'maze.txt': text})('maze.txt');
			const editor = editFile(path).press(['enter', ...typed].join(' '));
			if ((await editor.text()).includes('esc cancel')) editor.press('escape');
			// To the same corner in both, so that the cursor is no difference.
			const toCorner = `home${' up ['.repeat(8)}`;
			const saved = await editor.press(`w ${toCorner}`).text();
			expect(saved).not.toContain('unsaved');
			expect(boardOf(await editFile(path).press(toCorner).text())).toBe(boardOf(saved));
		}),
		seeded(30),
	);
});

test('the settings stay open, and they and the par behind them show each change', async () => {
	const editor = edit(plain).press('m');
	expect(await editor.text()).toMatch(/Par 6.*edges wrap: no.*waiting allowed: no/s);
	expect(await editor.press('e w').text()).toMatch(/Par 2.*edges wrap: yes.*waiting allowed: yes/s);
	expect(await editor.press('e').text()).toMatch(/edges wrap: no.*waiting allowed: yes/s);
	editor.press('escape w');
	expect(await editor.read()).toMatch(/wrap: no\nwait: yes\n$/);
});

test('a size that is no size, or is too large, is refused with its reason', async () => {
	const editor = edit(plain).press('m s');
	expect(await editor.type('0x4').press('enter').text()).toContain('Expected ROWSxCOLS');
	expect(await editor.type('\u00159000x9000').press('enter').text()).toContain('The editor stops at 25,000,000 rooms.');
});

test('the palette types the room that is chosen, by arrows or by its symbol', async () => {
	const editor = edit(plain).press('right tab');
	expect(await editor.text()).toContain('#  wall');
	editor.press('right right enter right tab m w');
	expect(await editor.read()).toContain('SGm..\n');
});

test('a run of keys in one read draws what the same keys draw one by one', async () => {
	const keys = 'p right right down ~ right p left k k b down left # shift+right'.split(' ');
	const oneByOne = edit(plain);
	for (const key of keys) oneByOne.press(key);
	expect(await edit(plain).press(keys.join(' ')).text()).toBe(await oneByOne.text());
});

test('a maze without both ends cannot be tried or shared, and the next key ends the notice', async () => {
	const editor = edit().press('S');
	expect(await editor.press('t').text()).toContain('It cannot be tried yet: no goal (type G).');
	expect(await editor.press('i').text()).toContain('It cannot be shared yet: no goal (type G).');
	expect(await editor.press('right').text()).toContain('Problem: no goal (type G)');
});

test('unsaved work is copied when the keys pause, and the copy goes when it is undone', async () => {
	const editor = edit(plain);
	editor.press('right #').wait(500);
	expect(await editor.read('maze.txt.recovered')).toContain('S#...');
	await editor.press('u').wait(500).done();
	expect(readdirSync(editor.path())).toEqual(['maze.txt']);
});

describe('nothing is lost', () => {
	test("saving keeps the file's title and routes, and the overrides it was played with", async () => {
		const path = scratch({'maze.txt': mazeText('S.C..G', 'title: Mine', 'wait: yes', 'critter: 0,2 RL')})('maze.txt');
		await playFile(path, {wrap: false, wait: false}).press('m e right # w').done();
		expect(readFileSync(path, 'utf8')).toBe('1 6\nS#C..G\n\ntitle: Mine\nwrap: no\ncritter: 0,2 RL\n');
	});

	test('leaving with unsaved work asks first', async () => {
		const editor = edit(plain);
		expect(await editor.press('right # escape').text()).toContain('Save before leaving?');
		expect(await editor.press('escape').isOver()).toBe(false);
		expect(await editor.press('escape n').isOver()).toBe(true);
		expect([await editor.read(), readdirSync(editor.path())]).toEqual([plain, ['maze.txt']]);

		const saver = edit(plain);
		expect(await saver.press('right # escape y').isOver()).toBe(true);
		expect(await saver.read()).toContain('S#...');
	});

	test('Ctrl-C leaves a recovery copy, and never over an earlier one', async () => {
		const editor = edit(plain);
		writeFileSync(editor.path('maze.txt.recovered'), 'earlier');
		editor.press('right # ctrl+c');
		expect([await editor.read('maze.txt.recovered'), await editor.read('maze.txt.recovered-2')]).toEqual([
			'earlier',
			expect.stringContaining('S#'),
		]);
		expect(editor.farewells).toEqual([`Unsaved work is kept in ${editor.path('maze.txt.recovered-2')}`]);
	});

	test('a file of another format is saved under a new name unless told otherwise', async () => {
		const layout = '%%%%%\n%P .%\n%%%%%\n';
		const editor = edit(layout, 'tiny.lay');
		expect(await editor.press('w').text()).toContain('tiny.lay is in the pacman format');
		editor.press('a enter');
		expect([await editor.read(), await editor.read('tiny-edited.txt')]).toEqual([
			layout,
			'3 5\n#####\n#S.G#\n#####\n\nwrap: no\n',
		]);
	});

	test('a file that changed on disk is overwritten only when told', async () => {
		const editor = edit(plain);
		writeFileSync(editor.path('maze.txt'), '1 2\nSG\n');
		expect(await editor.press('right # w').text()).toContain('has changed on disk');
		expect(await editor.read()).toBe('1 2\nSG\n');
		editor.press('o');
		expect(await editor.read()).toContain('S#...');
	});

	test('a failed save keeps the work, and the editor open', async () => {
		const editor = edit(plain);
		rmSync(editor.path(), {recursive: true});
		expect(await editor.press('right # escape y').text()).toMatch(/unsaved.*Not saved: cannot write/s);
		const elsewhere = scratch()('kept.txt');
		await editor.press('a').type(elsewhere).press('enter').done();
		expect(existsSync(elsewhere)).toBe(true);
	});

	test('a recovery copy is offered until it is saved', async () => {
		const editor = edit(plain);
		const {path} = editor;
		await editor.press('right # ctrl+c').done();
		const reopen = () => editFile(path('maze.txt'));
		expect(await reopen().press('down #').text()).not.toContain('brings it back');
		await reopen().press('enter w').done();
		expect(readdirSync(path())).toEqual(['maze.txt']);
		expect(readFileSync(path('maze.txt'), 'utf8')).toContain('S#...');
	});

	test('a recovery copy is still offered after another window has saved the file', async () => {
		const path = scratch({'maze.txt.recovered': mazeText('S#.G'), 'maze.txt': mazeText('S..G')});
		utimesSync(path('maze.txt.recovered'), 1000, 1000);
		const editor = editFile(path('maze.txt'));
		expect(await editor.text()).toContain('maze.txt.recovered, before the last save');
	});

	test('an end named on a special room does not stand in the way of saving', async () => {
		const path = scratch({'maze.txt': '1 5\nS1.1G\n'})('maze.txt');
		await editFile(path, {start: {row: 0, col: 1, floor: 0}, goals: [{row: 0, col: 3, floor: 0}]})
			.press('home S w')
			.done();
		expect(readFileSync(path, 'utf8')).toBe('1 5\nS1.1G\n');
	});

	test('a remark that saving would drop is asked about', async () => {
		expect(await edit('1 2\nSG\nwrap: no # on purpose\n').press('w').text()).toContain('holds text besides the maze');
	});

	test('the player takes up the maze that was saved', async () => {
		const path = scratch({'maze.txt': plain})('maze.txt');
		expect(await playFile(path).press('m e right G w escape').text()).toContain('Steps 0   Par 1');
	});

	test('a path that cannot be opened is a clear error', () => {
		expect(() => editFile(scratch({file: ''})('file/maze.txt'))).toThrow('a part of the path is not a folder');
	});

	test('a link stays a link', async () => {
		const path = scratch({'real.txt': plain});
		symlinkSync(path('real.txt'), path('link.txt'));
		await editFile(path('link.txt')).press('right # w').done();
		expect([lstatSync(path('link.txt')).isSymbolicLink(), readFileSync(path('real.txt'), 'utf8')]).toEqual([
			true,
			expect.stringContaining('S#'),
		]);
	});
});
