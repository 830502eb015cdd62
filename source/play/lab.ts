import type {Position} from '../maze/moves.js';
import type {Rules} from '../maze/rules.js';
import type {Algorithm} from '../search/algorithms.js';
import {Recording} from '../search/recording.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {firstIndex} from '../support/numbers.js';
import type {Task} from '../support/task.js';
import type {Mark} from './marks.js';
import type {Timeline} from './playback.js';
import {Way} from './way.js';

/** Other states of a room to look through for one still in the frontier. */
const STATES_TO_CHECK = 8;

/** One search in the lab: its recording, and what that looks like on the board at any step. */
export class Lane {
	readonly recording: Recording;
	isFinished = false;
	/** Why the search was not recorded to its end. */
	cutOff: string | undefined;
	way: Way | undefined;

	constructor(rules: Rules, algorithm: Algorithm, from: Position) {
		this.recording = new Recording(rules, algorithm, from);
	}

	*record(mostEntries: number, mostSteps?: number): Task<void> {
		const {recording} = this;
		try {
			yield* recording.record(mostEntries, mostSteps);
			const route = recording.ending?.route;
			if (route) this.way = yield* Way.of(recording.rules, route);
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

	marksAt(step: number): (room: number) => Mark | undefined {
		const {recording} = this;
		const way = this.hasEndedAt(step) ? this.way : undefined;
		const hasCurrent = recording.hasBegun && recording.currentAt(this.stepWithin(step)) >= 0 && !this.hasEndedAt(step);
		const current = hasCurrent ? this.positionAt(step).room : -1;
		return room => {
			if (way?.has(room)) return 'path';
			if (room === current) return 'current';
			let entry = recording.newestIn(room, step);
			if (entry < 0) return undefined;
			for (let checked = 0; entry >= 0 && checked < STATES_TO_CHECK; checked++, entry = recording.earlier(entry)) {
				if (recording.removedAt.at(entry) > step) return 'frontier';
			}
			return 'examined';
		};
	}

	/** The entry by which a room has been reached most cheaply so far, or -1. */
	cheapestIn(room: number, step: number): number {
		const {recording} = this;
		let best = recording.newestIn(room, step);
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
}

/** One search, or a race of up to four on one timeline. */
export class Lab implements Timeline {
	readonly lanes: readonly Lane[];

	constructor(rules: Rules, algorithms: readonly Algorithm[], from: Position) {
		this.lanes = algorithms.map(algorithm => new Lane(rules, algorithm, from));
	}

	/** While searches are running, the steps that all of them have got to. */
	get total(): number {
		const running = this.lanes.filter(lane => !lane.isFinished).map(lane => lane.recording.steps);
		return running.length > 0 ? Math.min(...running) : Math.max(...this.lanes.map(lane => lane.recording.steps));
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
		const layer = by > 0 ? lane.depthAt(step + 1) : lane.depthAt(step) - 1;
		if (layer < 0) return 0;
		return layer < layerEnds.length ? layerEnds.at(layer) : this.total;
	}
}
