import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Action, Position} from '../maze/moves.js';
import {defaultAlgorithm} from '../solve/run.js';
import {noticeOfNotes, type Notice} from '../support/notice.js';
import {Playback} from '../support/playback.js';
import {isLogged, type LoggedAlgorithm} from './logged-search.js';
import {noOverlays, type Overlays} from './overlays.js';
import type {Quiz} from './quiz.js';
import type {Racers} from './racers.js';
import {Searches, type Problem} from './searches.js';

/** What the lab is opened with. */
export type LabSetup = {
	readonly maze: Maze;
	/** With none, the maze's default. */
	readonly algorithms: Racers;
	/** Where the searches begin, if not at the maze's start. */
	readonly from?: Position;
	readonly paused?: boolean;
	/** What was guessed in reading the file. */
	readonly notes?: readonly string[];
	/** Runs the program whose log is on show again. */
	readonly runAgain?: () => Promise<LoggedAlgorithm>;
};

/** What `--speed` and `--order` ask for. */
export type LabOptions = {readonly speed?: number; readonly order?: readonly Action[]};

/** All that the lab remembers. `labReducer` gives the next state. */
export type LabState = {
	readonly problem: Problem;
	readonly racers: Racers;
	/** The racers' recordings. */
	readonly searches: Searches;
	/** The step on show, on the last snapshot of `searches`. */
	readonly playback: Playback;
	/** The speed at which each new search begins to play, if one was asked for. */
	readonly startingSpeed?: number;
	/** The user's own search, which stays on offer while others are looked at. */
	readonly logged?: LoggedAlgorithm;
	readonly overlays: Overlays;
	readonly showsPanel: boolean;
	/** The room being inspected, or chosen as an answer. */
	readonly cursor?: number;
	/** A room to go to as soon as the search has got there. */
	readonly awaitedRoom?: number;
	readonly quiz?: Quiz;
	readonly notice?: Notice;
};

export function initialLabState(setup: LabSetup, {speed, order}: LabOptions = {}): LabState {
	const rules = rulesOf(setup.maze);
	const problem = {rules, from: setup.from ?? rules.origin, order};
	const racers = setup.algorithms.length > 0 ? setup.algorithms : [defaultAlgorithm(rules)];
	const searches = new Searches(problem, racers);
	return {
		problem,
		racers,
		searches,
		playback: Playback.start(searches.snapshot(), {speed, paused: setup.paused}),
		startingSpeed: speed,
		logged: racers.find(isLogged),
		overlays: noOverlays,
		showsPanel: true,
		notice: noticeOfNotes(setup.notes),
	};
}

export function withWarning(state: LabState, text: string): LabState {
	return {...state, notice: {text, tone: 'warning'}};
}
