import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {algorithmNamed, watchable} from '../../source/search/algorithms.js';
import {drive} from '../helpers/app.js';
import {caseMaze, mazeOf, projectPath} from '../helpers/mazes.js';

function watch(maze, names, width = 80, height = 24) {
	const algorithms = names.split(',').map(name => algorithmNamed(name, watchable));
	return drive({screen: 'lab', maze, title: 'Test', algorithms, paused: true}, {width, height});
}

const grandTour = caseMaze('classic-grand-tour');
/** No walls, 20 by 20, with the start and the goal in opposite corners. */
const field = mazeOf(`S${'.'.repeat(398)}G`.match(/.{20}/g)!.join(' '), 'wrap: no');
const STEPPING_KEYS = /space \w+ {2}, \. step.*$/;

test.each([
	[80, 24],
	[100, 30],
	[120, 36],
])('at %ix%i the grand tour is whole, with its narration, frontier and keys', async (width, height) => {
	const text = await watch(grandTour, 'bfs', width, height).press('. .').text();
	for (const part of [/^ *0 /m, /^ *19 /m, /took 2,1/, /Queue, front first/, /step 2\//, STEPPING_KEYS]) {
		expect(text).toMatch(part);
	}
	expect(text).not.toMatch(/┃|goal [←↑↓→↖↗↙↘]/);
	expect(text.split('\n')).toHaveLength(height);
});

test.each(watchable)('beside the board, $name keeps its pseudocode and its panel is not cut off', async ({name}) => {
	const text = await watch(field, name).press('. . .').text();
	expect(text).toMatch(/►.*taken \d+ +frontier \d+/s);
	// The timeline may cut its pace short.
	expect(text).not.toContain('…');
});

test('hiding the panel keeps the whole maze and the narration', async () => {
	const text = await watch(grandTour, 'bfs').press('. . m i').text();
	expect(text).toMatch(/took 2,1.*^ *19 /ms);
	expect(text).not.toContain('Queue');
});

test('a race of two at 80x24 has both boards room by room, and says who is ahead', async () => {
	const race = watch(field, 'bfs,greedy').press('.');
	const lines = (await race.text()).split('\n');
	expect(lines[1]).toMatch(/Breadth-first: 399 steps to go.*Greedy ahead: 38 steps to go/);
	expect(lines[21]!.lastIndexOf('G') - lines[21]!.indexOf('G')).toBe(40);
	expect(await race.press('end').text()).toMatch(/Breadth-first: way 38, 400 taken.*Greedy \(1st\): way 38/);
});

test('a race of four at 80x24 gives up its table, if that gives each room a pixel of its own', async () => {
	const {maze} = readMaze(readFileSync(projectPath('mazes/teaching/astar-saves-work.txt')));
	const text = await watch(maze, 'bfs,dfs,astar,greedy').press('end').text();
	expect(text).toMatch(/Breadth-first: way 13, 143 taken.*A\*: way 13, 24 taken/s);
	expect(text).not.toContain('largest frontier');
});

test('a race keeps its table where the maze is too large to gain by giving it up', async () => {
	const large = mazeOf(`S${'.'.repeat(3598)}G`.match(/.{60}/g)!.join(' '), 'wrap: no');
	expect(await watch(large, 'bfs,greedy').text()).toContain('largest frontier');
});

test('a racer that is about to end has "1 step to go"', async () => {
	const race = watch(field, 'bfs,greedy').press('. '.repeat(38).trim());
	expect(await race.text()).toContain('Greedy ahead: 1 step to go');
});

test('nobody is ahead in a tie, nor by giving up', async () => {
	expect(await watch(mazeOf('S..G', 'wrap: no'), 'bfs,dijkstra').press('.').text()).not.toContain('ahead');
	expect(await watch(mazeOf('S..#G', 'wrap: no'), 'bfs,iddfs').press('.').text()).not.toContain('ahead');
});

test.each([44, 60, 80])('the keys for stepping stay in a footer of %i columns', async width => {
	const lab = watch(grandTour, 'astar', width, 20);
	for (const keys of ['.', 'right', 'escape c']) expect(await lab.press(keys).text()).toMatch(STEPPING_KEYS);
});

test.each(readdirSync(projectPath('mazes/teaching')))('the lesson %s is whole at 80x24', async name => {
	const {maze} = readMaze(readFileSync(projectPath(`mazes/teaching/${name}`)));
	expect(await watch(maze, 'bfs').text()).not.toMatch(/┃|goal [←↑↓→↖↗↙↘]/);
});
