// "What if?": the lab's maze is changed with the editor's own reducer, and the searches are run again on it.

import {isSameMaze, isSameSize, withSameChanges} from '../../editor/compare.js';
import {cursorAfter, type Offset} from '../../editor/cursor.js';
import {commit, cursorCell, cursorRoom, FIRST_REVISION, newDraft, type Draft} from '../../editor/draft.js';
import {editorReducer, type EditorAction} from '../../editor/editor-reducer.js';
import type {EditorState} from '../../editor/editor-state.js';
import {statusOf} from '../../editor/maze-status.js';
import {continueStroke, isStartOrGoal} from '../../editor/stroke.js';
import {endsSharingRooms} from '../../formats/write.js';
import {rulesOf, type Rules} from '../../maze/maze-rules.js';
import {placeOf, roomAt, type Maze} from '../../maze/maze.js';
import {withWarning, type LabState} from './lab-state.js';
import {isLogged} from '../logged-search.js';
import type {WhatIf} from './what-if-state.js';

export type WhatIfAction =
	| {readonly type: 'enter'}
	| {readonly type: 'leave'}
	| {readonly type: 'press'; readonly room: number}
	| {readonly type: 'drag'; readonly room: number}
	| {readonly type: 'moveCursor'; readonly by: Offset}
	/** What a click does, at the cursor. The start or a goal is picked up, and put down by the next. */
	| {readonly type: 'pressAtCursor'}
	/** Takes a brush. If the cursor is out, it draws there too. */
	| {readonly type: 'typeRoom'; readonly cell: number}
	| {readonly type: 'edit'; readonly action: EditorAction}
	| {readonly type: 'fileRead'; readonly maze: Maze; readonly isUnsaved: boolean};

export function whatIfReducer(state: LabState, action: WhatIfAction): LabState {
	switch (action.type) {
		case 'enter':
			return enter(state);
		case 'leave':
			return withWhatIf({...state, cursor: undefined}, {isEditing: false, isHolding: false});
		case 'press':
			return press(state, action.room);
		case 'drag':
			return state.whatIf.isEditing ? drag(state, action.room) : state;
		case 'moveCursor':
			return moveCursor(state, action.by);
		case 'pressAtCursor':
			return pressAtCursor(state);
		case 'typeRoom':
			return typeRoom(state, action.cell);
		case 'edit':
			return edit(readyForChange(state), action.action);
		case 'fileRead':
			return afterReading(readyForChange(state), action.maze, action.isUnsaved);
	}
}

function withWhatIf(state: LabState, change: Partial<WhatIf>): LabState {
	return {...state, whatIf: {...state.whatIf, ...change}};
}

function withCursorAt(state: LabState, room: number): LabState {
	const {editor} = state.whatIf;
	const draft = {...editor.draft, cursor: placeOf(editor.draft.maze, room)};
	return withWhatIf(state, {editor: {...editor, draft}});
}

/** A position in the middle of a game means nothing in another maze, so such a search goes back to the start. */
function enter(state: LabState): LabState {
	const {problem, lanes, playback, cursor, whatIf} = state;
	if (endsSharingRooms(whatIf.fileMaze).length > 0) {
		return withWarning(state, 'This maze cannot be changed here: its start or a goal is on a special room.');
	}
	const editing = withWhatIf({...state, quiz: undefined}, {isEditing: true, hasNews: true});
	const entered = withCursorAt(editing, cursor ?? lanes[0]!.focusAt(playback.step));
	if (problem.from.turn === 0) return entered;
	return searchAgain(readyForChange(entered), problem.rules);
}

/**
 * Comes before each change, but not in the middle of a drag. A search that is at its end is told to keep to its end, and
 * one that is not keeps its step, even if the drag passes through a maze whose search is shorter.
 */
function readyForChange(state: LabState): LabState {
	const playback = state.playback.isAtEnd ? state.playback.seek(Infinity) : state.playback;
	return withWhatIf({...state, playback}, {isHolding: false});
}

/** Unlike the editor's, this press draws at once. The mouse needs no cursor, so that is put away. */
function press(state: LabState, room: number): LabState {
	if (!state.whatIf.isEditing) return state;
	return beginStroke({...state, cursor: undefined}, room);
}

/** Says so while the start or a goal is held over a room that cannot take it. */
function drag(state: LabState, room: number): LabState {
	const dragged = edit({...state, notice: undefined}, {type: 'drag', room});
	const carriedAt = dragged.whatIf.editor.stroke?.carriedAt;
	if (carriedAt === undefined || carriedAt === room) return dragged;
	return withWarning(dragged, 'The start and the goals can stand only in empty rooms.');
}

function beginStroke(state: LabState, room: number): LabState {
	const pressed = editorReducer(state.whatIf.editor, {type: 'press', room});
	return withEditor(readyForChange(state), {...pressed, ...continueStroke(pressed.draft, pressed.stroke!, room)});
}

