// The ways to run a search on a maze.

import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import {LimitError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {boundsFor} from './bounds.js';
import {Solving, type SolvingOptions} from './solving.js';

export type RunOptions = Pick<SolvingOptions, 'from' | 'order' | 'observe'>;

/** What finds the shortest way, which with mud means the cheapest. */
export function defaultAlgorithm({hasCosts}: Rules): Algorithm {
	return hasCosts ? algorithms.dijkstra : algorithms.bfs;
}

/** A search that is ready for its first step. One that nobody observes may come back already done. */
export function* prepare(rules: Rules, algorithm: Algorithm, options: RunOptions = {}): Task<Solving> {
	const {scout, ...bounds} = yield* boundsFor(rules, algorithm, {from: options.from, order: options.order});
	if (scout?.algorithm === algorithm && !options.observe) return scout;
	return new Solving(rules, algorithm, {...options, ...bounds});
}

/** A search that has run to its end. */
export function* run(rules: Rules, algorithm: Algorithm, options?: RunOptions): Task<Solving> {
	const solving = yield* prepare(rules, algorithm, options);
	return yield* solving.complete();
}

/**
 * Runs the algorithm that was asked for, or else the default. If the default meets too many states, as it can among
 * critters, A* takes over, since it meets far fewer.
 */
export function* runChosen(rules: Rules, algorithm?: Algorithm, options?: RunOptions): Task<Solving> {
	try {
		return yield* run(rules, algorithm ?? defaultAlgorithm(rules), options);
	} catch (error) {
		if (algorithm || !(error instanceof LimitError)) throw error;
		return yield* run(rules, algorithms.astar, options);
	}
}

/** A shortest way from the start, or from a position. Undefined if there is none. */
export function* findShortest(rules: Rules, from?: Position): Task<Route | undefined> {
	const solving = yield* runChosen(rules, undefined, {from});
	return yield* solving.traceRoute();
}
