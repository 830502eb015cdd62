import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import type {Action, Position} from '../../maze/moves.js';
import {defaultAlgorithm} from '../../solve/run.js';
import {noticeOfNotes, type Notice} from '../../support/notice.js';
import {Playback, type Timeline} from '../../support/playback.js';
import type {Lane} from '../lane.js';
import {isLogged, type LoggedAlgorithm} from '../logged-search.js';
import {noOverlays, type Overlays} from './overlays.js';
import type {Quiz} from './quiz.js';
import type {Racers} from './racers.js';
import type {Problem} from '../searches.js';
import {initialWhatIf, type WhatIf} from './what-if-state.js';

/** What the lab is opened with. */
export type LabSetup = {
	readonly maze: Maze;
	/** With none, the maze's default. */
	readonly algorithms: Racers;
	/** Where the searches begin, if not at the maze's start. */
	readonly from?: Position;
	readonly paused?: boolean;
	/** The step to open at. */
	readonly step?: number;
	readonly overlays?: Overlays;
	/** What a lesson asks, and the point that it makes. */
	readonly question?: string;
	readonly point?: string;
	/** What was guessed in reading the file. */
	readonly notes?: readonly string[];
	/** Runs the program whose log is on show again, on the maze as it now is. */
	readonly runAgain?: (maze: Maze, isFromFile: boolean) => Promise<LoggedAlgorithm>;
	/** The files of that program, or its log. It is run again when one changes. */
	readonly programFiles?: readonly string[];
};

/** What `--speed` and `--order` ask for. */
export type LabOptions = {readonly speed?: number; readonly order?: readonly Action[]};

/** A request to search. The reducer only makes the request: `useSearches` does the work, and sends snapshots. */
export type Run = {
	/** One more than that of the run before. */
	readonly number: number;
	readonly problem: Problem;
	readonly racers: Racers;
	/** Where the playback goes when this run takes the place of another. */
	readonly opensAt: 'start' | 'end' | 'same step';
};

/** How far a run has got. The lanes are there to be read: only their owner records or stops them. */
export type Snapshot = {readonly runNumber: number; readonly lanes: readonly Lane[]; readonly timeline: Timeline};

/** All that the lab remembers. `labReducer` gives the next state. */
export type LabState = {
	/** The run last asked for. */
	readonly wantedRun: Run;
	/** The number of the run on show. It stays until the wanted one's first snapshot, so the board is never blank. */
	readonly shownRunNumber: number;
	/** What the run on show searches. */
	readonly problem: Problem;
	/** The searches on show. */
	readonly racers: Racers;
	/** A lane for each racer on show. There are none until the lab's first snapshot. */
	readonly lanes: readonly Lane[];
	/** The first run could not begin, so there is nothing to show. */
	readonly hasFailed?: boolean;
	/** The step on show, on the timeline of the last snapshot. */
	readonly playback: Playback;
	/** The speed at which each new search begins to play, if one was asked for. */
	readonly startingSpeed?: number;
	/** The user's own search, which stays on offer while others are looked at. */
	readonly logged?: LoggedAlgorithm;
	readonly overlays: Overlays;
	readonly showsPanel: boolean;
	/** The panel has the search tree, in place of the pseudocode and the frontier. */
	readonly showsTree?: boolean;
	/** The room being inspected, or chosen as an answer. */
	readonly cursor?: number;
	/** The node of the search tree that was last clicked, since a room may have several. */
	readonly cursorEntry?: number;
	/** A room to go to as soon as the search has got there. */
	readonly awaitedRoom?: number;
	readonly quiz?: Quiz;
	/** What a lesson asks, which is said before the first step. */
	readonly question?: string;
	/** A lesson's point, which is said after the last step. */
	readonly point?: string;
	readonly whatIf: WhatIf;
	readonly notice?: Notice;
};

export function initialLabState(setup: LabSetup, {speed, order}: LabOptions = {}): LabState {
	const rules = rulesOf(setup.maze);
	const problem = {rules, from: setup.from ?? rules.origin, order};
	const racers = setup.algorithms.length > 0 ? setup.algorithms : [defaultAlgorithm(rules)];
	const run: Run = {number: 0, problem, racers, opensAt: 'start'};
	return {
		wantedRun: run,
		shownRunNumber: run.number,
		problem,
		racers,
		lanes: [],
		playback: Playback.start({total: 0, isComplete: false}, {speed, paused: setup.paused, step: setup.step}),
		startingSpeed: speed,
		logged: racers.find(isLogged),
		overlays: setup.overlays ?? noOverlays,
		showsPanel: true,
		question: setup.question,
		point: setup.point,
		whatIf: initialWhatIf(rules),
		notice: noticeOfNotes(setup.notes),
	};
}

export function withWarning(state: LabState, text: string): LabState {
	return {...state, notice: {text, tone: 'warning'}};
}
