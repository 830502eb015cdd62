import {useEffectEvent, useLayoutEffect, useRef, useState, type Dispatch} from 'react';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {LabSetup, LabState} from '../../../lab/state/lab-state.js';
import {mazeErrorOrThrow} from '../../../support/errors.js';
import {useFileChanges} from '../../hooks/use-file-changes.js';

/**
 * Runs the user's program again whenever it is saved or the maze's file is, and shows its new log. The lab can be used
 * in the meantime. Gives the function that asks for a run.
 */
export function useOwnProgram(
	{wantedRun, whatIf}: LabState,
	dispatch: Dispatch<LabAction>,
	{runAgain, programFiles}: Pick<LabSetup, 'runAgain' | 'programFiles'>,
): () => void {
	const [timesAsked, setTimesAsked] = useState(0);
	const askForRun = (): void => setTimesAsked(times => times + 1);
	const lastRun = useRef(Promise.resolve());
	useFileChanges(programFiles, askForRun);

	const [knownMaze, setKnownMaze] = useState(whatIf.firstMaze);
	if (knownMaze !== whatIf.firstMaze) {
		setKnownMaze(whatIf.firstMaze);
		askForRun();
	}

	const run = useEffectEvent(async (isStillWanted: () => boolean) => {
		if (runAgain === undefined || !isStillWanted()) return;
		const {maze} = wantedRun.problem.rules;
		dispatch({type: 'tell', notice: {text: 'Running it again…', tone: 'accent'}});
		try {
			const logged = await runAgain(maze, maze === whatIf.fileMaze);
			if (isStillWanted()) dispatch({type: 'search', action: {type: 'showNewRun', logged, maze}});
		} catch (thrown) {
			dispatch({type: 'tell', notice: {text: mazeErrorOrThrow(thrown).message, tone: 'warning'}});
		}
	});

	// Runs share their files, so each waits for the one before. Of those that are waiting, only the newest is made.
	useLayoutEffect(() => {
		if (timesAsked === 0) return undefined;
		let isWanted = true;
		lastRun.current = lastRun.current.then(() => run(() => isWanted));
		return () => {
			isWanted = false;
		};
	}, [timesAsked]);

	return askForRun;
}
