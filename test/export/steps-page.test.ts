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
		const board = () => page.innerHTML('svg');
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
