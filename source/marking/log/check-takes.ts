// Goes through the takes of a log, as far as its first goal or its first fault.
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {Rules} from '../../maze/maze-rules.js';
import {contains, roomAt, roomName} from '../../maze/maze.js';
import {directions, rideActions, type Action} from '../../maze/moves.js';
import {CRITTER} from '../../maze/rules/critters.js';
import {forEachApproach} from '../../maze/slides.js';
import {algorithms, usesEstimate, type Algorithm} from '../../search/algorithms.js';
import type {Task} from '../../support/task.js';
import {AddChecker} from './check-adds.js';
import {DepthFirstOrder} from './depth-first-order.js';
import type {Finding, LogFault} from './faults.js';
import {KnownFrontier} from './frontier.js';
import {NearestRooms} from './nearest-rooms.js';
import type {LoggedRoom, SearchLog, Take} from './read-log.js';
import {missedInWords, moveInto, outsideInWords, whyNotReached} from './reasons.js';
import {RepeatCounts} from './repeats.js';
import {WalkCounts} from './walk-counts.js';

/** A log, and what it is judged as. `order` has the directions that the search knows, if not all. */
export type Trial = {
	readonly rules: Rules;
	readonly log: SearchLog;
	readonly algorithm: Algorithm;
	readonly order?: readonly Action[];
};

export type CheckedTakes = {
	/** The rooms of the takes that are right, up to the first goal. */
	readonly rooms: readonly number[];
	readonly fault: LogFault | undefined;
	/** Whether some room was taken again though no state of it was left. It is known only of a nearest-first search. */
	readonly hasWastedTakes: boolean;
	/** Whether some room was taken again, and it cannot be told whether a right search could have done so. */
	readonly hasUnjudgedRepeats: boolean;
};

const QUICK_STATES_PER_TAKE = 4;
const TAKES_BETWEEN_PAUSES = 512;

export function takesNearestFirst(algorithm: Algorithm): boolean {
	return algorithm.least !== undefined && !usesEstimate(algorithm);
}

/** Among critters a depth-first search may have to limit its depth, as ours does, so its order is not judged there. */
export function takesNewestFirst(algorithm: Algorithm, rules: Rules): boolean {
	return algorithm.dives === true && !usesEstimate(algorithm) && rules.census.count(CRITTER) === 0;
}

/**
 * If each take stood for every waiting state of its room, the work could grow far faster than the log. So a take first
 * stands for only a few. That is enough to show most right logs right, and a fault that might be due to it is looked
 * into again with all of them.
 */
export function* checkTakes(trial: Trial): Task<CheckedTakes> {
	const quick = new TakeChecker(trial, QUICK_STATES_PER_TAKE);
	const checked = yield* quick.check();
	if (checked.fault === undefined || quick.isSureOf(checked.fault)) return checked;
	return yield* new TakeChecker(trial, Infinity).check();
}

class TakeChecker {
	private readonly rules: Rules;
	private readonly known: KnownFrontier;
	private readonly nearest: NearestRooms;
	private readonly depthOrder: DepthFirstOrder | undefined;
	private readonly walkCounts: WalkCounts | undefined;
	private readonly repeatCounts: RepeatCounts | undefined;
	private readonly adds: AddChecker;
	private readonly rooms: number[] = [];
	/** By room: how often it has been taken. */
	private readonly takeCounts: Int32Array;
	private firstRepeat: {step: number; room: number} | undefined;
	private hasWastedTakes = false;

	constructor(
		private readonly trial: Trial,
		statesPerTake: number,
	) {
		const {rules, log, algorithm, order} = trial;
		const isNearestFirst = takesNearestFirst(algorithm);
		const takesNewest = algorithm.dives === true;
		this.rules = rules;
		this.known = new KnownFrontier(rules, {order, statesPerTake, takesNewest});
		this.nearest = new NearestRooms(rules, isNearestFirst ? algorithm : algorithms.bfs, order);
		if (takesNewestFirst(algorithm, rules)) this.depthOrder = new DepthFirstOrder(this.known);
		if (isNearestFirst) this.walkCounts = new WalkCounts(this.known, algorithm);
		else if (rules.layers === 1) this.repeatCounts = new RepeatCounts(this.known, algorithm);
		this.adds = new AddChecker(this.known, log, algorithm);
		this.takeCounts = new Int32Array(rules.maze.cells.length);
	}

	*check(): Task<CheckedTakes> {
		const fault = yield* this.firstFault();
		const areRepeatsJudged = this.walkCounts !== undefined || this.repeatCounts?.canJudge === true;
		const hasUnjudgedRepeats = this.firstRepeat !== undefined && !areRepeatsJudged;
		return {rooms: this.rooms, fault, hasWastedTakes: this.hasWastedTakes, hasUnjudgedRepeats};
	}

	/** Whether the same fault would be found if each take stood for every state. */
	isSureOf({kind}: LogFault): boolean {
		if (!this.known.isPartial || kind === 'not-nearest' || kind === 'forgets') return true;
		return kind === 'stops-too-soon' && !this.isBesideGoal();
	}

	/** Whether, by the layout alone, a move could lead from a taken room into a goal. */
	private isBesideGoal(): boolean {
		const {maze, goals} = this.rules;
		const actions = [...directions, ...rideActions];
		const isTaken = (room: number): boolean => this.known.isGroupTaken(room);
		return goals.some(goal => actions.some(action => forEachApproach(maze, goal, action, isTaken)));
	}

