import fc from 'fast-check';
import {expect, test} from 'vitest';
import {withClipping} from '../../source/editor/changes.js';
import {changeMaze, commit, cursorRoom, moveCursor, newDraft, paint, redo, undo} from '../../source/editor/draft.js';
import {blankMaze} from '../../source/editor/blank-maze.js';
import {readMaze} from '../../source/formats/read.js';
import {Cell} from '../../source/maze/cells.js';
import {MINOTAUR} from '../../source/maze/rules/minotaur.js';
import {anyMaze, mazeOf, seeded} from '../helpers/mazes.js';

const patchesOf = stack => (stack ? [stack.top, ...patchesOf(stack.below)] : []);

test('undo and redo pass through exactly the mazes that there were', () => {
	const changes = [
		draft => paint(draft, [cursorRoom(draft)], Cell.wall),
		draft => paint(draft, [], Cell.start),
		draft => changeMaze(draft, {type: 'resize', rows: draft.maze.cols, cols: draft.maze.rows}),
		draft => changeMaze(draft, {type: 'addFloor'}),
		draft => changeMaze(draft, {type: 'removeFloor'}),
		draft => changeMaze(draft, {type: 'configure', settings: {wrap: !draft.maze.wrap}}),
		draft => commit(draft, withClipping(draft.maze, readMaze('2 2 SC .G').maze, draft.cursor)),
		draft => moveCursor(draft, {rows: 1, cols: 1}),
	];
	fc.assert(
		fc.property(anyMaze, fc.array(fc.constantFrom(...changes)), ({text}, made) => {
			let draft = newDraft(readMaze(text).maze);
			const versions = new Map([[draft.revision, draft.maze]]);
			for (const change of made) {
				draft = change(draft);
				versions.set(draft.revision, draft.maze);
			}
			const walked = [draft.maze];
			for (const step of [undo, redo]) {
				for (let next = step(draft); next; next = step(draft)) {
					draft = next;
					walked.push(draft.maze);
				}
			}
			const mazes = [...versions.values()];
			expect(walked).toEqual([...mazes.toReversed(), ...mazes.slice(1)]);
		}),
		seeded(200),
	);
});

test('typing the Minotaur moves him', () => {
	const draft = moveCursor(newDraft(mazeOf('########### #G..S....&# ###########')), {cols: 2});
	const {maze} = paint(draft, [cursorRoom(draft), cursorRoom(draft) + 1], MINOTAUR);
	expect(Buffer.from(maze.cells.subarray(11, 22)).toString()).toBe('#G..S.&...#');
});

test('the history keeps only the rooms that a change touched', () => {
	let draft = newDraft(blankMaze(300, 300));
	for (const room of [1000, 50_000, 80_000]) draft = paint(draft, [room], Cell.wall);
	const {past, future} = undo(draft)!.history;
	expect([...patchesOf(past), ...patchesOf(future)].map(patch => patch.cells.buffer.byteLength)).toEqual([1, 1, 1]);
});

test('one undo takes back all the changes that were joined, and one redo brings them back', () => {
	const paints = fc.array(fc.tuple(fc.nat(29), fc.constantFrom(Cell.wall, Cell.empty, MINOTAUR)));
	const firstChanges = fc.constantFrom(
		draft => paint(draft, [14], Cell.wall),
		draft => changeMaze(draft, {type: 'addFloor'}),
		draft => changeMaze(draft, {type: 'configure', settings: {wrap: false}}),
	);
	fc.assert(
		fc.property(firstChanges, paints, (firstChange, made) => {
			const blank = newDraft(blankMaze(5, 6));
			let draft = firstChange(blank);
			for (const [room, cell] of made) draft = paint(draft, [room], cell, {joinsLast: true});
			const undone = undo(draft)!;
			expect([undone.maze, undone.revision, undo(undone)]).toEqual([blank.maze, blank.revision, undefined]);
			expect(redo(undone)!.maze).toEqual(draft.maze);
		}),
		seeded(200),
	);
});

test('a change after undo has a revision of its own, and ends redo', () => {
	const first = paint(newDraft(mazeOf('S..G')), [1], Cell.wall);
	const second = paint(undo(first)!, [2], Cell.wall);
	expect(second.revision).not.toBe(first.revision);
	expect(redo(second)).toBeUndefined();
});

test('painting what is there already is no change', () => {
	const draft = newDraft(mazeOf('S#.G'));
	expect(paint(draft, [1], Cell.wall)).toBe(draft);
});