/** The first key only brings the cursor out. */
function moveCursor(state: LabState, by: Offset): LabState {
	const {draft} = state.whatIf.editor;
	if (state.cursor === undefined) return {...state, cursor: cursorRoom(draft)};
	const room = roomAt(draft.maze, cursorAfter(draft.maze, draft.cursor, by));
	if (state.whatIf.isHolding) return drag(state, room);
	return withCursorAt({...state, cursor: room}, room);
}

function pressAtCursor(state: LabState): LabState {
	const {editor, isHolding} = state.whatIf;
	const room = cursorRoom(editor.draft);
	if (state.cursor === undefined) return {...state, cursor: room};
	if (isHolding) return withWhatIf(state, {isHolding: false, hasNews: true});
	return withWhatIf(beginStroke(state, room), {isHolding: isStartOrGoal(cursorCell(editor.draft))});
}

function typeRoom(state: LabState, cell: number): LabState {
	if (state.cursor !== undefined) return edit(readyForChange(state), {type: 'draw', cell});
	return withWhatIf(state, {editor: {...state.whatIf.editor, brush: cell}, hasNews: true});
}

function edit(state: LabState, action: EditorAction): LabState {
	return withEditor(state, editorReducer(state.whatIf.editor, action));
}

/** Takes the editor's next state, and searches its maze if that is new. A maze that cannot be searched is refused. */
function withEditor(state: LabState, editor: EditorState): LabState {
	const {draft, notice = state.notice} = editor;
	// Undo may bring back a maze of another size, whose rooms are not those of the run that is still on show.
	const keepsCursor = state.cursor !== undefined && isSameSize(draft.maze, state.problem.rules.maze);
	const cursor = keepsCursor ? cursorRoom(draft) : undefined;
	const taken = withWhatIf({...state, notice, cursor}, {editor: {...editor, notice: undefined}, hasNews: true});
	if (draft.revision === state.whatIf.editor.draft.revision) return taken;

	const compared = rulesOf(state.whatIf.firstMaze);
	const changed = withWhatIf(taken, {compared});
	if (draft.revision === FIRST_REVISION) return searchAgain(changed, compared);

	const {rules, isPlayable, problems} = statusOf(draft.maze);
	if (!isPlayable) return withWarning(state, `Not changed, since that would leave ${problems[0]}.`);
	const searching = searchAgain(changed, rules);
	return draft.routesDropped > 0 ? withWarning(searching, "That broke a critter's route; u undoes it.") : searching;
}

/** The log of the user's program is of the old maze, so the search that it was judged as takes its place. */
function searchAgain(state: LabState, rules: Rules): LabState {
	const {number, problem, racers} = state.wantedRun;
	const withoutLog = racers.map(racer => (isLogged(racer) ? racer.judged.algorithm : racer));
	const wantedRun = {
		number: number + 1,
		problem: {...problem, rules, from: rules.origin},
		racers: [...new Set(withoutLog)],
		opensAt: 'same step',
	} as const;
	return {...state, wantedRun, logged: undefined};
}

/** The draft begins afresh from the file. Changes that were not saved are made again on top, as one step to undo. */
function afterReading(state: LabState, maze: Maze, isUnsaved: boolean): LabState {
	const {editor, fileMaze} = state.whatIf;
	if (isSameMaze(maze, fileMaze)) return {...state, notice: undefined};
	// This is what the lab's own saving leads to.
	if (isSameMaze(maze, editor.draft.maze) && !isUnsaved) return withWhatIf(state, {fileMaze: maze});

	const fresh = {...newDraft(maze), highestRevision: editor.draft.highestRevision};
	const draft = isUnsaved ? withChangesOf(editor.draft, fileMaze, fresh) : fresh;
	const reread = withWhatIf(state, {
		editor: {...editor, draft, stroke: undefined},
		firstMaze: maze,
		fileMaze: maze,
		compared: isUnsaved ? rulesOf(maze) : state.problem.rules,
		hasNews: true,
	});
	const text = 'The file has changed. Your own changes are kept; in what-if, u takes them back.';
	const notice = isUnsaved ? ({text, tone: 'warning'} as const) : undefined;
	const cleared = {...reread, notice, cursor: undefined, awaitedRoom: undefined, quiz: undefined};
	return searchAgain(cleared, rulesOf(isUnsaved ? draft.maze : maze));
}

/** Where the two sets of changes do not go together, the edited maze stays as it is. */
function withChangesOf(edited: Draft, oldFileMaze: Maze, fresh: Draft): Draft {
	if (isSameSize(fresh.maze, oldFileMaze) && isSameSize(edited.maze, oldFileMaze)) {
		const merged = commit(fresh, withSameChanges(fresh.maze, oldFileMaze, edited.maze));
		if (statusOf(merged.maze).isPlayable) return merged;
	}
	return commit(fresh, edited.maze);
}
