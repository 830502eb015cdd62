import type {JudgedLog} from '../marking/log/judge-log.js';
import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position} from '../maze/moves.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Mark} from '../solve/marks.js';
import {Recording} from '../solve/recording.js';
import {RouteIndex, type Walked} from '../solve/route-index.js';
import {Tour} from '../solve/tour.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {firstIndex} from '../support/numbers.js';
import type {Task} from '../support/task.js';
import {exitsOf, type Exit} from './exits.js';
import {isLogged, type LoggedAlgorithm} from './logged-search.js';

/** A room may have thousands of states. Only its newest few are looked at to see whether it is in the frontier. */
const STATES_TO_CHECK = 8;
/** A pad may have thousands of exits. */
const MOST_EXITS_SHOWN = 24;

/**
 * One search in the lab, named as in a race: its recording, and what that looks like on the board at any step.
 * An *entry* is one time that a state joined the frontier, and -1 is no entry: see `Recording`.
 * Only `record` and `stop` change a lane, and a step that has been recorded stays as it is.
 */
export class Lane {
	readonly recording: Recording;
	/** Nothing more will be recorded, whether or not the search came to its end. */
	isFinished = false;
	/** Why the search was not recorded to its end. */
	cutOff: string | undefined;
	/** The way that the search found. */
	way: RouteIndex | undefined;
	/** For the depth-first walk: its marks and its thread. */
	tour: Tour | undefined;

	/** With `readsBack`, the search's own steps are followed by one for each parent link from the goal to the start. */
	constructor(
		rules: Rules,
		algorithm: Algorithm,
		from: Position,
		order?: readonly Action[],
		private readonly readsBack = false,
	) {
		this.recording = new Recording(rules, algorithm, from, order);
	}

	/** Present if this search replays the log of the user's own program. */
	get logged(): LoggedAlgorithm | undefined {
		const {algorithm} = this.recording;
		return isLogged(algorithm) ? algorithm : undefined;
	}

	/** The steps that there are to show so far. */
	get total(): number {
		const {steps} = this.recording;
		if (this.logged) return this.hasStepForFault(this.logged.judged) ? steps + 1 : steps;
		if (this.readsBack && this.way) return steps + this.way.length;
		return steps;
	}

	/** A log's fault is shown in a step after the last right one, unless it lies in what that last step added. */
	private hasStepForFault({result, fault}: JudgedLog): boolean {
		return this.isFinished && !result.right && fault?.isInAdds === undefined;
	}

	/** What is wrong with a log, once that step is on show. */
	faultAt(step: number): JudgedLog['fault'] {
		return this.isFinished && step >= this.total ? this.logged?.judged.fault : undefined;
	}

	/** Runs the search. If that passes a limit, the steps so far are kept and `cutOff` says why. */
	*record(mostEntries: number, mostSteps?: number): Task<void> {
		const {recording} = this;
		try {
			for (const progress of recording.record(mostEntries, mostSteps)) {
				this.extendTour();
				yield progress;
			}
			this.extendTour();
			const route = recording.ending?.route;
			if (route) this.way = yield* RouteIndex.of(recording.rules, route);
		} catch (thrown) {
			this.cutOff = mazeErrorOrThrow(thrown).message;
		}
		this.isFinished = true;
	}

	private extendTour(): void {
		const {recording} = this;
		if (recording.algorithm.name !== 'walk' || !recording.hasBegun) return;
		this.tour ??= new Tour(recording.space);
		this.tour.catchUpWith(recording);
	}

	/** Keeps what has been recorded so far. */
	stop(): void {
		if (!this.isFinished && this.recording.ending === undefined) this.cutOff = 'it was stopped';
		this.isFinished = true;
	}

	/** In a race, a search that has ended stays at its last step. */
	stepWithin(step: number): number {
		return Math.min(step, this.recording.steps);
	}

	hasEndedAt(step: number): boolean {
		return this.isFinished && this.recording.ending !== undefined && step >= this.recording.steps;
	}

	/** The room being worked on, with its turn and gates. */
	positionAt(step: number): Position {
		const entry = this.currentEntryAt(step);
		return entry < 0 ? this.recording.from : this.recording.positionOf(entry);
	}

	/** As much of the way as is on show. It grows back from the goal, so it is the part from `since` on. */
	walkedAt(step: number): Required<Walked> | undefined {
		const {way} = this;
		if (way === undefined || !this.hasEndedAt(step)) return undefined;
		return {way, step: way.length, since: Math.max(0, this.total - step)};
	}

