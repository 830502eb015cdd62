import {estimateOf, NO_WAY} from '../maze/estimate.js';
import type {Rules} from '../maze/maze-rules.js';
import {placeOf, type Place} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import {rankOf, usesEstimate, type Algorithm} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import {grown} from '../support/int-list.js';
import {finish} from '../support/task.js';
import {prepare} from './run.js';
import {worldJson, type WorldJson} from './world-words.js';

/** A room as a search met it. */
export type SearchState = Place &
	WorldJson & {
		/** The cost from the start. Without mud, that is the steps made, and so the turn. */
		readonly g: number;
		/** Set where bidirectional search came to it from a goal, from which `g` then counts. */
		readonly backward?: true;
		/** For A* and greedy search: the estimate and the priority, null where no goal could be reached. */
		readonly h?: number | null;
		readonly f?: number | null;
	};

export type SearchStep = {
	/** Counts from 1. */
	readonly step: number;
	/** `take` from the frontier; or, for a search that keeps a path, `enter` a state or `leave` it. */
	readonly action: 'take' | 'enter' | 'leave';
	readonly state: SearchState;
	/** What `take` put on the frontier, in order. */
	readonly added: readonly SearchState[];
	/** The size of the queue, stack or priority queue after this step. */
	readonly frontier: number;
	readonly expanded: number;
	/** On the last step only: the length found, or null, and the report's last line. */
	readonly steps?: number | null;
	/** Also there, in a maze with mud. */
	readonly cost?: number | null;
	readonly result?: string;
};

/** Holds only the step in hand, so a trace can be of any length. */
class StepCollector implements Observer {
	step!: Pick<SearchStep, 'action' | 'state'> & {added: SearchState[]};
	frontier = 0;
	/** By state: its cost so far. For one that was come to from a goal, the bits of that are turned over. */
	private costs = new Int32Array(0);
	/** Of the path, for a search that keeps one. */
	private end = -1;

	constructor(
		private readonly space: StateSpace,
		private readonly algorithm: Algorithm,
	) {}

	added(state: number, parent: number, cost: number, isCheaper: boolean): void {
		if (!isCheaper) this.frontier++;
		if (parent < 0) return this.setCost(state, state === this.space.origin ? 0 : ~0);
		const before = this.costs[parent]!;
		this.setCost(state, before < 0 ? before - cost : before + cost);
		this.step.added.push(this.describe(state));
	}

	took(state: number): void {
		if (this.algorithm.frontier !== 'path') this.frontier--;
		this.end = state;
		this.begin('take', state);
	}

	entered(state: number, cost: number): void {
		this.frontier++;
		this.setCost(state, this.end < 0 ? 0 : this.costs[this.end]! + cost);
		this.end = state;
		this.begin('enter', state);
	}

	left(state: number, end: number): void {
		this.frontier--;
		this.end = end;
		this.begin('leave', state);
	}

	private setCost(state: number, cost: number): void {
		if (state >= this.costs.length) this.costs = grown(this.costs, this.space.capacity);
		this.costs[state] = cost;
	}

	private begin(action: SearchStep['action'], state: number): void {
		this.step = {action, state: this.describe(state), added: []};
	}

	private describe(state: number): SearchState {
		const {rules} = this.space;
		const {room, world} = this.space.positionOf(state);
		const g = this.costs[state]!;
		if (g < 0) return {...placeOf(rules.maze, room), g: ~g, backward: true};
		const described = {...placeOf(rules.maze, room), g, ...worldJson(rules, world)};
		if (!usesEstimate(this.algorithm)) return described;
		const h = estimateOf(rules).of(room);
		return h === NO_WAY ? {...described, h: null, f: null} : {...described, h, f: rankOf(this.algorithm, g, h)};
	}
}

/** Runs a search one step at a time, as the steps are asked for. */
export function* trace(
	rules: Rules,
	algorithm: Algorithm,
	order?: readonly Action[],
): Generator<SearchStep, void, void> {
	let collector!: StepCollector;
	const solving = finish(
		prepare(rules, algorithm, {order, observe: space => (collector = new StepCollector(space, algorithm))}),
	);
	const {search} = solving;
	for (let count = 1; !search.done; count++) {
		search.advance(1);
		const step = {step: count, ...collector.step, frontier: collector.frontier, expanded: search.expanded};
		const route = search.done ? solving.route() : undefined;
		const cost = rules.hasCosts && {cost: route ? rules.costAlong(route) : null};
		yield search.done ? {...step, steps: route?.actions.length ?? null, ...cost, result: solving.verdict(route)} : step;
	}
}
