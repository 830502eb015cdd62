import type {Maze} from '../../maze/maze.js';
import {MOST_RACERS, type Algorithm} from '../../search/algorithms.js';
import type {EstimateChoice} from '../../solve/estimates.js';
import {Playback} from '../../support/playback.js';
import {withWarning, type LabState, type Run, type Snapshot} from './lab-state.js';
import type {LoggedAlgorithm} from '../logged-search.js';
import {newQuiz} from './quiz.js';
import {afterNewRun, afterPicking, afterSettingEstimate, afterTogglingRace, isRace, type Racers} from './racers.js';

export type SearchAction =
	/** Shows a search alone, and ends any race. */
	| {readonly type: 'showOnly'; readonly algorithm: Algorithm}
	/** The same, except that a race gains or loses it. */
	| {readonly type: 'pick'; readonly algorithm: Algorithm}
	| {readonly type: 'toggleRace'}
	| {readonly type: 'setEstimate'; readonly change: Partial<EstimateChoice>}
	/** The user's program has been run again. */
	| {readonly type: 'showNewRun'; readonly logged: LoggedAlgorithm; readonly maze: Maze};

/** The part of the lab that chooses its searches. Each action asks for a new run. */
export function searchReducer(state: LabState, action: SearchAction): LabState {
	const {racers, problem} = state.wantedRun;
	switch (action.type) {
		case 'showOnly':
			return restart(state, [action.algorithm]);
		case 'pick':
			return pick(state, action.algorithm);
		case 'toggleRace':
			return restart(state, afterTogglingRace(racers, problem.rules));
		case 'setEstimate':
			return restart(state, afterSettingEstimate(racers, action.change));
		case 'showNewRun':
			// The maze may have been changed while the program ran.
			return action.maze === problem.rules.maze ? showNewRun(state, action.logged) : state;
	}
}

function pick(state: LabState, algorithm: Algorithm): LabState {
	const racers = afterPicking(state.wantedRun.racers, algorithm);
	if (racers === undefined) return withWarning(state, `A race has at most ${MOST_RACERS} searches: drop one first.`);
	return restart(state, racers);
}

/** It is shown at its end, where the verdict is. */
function showNewRun(state: LabState, logged: LoggedAlgorithm): LabState {
	const racers = afterNewRun(state.wantedRun.racers, logged);
	return {...restart(state, racers, 'end'), logged, notice: undefined};
}

function restart(state: LabState, racers: Racers, opensAt: Run['opensAt'] = 'start'): LabState {
	const {number, problem} = state.wantedRun;
	return {...state, wantedRun: {number: number + 1, problem, racers, opensAt}};
}

/** Takes in a snapshot of the wanted run, and puts that run on show if it is not yet. */
export function withSnapshot(state: LabState, snapshot: Snapshot): LabState {
	const {runNumber, lanes, timeline} = snapshot;
	if (runNumber !== state.wantedRun.number) return state;
	if (runNumber !== state.shownRunNumber) return showWantedRun(state, snapshot);
	return {...state, lanes, playback: state.playback.withTimeline(timeline)};
}

/** A lesson, or a lab that was being stepped by hand, stays paused. A quiz begins again too, unless there is now a race. */
function showWantedRun(state: LabState, {lanes, timeline}: Snapshot): LabState {
	const {number, problem, racers, opensAt} = state.wantedRun;
	const shown = {...state, shownRunNumber: number, problem, racers, lanes, awaitedRoom: undefined};
	if (opensAt === 'same step') return {...shown, playback: state.playback.withTimeline(timeline)};

	const quiz = state.quiz && !isRace(racers) ? newQuiz : undefined;
	const wasPaused = !state.playback.isPlaying && !state.playback.isAtEnd;
	const isLesson = state.question !== undefined;
	const paused = wasPaused || isLesson || quiz !== undefined;
	const atStart = Playback.start(timeline, {speed: state.startingSpeed, paused});
	const playback = opensAt === 'end' ? atStart.seek(Infinity) : atStart;
	return {...shown, playback, quiz};
}

/** The wanted run could not begin, so the one on show is asked for again, and keeps its step. */
export function afterFailedRun(state: LabState, reason: string): LabState {
	const warned = withWarning(state, `That could not be done: ${reason}.`);
	const {shownRunNumber, problem, racers} = state;
	// Asking again for the very run that failed would never end.
	if (state.wantedRun.number === shownRunNumber) return {...warned, hasFailed: state.lanes.length === 0};
	return {...warned, wantedRun: {number: shownRunNumber, problem, racers, opensAt: 'start'}};
}
