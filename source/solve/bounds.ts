import {SEEN} from '../maze/fast/room-bits.js';
import type {GraphOptions} from '../maze/maze-graph.js';
import {Rules} from '../maze/maze-rules.js';
import {CRITTER, withOnlyCritters} from '../maze/rules/critters.js';
import {FEW_LAYERS} from '../maze/state-space.js';
import {algorithms, flood, type Algorithm} from '../search/algorithms.js';
import {LimitError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {isWalledOff, leastVisitedFirst, searchWithoutActors} from './reach.js';
import {Solving} from './solving.js';

/** With critters and more states than this, a search is bounded before it starts. */
const VAST_STATES = 2 ** 18;
/** States to look through, breadth-first and then by A*, before working out what can be reached at all. */
const FIRST_LOOK_STATES = 50_000;
const SECOND_LOOK_STATES = 100_000;
/** States to spend on trying the critters one at a time. */
const SINGLE_CRITTER_BUDGET = 1_500_000;

/** A search that dives may go twice as deep as the shortest way is long, and this much more. */
const SPARE_MOVES = 8;

export type Bounds = {
	/** The most moves that a way may have. */
	readonly horizon?: number;
	/** How many rooms can be reached at most, where no goal can be. */
	readonly roomTarget?: number;
	/** The finished search that these were learned from, if that took a search. */
	readonly scout?: Solving;
};

/**
 * Critters can give every room an astronomical number of states, which no search could exhaust. So a search that
 * cannot win is told how many rooms there are to reach, and one that dives is held to about twice the shortest length.
 */
export function* boundsFor(rules: Rules, algorithm: Algorithm, options: GraphOptions): Task<Bounds> {
	if (algorithm.name === 'wall') return {};
	if (hasVastStates(rules)) return yield* boundsAmongCritters(rules, algorithm, options);

	// A walk of every room has no reason to go on to every state of every room.
	if (algorithm.explores && algorithm.dives && rules.layers > 1) {
		const scout = yield* new Solving(rules, flood, options).complete();
		return {scout, roomTarget: scout.roomsReached};
	}
	return {};
}

function hasVastStates({census, layers, maze}: Rules): boolean {
	return census.count(CRITTER) > 0 && layers > FEW_LAYERS && layers * maze.cells.length > VAST_STATES;
}

function* boundsAmongCritters(rules: Rules, algorithm: Algorithm, options: GraphOptions): Task<Bounds> {
	const {explores = false, dives = false} = algorithm;
	const breadthFirst = explores ? flood : algorithms.bfs;

	// A short search often settles the matter.
	let scout = yield* new Solving(rules, breadthFirst, options).complete(FIRST_LOOK_STATES);
	if (!scout.search.done && !explores) scout = (yield* quickWinByAStar(rules, options)) ?? scout;
	if (!scout.search.done) {
		const roomTarget = yield* mostRoomsReachable(rules, options, explores);
		if (!dives) return {roomTarget};
		// Where a goal may be within reach, A* finds how far off it is among far fewer states.
		const mayWin = roomTarget === undefined && !explores;
		scout = yield* new Solving(rules, mayWin ? algorithms.astar : breadthFirst, {...options, roomTarget}).complete();
	}

	const roomTarget = scout.found ? undefined : scout.roomsReached;
	if (!dives) return {scout, roomTarget};
	const depth = yield* depthNeeded(scout);
	return {scout, roomTarget, horizon: 2 * depth + SPARE_MOVES};
}

/** An A* search that has found a goal within a few states. Undefined if it finds none so soon. */
function* quickWinByAStar(rules: Rules, options: GraphOptions): Task<Solving | undefined> {
	if (yield* isWalledOff(rules, options.from)) return undefined;
	const aStar = yield* new Solving(rules, algorithms.astar, options).complete(SECOND_LOOK_STATES);
	return aStar.found ? aStar : undefined;
}

/** How many moves are enough to find what a finished search found: its goal, or else its farthest room. */
function* depthNeeded(scout: Solving): Task<number> {
	const route = yield* scout.traceRoute();
	// No way that is cheaper than this one has more steps than this one costs.
	if (route) return scout.rules.costAlong(route);
	const path = yield* scout.search.pathTo(scout.tree.latest);
	return path.moves.length;
}

/**
 * Taking critters away never shuts a room off, so a room that is out of reach with none of them, or with any single
 * one, is out of reach with all. Undefined if a goal is wanted and may be within reach. Undefined on ice too, where a
 * critter can stop a slide in a room that could not be stopped in without it.
 */
function* mostRoomsReachable(rules: Rules, options: GraphOptions, explores: boolean): Task<number | undefined> {
	if (rules.slides) return undefined;
	const possible = yield* reachedWithoutCritters(rules, options);

	let budget = SINGLE_CRITTER_BUDGET;
	for (const start of rules.census.rooms(CRITTER)) {
		if (budget < possible.length) break;
		const withOne = yield* new Solving(withCritters(rules, [start]), flood, options).complete(budget);
		budget -= withOne.expanded + possible.length;
		if (withOne.search.done) keepOnlyReached(possible, withOne.tree.reached);
	}

	if (!explores && rules.goals.some(goal => (possible[goal]! & SEEN) !== 0)) return undefined;
	return countReached(possible);
}

/** A byte a room, with SEEN set on all that could be reached if there were no critters. */
function* reachedWithoutCritters(rules: Rules, options: GraphOptions): Task<Uint8Array> {
	const open = yield* searchWithoutActors(rules, flood, options.from);
	if (rules.chasers.length === 0) return open.tree.reached;

	const explorer = {...leastVisitedFirst(rules), explores: true};
	const chased = new Solving(withCritters(rules, []), explorer, {...options, roomTarget: open.roomsReached});
	try {
		yield* chased.complete();
		return chased.tree.reached;
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		// Too many rooms make a looser bound, but a true one.
		return open.tree.reached;
	}
}

/** The rules as they would be if only the critters that start in these rooms were there. */
function withCritters({maze, census}: Rules, starts: readonly number[]): Rules {
	return new Rules(maze, withOnlyCritters(census, Int32Array.from(starts)));
}

function keepOnlyReached(possible: Uint8Array, reached: Uint8Array): void {
	for (let room = 0; room < possible.length; room++) possible[room]! &= reached[room]!;
}

function countReached(marks: Uint8Array): number {
	let count = 0;
	for (let room = 0; room < marks.length; room++) {
		if ((marks[room]! & SEEN) !== 0) count += 1;
	}
	return count;
}
