import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {sentenceAt} from '../../source/lab/words/narration.js';
import {answerQuiz, newQuiz, scoreOf, stepAskedAbout} from '../../source/lab/state/quiz.js';
import {Searches} from '../../source/lab/searches.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {algorithmNamed, algorithms, watchable} from '../../source/search/algorithms.js';
import {frontierAt} from '../../source/solve/recorded-frontier.js';
import {trace} from '../../source/solve/trace.js';
import {MazeError} from '../../source/support/errors.js';
import {finish} from '../../source/support/task.js';
import {drive, inTurn, play} from '../helpers/app.js';
import {anyMaze, caseMaze, mazeOf, muddyMaze, projectPath, seeded} from '../helpers/mazes.js';

const sentencesOf = recording =>
	Array.from({length: recording.steps + 1}, (_, step) => sentenceAt(recording, step)).join('\n');
const teaching = name => readMaze(readFileSync(projectPath(`mazes/teaching/${name}.txt`))).maze;

function watch(maze, names = 'bfs', options?) {
	const chosen = names.split(',').map(name => algorithmNamed(name, watchable));
	return drive({screen: 'lab', maze, title: 'Test', algorithms: chosen, paused: true}, options);
}

function laneOf(maze, algorithm, most?) {
	const rules = rulesOf(maze);
	const searches = new Searches({rules, from: rules.origin}, [algorithm], most);
	finish(searches.record());
	return searches.lanes[0];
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
			fc.property(fc.oneof(anyMaze, muddyMaze), ({text}) => {
				const {maze} = readMaze(text);
				const recording = recorded(maze, algorithm);
				fc.pre(recording.steps < 400 && recording.ending !== undefined);
				const told = Array.from({length: recording.steps}, (_, index) => {
					const step = index + 1;
					const entry = recording.subjectAt(step);
					// A queue gives up its front, and a stack its top.
					const isDue =
						(recording.keepsPath && !recording.isBackingAt(step)) ||
						frontierAt(recording, step - 1, 3, recording.isBackward(entry))[0] === entry;
					const sides = algorithm.frontier === 'two queues' ? [false, true] : [false];
					const listed = sides.flatMap(side => frontierAt(recording, step, Infinity, side)).length;
					const state = {...placeOf(maze, recording.roomOf(entry)), g: recording.costs.at(entry)};
					return {
						state,
						frontier: listed,
						expanded: recording.expandedAt(step),
						isDue: isDue && !/undefined|NaN|^$/.test(sentenceAt(recording, step)),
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
				const wandering = watch(maze, algorithm.name).press('n m p m h');
				for (const key of keys) wandering.press(key);
				const step = Number(/^ step (\d+)\//m.exec(await wandering.text())![1]);
				const straight = watch(maze, algorithm.name).press(`n m p m h${' .'.repeat(step)}`);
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
		/► +add each unseen neighbour.*taken 2 +frontier 3.*Queue.*0,1 +1.*2,0 +2 \+.*1,1 +2 \+.*step 2\/13/s,
	);
});

test('the priority queue shows g, h and f', async () => {
	expect(await watch(mazeOf('.S..G', 'wrap: no'), 'astar').press('.').text()).toMatch(
		/g +h +f.*0,2 +1 +2 +3.*0,0 +1 +4 +5/s,
	);
});

test('the board tells the four states apart without colour, and ends with the path and the last line', async () => {
	const lab = watch(mazeOf('S......G', 'wrap: no'), 'bfs', {depth: 1}).press('m i . . . .');
	expect(await Promise.all(['·', '◉', '○', 'X'].map(glyph => lab.count(glyph)))).toEqual([3, 1, 1, 0]);
	expect(await lab.press('end').count('X')).toBe(6);
	expect(await lab.text()).toContain('Solution takes 7 steps.');
});

test('a layer jump goes to the end of each distance', async () => {
	const lab = watch(mazeOf('S.. ... ..G', 'wrap: no'));
	const stepAfter = key => lab.press(key).number('\n step');
	expect(await inTurn([']', ']', ']', ']', ']', ']', '[', ',', '[', '[', '['], stepAfter)).toEqual([
		1, 3, 6, 8, 9, 13, 9, 8, 6, 3, 1,
	]);
});

test('the cursor inspects a room, and Enter runs until it is reached', async () => {
	const lab = watch(mazeOf('S...G#.', 'wrap: no')).press('right right right right');
	expect(await lab.text()).toMatch(/Room 0,3.*not reached yet/s);
	expect(await lab.press('enter').text()).toMatch(/distance 3, parent 0,2.*found at step 3.*step 3\/9/s);
	expect(await lab.press('right right right enter').text()).toContain('0,6 is never reached.');
});

test.each([
	['gates', caseMaze('switch-detour'), algorithms.bfs, 'again (with gates flipped this time)'],
	['timed walls', caseMaze('timed-wall-wait'), algorithms.bfs, 'again (timed walls shut this time, by waiting)'],
	['critters', caseMaze('critter-dodge'), algorithms.bfs, 'again (critters differ on turn 2)'],
	['a cheaper way', teaching('relax-repeats'), algorithms.relax, 'again (cheaper: '],
])('a room searched again for %s says why', (_, maze, algorithm, reason) => {
	const recording = recorded(maze, algorithm);
	expect(Array.from({length: recording.steps}, (_, step) => sentenceAt(recording, step)).join('\n')).toContain(reason);
});

test('the inspector lists each state that a room was reached in', async () => {
	const text = await watch(caseMaze('switch-detour'), 'bfs').press('right end').text();
	expect(text).toMatch(
		/reached 2 times.*step 0: gates as at first.*step \d+: gates flipped.*again: with gates flipped this time/s,
	);
});

test('overlays show distances and parents', async () => {
	const lab = watch(mazeOf('S.......#G', 'wrap: no')).press('m i end');
	expect([
		await lab.count('←'),
		await lab.press('m p').count('←'),
		(await lab.press('m p n').count('7')) - (await lab.press('n').count('7')),
	]).toEqual([0, 7, 1]);
});

test('keys change the algorithm, and c starts a race that ends in a table', async () => {
	const lab = watch(teaching('astar-saves-work'), 'bfs', {width: 80, height: 36});
	expect([await lab.press('s').text(), await lab.press('d').text()]).toEqual([
		expect.stringMatching(/Search Depth-first(?! walk)/),
		expect.stringContaining('Search Depth-first walk'),
	]);
	const text = await lab.press('q c a 5 2 3 escape end').text();
	expect(text).toMatch(/steps in way +states taken +largest frontier/);
	expect(text).toMatch(/Breadth-first +13 +143 +\d+\n.*A\* +13 +24 +\d+\n.*Greedy +13 +17 .*\n.*Depth-first +83 +137/);
});

test('rows and columns are numbered, and nothing in the panel is cut off at 80x24', async () => {
	for (const {name} of watchable) {
		const text = await watch(teaching('astar-saves-work'), name).press('. . .').text();
		expect(text).toMatch(/ 0 {3}2 {3}4 {3}6 .*\n +0 █.*\n *10 █/s);
		expect(text).not.toContain('…');
	}
});

test('the table of a race is whole on a small screen', async () => {
	expect(await watch(teaching('astar-saves-work'), 'bfs,astar').press('end').resize(50, 15).text()).toMatch(
		/Breadth-first +13 +143 +\d+\n.*A\* +13 +24 +\d+\n/,
	);
});

test('b opens the lab from where the player stands, and Esc comes back', async () => {
	const player = play(mazeOf('S......G', 'wrap: no')).press('l l m b end');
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
	const lab = watch(openGround(300)).press('m i');
	expect([
		await lab.count('G'),
		await lab.press('m o').count('G'),
		await lab.count('S'),
		await lab.press('m o').count('G'),
	]).toEqual([0, 1, 1, 0]);
});

test.each([
	['S<G ###', 'bfs', 'up and down: wall; right: against the arrow'],
	['S.DG# #####', 'bfs', 'right: timed wall shut'],
	['S@G#', 'bfs', 'right: gate shut'],
	['S#G', 'bfs', 'added 0,2 (over the edge)'],
	['#S1#1G# #######', 'bfs', 'added 0,5 (through pad 1)'],
	['#S1#1G# #######', 'dfs', 'went from 0,2 to 0,5 (through pad 1); it is a goal'],
	['SE# / #EG', 'bfs', '0,1,1 (by elevator)'],
	['S~G#', 'dijkstra', 'added 0,1 (in mud)'],
	['S..G#', 'iddfs', '0,1 is at the limit of 1; backed up to 0,0'],
	['S..G#', 'iddfs', 'began again at 0,0, with a limit of 2'],
	['S...G#', 'bidirectional', "took 0,3 on the goal's side; added 0,2; the two sides meet at 0,2"],
	['#### #S.# ##.# ##G# ####', 'wall', 'at 1,2 it turns right, to 2,2'],
	['###### #S.#G# ######', 'wall', 'it has been here before, going the same way'],
])('on %s, %s says: %s', (drawing, name, words) => {
	expect(sentencesOf(recorded(mazeOf(drawing), algorithmNamed(name, watchable)))).toContain(words);
});

test('after the goal, the way is read back a parent at a time', async () => {
	const lab = watch(mazeOf('#S.1#1..G#', 'wrap: no')).press('m i end , , ,');
	expect([await lab.text(), await lab.count('X')]).toEqual([expect.stringContaining('the parent of 0,7 is 0,6'), 1]);
	expect(await lab.press('.').text()).toContain('the parent of 0,6 is 0,3 (through pad 1)');
	expect(await lab.press('end').text()).toContain('Solution takes 5 steps.  the parent of 0,2 is 0,1, the start');
});

test("the cursor lists a room's edges, and why each other direction has none", async () => {
	const text = await watch(mazeOf('S1<G #~#1'), 'bfs', {height: 35}).press('right right').text();
	expect(text).toMatch(
		/up +to 1,1 over the edge, cost 5.*left +to 0,0.*right no: against the arrow.*up +to 0,3 through pad 1/s,
	);
});

test('the menu draws every edge, with one-way, wrapping and timed ones each in a line of their own, in any colours', async () => {
	const lab = watch(mazeOf('######## .S>.D.G. ########'), 'bfs', {depth: 1}).press('m i');
	const counts = () => Promise.all(['━', '═', '╌'].map(async glyph => (await lab.count(glyph)) > 0));
	expect((await counts()).slice(1)).toEqual([false, false]);
	lab.press('m e');
	expect(await counts()).toEqual([true, true, true]);
});

test('numbers never run together, and leave the arrows to parents', async () => {
	const text = await watch(openGround(15)).press('m i n m p ] ] ] ] ] ] ] ] ] ] ] ] ] ]').text();
	expect(text).toMatch(/9←.?10←11←12←/);
});

test('iterative deepening wipes its marks for each round', async () => {
	const lab = watch(mazeOf('S.....G#'), 'iddfs', {depth: 1}).press('m i');
	const counts = await inTurn(
		Array.from({length: 13}),
		async () => (await lab.press('.').count('·')) + (await lab.count('○')),
	);
	expect(counts[11]).toBeGreaterThan(counts[12] as number);
});

test('bidirectional shows two frontiers, and says why it will not search among timed walls', async () => {
	const lab = watch(mazeOf('S.......G#'), 'bidirectional').press('. . .');
	expect(await lab.text()).toMatch(/Start's queue.*0,2 +2.*Goal's queue.*0,7 +1/s);
	expect(await lab.press('m i').count('◊')).toBe(1);
	expect(await watch(mazeOf('SDG'), 'bidirectional').text()).toMatch(/depends\s+on\s+the\s+timed\s+walls/);
});

test('a race shows the queue beside the stack', async () => {
	const text = await watch(teaching('queue-or-stack'), 'bfs,stack').press('. .').text();
	expect(text).toMatch(/Queue: 5,5 4,4 4,6 \+2,5 +Stack: \+4,7 4,4 5,5 3,5/);
});

test('with mud the lab opens on dijkstra, and a race compares costs', async () => {
	const lab = drive({screen: 'lab', maze: teaching('mud-costs-more'), title: '', algorithms: [], paused: true});
	expect(await lab.text()).toContain('Search Dijkstra');
	expect(await lab.press('c end').text()).toMatch(
		/Breadth-first +10 +38 .*\n.*Dijkstra +16 +16 .*Solution takes 16 steps and costs 16/s,
	);
});

test('a lists every search', async () => {
	const lab = watch(mazeOf('S.G#')).press('a');
	expect(await lab.text()).toMatch(new RegExp(watchable.map(({name}) => name).join('.*'), 's'));
	expect(await lab.press('w').text()).toContain('Search Right-hand rule');
});

test('in a race the list stays open, shows who is in, and closes once one search is left', async () => {
	const lab = watch(teaching('first-search'), 'bfs,astar', {height: 30}).press('a');
	expect(await lab.press('2').text()).toMatch(/Race of 3.*Add or drop a racer.*• Breadth-first.*• Depth-first +dfs/s);
	expect(await lab.press('2').text()).toMatch(/Race of 2.*2 +Depth-first +dfs/s);
	expect(await lab.press('1').text()).toMatch(/Search A\*.*Add or drop a racer/s);
	expect(await lab.press('2').text()).not.toContain('Add or drop');
});

test('x goes through the weights without closing, and the search begins again with each', async () => {
	const lab = watch(teaching('astar-saves-work'), 'astar').press('. . m x');
	expect(await lab.press('w w').text()).toMatch(/• rules.*weight: 2\b.*step 0\//s);
	expect(await lab.press('m').text()).toContain('A* manhattan x2');
});

test('it plays with the clock, and space pauses it', async () => {
	const lab = watch(openGround(5), 'bfs', {speed: 10}).press('space');
	expect(await lab.wait(350).number('\n step')).toBe(3);
	expect(await lab.press('space').wait(1000).number('\n step')).toBe(3);
});

test('a search that outlasts its head start is recorded to its end between keys', async () => {
	expect(await watch(openGround(300)).press('end').text()).toContain('Solution takes 598 steps.');
});

test('a program that cannot be run again says why, and its last log stays', async () => {
	const runAgain = () => Promise.reject(new MazeError('python: not found'));
	const lab = drive({screen: 'lab', maze: openGround(3), title: '', algorithms: [], paused: true, runAgain});
	expect(await lab.press('. R').text()).toMatch(/python: not found.*step 1\//s);
});

describe('the quiz', () => {
	test('marks each answer with its reason, and keeps the score', async () => {
		const lab = watch(mazeOf('S.. ... ..G', 'wrap: no')).press('m q');
		expect(await lab.text()).toContain('Which room is taken next?');
		expect(await lab.press('enter').text()).toMatch(/Score 1 of 1.*Right, 0,0: a search begins at the start/s);
		expect(await lab.press('right enter').text()).toMatch(
			/Score 1 of 2.*No, 0,1 must wait. It is 1,0: it has waited longest/s,
		);
		expect(await lab.click(' G ', 1).text()).toMatch(/Score 1 of 3.*No, 2,2 is not in the frontier yet/s);
		// Going back to a question does not score it again.
		expect(await lab.press(', up up left enter').text()).toMatch(/Score 1 of 3.*Right, 0,1/s);
		expect(await lab.press('escape').text()).not.toContain('Score');
	});

	test('does not give the answer away by the order of the frontier', async () => {
		expect(await watch(mazeOf('S.. ... ..G', 'wrap: no')).press('. m q').text()).toMatch(
			/in reading order.*0,1 +1 +3.*1,0 +1 +2/s,
		);
	});

	test.each(watchable)('of $name can be answered to the end without a fault', algorithm => {
		const lane = laneOf(teaching('first-search'), algorithm);
		const {total} = lane;
		let quiz = newQuiz;
		let asked = 0;
		for (let step = 0, next; (next = stepAskedAbout(lane, {step, total})) !== undefined; asked++) {
			quiz = answerQuiz(quiz, lane, {step, total}, lane.positionAt(next).room);
			step = next;
			expect(quiz.verdict!.text).toMatch(/^Right, \d,\d: [a-z]/);
		}
		expect(scoreOf(quiz)).toBe(`${asked} of ${asked}`);
		expect(asked).toBeGreaterThan(5);
	});
});
