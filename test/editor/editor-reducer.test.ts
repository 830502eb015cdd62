import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {editorReducer} from '../../source/editor/editor-reducer.js';
import {initialEditorState} from '../../source/editor/editor-state.js';
import {readMaze} from '../../source/formats/read.js';
import {Cell, cellOf} from '../../source/maze/cells.js';
import {Action} from '../../source/maze/moves.js';
import {anyMaze, mazeOf, seeded} from '../helpers/mazes.js';

const editing = drawing => initialEditorState({maze: mazeOf(drawing, 'wrap: no')});
const after = (state, ...actions) => actions.reduce(editorReducer, state);

function drawingOf({draft: {maze}}) {
	const symbols = Buffer.from(maze.cells).toString();
	return symbols.match(new RegExp(`.{${maze.cols}}`, 'g'))!.join(' ');
}

const right = {type: 'move', by: {cols: 1}};
const down = {type: 'move', by: {rows: 1}};
const undo = {type: 'undo'};
const key = symbol => ({type: 'typeKey', cell: cellOf(symbol)});
const press = room => ({type: 'press', room});
const drag = room => ({type: 'drag', room});
const route = (type, action?) => ({type: 'route', action: {type, action}});
const change = (type, more?) => ({type: 'changeMaze', change: {type, ...more}});

test('an action leaves the old state as it was, and gives the same result when it is repeated', () => {
	const drawing = [right, down, undo, press(0), drag(0), drag(1), key('#'), key('S'), key('C'), key('k')];
	const tools = ['redo', 'togglePen', 'cancel', 'keyPressed'].map(type => ({type}));
	const routes = [route('start'), route('walk', Action.right), route('takeBack'), route('finish')];
	const sizes = [change('addFloor'), change('removeFloor'), change('resize', {rows: 3, cols: 4})];
	const others = [
		{type: 'startShape', kind: 'box'},
		{type: 'paste', text: 'C#\n.S'},
	];
	const anyAction = fc.constantFrom<object>(...drawing, ...tools, ...routes, ...sizes, ...others);
	fc.assert(
		fc.property(anyMaze, fc.array(anyAction, {maxLength: 30, size: 'max'}), ({text}, actions) => {
			let state = initialEditorState({maze: readMaze(text).maze});
			for (const action of actions) {
				const copy = structuredClone(state);
				const next = after(state, action);
				expect(structuredClone(state)).toEqual(copy);
				expect(after(state, action)).toEqual(next);
				state = next;
			}
		}),
		seeded(60),
	);
});

test('an action that changes no room copies no rooms', () => {
	const state = editing('S#. ..G');
	const tools = ['togglePen', 'togglePen', 'toggleWay', 'keyPressed'].map(type => ({type}));
	expect(after(state, right, key('#'), ...tools, press(3), {type: 'startShape', kind: 'box'}, drag(5)).draft.maze).toBe(
		state.draft.maze,
	);
	expect(after(state, change('configure', {settings: {wait: true}})).draft.maze.cells).toBe(state.draft.maze.cells);
});

test('the pen draws with the last room typed, but not in a jump or while a shape is stretched', () => {
	const drawing = after(editing('S.... ....G'), right, key('~'), {type: 'togglePen'}, right);
	expect(drawingOf(drawing)).toBe('S~~.. ....G');
	expect(drawingOf(after(drawing, {type: 'move', by: {cols: Infinity}, draws: false}))).toBe('S~~.. ....G');
	expect(drawingOf(after(drawing, {type: 'startShape', kind: 'line'}, down))).toBe('S~~.. ....G');
});

test('a shape keeps its anchor when its kind changes', () => {
	const line = after(editing('S... ...G'), right, {type: 'startShape', kind: 'line'}, right, down);
	expect(drawingOf(after(line, {type: 'startShape', kind: 'filled box'}, key('#')))).toBe('S##. .##G');
});

test('the first letter of a kind of room goes through the rest', () => {
	let state = after(editing('S.G'), right);
	const drawings: string[] = [];
	for (let count = 0; count < 5; count++) {
		state = after(state, key('k'));
		drawings.push(drawingOf(state));
	}
	expect(drawings).toEqual(['SkG', 'SlG', 'SmG', 'SnG', 'SkG']);
});

test('a drag fills the rooms that it skips, rubs out if it begins on a wall, and is one change', () => {
	const drawn = after(editing('S..... .....G'), press(1), drag(2), drag(4), drag(10));
	expect(drawingOf(drawn)).toBe('S####. ....#G');
	expect(drawingOf(after(drawn, undo))).toBe('S..... .....G');
	const rubbed = after(drawn, press(2), drag(3));
	expect(drawingOf(rubbed)).toBe('S#..#. ....#G');
	expect(drawingOf(after(rubbed, undo))).toBe('S####. ....#G');
});

test('a route refuses a wall, takes moves back, and is closed by the way back', () => {
	const walking = after(editing('SC.# ...G'), right, route('start'), route('walk', Action.right));
	expect(after(walking, route('walk', Action.right)).notice.text).toBe('A critter cannot go that way.');
	const done = after(
		walking,
		route('walk', Action.wait),
		route('takeBack'),
		route('walk', Action.down),
		route('finish'),
	);
	expect([...done.draft.maze.routes]).toEqual([[1, 'RDUL']]);
	expect(done.route).toBeUndefined();
});

test('the mouse and pasting wait while a route is walked', () => {
	const walking = after(editing('SC. ..G'), right, route('start'));
	expect(after(walking, press(3), drag(4), {type: 'paste', text: '##'})).toBe(walking);
});

test('a paste grows the maze, and text that is no maze changes nothing', () => {
	const state = after(editing('S.G'), right);
	expect(drawingOf(after(state, {type: 'paste', text: '#\n~~~'}))).toBe('S#G. .~~~');
	const refused = after(state, {type: 'paste', text: '#?'});
	expect(refused.notice.text).toBe('Nothing was pasted: "?" on line 1 is not a room.');
	expect(refused.draft).toBe(state.draft);
});

test('a change that there is no memory for leaves the maze, and says so', () => {
	const state = editing('S.G');
	vi.spyOn(Uint8Array.prototype, 'fill').mockImplementationOnce(() => {
		throw new RangeError('Array buffer allocation failed');
	});
	onTestFinished(() => void vi.restoreAllMocks());
	const failed = after(state, change('resize', {rows: 2, cols: 2}));
	expect(failed.notice.text).toContain('there is not enough memory');
	expect(failed.draft).toBe(state.draft);
});

test('undo with nothing to undo says so', () => {
	expect(after(editing('S.G'), undo).notice.text).toBe('Nothing to undo.');
	expect(after(editing('S.G'), right, {type: 'draw', cell: Cell.wall}, undo).notice).toBeUndefined();
});
