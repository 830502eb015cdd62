import {cellsOf} from '../maze/cells.js';
import {placeOf} from '../maze/maze.js';
import {typeOf} from '../maze/rooms.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import type {Notice} from '../support/notice.js';
import {withClipping} from './changes.js';
import {clippingOf} from './clipping.js';
import type {Offset} from './cursor.js';
import {changeMaze, commit, cursorCell, cursorRoom, moveCursor, paint, redo, undo, type MazeChange} from './draft.js';
import {roomsOfShape, withNotice, type EditorState} from './editor-state.js';
import {routeReducer, type RouteAction} from './route-reducer.js';
import type {ShapeKind} from './shapes.js';
import {canDragTo, continueStroke, startStroke} from './stroke.js';

export type EditorAction =
	/** Unless `draws` says otherwise, the move draws if the pen is down. */
	| {readonly type: 'move'; readonly by: Offset; readonly draws?: boolean}
	/** Puts a cell under the cursor, or over the shape in hand. */
	| {readonly type: 'draw'; readonly cell: number}
	/** The same by the cell's own key, which may stand for several: see `cellTyped`. */
	| {readonly type: 'typeKey'; readonly cell: number}
	| {readonly type: 'press'; readonly room: number}
	| {readonly type: 'drag'; readonly room: number}
	| {readonly type: 'paste'; readonly text: string}
	| {readonly type: 'changeMaze'; readonly change: MazeChange}
	| {readonly type: 'undo'}
	| {readonly type: 'redo'}
	| {readonly type: 'route'; readonly action: RouteAction}
	| {readonly type: 'startShape'; readonly kind: ShapeKind}
	/** Drops the shape or the route in hand. */
	| {readonly type: 'cancel'}
	| {readonly type: 'togglePen'}
	| {readonly type: 'toggleWay'}
	| {readonly type: 'tell'; readonly notice: Notice}
	/** Sent before every key and click. */
	| {readonly type: 'keyPressed'};

/** The editor's state after an action. It is pure: the same state and action always give the same result. */
export function editorReducer(state: EditorState, action: EditorAction): EditorState {
	try {
		return apply(state, action);
	} catch (thrown) {
		// A change copies the maze, and there may be no memory for that. Throwing would close the editor.
		return withNotice(state, `That could not be done: ${mazeErrorOrThrow(thrown).message}.`, 'bad');
	}
}

function apply(state: EditorState, action: EditorAction): EditorState {
	switch (action.type) {
		case 'move':
			return move(state, action.by, action.draws);
		case 'draw':
			return draw(state, action.cell);
		case 'typeKey':
			return draw(state, cellTyped(state, action.cell));
		case 'press':
			return press(state, action.room);
		case 'drag':
			return drag(state, action.room);
		case 'paste':
			return paste(state, action.text);
		case 'changeMaze':
			return {...state, draft: changeMaze(state.draft, action.change)};
		case 'undo':
			return undoChange(state);
		case 'redo':
			return redoChange(state);
		case 'route':
			return routeReducer(state, action.action);
		case 'startShape':
			return startShape(state, action.kind);
		case 'cancel':
			return {...state, shape: undefined, route: undefined};
		case 'togglePen':
			return {...state, isPenDown: !state.isPenDown};
		case 'toggleWay':
			return {...state, showsWay: !state.showsWay};
		case 'tell':
			return {...state, notice: action.notice};
		case 'keyPressed':
			return {...state, notice: undefined, draft: {...state.draft, routesDropped: 0}};
	}
}

/** While a shape is being stretched, a move never draws. */
function move(state: EditorState, by: Offset, draws = state.isPenDown): EditorState {
	const moved = {...state, draft: moveCursor(state.draft, by)};
	return draws && !state.shape ? draw(moved, state.brush) : moved;
}

function draw(state: EditorState, cell: number): EditorState {
	const rooms = roomsOfShape(state) ?? [cursorRoom(state.draft)];
	return {...state, draft: paint(state.draft, rooms, cell), brush: cell, shape: undefined};
}

/**
 * Some rooms' letters are commands in the editor, and cannot be typed. So the first letter of a kind of room, typed on
 * a room of that kind, gives the next: `k` on a key `k` gives `l`, then `m`, then `n`, and then `k` again.
 */
function cellTyped(state: EditorState, cell: number): number {
	const type = typeOf(cell)!;
	const cells = cellsOf(type);
	const isFirstLetter = /^[a-z]+$/i.test(type.symbols) && cell === cells[0];
	if (!isFirstLetter || state.shape) return cell;
	const next = cells.indexOf(cursorCell(state.draft)) + 1;
	return cells[next % cells.length]!;
}

/** A press only moves the cursor, and makes ready for a drag. */
function press(state: EditorState, room: number): EditorState {
	if (state.route) return state;
	const {draft, brush} = state;
	return {...state, draft: {...draft, cursor: placeOf(draft.maze, room)}, stroke: startStroke(draft, room, brush)};
}

/** A drag stretches the shape in hand, or else goes on with the stroke. */
function drag(state: EditorState, room: number): EditorState {
	const {draft, stroke} = state;
	if (state.route || stroke === undefined || !canDragTo(draft, stroke, room)) return state;
	if (state.shape) return {...state, draft: {...draft, cursor: placeOf(draft.maze, room)}};
	return {...state, ...continueStroke(draft, stroke, room)};
}

function paste(state: EditorState, text: string): EditorState {
	if (state.route) return state;
	const withoutShape = {...state, shape: undefined};
	try {
		const clipping = clippingOf(text);
		const draft = commit(state.draft, withClipping(state.draft.maze, clipping, state.draft.cursor));
		return withNotice({...withoutShape, draft}, `Pasted ${clipping.rows}x${clipping.cols} rooms; u undoes it.`, 'good');
	} catch (thrown) {
		return withNotice(withoutShape, `Nothing was pasted: ${mazeErrorOrThrow(thrown).message}.`, 'warning');
	}
}

function undoChange(state: EditorState): EditorState {
	const draft = undo(state.draft);
	return draft ? {...state, draft} : withNotice(state, 'Nothing to undo.', 'muted');
}

function redoChange(state: EditorState): EditorState {
	const draft = redo(state.draft);
	return draft ? {...state, draft} : withNotice(state, 'Nothing to redo.', 'muted');
}

/** If a shape is being stretched already, this changes its kind and keeps its anchor. */
function startShape(state: EditorState, kind: ShapeKind): EditorState {
	const anchor = state.shape?.anchor ?? state.draft.cursor;
	return {...state, shape: {kind, anchor}};
}
