import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../source/formats/read.js';
import {placeOf} from '../source/maze/maze.js';
import {rulesOf} from '../source/maze/rules.js';
import {Lab} from '../source/play/lab.js';
import {sentenceAt} from '../source/play/narration.js';
import {algorithmNamed, algorithms, watchable} from '../source/search/algorithms.js';
import {trace} from '../source/search/trace.js';
import {finish} from '../source/support/task.js';
import {drive, inTurn, play} from './support/app.js';
import {anyMaze, caseMaze, mazeOf, projectPath, seeded} from './support/mazes.js';

const teaching = name => readMaze(readFileSync(projectPath(`mazes/teaching/${name}.txt`))).maze;

function watch(maze, names = 'bfs', options?) {
	const chosen = names.split(',').map(name => algorithmNamed(name, watchable));
	return drive({screen: 'lab', maze, title: 'Test', algorithms: chosen, paused: true}, options);
}

function laneOf(maze, algorithm, most?) {
	const rules = rulesOf(maze);
	const lab = new Lab(rules, [algorithm], rules.origin);
	finish(lab.record(most));
	return lab.lanes[0]!;
}

const recorded = (maze, algorithm) => laneOf(maze, algorithm).recording;

/** No walls, from one corner to the other. */
function openGround(size) {
	const cells = `S${'.'.repeat(size ** 2 - 2)}G`;
	return mazeOf(cells.match(new RegExp(`.{${size}}`, 'g'))!.join(' '), 'wrap: no');
}

