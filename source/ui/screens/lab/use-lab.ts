import {useReducer, type Dispatch} from 'react';
import {labReducer, type LabAction} from '../../../lab/state/lab-reducer.js';
import {initialLabState, type LabSetup, type LabState} from '../../../lab/state/lab-state.js';
import {useServices} from '../../contexts.js';

/** The lab's state. For a screen reader it opens paused, since the steps would come faster than they can be said. */
export function useLab(setup: LabSetup): [LabState, Dispatch<LabAction>] {
	const {options} = useServices();
	const paused = setup.paused ?? options.onSpeak !== undefined;
	return useReducer(labReducer, undefined, () => initialLabState({...setup, paused}, options));
}
