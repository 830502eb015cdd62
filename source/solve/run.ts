// The ways to run a search on a maze.

import type {Rules} from '../maze/maze-rules.js';
import type {Position, Route} from '../maze/moves.js';
import {hasVeryManyStates} from '../maze/state-space.js';
import {algorithms, type Algorithm} from '../search/algorithms.js';
import {LimitError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {boundsFor} from './bounds.js';
import {isWalledOff, leastVisitedFirst, roomsIfWalledOff} from './reach.js';
import {Solving, type SolvingOptions} from './solving.js';

/** Where states are very many, the default search may take this many. The bundled mazes all need far fewer. */
const STATES_BEFORE_A_STAR = 20_000;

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

/** Runs the algorithm that was asked for. With none it finds a shortest way, by whichever search suits the maze. */
export function* runChosen(rules: Rules, algorithm?: Algorithm, options: RunOptions = {}): Task<Solving> {
	if (algorithm) return yield* run(rules, algorithm, options);
	if (!hasVeryManyStates(rules)) return yield* run(rules, defaultAlgorithm(rules), options);
	return yield* options.observe ? runUpToLimit(rules, options) : runAmongManyStates(rules, options);
}

/** Whoever observes a search wants to see the default one, so A* takes over only if that passes the limit of states. */
function* runUpToLimit(rules: Rules, options: RunOptions): Task<Solving> {
	try {
		return yield* run(rules, defaultAlgorithm(rules), options);
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		return yield* run(rules, algorithms.astar, options);
	}
}

/** The default search has a short try. Then A* takes over, since it meets far fewer states on its way to a goal. */
function* runAmongManyStates(rules: Rules, options: RunOptions): Task<Solving> {
	const usual = yield* prepare(rules, defaultAlgorithm(rules), options);
	yield* usual.complete(STATES_BEFORE_A_STAR);
	if (usual.search.done) return usual;

	const hasChaser = rules.chasers.length > 0;
	let {roomTarget} = usual;
	if (hasChaser) roomTarget ??= yield* roomsIfWalledOff(rules, options.from);
	if (roomTarget === undefined) return yield* new Solving(rules, algorithms.astar, options).complete();

	// There is no way, and it only remains to find the rooms that can be reached.
	return yield* hasChaser ? findRoomsDespiteChaser(rules, roomTarget, options) : usual.complete();
}

function* findRoomsDespiteChaser(rules: Rules, roomTarget: number, options: RunOptions): Task<Solving> {
	try {
		return yield* new Solving(rules, leastVisitedFirst(rules), {...options, roomTarget}).complete();
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		throw new LimitError(`no goal can be reached, but it is not known which rooms can be, since ${error.message}`);
	}
}

/** A shortest way from the start, or from a position. Undefined if there is none. */
export function* findShortest(rules: Rules, from?: Position, order?: RunOptions['order']): Task<Route | undefined> {
	const isSlowToExhaust = hasVeryManyStates(rules) && rules.actorGroups.length > 0;
	if (isSlowToExhaust && (yield* isWalledOff(rules, from))) return undefined;
	const solving = yield* runChosen(rules, undefined, {from, order});
	return yield* solving.traceRoute();
}