describe.each(watchable)('$name', algorithm => {
	test('the recording and the trace tell the same story, and the listed frontier is the real one', () => {
		fc.assert(
			fc.property(anyMaze, ({text}) => {
				const {maze} = readMaze(text);
				const recording = recorded(maze, algorithm);
				fc.pre(recording.steps < 400);
				const told = Array.from({length: recording.steps}, (_, index) => {
					const step = index + 1;
					const entry = recording.subjectAt(step);
					// A queue gives up its front, and a stack its top.
					const isDue =
						recording.usesStack && !recording.isBackingAt(step) ? true : recording.frontierAt(step - 1, 3)[0] === entry;
					const listed = recording.frontierAt(step, Infinity).length;
					const state = {...placeOf(maze, recording.roomOf(entry)), g: recording.costs.at(entry)};
					return {
						state,
						frontier: listed,
						expanded: recording.expandedAt(step),
						isDue: isDue && sentenceAt(recording, step) !== '',
					};
				});
				const traced = [...trace(rulesOf(maze), algorithm)];
				expect(traced.map(step => ({...step, isDue: true}))).toMatchObject(told);
				expect(traced.at(-1)!.result).toBe(recording.ending!.line);
			}),
			seeded(120),
		);
	});

	test('any walk along the timeline gives the same screen as going straight there', async () => {
		const moves = fc.array(fc.constantFrom('.', '.', ',', '[', ']', 'home', 'end'), {minLength: 1, maxLength: 10});
		await fc.assert(
			fc.asyncProperty(anyMaze, moves, async ({text}, keys) => {
				const {maze} = readMaze(text);
				const wandering = watch(maze, algorithm.name).press('n p m');
				for (const key of keys) wandering.press(key);
				const step = Number(/^ step (\d+)\//m.exec(await wandering.text())![1]);
				const straight = watch(maze, algorithm.name).press(`n p m${' .'.repeat(step)}`);
				expect(await wandering.text()).toBe(await straight.text());
			}),
			seeded(8),
		);
	});
});

test('stepping back restores the view of a maze that scrolls', async () => {
	const lab = watch(mazeOf(`S${'.'.repeat(200)}G`, 'wrap: no')).press('. '.repeat(30).trim());
	const before = await lab.text();
	expect(await lab.press(`${'. '.repeat(40)}${', '.repeat(40).trim()}`).text()).toBe(before);
});

test('a step shows its sentence, the queue, the counters and the line of pseudocode', async () => {
	const text = await watch(mazeOf('S.. ... ..G', 'wrap: no')).press('. .').text();
	expect(text).toContain('took 1,0; added 2,0 and 1,1; 0,0 was already seen');
	expect(text).toMatch(
		/► +add each unseen neighbour.*expanded 2 +frontier 3.*Queue.*0,1 +1.*2,0 +2 \+.*1,1 +2 \+.*step 2\/9/s,
	);
});

test('the priority queue shows g, h and f', async () => {
	expect(await watch(mazeOf('.S..G', 'wrap: no'), 'astar').press('.').text()).toMatch(
		/g +h +f.*0,2 +1 +2 +3.*0,0 +1 +4 +5/s,
	);
});

test('the board tells the four states apart without colour, and ends with the path and the last line', async () => {
	const lab = watch(mazeOf('S......G', 'wrap: no'), 'bfs', {depth: 1}).press('i . . . .');
	expect(await Promise.all(['·', '◉', '○', 'X'].map(glyph => lab.count(glyph)))).toEqual([3, 1, 1, 0]);
	expect(await lab.press('end').count('X')).toBe(6);
	expect(await lab.text()).toContain('Solution takes 7 steps.');
});

test('a layer jump goes to the end of each distance', async () => {
	const lab = watch(mazeOf('S.. ... ..G', 'wrap: no'));
	const stepAfter = key => lab.press(key).number('\n step');
	expect(await inTurn([']', ']', ']', ']', ']', ']', '[', ',', '[', '[', '['], stepAfter)).toEqual([
		1, 3, 6, 8, 9, 9, 8, 7, 6, 3, 1,
	]);
});

test('the cursor inspects a room, and g runs until it is reached', async () => {
	const lab = watch(mazeOf('S...G#.', 'wrap: no')).press('right right right right');
	expect(await lab.text()).toMatch(/Room 0,3.*not reached yet/s);
	expect(await lab.press('g').text()).toMatch(/distance 3, parent 0,2.*found at step 3.*step 3\/5/s);
	expect(await lab.press('right right right g').text()).toContain('0,6 is never reached.');
});

test.each([
	['gates', caseMaze('switch-detour'), algorithms.bfs, 'again (gates flipped this time)'],
	['timed walls', caseMaze('timed-wall-wait'), algorithms.bfs, 'again (timed walls shut this time)'],
	['critters', caseMaze('critter-dodge'), algorithms.bfs, 'again (critters differ on turn 1)'],
	['a cheaper way', teaching('relax-repeats'), algorithms.relax, 'again (cheaper: '],
])('a room searched again for %s says why', (_, maze, algorithm, reason) => {
	const recording = recorded(maze, algorithm);
	expect(Array.from({length: recording.steps}, (_, step) => sentenceAt(recording, step)).join('\n')).toContain(reason);
});

test('the inspector lists each state that a room was reached in', async () => {
	const text = await watch(caseMaze('switch-detour'), 'bfs').press('right end').text();
	expect(text).toMatch(
		/reached 2 times.*step 0: gates as at first.*step \d+: gates flipped.*again: gates flipped this time/s,
	);
});

test('overlays show distances and parents', async () => {
	const lab = watch(mazeOf('S.......#G', 'wrap: no')).press('i end');
	expect([
		await lab.count('←'),
		await lab.press('p').count('←'),
		(await lab.press('p n').count('7')) - (await lab.press('n').count('7')),
	]).toEqual([0, 7, 1]);
});

test('keys change the algorithm, and c starts a race that ends in a table', async () => {
	const lab = watch(teaching('astar-saves-work'));
	expect([await lab.press('a').text(), await lab.press('d').text()]).toEqual([
		expect.stringContaining('Search dfs'),
		expect.stringContaining('Search walk'),
	]);
	const text = await lab.press('1 c 5 2 3 end').text();
	expect(text).toMatch(/path length +states expanded +largest frontier/);
	expect(text).toMatch(/Breadth-first +13 +143 +\d+\n.*A\* +13 +24 +\d+\n.*Greedy +13 +17 .*\n.*Depth-first +83 +137/);
});

test('rows and columns are numbered, and nothing in the panel is cut off at 80x24', async () => {
	for (const {name} of watchable) {
		const text = await watch(teaching('astar-saves-work'), name).press('. . .').text();
		expect(text).toMatch(/ 0 {3}2 {3}4 {3}6 .*\n 0 █.*\n10 █/s);
		expect(text).not.toContain('…');
	}
});

test('the table of a race is whole on a small screen', async () => {
	expect(await watch(teaching('astar-saves-work'), 'bfs,astar').press('end').resize(50, 15).text()).toMatch(
		/Breadth-first +13 +143 +\d+\n.*A\* +13 +24 +\d+\n/,
	);
});

test('b opens the lab from where the player stands, and Esc comes back', async () => {
	const player = play(mazeOf('S......G', 'wrap: no')).press('l l b end');
	expect(await player.text()).toContain('Solution takes 5 steps.');
	expect(await player.press('escape').text()).toContain('Steps 2');
});

test('a search that is too long to record is cut off, and every step before that can still be read', () => {
	const {cutOff, recording} = laneOf(openGround(60), algorithms.relax, 200_000);
	expect([cutOff, recording.ending]).toEqual([expect.stringContaining('past 200,000 states'), undefined]);
	expect(recording.states.length).toBeLessThan(203_000);
	for (const step of [5000, 140_000, 270_000]) {
		const newest = new Map(
			Array.from({length: recording.entriesAt(step)}, (_, entry) => [recording.roomOf(entry), entry]),
		);
		expect([...newest.keys()].map(room => recording.newestIn(room, step))).toEqual([...newest.values()]);
	}
});

test('Esc stops a long search and keeps its steps', async () => {
	const lab = watch(openGround(300), 'relax');
	expect(await lab.glimpse()).toMatch(/searching: [\d,]+ so far.*esc stop/s);
	await lab.glimpse('escape');
	expect(await lab.press('end').text()).toContain('Relaxation ends here: it was stopped.');
});

test('the overview fits a large maze on the screen, with both ends in view', async () => {
	const lab = watch(openGround(300)).press('i');
	expect([
		await lab.count('G'),
		await lab.press('o').count('G'),
		await lab.count('S'),
		await lab.press('o').count('G'),
	]).toEqual([0, 1, 1, 0]);
});
