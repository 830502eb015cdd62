import type {Position, Route} from '../maze/moves.js';
import type {Rules} from '../maze/rules.js';
import {StateSpace} from '../maze/state-space.js';
import {LimitError} from '../support/errors.js';
import {type Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {algorithms, type Algorithm} from './algorithms.js';
import {boundsFor} from './bounds.js';
import {complete, type Observer, type Search} from './search.js';

export type RunOptions = {
	readonly from?: Position;
	readonly observe?: (space: StateSpace) => Observer;
};

/** A search that is ready for its first step. One that nobody observes may come back already done. */
export function* prepare(rules: Rules, algorithm: Algorithm, options: RunOptions = {}): Task<Search> {
	const {from = rules.origin, observe} = options;
	const {horizon, roomTarget, scout} = yield* boundsFor(rules, algorithm, from);
	if (scout && algorithm.frontier === 'queue' && !observe) return scout;
	const space = new StateSpace(rules, from, horizon);
	return algorithm.create({space, explore: algorithm.explores, roomTarget, observer: observe?.(space)});
}

/** A search that has run to its end. */
export function* run(rules: Rules, algorithm: Algorithm, options?: RunOptions): Task<Search> {
	return yield* complete(yield* prepare(rules, algorithm, options));
}

export type Finished = {readonly algorithm: Algorithm; readonly search: Search};

/** Breadth-first search or, where critters take that past the limit on states, A*, which meets far fewer. */
export function* runShortest(rules: Rules, from?: Position): Task<Finished> {
	try {
		return {algorithm: algorithms.bfs, search: yield* run(rules, algorithms.bfs, {from})};
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		return {algorithm: algorithms.astar, search: yield* run(rules, algorithms.astar, {from})};
	}
}

/** The algorithm asked for or, if none was, whichever finds a shortest way. */
export function* runChosen(rules: Rules, algorithm: Algorithm | undefined): Task<Finished> {
	return algorithm ? {algorithm, search: yield* run(rules, algorithm)} : yield* runShortest(rules);
}

export function* findShortest(rules: Rules, from?: Position): Task<Route | undefined> {
	return yield* (yield* runShortest(rules, from)).search.traceRoute();
}

/** The last line of the report. */
export function verdict(algorithm: Algorithm, search: Search, route: Route | undefined): string {
	const rooms = plural(search.roomsReached, 'room');
	if (algorithm.explores) return algorithm.frontier === 'stack' ? `Explored ${rooms}.` : `${rooms} reachable.`;
	return solutionLine(route?.actions.length, algorithm.shortest);
}

export function solutionLine(steps: number | undefined, isShortest = true): string {
	if (steps === undefined) return 'Solution not found.';
	return `${isShortest ? 'Solution takes' : 'Found a way in'} ${plural(steps, 'step')}.`;
}
