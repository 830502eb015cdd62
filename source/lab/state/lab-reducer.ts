import {cursorAfter, type Offset} from '../../editor/cursor.js';
import {placeOf, roomAt, roomName} from '../../maze/maze.js';
import type {Notice} from '../../support/notice.js';
import {playbackReducer, type PlaybackAction} from '../../support/playback.js';
import {withWarning, type LabState, type Snapshot} from './lab-state.js';
import {nextLayerEnd, previousLayerEnd} from './layers.js';
import {overlaysReducer, type OverlayAction} from './overlays.js';
import {answerQuiz, newQuiz, stepAskedAbout} from './quiz.js';
import {afterFailedRun, searchReducer, withSnapshot, type SearchAction} from './search-reducer.js';
import {whatIfReducer, type WhatIfAction} from './what-if.js';

export type LabAction =
	| {readonly type: 'search'; readonly action: SearchAction}
	| {readonly type: 'whatIf'; readonly action: WhatIfAction}
	| {readonly type: 'playback'; readonly action: PlaybackAction}
	| {readonly type: 'overlays'; readonly action: OverlayAction}
	/** More of the searches has been recorded, or they have finished. */
	| {readonly type: 'recorded'; readonly snapshot: Snapshot}
	/** The wanted run could not begin, as when there is no memory for it. */
	| {readonly type: 'runFailed'; readonly reason: string}
	| {readonly type: 'nextLayer'}
	| {readonly type: 'previousLayer'}
	| {readonly type: 'moveCursor'; readonly by: Offset}
	/** With no room, the cursor is put away. */
	| {readonly type: 'inspect'; readonly room: number | undefined; readonly entry?: number}
	| {readonly type: 'runToCursor'}
	| {readonly type: 'toggleQuiz'}
	| {readonly type: 'answer'; readonly room: number}
	| {readonly type: 'togglePanel'}
	| {readonly type: 'toggleTree'}
	| {readonly type: 'tell'; readonly notice: Notice}
	/** Sent before every key and click, which end a notice and a wait for a room. */
	| {readonly type: 'keyPressed'};

/** The lab's state after an action. It changes nothing that it is given, and only reads steps that are recorded. */
export function labReducer(state: LabState, action: LabAction): LabState {
	const {lanes, playback} = state;
	switch (action.type) {
		case 'search':
			return searchReducer(state, action.action);
		case 'whatIf':
			return whatIfReducer(state, action.action);
		case 'playback':
			return {...state, playback: playbackReducer(playback, action.action)};
		case 'overlays':
			return {...state, overlays: overlaysReducer(state.overlays, action.action, state.racers)};
		case 'recorded':
			return seekAwaitedRoom(withSnapshot(state, action.snapshot));
		case 'runFailed':
			return afterFailedRun(state, action.reason);
		case 'nextLayer':
			return {...state, playback: playback.seek(nextLayerEnd(lanes, playback))};
		case 'previousLayer':
			return {...state, playback: playback.seek(previousLayerEnd(lanes, playback))};
		case 'moveCursor':
			return {...state, cursor: movedCursor(state, action.by)};
		case 'inspect':
			return {...state, cursor: action.room, cursorEntry: action.entry};
		case 'runToCursor':
			return runToCursor(state);
		case 'toggleQuiz':
			return state.quiz ? endQuiz(state) : startQuiz(state);
		case 'answer':
			return answer(state, action.room);
		case 'togglePanel':
			return {...state, showsPanel: !state.showsPanel, showsTree: false};
		case 'toggleTree':
			return {...state, showsPanel: true, showsTree: !state.showsTree};
		case 'tell':
			return {...state, notice: action.notice};
		case 'keyPressed':
			return {...state, notice: undefined, awaitedRoom: undefined, whatIf: {...state.whatIf, hasNews: false}};
	}
}

/** The first key only brings the cursor out, on the room being worked on. */
function movedCursor({problem, lanes, playback, cursor}: LabState, by: Offset): number {
	if (cursor === undefined) return lanes[0]!.focusAt(playback.step);
	const {maze} = problem.rules;
	return roomAt(maze, cursorAfter(maze, placeOf(maze, cursor), by));
}

function runToCursor(state: LabState): LabState {
	const {cursor, playback} = state;
	if (cursor === undefined) {
		return withWarning(state, 'Choose a room with the arrow keys; Enter then runs until it is reached.');
	}
	return seekAwaitedRoom({...state, awaitedRoom: cursor, playback: playback.seek(playback.step)});
}

/** Goes to the next step that reaches the awaited room. If none has been recorded but one may yet be, the wait goes on. */
function seekAwaitedRoom(state: LabState): LabState {
	const {awaitedRoom, lanes, playback} = state;
	if (awaitedRoom === undefined) return state;
	const arrivals = lanes.map(lane => lane.nextArrival(awaitedRoom, playback.step) ?? Infinity);
	const arrival = Math.min(...arrivals);
	if (arrival <= playback.total) {
		return {...state, playback: playback.seek(arrival), awaitedRoom: undefined, notice: undefined};
	}

	const name = roomName(state.problem.rules.maze, awaitedRoom);
	if (!playback.isComplete) return withWarning(state, `Running until ${name} is reached…`);
	const wasReached = lanes.some(lane => lane.recording.newestIn(awaitedRoom, playback.step) >= 0);
	const text = wasReached ? `${name} is not reached again.` : `${name} is never reached.`;
	return withWarning({...state, awaitedRoom: undefined}, text);
}

/** A quiz goes on from the step on show, or from the first if the search is over by then. */
function startQuiz(state: LabState): LabState {
	const lane = state.lanes[0]!;
	const isOver = stepAskedAbout(lane, state.playback) === undefined;
	const step = isOver ? 0 : state.playback.step;
	return {...state, quiz: newQuiz, playback: state.playback.seek(step), cursor: lane.focusAt(step)};
}

function endQuiz(state: LabState): LabState {
	const {playback} = state;
	return {...state, quiz: undefined, playback: playback.seek(playback.step), cursor: undefined};
}

/** Right or wrong, an answer goes on to the step that was asked about. */
function answer(state: LabState, room: number): LabState {
	const {quiz, lanes, playback} = state;
	if (quiz === undefined) return state;
	const step = stepAskedAbout(lanes[0]!, playback) ?? playback.step;
	return {
		...state,
		quiz: answerQuiz(quiz, lanes[0]!, playback, room),
		playback: playback.seek(step),
		cursor: room,
	};
}
