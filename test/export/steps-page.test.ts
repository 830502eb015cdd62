import {readFileSync, statSync} from 'node:fs';
import {pathToFileURL} from 'node:url';
import {chromium} from 'playwright-core';
import {describe, expect, onTestFinished, test} from 'vitest';
import {amaze, onPath, scratch} from '../helpers/cli.js';
import {mazeText, projectPath} from '../helpers/mazes.js';

const BROWSER = onPath('chromium');
const first = projectPath('mazes/teaching/first-search.txt');

function exported(...words) {
	const path = scratch()('lesson.html');
	expect(amaze(['export', ...words, '--steps', '--out', path])).toMatchObject({status: 0});
	return path;
}

test.each(['bfs,dfs,astar,greedy', 'iddfs'])('a page of %s on a 21x41 maze stays under 1 MB', algorithm => {
	const maze = scratch({'maze.txt': amaze(['generate', '--seed', '1']).stdout})('maze.txt');
	expect(statSync(exported(maze, '--algorithm', algorithm)).size).toBeLessThan(1_000_000);
});

test('a maze past the limit is refused', () => {
	const input = mazeText(`S${'.'.repeat(20_000)}G`);
	expect(amaze(['export', '-', '--steps'], {input})).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining('20,000 rooms'),
	});
});

test('a worksheet asks for the queue step by step, and its key has it', () => {
	const path = scratch()('sheet.html');
	amaze(['export', first, '--step', '3', '--out', path]);
	const [sheet, key] = readFileSync(path, 'utf8').split('id="key"');
	expect(sheet).toContain('<tr><td>3</td><td></td><td></td></tr>');
	expect(key).toMatch(/<tr><td>3<\/td><td>\(\d,\d\)<\/td><td>\(\d,\d\)/);
});

describe.skipIf(!BROWSER)('in Chromium (skipped where none is on the PATH)', () => {
	async function opened(path, width = 1200) {
		const browser = await chromium.launch({executablePath: BROWSER});
		onTestFinished(() => browser.close());
		const page = await browser.newPage({viewport: {width, height: 800}});
		const trouble: string[] = [];
		page.on('pageerror', ({message}) => trouble.push(message));
		page.on('request', request => request.url().endsWith('lesson.html') || trouble.push(request.url()));
		await page.goto(pathToFileURL(path).href);
		await page.waitForFunction("document.querySelector('output').textContent");
		return {page, trouble};
	}

	test('keys, buttons and the slider step through a race, which fits a phone', async () => {
		const {page, trouble} = await opened(exported(first, '--algorithm', 'bfs,astar'), 360);
		const board = () => page.innerHTML('.board');
		await page.keyboard.press('ArrowRight');
		expect(await page.textContent('.sentence')).toMatch(/^Took \d,\d; added/);
		expect(await page.textContent('li.lit')).toContain('add each unseen neighbour');
		const afterOne = await board();
		await page.click('#last');
		expect(await page.textContent('.sentence')).toContain('Solution takes');
		expect(await board()).not.toBe(afterOne);
		await page.fill('input', '1');
		expect(await board()).toBe(afterOne);
		expect([await page.evaluate('document.documentElement.scrollWidth'), trouble]).toEqual([360, []]);
	});

	test('it names the state in hand, whose number and gates it shows', async () => {
		const path = scratch({'maze.txt': mazeText('SZ# *#G', 'wrap: no')});
		const {page} = await opened(exported(path('maze.txt')));
		expect(await page.textContent('.gates')).toContain('gate * is open');
		while (!(await page.textContent('.sentence'))!.startsWith('State 0,0 (gates flipped): took'))
			await page.click('#next');
		expect(await page.textContent('.gates')).toContain('gate * is shut');
		expect(await page.textContent('[data-contents="0"] > text:last-child')).toBe('2');
	});

	test('a clicker steps, Space plays after a click, and a reload keeps the step', async () => {
		const {page, trouble} = await opened(exported(first));
		await page.click('#next');
		for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
		await page.reload();
		await page.waitForFunction("document.querySelector('output').textContent");
		expect(await page.textContent('output')).toMatch(/^step 2 of/);
		await page.click('#first');
		await page.keyboard.press('Space');
		expect([await page.textContent('#play'), trouble]).toEqual(['Pause', []]);
	});

	test('the way is read back from the goal, over rooms that still look examined', async () => {
		const path = scratch({'maze.txt': mazeText('S..G', 'wrap: no')});
		const {page} = await opened(exported(path('maze.txt')));
		await page.fill('input', '3');
		const examined = await page.innerHTML('[data-ground="1"]');
		await page.fill('input', '5');
		expect(await page.getAttribute('.way', 'd')).toBe('M60 12L84 12');
		await page.click('#last');
		expect(await page.textContent('output')).toBe('step 7 of 7');
		expect(await page.innerHTML('[data-ground="1"]')).toBe(examined);
	});

	test('four lanes fit a projector, each with its work', async () => {
		const maze = projectPath('mazes/welcome.txt');
		const {page} = await opened(exported(maze, '--algorithm', 'bfs,dfs,astar,greedy'), 1024);
		await page.click('#last');
		const works = await page.locator('.work').allTextContents();
		expect(works.filter(work => /\d taken/.test(work))).toHaveLength(4);
		expect(await page.textContent('aside')).toContain('f = g plus h');
		const legend = (await page.locator('aside').boundingBox())!;
		expect(legend.y + legend.height).toBeLessThanOrEqual(800);
	});

	test('on a phone the board zooms, and the page stays as wide as it was', async () => {
		const {page} = await opened(exported(projectPath('mazes/welcome.txt')), 360);
		const boardWidth = async () => (await page.locator('.board > svg').boundingBox())!.width;
		const before = await boardWidth();
		await page.click('#zoom-in');
		expect(await boardWidth()).toBe(2 * before);
		await page.click('#zoom-in');
		await page.fill('input', '300');
		const current = (await page.locator('.board [rx="7"]').boundingBox())!;
		expect(current.x).toBeGreaterThan(0);
		expect(current.x + current.width).toBeLessThan(360);
		expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
	});

	test("a log's page ends at its fault, and its title and lines stay text", async () => {
		const markup = '</script><img src=x onerror=alert(1)>';
		const path = scratch({'maze.txt': mazeText('S#.G#', `title: ${markup}`), 'a.log': `take 0 0\n${markup}\ntake 0 1`});
		const {page, trouble} = await opened(exported(path('maze.txt'), '--log', path('a.log')));
		await page.click('#next');
		expect([await page.textContent('h1'), await page.textContent('.printed')]).toEqual([markup, markup]);
		await page.keyboard.press('End');
		expect([await page.textContent('.sentence'), trouble]).toEqual(['Step 2: you took 0,1, which is a wall.', []]);
	});
});
