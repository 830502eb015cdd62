import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import {Replay} from '../maze/replay.js';
import type {StateSpace} from '../maze/state-space.js';
import {algorithms, flood, walk} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import type {Mark} from '../solve/marks.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest, run} from '../solve/run.js';
import {measure, solutionLine} from '../solve/solving.js';
import {IntList} from '../support/int-list.js';
import type {Timeline} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {positionsDuring} from './move-frames.js';
import {Tour} from './tour.js';

export type ViewKind = 'quickest' | 'some' | 'walk' | 'reachable';

/** A finished search as an animation. Its steps can be read in any order. */
export type View = Timeline & {
	/** What the screen says at the end. */
	readonly line: string;
	readonly hasFailed?: boolean;
	readonly marks: readonly Mark[];
	readonly way?: RouteIndex;
	/** Whether a figure goes along with it. */
	readonly hasWalker?: boolean;
	/** For a flood: how far off a room is, from 0 to 1. */
	shareAt?(room: number): number;
	linesAt?: Tour['linesAt'];
	/** Where the action is after a step, with the turn and world of that moment. */
	positionAt(step: number): Position;
	/** What is seen on the way to the next step. */
	momentsAfter?(step: number): Position[];
	markAt(room: number, step: number): Mark | undefined;
};

export function* makeView(kind: ViewKind, rules: Rules, from: Position): Task<View> {
	if (kind === 'walk') return yield* walkView(rules, from);
	if (kind === 'reachable') return yield* floodView(rules, from, 'reachable');
	const isQuickest = kind === 'quickest';
	const route = yield* isQuickest
		? findShortest(rules, from)
		: (yield* run(rules, algorithms.dfs, {from})).traceRoute();
	const line = solutionLine(route && measure(rules, route), isQuickest);
	if (route) return yield* routeView(rules, route, from, line);
	if (isQuickest) return {...(yield* floodView(rules, from, 'path')), line, hasFailed: true};
	return {
		total: 0,
		isComplete: true,
		line,
		hasFailed: true,
		marks: [],
		positionAt: () => from,
		markAt: () => undefined,
	};
}

export function* routeView(rules: Rules, route: Route, from: Position, line: string): Task<View> {
	const way = yield* RouteIndex.of(rules, route);
	const replay = new Replay(rules, {...route, start: from});
	const positionAt = (step: number): Position => replay.positionAt(step);
	const momentsAfter = (step: number): Position[] => (step < replay.length ? positionsDuring(replay.moveAt(step)) : []);

	return {
		total: replay.length,
		isComplete: true,
		line,
		marks: ['path'],
		way,
		hasWalker: true,
		positionAt,
		partsOf: step => 1 + momentsAfter(step).length,
		momentsAfter,
		markAt: (room, step) => (way.has(room, step) ? 'path' : undefined),
	};
}

function* walkView(rules: Rules, from: Position): Task<View> {
	let tour!: Tour;
	const solving = yield* run(rules, walk, {from, observe: space => (tour = new Tour(space))});
	const marks = ['visited', 'revisited'] as const;
	return {
		total: tour.length,
		isComplete: true,
		line: solving.verdict(undefined),
		marks,
		hasWalker: true,
		positionAt: step => ({...tour.space.positionOf(tour.at(step).state), turn: from.turn + tour.at(step).depth}),
		markAt: (room, step) => marks[tour.at(step).marks[room]! - 1],
		linesAt: (room, step) => tour.linesAt(room, step),
	};
}

/** Each step marks all the rooms that are one move farther off, and the last step shows those that never are. */
function* floodView(rules: Rules, from: Position, mark: 'reachable' | 'path'): Task<View> {
	/** By room: one more than the step that marks it, or 0. */
	const arrivals = new Int32Array(rules.maze.cells.length);
	/** By step: a room that it marks, to keep in view. */
	const fronts = new IntList();
	let [moves, movesToFront, added, taken, layerEnd] = [0, -1, 0, 0, 0];
	const observe = (space: StateSpace): Observer => ({
		took() {
			if (taken++ === layerEnd) [moves, layerEnd] = [moves + 1, added];
		},
		added(state) {
			const room = space.roomOf(state);
			added++;
			if (arrivals[room]! > 0) return;
			// Moves that lead to no new room, as on the way back from a key, get no step.
			if (moves > movesToFront) fronts.push(room);
			movesToFront = moves;
			arrivals[room] = fronts.length;
		},
	});
	const solving = yield* run(rules, flood, {from, observe});
	const total = fronts.length - 1;
	const rest = mark === 'reachable' ? 'unreachable' : undefined;
	return {
		total,
		isComplete: true,
		line: solving.verdict(undefined),
		marks:
			rest && rules.maze.cells.some((cell, room) => cell !== Cell.wall && arrivals[room] === 0) ? [mark, rest] : [mark],
		positionAt: step => ({...from, room: fronts.at(step)}),
		markAt: (room, step) =>
			arrivals[room]! > 0 ? (arrivals[room]! <= step + 1 ? mark : undefined) : step === total ? rest : undefined,
		shareAt: rest && (room => (arrivals[room]! - 1) / Math.max(1, total)),
	};
}
