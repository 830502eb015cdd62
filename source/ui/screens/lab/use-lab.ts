import {useReducer, type Dispatch} from 'react';
import {labReducer, type LabAction} from '../../../lab/lab-reducer.js';
import {initialLabState, type LabSetup, type LabState} from '../../../lab/lab-state.js';
import type {LoggedAlgorithm} from '../../../lab/logged-search.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {useServices} from '../../contexts.js';

/** The lab's state. For a screen reader it opens paused, since the steps would come faster than they can be said. */
export function useLab(setup: LabSetup): [LabState, Dispatch<LabAction>] {
	const {options} = useServices();
	const paused = setup.paused ?? options.onSpeak !== undefined;
	return useReducer(labReducer, undefined, () => initialLabState({...setup, paused}, options));
}

/** Runs the user's program again, and shows its new log. The lab can be used in the meantime. */
export async function rerunProgram(run: () => Promise<LoggedAlgorithm>, dispatch: Dispatch<LabAction>): Promise<void> {
	dispatch({type: 'tell', notice: {text: 'Running it again…', tone: 'accent'}});
	try {
		const logged = await run();
		dispatch({type: 'search', action: {type: 'showNewRun', logged}});
	} catch (thrown) {
		dispatch({type: 'tell', notice: {text: mazeErrorOrThrow(thrown).message, tone: 'warning'}});
	}
}
