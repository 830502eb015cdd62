import {SEEN} from '../maze/fast/room-bits.js';
import type {GraphOptions} from '../maze/maze-graph.js';
import {Rules} from '../maze/maze-rules.js';
import {CRITTER, withOnlyCritters} from '../maze/rules/critters.js';
import {algorithms, flood, type Algorithm} from '../search/algorithms.js';
import type {Task} from '../support/task.js';
import {Solving} from './solving.js';

/** With critters and more states than this, a search is bounded before it starts. */
const VAST_STATES = 2 ** 18;
/** States to look through before working out what can be reached at all. */
const GLANCE = 50_000;
/** States to spend on trying the critters one at a time. */
const SINGLE_CRITTER_BUDGET = 1_500_000;

export type Bounds = {
	readonly horizon?: number;
	readonly roomTarget?: number;
	/** The finished search that they were read from, if it took one. */
	readonly scout?: Solving;
};

/**
 * Critters can give every room an astronomical number of states, which no search could exhaust. So a search that
 * cannot win is told how many rooms there are to reach, and one that dives is held to about twice the shortest length.
 */
export function* boundsFor(rules: Rules, algorithm: Algorithm, options: GraphOptions): Task<Bounds> {
	const {explores: explore = false, dives = false} = algorithm;
	const {layers} = rules;
	const isVast = rules.census.count(CRITTER) > 0 && layers > 4 && layers * rules.maze.cells.length > VAST_STATES;
	// A walk of every room has no reason to go on to every state of every room.
	if ((!isVast && !(explore && dives && layers > 1)) || algorithm.name === 'wall') return {};

	const broad = explore ? flood : algorithms.bfs;
	let scout = yield* new Solving(rules, broad, options).complete(isVast ? GLANCE : Infinity);
	if (!scout.search.done) {
		const roomTarget = yield* mostRoomsReachable(rules, options, explore);
		if (!dives) return {roomTarget};
		// Where a goal may be within reach, A* finds how far off it is among far fewer states.
		scout = yield* new Solving(rules, roomTarget === undefined && !explore ? algorithms.astar : broad, {
			...options,
			roomTarget,
		}).complete();
	}
	const roomTarget = scout.found ? undefined : scout.roomsReached;
	if (!isVast || !dives) return {scout, roomTarget};
	// No way that is cheaper than this one has more steps than this one costs.
	const route = yield* scout.traceRoute();
	const depth = route ? rules.costAlong(route) : (yield* scout.search.pathTo(scout.trail.latest)).moves.length;
	return {scout, roomTarget, horizon: 2 * depth + 8};
}

/**
 * Taking critters away never shuts a room off, so a room that is out of reach with none of them, or with any single
 * one, is out of reach with all. Undefined if a goal is wanted and may be within reach. Undefined on ice too, where a
 * critter can stop a slide in a room that could not be stopped in without it.
 */
function* mostRoomsReachable(rules: Rules, options: GraphOptions, explore: boolean): Task<number | undefined> {
	if (rules.slides) return undefined;
	const floodAmong = (starts: Int32Array): Solving =>
		new Solving(new Rules(rules.maze, withOnlyCritters(rules.census, starts)), flood, options);
	const {reached: possible} = (yield* floodAmong(new Int32Array(0)).complete()).trail;
	let budget = SINGLE_CRITTER_BUDGET;
	for (const start of rules.census.rooms(CRITTER)) {
		if (budget < possible.length) break;
		const {search, trail} = yield* floodAmong(Int32Array.of(start)).complete(budget);
		budget -= search.expanded + possible.length;
		const {reached} = trail;
		if (search.done) for (let room = 0; room < possible.length; room++) possible[room]! &= reached[room]!;
	}
	if (!explore && rules.goals.some(goal => possible[goal]! & SEEN)) return undefined;
	let count = 0;
	for (let room = 0; room < possible.length; room++) if (possible[room]! & SEEN) count++;
	return count;
}
