// The player's four views and the lab show the same searches, and must agree.

import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {laneScene} from '../../source/board/scenes/lab.js';
import {highlights} from '../../source/board/tile.js';
import {readMaze} from '../../source/formats/read.js';
import {makeView} from '../../source/game/views.js';
import {initialLabState} from '../../source/lab/state/lab-state.js';
import {lessons} from '../../source/lab/lessons.js';
import {Searches} from '../../source/lab/searches.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {algorithmNamed, algorithms, walk, watchable} from '../../source/search/algorithms.js';
import {frontierAt} from '../../source/solve/recorded-frontier.js';
import {searchOfView} from '../../source/solve/view-searches.js';
import {Playback} from '../../source/support/playback.js';
import {finish} from '../../source/support/task.js';
import {playableBundled} from '../../source/ui/screens/launch.js';
import {drive, inTurn, play} from '../helpers/app.js';
import {anyMaze, mazeOf, muddyMaze, seeded} from '../helpers/mazes.js';

const fork = mazeOf('S...G #.### #.###', 'wrap: no');
const corridor = mazeOf('.S.....G', 'wrap: no');

function laneOf(rules, algorithm) {
	const searches = new Searches({rules, from: rules.origin}, [algorithm]);
	finish(searches.record());
	return searches.lanes[0];
}

function watch(maze, algorithm, more = {}) {
	return drive({screen: 'lab', maze, title: 'Test', algorithms: [algorithm], paused: true, ...more});
}

test('the walk has the same steps, marks and thread in both, and a ring is always the stack', () => {
	fc.assert(
		fc.property(anyMaze, ({text}) => {
			const rules = rulesOf(readMaze(text).maze);
			const view = finish(makeView('walk', rules, rules.origin));
			const lane = laneOf(rules, walk);
			fc.pre(lane.total < 200);
			expect(view.total).toBe(lane.total);

			const rooms = [...rules.maze.cells.keys()];
			for (let step = 0; step <= view.total; step++) {
				const marks = rooms.map(room => view.markAt(room, step));
				expect(rooms.map(lane.marksAt(step))).toEqual(marks);
				expect(rooms.map(room => lane.tour.linesAt(room, step))).toEqual(rooms.map(room => view.linesAt(room, step)));
				const stack = frontierAt(lane.recording, step, Infinity).map(entry => lane.recording.roomOf(entry));
				const ringed = rooms.filter(room => marks[room] === 'frontier' || marks[room] === 'current');
				expect(new Set(ringed)).toEqual(new Set(stack));
			}
		}),
		seeded(40),
	);
});

test.each(['quickest', 'some', 'walk', 'reachable'] as const)(
	'the view "%s" ends as its search does in the lab',
	kind => {
		fc.assert(
			fc.property(fc.oneof(anyMaze, muddyMaze), ({text}) => {
				const rules = rulesOf(readMaze(text).maze);
				const view = finish(makeView(kind, rules, rules.origin));
				const lane = laneOf(rules, searchOfView(kind, rules));
				expect([view.line, view.way?.route.rooms]).toEqual([lane.recording.ending.line, lane.way?.route.rooms]);
			}),
			seeded(60),
		);
	},
);

test.each([
	['q', 'Breadth-first'],
	['s', 'Depth-first'],
	['d', 'Depth-first walk'],
	['r', 'Flood fill'],
])('%s names its search, b opens the lab on it, and the key chooses it there', async (key, title) => {
	const player = play(fork).press(key);
	const inPanel = new RegExp(`│ ${title} *\n`);
	expect(await player.text()).toMatch(new RegExp(`Search ${title}\n.*b lab`, 's'));
	expect(await player.press('b').text()).toMatch(inPanel);
	expect(await watch(fork, algorithms.astar).press(key).text()).toMatch(inPanel);
});

test('from the walk, b opens the lab at the same step with the same legend, and Esc comes back to it', async () => {
	const player = play(fork).press('d home . . . . .');
	const sameInBoth = /step 5\/14 .*paused.*○ +stack +◉ +current +• +visited +· +revisited/s;
	expect(await player.text()).toMatch(sameInBoth);
	expect(await player.press('b').text()).toMatch(sameInBoth);
	expect(await player.press('escape').text()).toMatch(/Explore +step 5\/14/);
});

test('rooms on the found way still look examined', () => {
	const lane = laneOf(rulesOf(corridor), algorithms.bfs);
	const playback = Playback.start({total: lane.total, isComplete: true}).seek(Infinity);
	const state = {...initialLabState({maze: corridor, algorithms: []}), lanes: [lane], playback};
	expect(laneScene(state, lane).tileAt(3)).toMatchObject({highlight: highlights.examined, way: {isSlidOver: false}});
});

describe('a clicker', () => {
	test('pauses and steps a view, and so do Right and Left once it is paused', async () => {
		const player = play(corridor).press('q');
		const stepAfter = key => player.press(key).number('  step');
		expect(await inTurn(['pageDown', 'pageDown', 'right', 'pageUp', 'left'], stepAfter)).toEqual([1, 2, 3, 2, 1]);
		expect(await player.press('end right').text()).toContain('Steps 1');
	});

	test('steps the lab, from a question that stands until the first step', async () => {
		const lab = watch(corridor, algorithms.bfs, {question: 'Which way first?'});
		expect(await lab.text()).toMatch(/Which way first\?.*step 0\//s);
		expect(await lab.press('pageDown pageDown pageUp').text()).toMatch(/took 0,1.*step 1\//s);
	});
});

test.each(lessons)('the whole question of $file is on a screen of 80x24', async lesson => {
	const {maze} = finish(playableBundled(`teaching/${lesson.file}`));
	const racers = lesson.algorithms.map(name => algorithmNamed(name, watchable));
	const text = await watch(maze, racers[0], {algorithms: racers, question: lesson.question}).text();
	expect(lesson.question.split(' ').filter(word => !text.includes(word))).toEqual([]);
});

test('the symbols of a frontier are explained under it, and in a race', async () => {
	const lab = watch(corridor, algorithms.astar).press('.');
	expect(await lab.text()).toMatch(/g: cost so far +h: estimate to goal *\n.*f: g plus h +\+: just added/);
	expect(await lab.press('c n n').text()).toContain('+ = just added; numbers: h = estimate to goal');
});

describe('the way that q or s lays', () => {
	test.each(['q', 's'])('stays after %s while it is followed, through a refused move and an undo', async key => {
		const player = play(corridor).press(`${key} end`);
		const countAfter = keys => player.press(keys).count('X');
		expect(await inTurn(['right', 'right', 'up', 'u'], countAfter)).toEqual([4, 3, 3, 4]);
	});

	test.each(['left', 'left u', 'right left', 'right R', 'right escape'])('is wiped by %s', async keys => {
		const player = play(corridor).press('q end');
		await inTurn(keys.split(' '), key => player.press(key).text());
		expect(await player.count('X')).toBe(0);
	});
});
