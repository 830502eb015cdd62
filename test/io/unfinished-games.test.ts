// Several windows on one folder of progress: no game that took effort may be lost.
import {cpSync, readdirSync, readFileSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import fc from 'fast-check';
import {describe, expect, test, vi} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {restoreGame, saveGame} from '../../source/game/saved-game.js';
import {mazeKey, Progress} from '../../source/io/saved/progress.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {finish} from '../../source/support/task.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn, play} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mazeOf, mazeText, projectPath} from '../helpers/mazes.js';

const maze = mazeOf(`S${'.'.repeat(39)} ${'.'.repeat(39)}G`, 'wrap: no');
const key = finish(mazeKey(maze));
const rights = count => 'l '.repeat(count).trim();

const saved = (moves, cursor = moves.length) => ({moves, cursor, assisted: [false]});
const movesKept = (folder, on = maze) =>
	new Progress(folder).gamesOf(finish(mazeKey(on)), on).map(game => saveGame(game).moves);

function save(progress, game, {replaces, inputs = 3, on = maze} = {}) {
	const update = {game: restoreGame(rulesOf(on), game), replaces, inputs};
	return progress.saveGame(finish(mazeKey(on)), {title: 'Test'}, update);
}

describe('two windows', () => {
	test('one move in the second does not replace 25 in the first', async () => {
		const first = play(maze);
		const second = await play(maze, {folder: first.folder}).done();
		await first.press(`${rights(25)} escape`).done();
		await second.press('j escape').done();
		expect(await play(maze, {folder: first.folder}).text()).toContain('You left a game here at 25 steps');
	});

	test('each keeps its own game', async () => {
		const first = play(maze);
		const second = await play(maze, {folder: first.folder}).done();
		await first.press(`${rights(5)} escape`).done();
		await second.press('j l l escape').done();
		expect(movesKept(first.folder)).toEqual(['DRR', 'RRRRR']);
	});

	test('Continue, on a home that was left open, resumes what was played since', async () => {
		const {folder} = await play(maze).press('l l l escape').done();
		const home = await drive(homeScreen, {folder}).done();
		await play(maze, {folder})
			.press(`enter ${rights(25)} escape`)
			.done();
		expect(await home.press('enter').number()).toBe(28);
		await home.press('j escape').done();
		expect(movesKept(folder)).toEqual([`${'R'.repeat(28)}D`]);
	});

	test('that resume the same game and part ways leave two games', async () => {
		const {folder} = await play(maze).press('l l l escape').done();
		const first = await play(maze, {folder}).press('enter').done();
		const second = await play(maze, {folder}).press('enter').done();
		await first.press('l l escape').done();
		await second.press('j escape').done();
		expect(movesKept(folder)).toEqual(['RRRD', 'RRRRR']);
	});

	test('a win in one leaves the game of the other', async () => {
		const playing = await play(maze).press(rights(25)).wait(1000).done();
		const {folder} = playing;
		await play(maze, {folder})
			.press(`j ${rights(39)} escape`)
			.done();
		expect(movesKept(folder)).toEqual(['R'.repeat(25)]);
		await playing.press('escape').done();
		expect(await drive(homeScreen, {folder}).text()).toContain('You left Test after 25 steps');
	});

	test('a game that one has won does not come back when the other leaves', async () => {
		const idle = await play(maze).press(rights(38)).wait(1000).done();
		await play(maze, {folder: idle.folder}).press('enter l j escape').done();
		await idle.press('escape').done();
		expect(movesKept(idle.folder)).toEqual([]);
	});

	test('that save at the same moment lose nothing, wherever the one breaks in on the other', () => {
		const games = fc.constantFrom(saved('RRR'), saved('RRR', 2), saved('RRRD'), saved('DRR'));
		const saves = fc.record({from: games, to: games}).filter(({from, to}) => from !== to);
		const moments = fc.constantFrom('write', 'setTime', 'remove');
		const property = fc.property(saves, saves, moments, (first, second, moment) => {
			const folder = scratch()();
			const progress = new Progress(folder);
			save(progress, first.from);
			save(progress, second.from);
			const step = progress.files[moment].bind(progress.files);
			vi.spyOn(progress.files, moment).mockImplementationOnce((...given) => {
				save(new Progress(folder), second.to, {replaces: second.from});
				return step(...given);
			});
			save(progress, first.to, {replaces: first.from});

			const kept = progress.gamesOf(key, maze).map(saveGame);
			expect(kept).not.toEqual([]);
			// A game may go only because the other window had that very game in hand, and went on from it.
			const owed = [first.to, second.to].filter((game, index) => game !== [second.from, first.from][index]);
			expect(kept).toEqual(expect.arrayContaining(owed));
		});
		fc.assert(property, {seed: 1, numRuns: 60});
	});
});

