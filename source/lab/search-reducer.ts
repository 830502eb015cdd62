import {MOST_RACERS, type Algorithm} from '../search/algorithms.js';
import type {EstimateChoice} from '../solve/estimates.js';
import {Playback} from '../support/playback.js';
import {withWarning, type LabState} from './lab-state.js';
import type {LoggedAlgorithm} from './logged-search.js';
import {newQuiz} from './quiz.js';
import {
	afterCycling,
	afterNewRun,
	afterPicking,
	afterSettingEstimate,
	afterTogglingRace,
	isRace,
	type Racers,
} from './racers.js';
import {Searches} from './searches.js';

export type SearchAction =
	/** Shows a search alone, and ends any race. */
	| {readonly type: 'showOnly'; readonly algorithm: Algorithm}
	/** The same, except that a race gains or loses it. */
	| {readonly type: 'pick'; readonly algorithm: Algorithm}
	| {readonly type: 'cycle'; readonly by: 1 | -1}
	| {readonly type: 'toggleRace'}
	| {readonly type: 'setEstimate'; readonly change: Partial<EstimateChoice>}
	/** The user's program has been run again. */
	| {readonly type: 'showNewRun'; readonly logged: LoggedAlgorithm};

/** The part of the lab that chooses its searches. Each action begins them again. */
export function searchReducer(state: LabState, action: SearchAction): LabState {
	const {racers, problem} = state;
	switch (action.type) {
		case 'showOnly':
			return restart(state, [action.algorithm]);
		case 'pick':
			return pick(state, action.algorithm);
		case 'cycle':
			return restart(state, afterCycling(racers, action.by));
		case 'toggleRace':
			return restart(state, afterTogglingRace(racers, problem.rules));
		case 'setEstimate':
			return restart(state, afterSettingEstimate(racers, action.change));
		case 'showNewRun':
			return showNewRun(state, action.logged);
	}
}

function pick(state: LabState, algorithm: Algorithm): LabState {
	const racers = afterPicking(state.racers, algorithm);
	if (racers === undefined) return withWarning(state, `A race has at most ${MOST_RACERS} searches: drop one first.`);
	return restart(state, racers);
}

/** It is shown at its end, where the verdict is. */
function showNewRun(state: LabState, logged: LoggedAlgorithm): LabState {
	const restarted = restart(state, afterNewRun(state.racers, logged));
	return {...restarted, logged, notice: undefined, playback: restarted.playback.seek(Infinity)};
}

/** A lab that was being stepped by hand stays paused. A quiz begins again too, unless there is now a race. */
function restart(state: LabState, racers: Racers): LabState {
	const searches = new Searches(state.problem, racers);
	const quiz = state.quiz && !isRace(racers) ? newQuiz : undefined;
	const wasPaused = !state.playback.isPlaying && !state.playback.isAtEnd;
	const paused = wasPaused || quiz !== undefined;
	const playback = Playback.start(searches.snapshot(), {speed: state.startingSpeed, paused});
	return {...state, racers, searches, playback, quiz, awaitedRoom: undefined};
}
