// What the lab's commands do. keys.ts says which keys name them.

import type {Dispatch} from 'react';
import type {Offset} from '../../../editor/cursor.js';
import type {LabAction} from '../../../lab/lab-reducer.js';
import type {LabState} from '../../../lab/lab-state.js';
import type {OverlayAction} from '../../../lab/overlays.js';
import {isRace} from '../../../lab/racers.js';
import type {SearchAction} from '../../../lab/search-reducer.js';
import {walk} from '../../../search/algorithms.js';
import type {Escape} from '../../hooks/use-commands.js';
import type {Navigation} from '../../navigation.js';
import type {Handlers} from '../../runtime/keys.js';
import {estimateDialog, searchDialog} from './dialogs.js';
import {searchByDigit, type CursorCommand, type SearchCommand, type StepCommand, type ViewCommand} from './keys.js';

/** How many rooms the cursor goes with Shift. */
const FAR = 10;

export function searchHandlers(
	{racers, logged}: LabState,
	dispatch: Dispatch<LabAction>,
	navigation: Navigation,
): Handlers<SearchCommand> {
	const search = (action: SearchAction): void => dispatch({type: 'search', action});
	return {
		listSearches: () => navigation.open(searchDialog(racers, logged, search, navigation)),
		setEstimate: () => navigation.open(estimateDialog(racers, search, navigation)),
		nextSearch: () => search({type: 'cycle', by: 1}),
		previousSearch: () => search({type: 'cycle', by: -1}),
		pickByDigit: digit => search({type: 'pick', algorithm: searchByDigit.get(digit)!}),
		showWalk: () => search({type: 'showOnly', algorithm: walk}),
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
	const overlays = (action: OverlayAction): void => dispatch({type: 'overlays', action});
	return {
		toggleEdges: () => overlays({type: 'toggleLinks', links: 'edges'}),
		toggleParents: () => overlays({type: 'toggleLinks', links: 'parents'}),
		toggleHeat: () => overlays({type: 'toggleHeat'}),
		nextNumbers: () => overlays({type: 'nextNumbers'}),
		togglePanel: () => dispatch({type: 'togglePanel'}),
	};
}

export function stepHandlers({cursor}: LabState, dispatch: Dispatch<LabAction>): Handlers<StepCommand> {
	return {
		nextLayer: () => dispatch({type: 'nextLayer'}),
		previousLayer: () => dispatch({type: 'previousLayer'}),
		runToCursor: () => dispatch({type: 'runToCursor'}),
		toggleQuiz: () => dispatch({type: 'toggleQuiz'}),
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
