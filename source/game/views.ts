import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position, Route} from '../maze/moves.js';
import {Replay} from '../maze/replay.js';
import type {StateSpace} from '../maze/state-space.js';
import {algorithms, flood, walk} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import type {Mark} from '../solve/marks.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest, run} from '../solve/run.js';
import {measure, solutionLine} from '../solve/solving.js';
import {Tour} from '../solve/tour.js';
import type {ViewKind} from '../solve/view-searches.js';
import {IntList} from '../support/int-list.js';
import type {Timeline} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {positionsDuring} from './move-frames.js';

/** The order in which a search tries directions. */
type Order = readonly Action[];

/** A finished search as an animation. Its steps can be read in any order. */
export type View = Timeline & {
	/** What the screen says at the end. */
	readonly line: string;
	readonly hasFailed?: boolean;
	/** The kinds of mark that it uses, for the legend. */
	readonly marks: readonly Mark[];
	readonly way?: RouteIndex;
	/** For a flood: how far off a room is, from 0 to 1. */
	shareAt?(room: number): number;
	linesAt?: Tour['linesAt'];
	/** Where the action is after a step, with the turn and world of that moment. */
	positionAt(step: number): Position;
	/** The positions that are passed on the way to the next step, as in a slide. */
	momentsAfter?(step: number): Position[];
	markAt(room: number, step: number): Mark | undefined;
};

/** Searches from a position, and makes an animation of what is found: what the keys `q`, `s`, `d` and `r` show. */
export function makeView(kind: ViewKind, rules: Rules, from: Position, order?: Order): Task<View> {
	const makers = {quickest: quickestView, some: someWayView, walk: walkView, reachable: reachableView};
	return makers[kind](rules, from, order);
}

/** Where there is no way, it marks every room that can be reached. */
function* quickestView(rules: Rules, from: Position, order?: Order): Task<View> {
	const route = yield* findShortest(rules, from, order);
	if (route) return yield* routeView(rules, route, from, solutionLine(measure(rules, route)));

	const {spread} = yield* floodFrom(rules, from);
	return {
		total: spread.lastStep,
		isComplete: true,
		line: solutionLine(undefined),
		hasFailed: true,
		marks: ['path'],
		positionAt: step => ({...from, room: spread.roomMarkedAt(step)}),
		markAt: (room, step) => (spread.hasMarked(room, step) ? 'path' : undefined),
	};
}

function* someWayView(rules: Rules, from: Position, order?: Order): Task<View> {
	const solving = yield* run(rules, algorithms.dfs, {from, order});
	const route = yield* solving.traceRoute();
	if (route) return yield* routeView(rules, route, from, solutionLine(measure(rules, route), false));
	return {
		total: 0,
		isComplete: true,
		line: solutionLine(undefined),
		hasFailed: true,
		marks: [],
		positionAt: () => from,
		markAt: () => undefined,
	};
}

/** A figure walks a route from a position, and lays the way behind it. */
export function* routeView(rules: Rules, route: Route, from: Position, line: string): Task<View> {
	const started = {...route, start: from};
	const way = yield* RouteIndex.of(rules, started);
	const replay = new Replay(rules, started);
	const momentsAfter = (step: number): Position[] => (step < replay.length ? positionsDuring(replay.moveAt(step)) : []);
	return {
		total: replay.length,
		isComplete: true,
		line,
		marks: ['path'],
		way,
		positionAt: step => replay.positionAt(step),
		partsOf: step => 1 + momentsAfter(step).length,
		momentsAfter,
		markAt: (room, step) => (way.has(room, step) ? 'path' : undefined),
	};
}

function* walkView(rules: Rules, from: Position, order?: Order): Task<View> {
	let tour!: Tour;
	const observe = (space: StateSpace): Observer => {
		tour = new Tour(space);
		return tour;
	};
	const solving = yield* run(rules, walk, {from, order, observe});
	return {
		total: tour.total,
		isComplete: true,
		line: solving.verdict(undefined),
		marks: ['frontier', 'current', 'visited', 'revisited'],
		positionAt(step) {
			const {state, depth} = tour.placeAt(step);
			return {...tour.space.positionOf(state), turn: from.turn + depth};
		},
		markAt: (room, step) => tour.markAt(room, step),
		linesAt: (room, step) => tour.linesAt(room, step),
	};
}

/** Each step marks all the rooms that are one move farther off, and the last step shows those that never are. */
function* reachableView(rules: Rules, from: Position): Task<View> {
	const {spread, line} = yield* floodFrom(rules, from);
	const total = spread.lastStep;
	const hasUnreachable = rules.maze.cells.some((cell, room) => cell !== Cell.wall && !spread.hasMarked(room, total));
	return {
		total,
		isComplete: true,
		line,
		marks: hasUnreachable ? ['reachable', 'unreachable'] : ['reachable'],
		positionAt: step => ({...from, room: spread.roomMarkedAt(step)}),
		markAt(room, step) {
			if (spread.hasMarked(room, step)) return 'reachable';
			return step === total ? 'unreachable' : undefined;
		},
		shareAt: room => spread.stepThatMarks(room) / Math.max(1, total),
	};
}

function* floodFrom(rules: Rules, from: Position): Task<{spread: Spread; line: string}> {
	let spread!: Spread;
	const observe = (space: StateSpace): Observer => {
		spread = new Spread(space);
		return spread;
	};
	const solving = yield* run(rules, flood, {from, observe});
	return {spread, line: solving.verdict(undefined)};
}

/** Watches a breadth-first search, and gives a step of the animation to each distance at which it finds new rooms. */
class Spread implements Observer {
	/** By room: one more than the step that marks it, so that the 0 of a new array is "never". */
	private readonly marksAfter: Int32Array;
	/** By step: one room that it marks, to keep in view. */
	private readonly roomByStep = new IntList();
	private addedCount = 0;
	private takenCount = 0;
	/** When this many states have been taken, those at the next distance begin. */
	private layerEnd = 0;
	/** Moves from the start to the states that are now being added, and to the rooms of the latest step. */
	private distance = 0;
	private latestStepDistance = -1;

	constructor(private readonly space: StateSpace) {
		this.marksAfter = new Int32Array(space.rules.maze.cells.length);
	}

	get lastStep(): number {
		return this.roomByStep.length - 1;
	}

	took(): void {
		if (this.takenCount === this.layerEnd) {
			this.distance += 1;
			this.layerEnd = this.addedCount;
		}
		this.takenCount += 1;
	}

	added(state: number): void {
		this.addedCount += 1;
		const room = this.space.roomOf(state);
		if (this.marksAfter[room] !== 0) return;
		// Moves that lead to no new room, as on the way back from a key, get no step.
		if (this.distance > this.latestStepDistance) this.roomByStep.push(room);
		this.latestStepDistance = this.distance;
		this.marksAfter[room] = this.roomByStep.length;
	}

	/** -1 for a room that is never reached. */
	stepThatMarks(room: number): number {
		return this.marksAfter[room]! - 1;
	}

	hasMarked(room: number, step: number): boolean {
		const markingStep = this.stepThatMarks(room);
		return markingStep >= 0 && markingStep <= step;
	}

	roomMarkedAt(step: number): number {
		return this.roomByStep.at(step);
	}
}