	/** The room to keep in view: a log's fault, else the room being read back, else the one being worked on. */
	focusAt(step: number): number {
		const fault = this.faultAt(step);
		const faultyRoom = fault?.room ?? fault?.missed;
		if (faultyRoom !== undefined) return faultyRoom;
		const walked = this.readsBack ? this.walkedAt(step) : undefined;
		if (walked) return walked.way.route.rooms[walked.since]!;
		return this.positionAt(step).room;
	}

	/** A function that gives each room's mark at a step. */
	marksAt(step: number): (room: number) => Mark | undefined {
		const walked = this.walkedAt(step);
		const fault = this.faultAt(step);
		const currentRoom = this.currentRoomAt(step);
		return room => {
			if (room === fault?.room) return 'detour';
			if (room === fault?.missed) return 'hint';
			if (room === currentRoom) return 'current';
			if (walked?.way.has(room, walked.step, walked.since)) return 'path';
			return this.searchMarkOf(room, step);
		};
	}

	/** The exits of a room as the search last met it or, if it has not, as things stand at this step. */
	exitsOf(room: number, step: number): Exit[] {
		const {recording} = this;
		const {rules} = recording;
		if (rules.maze.cells[room] === Cell.wall) return [];
		const entry = this.newestIn(room, step);
		const position = entry < 0 ? {...this.positionAt(step), room} : recording.positionOf(entry);
		return exitsOf(rules, position, MOST_EXITS_SHOWN);
	}

	/** The entry whose number a room shows: the state in hand if it is there, or else the room's newest; or -1. */
	numberedEntryIn(room: number, step: number): number {
		const current = this.currentEntryAt(step);
		const isInHand = current >= 0 && this.recording.roomOf(current) === room;
		return isInHand ? current : this.newestIn(room, step);
	}

	/** The entry by which a room has been reached most cheaply so far, or -1. */
	cheapestIn(room: number, step: number): number {
		const {recording} = this;
		const newest = this.newestIn(room, step);
		// Where a room has one state, a later entry is always a cheaper one.
		if (newest < 0 || recording.space.layers === 1) return newest;
		let cheapest = newest;
		for (let entry = newest; entry >= 0; entry = recording.earlier(entry)) {
			if (recording.costs.at(entry) <= recording.costs.at(cheapest)) cheapest = entry;
		}
		return cheapest;
	}

	/** The greatest distance of any state taken so far. */
	depthAt(step: number): number {
		const {layerEnds} = this.recording;
		return firstIndex(layerEnds.length, layer => layerEnds.at(layer) >= step);
	}

	/** The first step after this one that reaches the room, if there is one yet. */
	nextArrival(room: number, step: number): number | undefined {
		const {recording} = this;
		let arrival: number | undefined;
		for (let entry = recording.newestIn(room, Infinity); entry >= 0; entry = recording.earlier(entry)) {
			if (recording.addedAt.at(entry) > step) arrival = recording.addedAt.at(entry);
		}
		return arrival;
	}

	private currentEntryAt(step: number): number {
		return this.recording.hasBegun ? this.recording.currentAt(this.stepWithin(step)) : -1;
	}

	/** The room to mark as the current one. There is none before the first step, or once all is shown. */
	private currentRoomAt(step: number): number | undefined {
		const isAtWork = this.hasEndedAt(step) ? step < this.total : this.currentEntryAt(step) >= 0;
		const fault = this.faultAt(step);
		if (fault === undefined) return isAtWork ? this.focusAt(step) : undefined;
		return isAtWork || fault.isInAdds ? this.positionAt(step).room : undefined;
	}

	/** Whether a room is waiting in the frontier, has been examined, or has not been reached. */
	searchMarkOf(room: number, step: number): Mark | undefined {
		if (this.tour) return this.tour.markAt(room, step);
		const {recording} = this;
		let entry = this.newestIn(room, step);
		if (entry < 0) return undefined;
		for (let checked = 0; checked < STATES_TO_CHECK && entry >= 0; checked++) {
			const isWaiting = recording.removedAt.at(entry) > step;
			if (isWaiting) return recording.isBackward(entry) ? 'backward' : 'frontier';
			entry = recording.earlier(entry);
		}
		return 'examined';
	}

	/** A room's newest entry as of a step. Those of iterative deepening's earlier rounds do not count. */
	private newestIn(room: number, step: number): number {
		const {recording} = this;
		const entry = recording.newestIn(room, step);
		return entry >= 0 && recording.addedAt.at(entry) >= recording.roundBeganAt(step) ? entry : -1;
	}
}
