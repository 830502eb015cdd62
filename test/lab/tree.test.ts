import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {chainWiring, exitWiring, graphWiring, parentWiring} from '../../source/board/scenes/wiring.js';
import {entryUnder, treePicture} from '../../source/board/panels/tree-picture.js';
import {readMaze} from '../../source/formats/read.js';
import {EntryTree} from '../../source/lab/tree/entry-tree.js';
import {listingAt} from '../../source/lab/words/pseudocode.js';
import {Searches} from '../../source/lab/searches.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {roomAt} from '../../source/maze/maze.js';
import {algorithms, watchable} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {drive} from '../helpers/app.js';
import {anyMaze, mazeOf, projectPath, seeded} from '../helpers/mazes.js';

const teaching = name => readMaze(readFileSync(projectPath(`mazes/teaching/${name}.txt`))).maze;
const watch = (maze, algorithm) => drive({screen: 'lab', maze, title: 'Test', algorithms: [algorithm], paused: true});

function laneOf(maze, algorithm) {
	const rules = rulesOf(maze);
	const searches = new Searches({rules, from: rules.origin}, [algorithm]);
	finish(searches.record());
	return searches.lanes[0];
}

function openGround(size) {
	const cells = `S${'.'.repeat(size ** 2 - 2)}G`;
	return mazeOf(cells.match(new RegExp(`.{${size}}`, 'g'))!.join(' '), 'wrap: no');
}

/** Checks that the focus is in sight, that no two nodes share a cell, and that every link is a true one. */
function checkPicture(recording, step, focus, panel) {
	const tree = new EntryTree(recording, step);
	const picture = treePicture({tree, focus, isChosen: true}, panel);
	const lit = picture.nodes.find(({node}) => node.entry === focus && node.folded === 0)!;
	expect(lit.x).toBeGreaterThanOrEqual(picture.left);
	expect(lit.x).toBeLessThan(panel.width);
	expect(entryUnder(picture, lit)).toBe(focus);
	expect(new Set(picture.nodes.map(({x, y}) => `${x},${y}`)).size).toBe(picture.nodes.length);
	expect(Math.max(...picture.nodes.map(({y}) => y))).toBeLessThan(panel.height - 2);

	for (const {node} of picture.nodes) {
		let last = node.entry;
		for (let hidden = 1; hidden < node.folded; hidden++) [last] = tree.childrenOf(last);
		const shown = node.children.map(({entry}) => entry);
		expect(shown).toEqual(node.hasMore ? [] : tree.childrenOf(last));
	}
	return picture;
}

test('any node of any search is shown among its true relations, in a panel of any height', () => {
	const cases = fc.tuple(anyMaze, fc.constantFrom(...watchable), fc.nat(), fc.nat(), fc.integer({min: 7, max: 30}));
	fc.assert(
		fc.property(cases, ([{text}, algorithm, anyStep, anyEntry, height]) => {
			const {recording} = laneOf(readMaze(text).maze, algorithm);
			fc.pre(recording.hasBegun);
			const step = anyStep % (recording.steps + 1);
			const {nodes} = checkPicture(recording, step, anyEntry % recording.entriesAt(step), {width: 37, height});
			expect(nodes.length).toBeLessThanOrEqual(recording.entriesAt(step));
		}),
		seeded(300),
	);
});

test.each(['bfs', 'dfs', 'stack'])('the tree of %s on a large maze is folded to a screenful', name => {
	const {recording} = laneOf(openGround(120), algorithms[name]);
	const {nodes} = checkPicture(recording, recording.steps, recording.currentAt(recording.steps), {
		width: 40,
		height: 18,
	});
	expect(nodes.length).toBeLessThan(40 * 18);
	expect(nodes.some(({node}) => node.folded > 0 || node.hasMore)).toBe(true);
});

test('t shows the tree as it grows, and the chain of the room under the cursor', async () => {
	const lab = watch(teaching('first-search'), algorithms.bfs).press('t . . .');
	expect(await lab.text()).toMatch(/Search tree {2}5 nodes, 2 deep/);
	expect(await lab.press('down down left').text()).toContain('2,1 ← 1,1');
	expect(await lab.press('t').text()).toContain('Queue, front first');
});

test("a pad's edges lead to the neighbours of its twin, in the graph, the exits and the parents", () => {
	const maze = teaching('maze-to-graph');
	const lane = laneOf(maze, algorithms.bfs);
	const {rules, steps} = lane.recording;
	const at = (row, col) => roomAt(maze, {row, col, floor: 0});
	expect(graphWiring(rules)(at(1, 5)).arcs).toEqual([at(3, 5)]);
	expect(graphWiring(rules)(at(3, 4)).arcs).toEqual([at(1, 4)]);

	const exits = exitWiring(rules, lane.exitsOf(at(1, 5), steps));
	expect(exits(at(1, 5)).arcs).toEqual([at(3, 5)]);
	expect(exits(at(3, 4))).toMatchObject({wires: [], arcs: []});

	const chain = chainWiring(lane.recording, lane.cheapestIn(at(2, 1), steps));
	for (const wiring of [parentWiring(lane, steps), chain]) expect(wiring(at(3, 5)).arcs).toEqual([at(1, 5)]);
	expect(chain(at(3, 4)).wires).toEqual([]);
});

test('depth-first search is shown as calls that are made and return', async () => {
	const maze = mazeOf('#.# #S# #G#', 'wrap: no');
	const {recording} = laneOf(maze, algorithms.dfs);
	const lit = [0, 1, 2, 3, 4].map(step => listingAt(recording, step)).map(({lines, lit: line}) => lines[line].trim());
	const check = 'mark it; if a goal: return true';
	expect(lit).toEqual(['dfs(room):', check, 'if dfs(n): return true', 'return false', check]);
	expect(await watch(maze, algorithms.dfs).press('. .').text()).toMatch(
		/Call stack.*dfs\(0,1\) {2}running.*dfs\(1,1\) {2}went up/s,
	);
	expect(await watch(maze, algorithms.relax).press('. .').text()).toContain('relax(0,1, g=1)');
});

test('a click on a node inspects its room', async () => {
	const lab = watch(teaching('first-search'), algorithms.bfs).press('t . . .');
	expect(await lab.click('○3,1').text()).toContain('3,1 ← 2,1 ← 1,1');
	expect(await lab.press('right').text()).toContain('3,2 is not in the tree');
});
