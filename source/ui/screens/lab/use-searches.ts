import {useEffectEvent, useLayoutEffect, useRef, type Dispatch} from 'react';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {Run} from '../../../lab/state/lab-state.js';
import {Searches} from '../../../lab/searches.js';
import type {Task} from '../../../support/task.js';
import {useTaskEffect} from '../../hooks/use-task.js';

/**
 * Owns the searches of a run: makes them, records them between keys, and sends the reducer snapshots of them.
 * Gives a function that stops them.
 */
export function useSearches(run: Run, dispatch: Dispatch<LabAction>): () => void {
	const latest = useRef<{runNumber: number; searches: Searches}>(undefined);

	function* record({number, problem, racers}: Run): Task<void> {
		const searches = new Searches(problem, racers);
		latest.current = {runNumber: number, searches};
		yield* searches.record();
	}

	function report(): void {
		if (latest.current === undefined) return;
		const {runNumber, searches} = latest.current;
		dispatch({type: 'recorded', snapshot: {runNumber, lanes: searches.lanes, timeline: searches.timeline()}});
	}

	function stop(): void {
		latest.current?.searches.stop();
		report();
	}

	useTaskEffect(run, record, {
		onChange: report,
		onError: error => dispatch({type: 'runFailed', reason: error.message}),
	});

	// This follows the task's head start, so a long search is on show before its first report of progress.
	const reportHeadStart = useEffectEvent(report);
	useLayoutEffect(() => reportHeadStart(), [run]);

	return stop;
}
