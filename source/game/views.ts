import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position, Route} from '../maze/moves.js';
import {roomsSlidOver} from '../maze/slides.js';
import {algorithms, flood, walk, type Algorithm} from '../search/algorithms.js';
import type {Mark} from '../solve/marks.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest, run} from '../solve/run.js';
import {measure, solutionLine} from '../solve/solving.js';
import type {Timeline} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {Tour} from './tour.js';

export type ViewKind = 'quickest' | 'some' | 'walk' | 'reachable';

/** A finished search as an animation. Its steps can be read in any order. */
export type View = Timeline & {
	/** What the screen says at the end. */
	readonly line: string;
	readonly hasFailed?: boolean;
	readonly marks: readonly Mark[];
	readonly way?: RouteIndex;
	/** Where the action is after a step, with the turn and world of that moment. */
	positionAt(step: number): Position;
	/** The rooms that are slid over on the way to the next step. */
	slideAfter?(step: number): number[];
	markAt(room: number, step: number): Mark | undefined;
};

export function* makeView(kind: ViewKind, rules: Rules, from: Position): Task<View> {
	if (kind === 'walk') return yield* tourView(rules, walk, from, ['visited', 'revisited']);
	if (kind === 'reachable') return yield* tourView(rules, flood, from, ['reachable']);
	const isQuickest = kind === 'quickest';
	const route = yield* isQuickest
		? findShortest(rules, from)
		: (yield* run(rules, algorithms.dfs, {from})).traceRoute();
	const line = solutionLine(route && measure(rules, route), isQuickest);
	if (route) return yield* routeView(rules, route, from, line);
	if (isQuickest) return {...(yield* tourView(rules, flood, from, ['path'])), line, hasFailed: true};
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
	const {rooms, actions} = route;
	const way = yield* RouteIndex.of(rules, route);
	const worlds = new Int32Array(rules.worlds.count > 1 ? rooms.length : 0).fill(from.world);
	for (let step = 1; step < worlds.length; step++)
		worlds[step] = rules.worldAfter(
			rooms[step]!,
			actions[step - 1] as Action,
			from.turn + step - 1,
			worlds[step - 1]!,
		) as number;

	const slideAfter = (step: number): number[] =>
		rules.slides && step < actions.length ? roomsSlidOver(rules.maze, rules.strideOf(route, step)) : [];
	return {
		total: actions.length,
		isComplete: true,
		line,
		marks: ['path'],
		way,
		positionAt: step => ({room: rooms[step]!, turn: from.turn + step, world: worlds[step] ?? 0}),
		partsOf: step => 1 + slideAfter(step).length,
		slideAfter,
		markAt: (room, step) => (way.has(room, step) ? 'path' : undefined),
	};
}

function* tourView(rules: Rules, algorithm: Algorithm, from: Position, marks: readonly Mark[]): Task<View> {
	let tour!: Tour;
	const solving = yield* run(rules, algorithm, {from, observe: space => (tour = new Tour(space))});
	return {
		total: tour.length,
		isComplete: true,
		line: solving.verdict(undefined),
		marks,
		positionAt: step => ({
			...tour.space.positionOf(tour.at(step).state),
			turn: from.turn + (rules.period > 1 ? tour.depths.at(step) : 0),
		}),
		markAt: (room, step) => marks[tour.at(step).marks[room]! - 1],
	};
}