describe('a game that took effort', () => {
	test('outlasts any number of other games on its maze', () => {
		const progress = new Progress(scratch()());
		for (let steps = 3; steps <= 12; steps++) save(progress, saved('R'.repeat(steps)));
		expect(progress.gamesOf(key, maze)).toHaveLength(10);
	});

	test('outlasts stray keys in any number of other mazes, of which fifty are kept', () => {
		const folder = scratch()();
		const progress = new Progress(folder);
		save(progress, saved('RRR'));
		for (let size = 1; size <= 55; size++) save(progress, saved('R'), {inputs: 1, on: mazeOf(`S${'.'.repeat(size)}G`)});
		expect(movesKept(folder)).toEqual(['RRR']);
		expect(readdirSync(join(folder, 'unfinished'))).toHaveLength(51);
	});

	test('outlasts a win from a fresh start, but no longer stands on the home screen', async () => {
		const {folder} = await play(maze).press('l l l l escape').done();
		await play(maze, {folder})
			.press(`j ${rights(39)} escape`)
			.done();
		expect(await drive(homeScreen, {folder}).text()).not.toContain('Continue');
		expect(await play(maze, {folder}).text()).toContain('You left a game here at 4 steps');
	});
});

describe('Continue', () => {
	test('is not taken over by a game that stands at its start', async () => {
		const {folder} = await play(maze).press('l l l l escape').done();
		await play(mazeOf('S..G#'), {folder}).press('l u escape').done();
		await play(mazeOf('S....G#'), {folder}).press('l l l R escape').done();
		expect(await drive(homeScreen, {folder}).text()).toContain('after 4 steps');
	});

	test('offers a restarted game when there is no other, since undo brings it back', async () => {
		const {folder} = await play(maze).press('l l l R escape').done();
		expect(await drive(homeScreen, {folder}).press('enter u').number()).toBe(3);
	});

	test.each([
		['start', {start: {row: 0, col: 1, floor: 0}}],
		['goals', {goals: [8, 7].map(col => ({row: 0, col, floor: 0}))}],
	])('offers a game with its %s on special rooms', async (_, ends) => {
		const special = readMaze(mazeText('S~.....~~.G', 'wrap: no'), ends).maze;
		const {folder} = await play(special).press('l l escape').done();
		const home = drive(homeScreen, {folder});
		expect(await home.press('enter l').number()).toBe(3);
		await home.press('escape').done();
		expect(movesKept(folder, special)).toEqual(['RRR']);
	});
});

describe('what release 3ece34a saved', () => {
	const three = mazeOf('S........... ...........G', 'wrap: no');

	/** The fixture, with the files that "My mazes" names laid where it can find them. */
	function released() {
		const path = scratch({
			'three.txt': mazeText('S........... ...........G', 'wrap: no'),
			'pad.txt': mazeText('S1..1...G', 'wrap: no'),
			'won.txt': mazeText('S...G', 'wrap: no'),
		});
		const folder = path('state');
		cpSync(projectPath('test/fixtures/progress-1-earlier-games'), folder, {recursive: true});
		for (const name of readdirSync(join(folder, 'mazes'))) {
			const file = join(folder, 'mazes', name);
			writeFileSync(file, readFileSync(file, 'utf8').replace('/tmp/my-mazes', path()));
		}
		for (const name of readdirSync(join(folder, 'games'))) {
			const seconds = name.startsWith(finish(mazeKey(three))) ? 2000 : 1000;
			utimesSync(join(folder, 'games', name), seconds, seconds);
		}
		return folder;
	}

	test('keeps its earlier games, in order, when the latest is played on', async () => {
		const folder = released();
		const home = drive(homeScreen, {folder});
		expect(await home.text()).toContain('► Continue: Three games');
		await home.press('enter l escape').done();
		expect(movesKept(folder, three)).toEqual(['RDRR', 'DRRRR', 'RRRRRRR']);
		const player = play(three, {folder});
		expect(await inTurn(['enter', 'enter', 'U', 'enter'], keys => player.press(keys).number())).toEqual([4, 4, 5, 7]);
	});

	test("keeps its day's try, and its best run", () => {
		const progress = new Progress(released());
		const won = mazeOf('S...G', 'wrap: no');
		expect(progress.firstTry('2027-01-01')).toEqual({undos: 1, restarts: 1, assisted: false});
		expect(progress.runOf(finish(mazeKey(won)), won)!.steps).toBe(4);
	});

	test('keeps My mazes, with the flags that a maze was opened by', async () => {
		const home = drive(homeScreen, {folder: released()}).press('m');
		const list = await home.text();
		expect(list.match(/^ +(► )?(Three games|pad\.txt|Won)/gm)).toHaveLength(4);
		if (!list.includes('► pad.txt')) home.click('pad.txt');
		expect(await home.press('enter').text()).toContain('You left a game here at 2 steps');
		expect(home.progress.takeNotes()).toEqual([]);
	});

	test.each([
		null,
		{goals: 7},
		{goals: [null]},
		{start: 'x'},
		{symbols: {wall: 3}},
		{format: {}},
		{seed: 'x'},
		{startPixel: {x: 1}},
	])('sets aside an entry of My mazes whose options have become %j', async options => {
		const folder = released();
		const file = readdirSync(join(folder, 'mazes')).map(name => join(folder, 'mazes', name))[0]!;
		writeFileSync(file, JSON.stringify({...JSON.parse(readFileSync(file, 'utf8')), options}));
		expect(await drive(homeScreen, {folder}).press('m').text()).toContain('A damaged progress file was set aside');
	});
});
