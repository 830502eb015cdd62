// What the lab's commands do. keys.ts says which keys name them.

import type {Dispatch} from 'react';
import type {Offset} from '../../../editor/cursor.js';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import {isRace} from '../../../lab/state/racers.js';
import type {SearchAction} from '../../../lab/state/search-reducer.js';
import {searchOfView, type ViewKind} from '../../../solve/view-searches.js';
import type {Escape} from '../../hooks/use-commands.js';
import type {Navigation} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import {searchDialog} from './dialogs.js';
import type {CursorCommand, SearchCommand, StepCommand, ViewCommand} from './keys.js';

/** How many rooms the cursor goes with Shift. */
const FAR = 10;

export function searchHandlers(
	{problem, racers, logged}: LabState,
	dispatch: Dispatch<LabAction>,
	navigation: Navigation,
): Handlers<SearchCommand> {
	const search = (action: SearchAction): void => dispatch({type: 'search', action});
	const show = (kind: ViewKind): void => search({type: 'showOnly', algorithm: searchOfView(kind, problem.rules)});
	return {
		showQuickest: () => show('quickest'),
		showSomeWay: () => show('some'),
		showWalk: () => show('walk'),
		showReachable: () => show('reachable'),
		listSearches: () => navigation.open(searchDialog(racers, logged, search, navigation)),
		toggleRace: () => search({type: 'toggleRace'}),
	};
}

export function cursorHandlers(dispatch: Dispatch<LabAction>): Handlers<CursorCommand> {
	const move = (by: Offset): void => dispatch({type: 'moveCursor', by});
	return {
		up: () => move({rows: -1}),
		down: () => move({rows: 1}),
		left: () => move({cols: -1}),
		right: () => move({cols: 1}),
		farUp: () => move({rows: -FAR}),
		farDown: () => move({rows: FAR}),
		farLeft: () => move({cols: -FAR}),
		farRight: () => move({cols: FAR}),
		floorUp: () => move({floors: 1}),
		floorDown: () => move({floors: -1}),
	};
}

export function viewHandlers(dispatch: Dispatch<LabAction>): Handlers<ViewCommand> {
	return {
		toggleTree: () => dispatch({type: 'toggleTree'}),
		nextNumbers: () => dispatch({type: 'overlays', action: {type: 'nextNumbers'}}),
	};
}

export function stepHandlers({cursor}: LabState, dispatch: Dispatch<LabAction>): Handlers<StepCommand> {
	return {
		nextLayer: () => dispatch({type: 'nextLayer'}),
		previousLayer: () => dispatch({type: 'previousLayer'}),
		runToCursor: () => dispatch({type: 'runToCursor'}),
		// A quiz always has a cursor.
		answer: () => dispatch({type: 'answer', room: cursor!}),
	};
}

/** A click on the board inspects a room, or answers the quiz. A race has several boards, and takes no clicks. */
export function mouseHandlers(
	{racers, quiz}: LabState,
	dispatch: Dispatch<LabAction>,
): Partial<Record<'onPress' | 'onDrag', (room: number) => void>> {
	if (isRace(racers)) return {};
	return {
		onPress: room => dispatch({type: quiz ? 'answer' : 'inspect', room}),
		onDrag: room => dispatch({type: 'inspect', room}),
	};
}

/** Esc ends the quiz, else puts the cursor away, else stops the searches. After all that it leaves the lab. */
export function labEscape(state: LabState, dispatch: Dispatch<LabAction>, stop: () => void): Escape | undefined {
	if (state.quiz) return {hint: 'end quiz', run: () => dispatch({type: 'toggleQuiz'})};
	if (state.cursor !== undefined) return {hint: 'close', run: () => dispatch({type: 'inspect', room: undefined})};
	if (!state.playback.isComplete) return {hint: 'stop', run: stop};
	return undefined;
}
