import type {Action, Position, Route} from '../maze/moves.js';
import type {Rules} from '../maze/rules.js';
import type {StateSpace} from '../maze/state-space.js';
import {algorithms, flood, walk, type Algorithm} from '../search/algorithms.js';
import {findShortest, run, solutionLine, verdict} from '../search/run.js';
import type {Observer} from '../search/search.js';
import {IntList} from '../support/int-list.js';
import type {Task} from '../support/task.js';
import type {Mark} from './marks.js';
import type {Timeline} from './playback.js';
import {Way} from './way.js';

export type ShowKind = 'quickest' | 'some' | 'walk' | 'reachable';

/** A finished search as an animation. Any step of it can be read at once, in any order. */
export type Show = Timeline & {
	/** What the screen says at the end. */
	readonly line: string;
	readonly hasFailed?: boolean;
	readonly marks: readonly Mark[];
	readonly way?: Way;
	/** Where the action is after a step, with the turn and gates of that moment. */
	positionAt(step: number): Position;
	markAt(room: number, step: number): Mark | undefined;
};

export function* makeShow(kind: ShowKind, rules: Rules, from: Position): Task<Show> {
	if (kind === 'walk') return yield* tourShow(rules, walk, from, ['visited', 'revisited']);
	if (kind === 'reachable') return yield* tourShow(rules, flood, from, ['reachable']);
	const isQuickest = kind === 'quickest';
	const route = yield* isQuickest
		? findShortest(rules, from)
		: (yield* run(rules, algorithms.dfs, {from})).traceRoute();
	const line = solutionLine(route?.actions.length, isQuickest);
	if (route) return yield* routeShow(rules, route, from, line);
	if (isQuickest) return {...(yield* tourShow(rules, flood, from, ['path'])), line, hasFailed: true};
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

function* routeShow(rules: Rules, route: Route, from: Position, line: string): Task<Show> {
	const {rooms, actions} = route;
	const way = yield* Way.of(rules, route);
	const flips = new Uint8Array(rooms.length).fill(Number(from.flipped));
	for (let step = 1; rules.flips && step < rooms.length; step++) {
		flips[step] = flips[step - 1]! ^ Number(rules.flipsGates(rooms[step]!, actions[step - 1] as Action));
	}
	return {
		total: actions.length,
		isComplete: true,
		line,
		marks: ['path'],
		way,
		positionAt: step => ({room: rooms[step]!, turn: from.turn + step, flipped: flips[step] === 1}),
		markAt: (room, step) => (way.has(room, step) ? 'path' : undefined),
	};
}

/** Notes where a search goes: every move of a walk, or each new room of a flood. */
class Tour implements Observer {
	space!: StateSpace;
	readonly states = new IntList();
	/** Steps from the origin to each of those states. Kept only where the turn matters. */
	readonly depths = new IntList();
	/** By room, plus one: the step that first came to it, and the step that last backed out of it. */
	readonly cameAt: Int32Array;
	readonly leftAt: Int32Array;
	private readonly thread = new IntList();
	private queued = 0;
	private layerEnd = 0;
	private taken = 0;
	private depth = -1;

	constructor(private readonly rules: Rules) {
		this.cameAt = new Int32Array(rules.maze.cells.length);
		this.leftAt = new Int32Array(rules.maze.cells.length);
	}

	added(state: number, parent: number): void {
		this.queued++;
		if (parent < 0) this.thread.push(state);
		if (this.cameAt[this.space.roomOf(state)] === 0) this.note(state, this.depth + 1);
	}

	took(): void {
		if (this.taken++ < this.layerEnd) return;
		this.depth++;
		this.layerEnd = this.queued;
	}

	entered(state: number): void {
		this.thread.push(state);
		this.note(state, this.thread.length - 1);
	}

	left(state: number): void {
		this.thread.pop();
		if (this.thread.length === 0) return;
		this.note(this.thread.last(), this.thread.length - 1);
		this.leftAt[this.space.roomOf(state)] = this.states.length;
	}

	private note(state: number, depth: number): void {
		this.states.push(state);
		if (this.rules.period > 1) this.depths.push(depth);
		this.cameAt[this.space.roomOf(state)] ||= this.states.length;
	}
}

function* tourShow(rules: Rules, algorithm: Algorithm, from: Position, marks: readonly Mark[]): Task<Show> {
	const tour = new Tour(rules);
	const search = yield* run(rules, algorithm, {from, observe: space => Object.assign(tour, {space})});
	const {states, depths, cameAt, leftAt} = tour;
	const isBy = (steps: Int32Array, room: number, step: number): boolean => steps[room]! > 0 && steps[room]! <= step + 1;
	return {
		total: states.length - 1,
		isComplete: true,
		line: verdict(algorithm, search, undefined),
		marks,
		positionAt: step => ({
			...tour.space.positionOf(states.at(step)),
			turn: from.turn + (rules.period > 1 ? depths.at(step) : 0),
		}),
		markAt: (room, step) => (isBy(cameAt, room, step) ? marks[isBy(leftAt, room, step) ? 1 : 0] : undefined),
	};
}
