import {readFileSync, renameSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {describe, expect, test} from 'vitest';
import {noteFilesOf} from '../../source/io/watch-files.js';
import {algorithms} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {playableFile} from '../../source/ui/screens/launch.js';
import {drive} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mouse} from '../helpers/keyboard.js';

const mazeText = (middle = '#S...G#', top = '#.....#') => `5 7\n#######\n${top}\n${middle}\n#.....#\n#######\n`;

async function open(screen, props = {}, options = {}) {
	const path = join(scratch()(), 'maze.txt');
	writeFileSync(path, mazeText());
	const app = drive({screen, ...finish(playableFile(path)), algorithms: [], paused: true, ...props}, options);
	await app.done();
	return {app, path};
}

/** Where the rooms of the first board's middle row are, by column. The start is in column 1 and the goal in 5. */
async function middleRow(app) {
	const lines = (await app.text()).split('\n');
	const y = lines.findIndex(line => /\bS\b[^a-z]+\bG\b/.test(line));
	const start = lines[y]!.search(/\bS\b/);
	const width = Math.round((lines[y]!.search(/\bG\b/) - start) / 4);
	return (col): [number, number] => [start + (col - 1) * width, y];
}

/** Files are watched in real time. */
async function until(app, words) {
	for (let tries = 0; tries < 200 && !(await app.wait(0).text()).includes(words); tries++) await sleep(50);
	expect(await app.text()).toContain(words);
}

describe('changing the maze', () => {
	test('a dragged goal is searched for at once, at the end, and one undo takes the drag back', async () => {
		const {app, path} = await open('lab');
		const at = await middleRow(app);
		app.press('end').type(mouse.press(...at(5)) + mouse.drag(...at(4)));
		expect(await app.text()).toMatch(/3 steps, was 4; \d+ rooms taken, was \d+/);
		expect(await app.type(mouse.drag(...at(2))).text()).toContain('1 step, was 4');
		expect(await app.press('u e').text()).toContain('Solution takes 4 steps');
		expect(readFileSync(path, 'utf8')).toBe(mazeText());
	});

	test('a click draws and rubs out, and the step stays', async () => {
		const {app} = await open('lab');
		const at = await middleRow(app);
		app.press('. . . e').type(mouse.click(...at(3)));
		expect(await app.text()).toContain('6 steps, was 4');
		expect(await app.text()).toContain('step 3/');
		expect(await app.type(mouse.click(...at(3))).text()).toContain('4 steps, was 4');
		app.click('mud').type(mouse.click(...at(3)));
		expect(await app.text()).toContain('cost 8, was 4');
	});

	test('the step outlasts a drag through a shorter search', async () => {
		const {app} = await open('lab');
		const at = await middleRow(app);
		app.press('. . . . . . . . . .').type(mouse.press(...at(5)));
		app.type(mouse.drag(...at(2))).type(mouse.drag(...at(5)));
		expect(await app.text()).toContain('step 10/');
	});

	test('a race is drawn on too', async () => {
		const {app} = await open('lab', {algorithms: [algorithms.bfs, algorithms.astar]});
		const at = await middleRow(app.press('e'));
		expect(await app.type(mouse.click(...at(3))).text()).toContain('Steps: bfs 6, was 4; astar 6, was 4. Taken: ');
	});

	test('the keyboard carries the start, and a screen reader is told', async () => {
		const said: string[] = [];
		const {app} = await open('lab', {}, {onSpeak: text => said.push(text)});
		await app.press('e right enter right right').done();
		expect(said.at(-1)).toContain('2 steps, was 4');
	});

	test('the only goal cannot be drawn over', async () => {
		const {app} = await open('lab');
		expect(await app.press('e right right right right right #').text()).toContain('Not changed');
	});

	test('leaving asks, and saving writes the file', async () => {
		const {app, path} = await open('lab');
		expect(await app.press('e right right # escape escape').text()).toContain('Save before leaving?');
		expect(await app.press('y').isOver()).toBe(true);
		expect(readFileSync(path, 'utf8')).toContain('#S#..G#');
	});
});

describe('a file that changes', () => {
	test('is read again however it is saved, and a broken one keeps the maze', async () => {
		const {app, path} = await open('lab');
		await sleep(100);
		writeFileSync(path, mazeText('#S..G.#'));
		await until(app, '3 steps, was 4');
		writeFileSync(`${path}.new`, mazeText('#S.G..#'));
		renameSync(`${path}.new`, path);
		await until(app, '2 steps, was 3');
		rmSync(path);
		await until(app, 'The old maze is kept');
		writeFileSync(path, mazeText('#SG...#'));
		await until(app, '1 step, was 2');
		expect(await app.text()).not.toContain('unsaved');
	});

	test('keeps unsaved changes, on top of its own', async () => {
		const {app, path} = await open('lab');
		await app.press('e right right #').done();
		await sleep(100);
		writeFileSync(path, mazeText(undefined, '#..~..#'));
		await until(app, 'Your own changes are kept');
		expect(await app.press('w').text()).toContain('Saved');
		expect(readFileSync(path, 'utf8')).toContain('#..~..#\n#S#..G#');
	});

	test('to another size leaves unsaved changes on show, and undo goes to the file', async () => {
		const {app, path} = await open('lab');
		await app.press('e right right #').done();
		await sleep(100);
		writeFileSync(path, '1 4\nS..G\n\nwrap: no\n');
		await until(app, 'Your own changes are kept');
		expect(await app.press('right u e end').text()).toContain('Solution takes 3 steps');
		expect(await app.press('e right U').text()).toContain('6 steps, was 3');
	});

	test('keeps the moves of a game, even through a change that blocks them', async () => {
		const {app, path} = await open('player');
		await app.press('right right').done();
		await sleep(100);
		writeFileSync(path, mazeText('#S.#.G#'));
		await until(app, '1 of your 2 moves');
		await sleep(100);
		writeFileSync(path, mazeText('#S..#G#'));
		await until(app, 'was read again');
		expect(await app.number()).toBe(2);
	});

	test("a program's files are those that its command names and leaves alone", () => {
		const folder = scratch()();
		const source = join(folder, 'my search.c');
		const built = join(folder, 'a.out');
		writeFileSync(source, '');
		writeFileSync(built, '');
		const filesLeftAlone = noteFilesOf(`cc "${source}" -o ${built}&&${built}`);
		writeFileSync(built, 'built again');
		expect(filesLeftAlone()).toEqual([source]);
	});
});
