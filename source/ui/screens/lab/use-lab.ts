import {useReducer, type Dispatch} from 'react';
import {labReducer, type LabAction} from '../../../lab/lab-reducer.js';
import {initialLabState, type LabSetup, type LabState} from '../../../lab/lab-state.js';
import type {LoggedAlgorithm} from '../../../lab/logged-search.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {useServices} from '../../contexts.js';
import {useTaskEffect} from '../../hooks/use-task.js';

/** The lab's state. For a screen reader it opens paused, since the steps would come faster than they can be said. */
export function useLab(setup: LabSetup): [LabState, Dispatch<LabAction>] {
	const {options} = useServices();
	const paused = setup.paused ?? options.onSpeak !== undefined;
	return useReducer(labReducer, undefined, () => initialLabState({...setup, paused}, options));
}

/** Goes on recording the searches between keys, and tells the reducer how far they have got. */
export function useRecording({searches, playback}: LabState, dispatch: Dispatch<LabAction>): {stop: () => void} {
	const report = (): void => dispatch({type: 'recorded', snapshot: searches.snapshot()});
	const unfinished = playback.isComplete ? undefined : searches;
	// The searches had their head start as they were made.
	useTaskEffect(unfinished, () => searches.record(), {onChange: report, headStart: 0});

	function stop(): void {
		searches.stop();
		report();
	}

	return {stop};
}

/** Runs the user's program again, and shows its new log. The lab can be used in the meantime. */
export async function rerunProgram(run: () => Promise<LoggedAlgorithm>, dispatch: Dispatch<LabAction>): Promise<void> {
	dispatch({type: 'notify', notice: {text: 'Running it again…', tone: 'accent'}});
	try {
		const logged = await run();
		dispatch({type: 'search', action: {type: 'showNewRun', logged}});
	} catch (thrown) {
		dispatch({type: 'notify', notice: {text: mazeErrorOrThrow(thrown).message, tone: 'warning'}});
	}
}
