import {placeOf, type Place} from '../maze/maze.js';
import type {Rules} from '../maze/rules.js';
import type {StateSpace} from '../maze/state-space.js';
import {grown} from '../support/int-list.js';
import {finish} from '../support/task.js';
import type {Algorithm} from './algorithms.js';
import {rankOf} from './best-first.js';
import {estimateOf, NO_WAY} from './estimate.js';
import {prepare, verdict} from './run.js';
import type {Observer} from './search.js';

/** A room as a search met it. */
export type SearchState = Place & {
	/** Steps from the start, which is also the turn. */
	readonly g: number;
	/** For A* and greedy search: the estimate and the priority, null where no goal could be reached. */
	readonly h?: number | null;
	readonly f?: number | null;
	/** In a maze with switches: whether the gates are the other way round from how they began. */
	readonly flipped?: boolean;
};

export type SearchStep = {
	/** Counts from 1. */
	readonly step: number;
	/** `take` from the frontier; or, for a search with a stack, `enter` a state or `leave` it. */
	readonly action: 'take' | 'enter' | 'leave';
	readonly state: SearchState;
	/** What `take` put on the frontier, in order. */
	readonly added: readonly SearchState[];
	/** The size of the queue, stack or priority queue after this step. */
	readonly frontier: number;
	readonly expanded: number;
	/** On the last step only: the length found, or null, and the report's last line. */
	readonly steps?: number | null;
	readonly result?: string;
};

/** Holds only the step in hand, so a trace can be of any length. */
class StepCollector implements Observer {
	step!: Pick<SearchStep, 'action' | 'state'> & {added: SearchState[]};
	frontier = 1;
	private costs: Int32Array;

	constructor(
		private readonly space: StateSpace,
		private readonly algorithm: Algorithm,
	) {
		this.costs = new Int32Array(algorithm.frontier === 'stack' ? 0 : space.capacity);
	}

	added(state: number, parent: number, isCheaper: boolean): void {
		if (parent < 0) return;
		if (state >= this.costs.length) this.costs = grown(this.costs, this.space.capacity);
		this.costs[state] = this.costs[parent]! + 1;
		this.step.added.push(this.describe(state, this.costs[state]));
		if (!isCheaper) this.frontier++;
	}

	took(state: number): void {
		if (this.algorithm.frontier !== 'stack') this.frontier--;
		this.begin('take', state, this.costs[state] ?? 0);
	}

	entered(state: number): void {
		this.begin('enter', state, this.frontier++);
	}

	left(state: number): void {
		this.begin('leave', state, --this.frontier);
	}

	private begin(action: SearchStep['action'], state: number, cost: number): void {
		this.step = {action, state: this.describe(state, cost), added: []};
	}

	private describe(state: number, g: number): SearchState {
		const {rules} = this.space;
		const {weight} = this.algorithm;
		const {room, flipped} = this.space.positionOf(state);
		const described = {...placeOf(rules.maze, room), g, ...(rules.flips && {flipped})};
		if (weight === undefined) return described;
		const h = estimateOf(rules).of(room);
		return h === NO_WAY ? {...described, h: null, f: null} : {...described, h, f: rankOf(weight, g, h)};
	}
}

/** Runs a search one step at a time, as the steps are asked for. */
export function* trace(rules: Rules, algorithm: Algorithm): Generator<SearchStep, void, void> {
	let collector!: StepCollector;
	const search = finish(
		prepare(rules, algorithm, {observe: space => (collector = new StepCollector(space, algorithm))}),
	);
	for (let count = 1; !search.done; count++) {
		search.advance(1);
		const step = {step: count, ...collector.step, frontier: collector.frontier, expanded: search.expanded};
		const route = search.done ? search.route() : undefined;
		yield search.done
			? {...step, steps: route?.actions.length ?? null, result: verdict(algorithm, search, route)}
			: step;
	}
}
