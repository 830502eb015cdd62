import type {Position} from '../maze/moves.js';
import {SEEN} from '../maze/room-bits.js';
import {Rules} from '../maze/rules.js';
import {StateSpace} from '../maze/state-space.js';
import type {Task} from '../support/task.js';
import type {Algorithm} from './algorithms.js';
import {BestFirst} from './best-first.js';
import {BreadthFirst} from './breadth-first.js';
import {complete, type Search, type SearchSetup} from './search.js';

/** With critters and more states than this, a search is bounded before it starts. */
const VAST_STATES = 2 ** 18;
/** States to look through before working out what can be reached at all. */
const GLANCE = 50_000;
/** States to spend on trying the critters one at a time. */
const SINGLE_CRITTER_BUDGET = 1_500_000;

export type Bounds = {
	readonly horizon?: number;
	readonly roomTarget?: number;
	/** The finished search that they were read from, if it took one. For a search that does not dive, it is breadth-first. */
	readonly scout?: Search;
};

/**
 * Critters can give every room an astronomical number of states, which no search could exhaust. So a search that
 * cannot win is told how many rooms there are to reach, and one that dives is held to about twice the shortest length.
 */
export function* boundsFor(rules: Rules, algorithm: Algorithm, from: Position): Task<Bounds> {
	const explore = algorithm.explores === true;
	const dives = algorithm.frontier === 'stack' || algorithm.weight === 0;
	const {layers} = rules;
	const isVast = rules.critters.count > 0 && layers > 4 && layers * rules.maze.cells.length > VAST_STATES;
	// A walk of every room has no reason to go on to every state of every room.
	if (!isVast && !(explore && dives && layers > 1)) return {};

	const setup = (roomTarget?: number): SearchSetup => ({space: new StateSpace(rules, from), explore, roomTarget});
	let scout = yield* complete(new BreadthFirst(setup()), isVast ? GLANCE : Infinity);
	if (!scout.done) {
		const roomTarget = yield* mostRoomsReachable(rules, from, explore);
		if (!dives) return {roomTarget};
		// Where a goal may be within reach, A* finds how far off it is among far fewer states.
		scout = yield* complete(roomTarget === undefined ? new BestFirst(setup(), 1) : new BreadthFirst(setup(roomTarget)));
	}
	const roomTarget = scout.found ? undefined : scout.roomsReached;
	if (!isVast || !dives) return {scout, roomTarget};
	const depth = scout.found ? (yield* scout.traceRoute())!.actions.length : scout.depth();
	return {scout, roomTarget, horizon: 2 * depth + 8};
}

/**
 * Taking critters away never shuts a room off, so a room that is out of reach with none of them, or with any single
 * one, is out of reach with all. Undefined if a goal is wanted and may be within reach.
 */
function* mostRoomsReachable(rules: Rules, from: Position, explore: boolean): Task<number | undefined> {
	const floodAmong = (critters: Int32Array): Search =>
		new BreadthFirst({space: new StateSpace(new Rules(rules.maze, rules.census, critters), from), explore: true});
	const {reached: possible} = yield* complete(floodAmong(new Int32Array(0)));
	let budget = SINGLE_CRITTER_BUDGET;
	for (const start of rules.critters.starts) {
		if (budget < possible.length) break;
		const flood = yield* complete(floodAmong(Int32Array.of(start)), budget);
		budget -= flood.expanded + possible.length;
		const {reached} = flood;
		if (flood.done) for (let room = 0; room < possible.length; room++) possible[room]! &= reached[room]!;
	}
	if (!explore && rules.goals.some(goal => possible[goal]! & SEEN)) return undefined;
	let count = 0;
	for (let room = 0; room < possible.length; room++) if (possible[room]! & SEEN) count++;
	return count;
}
