import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import {LimitError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {boundsFor} from './bounds.js';
import {Solving, type SolvingOptions} from './solving.js';

export type RunOptions = Pick<SolvingOptions, 'from' | 'order' | 'observe'>;

/** What finds the shortest way, which with mud means the cheapest. */
export const defaultAlgorithm = ({hasCosts}: Rules): Algorithm => (hasCosts ? algorithms.dijkstra : algorithms.bfs);

/** A search that is ready for its first step. One that nobody observes may come back already done. */
export function* prepare(rules: Rules, algorithm: Algorithm, options: RunOptions = {}): Task<Solving> {
	const {scout, ...bounds} = yield* boundsFor(rules, algorithm, {from: options.from, order: options.order});
	return scout?.algorithm === algorithm && !options.observe
		? scout
		: new Solving(rules, algorithm, {...options, ...bounds});
}

/** A search that has run to its end. */
export function* run(rules: Rules, algorithm: Algorithm, options?: RunOptions): Task<Solving> {
	return yield* (yield* prepare(rules, algorithm, options)).complete();
}

/** The algorithm asked for; else the default or, where critters take that past the limit, A*, which meets far fewer states. */
export function* runChosen(rules: Rules, algorithm?: Algorithm, options?: RunOptions): Task<Solving> {
	try {
		return yield* run(rules, algorithm ?? defaultAlgorithm(rules), options);
	} catch (error) {
		if (algorithm || !(error instanceof LimitError)) throw error;
		return yield* run(rules, algorithms.astar, options);
	}
}

export function* findShortest(rules: Rules, from?: Position): Task<Route | undefined> {
	return yield* (yield* runChosen(rules, undefined, {from})).traceRoute();
}
