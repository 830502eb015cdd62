import type {JudgedLog} from '../marking/log/judge-log.js';
import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position} from '../maze/moves.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Mark} from '../solve/marks.js';
import {Recording} from '../solve/recording.js';
import {RouteIndex, type Walked} from '../solve/route-index.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {firstIndex} from '../support/numbers.js';
import type {Timeline} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {exitsOf, type Exit} from './exits.js';
import {isLogged, type LoggedAlgorithm} from './logged-search.js';

/** Other states of a room to look through for one still in the frontier. */
const STATES_TO_CHECK = 8;
/** A pad may have thousands. */
const MOST_EXITS_SHOWN = 24;

/** One search in the lab: its recording, and what that looks like on the board at any step. */
export class Lane {
	readonly recording: Recording;
	isFinished = false;
	/** Why the search was not recorded to its end. */
	cutOff: string | undefined;
	way: RouteIndex | undefined;

	/** With `readsBack`, a step for each parent link of the way follows the search's own. */
	constructor(
		rules: Rules,
		algorithm: Algorithm,
		from: Position,
		order?: readonly Action[],
		private readonly readsBack = false,
	) {
		this.recording = new Recording(rules, algorithm, from, order);
	}

	get logged(): LoggedAlgorithm | undefined {
		const {algorithm} = this.recording;
		return isLogged(algorithm) ? algorithm : undefined;
	}

	/** What is wrong with a log, once that step is on show. */
	faultAt(step: number): JudgedLog['fault'] {
		return this.isFinished && step >= this.total ? this.logged?.judged.fault : undefined;
	}

	get total(): number {
		// A log's fault has a step of its own, after the last right one.
		if (this.logged)
			return (
				this.recording.steps +
				Number(this.isFinished && this.logged.judged.fault?.isInAdds === undefined && !this.logged.judged.result.right)
			);
		return this.recording.steps + (this.readsBack ? (this.way?.length ?? 0) : 0);
	}

	*record(mostEntries: number, mostSteps?: number): Task<void> {
		const {recording} = this;
		try {
			yield* recording.record(mostEntries, mostSteps);
			const route = recording.ending?.route;
			if (route) this.way = yield* RouteIndex.of(recording.rules, route);
		} catch (thrown) {
			const error = mazeErrorOrThrow(thrown);
			this.cutOff = error.message;
		}
		this.isFinished = true;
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
		const {recording} = this;
		const entry = recording.hasBegun ? recording.currentAt(this.stepWithin(step)) : -1;
		return entry < 0 ? recording.from : recording.positionOf(entry);
	}

	/** As much of the way as is on show. */
	walkedAt(step: number): Required<Walked> | undefined {
		const way = this.hasEndedAt(step) ? this.way : undefined;
		return way && {way, step: way.length, since: Math.max(0, this.total - step)};
	}

	/** The room to keep in view. */
	focusAt(step: number): number {
		const walked = this.readsBack ? this.walkedAt(step) : undefined;
		const fault = this.faultAt(step);
		return fault?.room ?? fault?.missed ?? walked?.way.route.rooms[walked.since] ?? this.positionAt(step).room;
	}

	marksAt(step: number): (room: number) => Mark | undefined {
		const {recording} = this;
		const walked = this.walkedAt(step);
		const isAtWork = this.hasEndedAt(step)
			? step < this.total
			: recording.hasBegun && recording.currentAt(this.stepWithin(step)) >= 0;
		const fault = this.faultAt(step);
		const current = isAtWork || fault?.isInAdds ? (fault ? this.positionAt(step).room : this.focusAt(step)) : -1;
		return room => {
			if (room === fault?.room) return 'detour';
			if (room === fault?.missed) return 'hint';
			if (room === current) return 'current';
			if (walked?.way.has(room, walked.step, walked.since)) return 'path';
			let entry = this.newestIn(room, step);
			if (entry < 0) return undefined;
			for (let checked = 0; entry >= 0 && checked < STATES_TO_CHECK; checked++, entry = recording.earlier(entry)) {
				if (recording.removedAt.at(entry) > step) return recording.isBackward(entry) ? 'backward' : 'frontier';
			}
			return 'examined';
		};
	}

	/** Of a room as the search last met it or, if it has not, as things stand. */
	exitsOf(room: number, step: number): Exit[] {
		const {recording} = this;
		const {rules} = recording;
		if (rules.maze.cells[room] === Cell.wall) return [];
		const entry = this.newestIn(room, step);
		return exitsOf(rules, entry < 0 ? {...this.positionAt(step), room} : recording.positionOf(entry), MOST_EXITS_SHOWN);
	}

	/** The entry by which a room has been reached most cheaply so far, or -1. */
	cheapestIn(room: number, step: number): number {
		const {recording} = this;
		let best = this.newestIn(room, step);
		// Where a room has one state, a later entry is always a cheaper one.
		if (best < 0 || recording.space.layers === 1) return best;
		for (let entry = best; entry >= 0; entry = recording.earlier(entry)) {
			if (recording.costs.at(entry) <= recording.costs.at(best)) best = entry;
		}
		return best;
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

	/** Iterative deepening's earlier rounds leave no marks. */
	private newestIn(room: number, step: number): number {
		const {recording} = this;
		const entry = recording.newestIn(room, step);
		return entry >= 0 && recording.addedAt.at(entry) >= recording.roundBeganAt(step) ? entry : -1;
	}
}

/** One search, or a race of up to four on one timeline. */
export class Lab implements Timeline {
	readonly lanes: readonly Lane[];

	constructor(rules: Rules, algorithms: readonly Algorithm[], from: Position, order?: readonly Action[]) {
		// The first two do not end by following parents from the goal, and a log does not say how it ends.
		const readsBack = algorithms.length === 1 && !['wall', 'bidirectional', 'log'].includes(algorithms[0]!.name);
		this.lanes = algorithms.map(algorithm => new Lane(rules, algorithm, from, order, readsBack));
	}

	/** While searches are running, the steps that all of them have got to. */
	get total(): number {
		const running = this.lanes.filter(lane => !lane.isFinished).map(lane => lane.recording.steps);
		return running.length > 0 ? Math.min(...running) : Math.max(...this.lanes.map(lane => lane.total));
	}

	get isComplete(): boolean {
		return this.lanes.every(lane => lane.isFinished);
	}

	*record(mostEntries: number = limits.recordedEntries): Task<void> {
		let tasks = this.lanes.map(lane => lane.record(Math.floor(mostEntries / this.lanes.length)));
		while (tasks.length > 0) {
			// A small search pauses a few times on its way out, and should still end within a job's head start.
			tasks = tasks.filter(task => !(task.next().done || task.next().done));
			yield this.total;
		}
	}

	/** The step that finishes the next or the previous layer: all the states at one distance. */
	layerJump(step: number, by: 1 | -1): number {
		const lane = this.lanes.find(each => each.recording.algorithm.name === 'bfs') ?? this.lanes[0]!;
		const {layerEnds} = lane.recording;
		const searched = Math.min(this.total, Math.max(...this.lanes.map(each => each.recording.steps)));
		if (step > searched || (step === searched && by > 0)) return by > 0 ? this.total : searched;
		const layer = by > 0 ? lane.depthAt(step + 1) : lane.depthAt(step) - 1;
		if (layer < 0) return 0;
		return layer < layerEnds.length ? layerEnds.at(layer) : searched;
	}
}