	private *firstFault(): Task<LogFault | undefined> {
		const {takes} = this.trial.log;
		for (const [index, take] of takes.entries()) {
			const step = index + 1;
			const finding = yield* this.follow(take, step);
			if (finding) return {step, line: take.room.line, ...finding};
			if (this.rules.isGoal(this.rooms.at(-1)!)) return undefined;
			if (step % TAKES_BETWEEN_PAUSES === 0) yield step;
		}

		const finding = yield* this.faultInStopping();
		return finding && {step: takes.length + 1, ...finding};
	}

	/** Checks one take and, if it is right, makes it. */
	private *follow(take: Take, step: number): Task<Finding | undefined> {
		const illegal = this.faultInMove(take.room, step);
		if (illegal) return illegal;
		const room = roomAt(this.rules.maze, take.room);
		const finding = (yield* this.faultInOrder(room)) ?? (yield* this.faultInRepeat(room, step));
		if (finding) return finding;

		const found = this.known.take(room, step);
		this.depthOrder?.push(room, found.newRooms);
		this.rooms.push(room);
		if (this.rules.isGoal(room)) return undefined;
		const wrongAdd = this.adds.check(step, room, found);
		return wrongAdd && {...wrongAdd, isInAdds: true};
	}

	private name(room: number): string {
		return roomName(this.rules.maze, room);
	}

	private faultInMove(logged: LoggedRoom, step: number): Finding | undefined {
		const {maze} = this.rules;
		if (!contains(maze, logged)) return {kind: 'illegal', message: `you took ${outsideInWords(maze, logged)}`};
		const room = roomAt(maze, logged);
		if (step === 1 && room !== maze.start) {
			const message = `you took ${this.name(room)} first, but the start is ${this.name(maze.start)}`;
			return {kind: 'illegal', message, room, missed: maze.start};
		}
		if (this.known.canTake(room)) return undefined;
		return {kind: 'illegal', message: `you took ${this.name(room)}, ${whyNotReached(this.known, room)}`, room};
	}

	private *faultInOrder(room: number): Task<Finding | undefined> {
		if (this.known.isGroupTaken(room) || this.rooms.length === 0) return undefined;
		if (takesNearestFirst(this.trial.algorithm)) return yield* this.faultInDistance(room);

		const skip = this.depthOrder?.backUpFor(room);
		if (skip === undefined) return undefined;
		const message =
			`you took ${this.name(room)} while ${this.name(skip.skipped)} was still to be tried from ` +
			`${this.name(skip.from)}, which is newer; depth-first search goes on from the newest room`;
		return {kind: 'not-newest', message, room, ...this.missing(skip.skipped)};
	}

	private *faultInDistance(room: number): Task<Finding | undefined> {
		const missed = yield* this.nearest.nearestUntaken(this.known);
		if (missed === undefined || missed === room) return undefined;
		const near = yield* this.nearest.distanceOf(missed);
		const far = yield* this.nearest.distanceOf(room);
		if (far <= near) return undefined;

		const took =
			far === Infinity
				? `you took ${this.name(room)}, which is farther off than the goal,`
				: `you took ${this.name(room)} at distance ${far}`;
		const state = this.known.canTake(missed) ? 'was waiting' : 'was still to be found';
		const message = `${took} while ${this.name(missed)} at distance ${near} ${state}`;
		return {kind: 'not-nearest', message, room, ...this.missing(missed)};
	}

	private missing(room: number): Pick<Finding, 'missed' | 'missedMove'> {
		return {missed: room, missedMove: moveInto(this.known, room)};
	}

	private *faultInRepeat(room: number, step: number): Task<Finding | undefined> {
		const takes = this.takeCounts[room]! + 1;
		this.takeCounts[room] = takes;
		let isAllowed = this.repeatCounts?.count(room) ?? true;
		// Linked pads are exempt, since any of them may be taken at any time once one has been.
		if (takes === 1 || this.rules.linkedPads(room)) return undefined;

		this.firstRepeat ??= {step, room};
		if (this.walkCounts) isAllowed = yield* this.walkCounts.allows(room, takes);
		if (isAllowed) {
			this.hasWastedTakes ||= yield* this.isWasted(room, takes);
			return undefined;
		}

		const first = this.firstRepeat;
		const message =
			`your search remembers nothing: it first went back at step ${first.step}, to ${this.name(first.room)}, ` +
			`and has now taken ${this.name(room)} ${takes} times. Keep a set of the rooms that it has seen`;
		return {kind: 'forgets', message, room};
	}

	private *isWasted(room: number, takes: number): Task<boolean> {
		if (this.rules.layers > 1 || this.walkCounts === undefined) return false;
		return !(yield* this.walkCounts.hasStatesFor(room, takes));
	}

	private *faultInStopping(): Task<Finding | undefined> {
		const {known, trial} = this;
		// Dijkstra's algorithm does not know the cheapest way into a goal until it takes it.
		if (known.hasSeenGoal && trial.algorithm.name !== 'dijkstra') return undefined;
		const waiting = takesNearestFirst(trial.algorithm) ? undefined : known.firstWaiting();
		const missed = waiting ?? (yield* this.nearest.nearestUntaken(known));
		if (missed === undefined) return undefined;
		const message = `it stops too soon: you never took ${missedInWords(known, missed)}`;
		return {kind: 'stops-too-soon', message, ...this.missing(missed)};
	}
}
