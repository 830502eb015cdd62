import {NO_WAY} from '../maze/estimate.js';
import type {Rules} from '../maze/maze-rules.js';
import {placeOf, type Place} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import {rankOf, usesEstimate, type Algorithm} from '../search/algorithms.js';
import type {Node} from '../search/graph.js';
import type {Observer} from '../search/search.js';
import {grown} from '../support/int-list.js';
import {finish} from '../support/task.js';
import {estimatorFor} from './estimates.js';
import {prepare} from './run.js';
import type {Solving} from './solving.js';
import {worldJson, type WorldJson} from './world-words.js';

/** How far a search has come at some node. */
export type SearchCosts = {
	/** The cost from the start. Without mud, that is the steps made, and so the turn. */
	readonly g: number;
	/** Set where bidirectional search came to it from a goal, from which `g` then counts. */
	readonly backward?: true;
	/** For A* and greedy search: the estimate and the priority, null where no goal could be reached. */
	readonly h?: number | null;
	readonly f?: number | null;
};

/** A room as a search met it. */
export type SearchState = Place & WorldJson & SearchCosts;

/** One line of `amaze trace`. */
export type SearchStep<State = SearchState> = {
	/** Counts from 1. */
	readonly step: number;
	/** `take` from the frontier; or, for a search that keeps a path, `enter` a state or `leave` it. */
	readonly action: 'take' | 'enter' | 'leave';
	readonly state: State;
	/** What `take` put on the frontier, in order. */
	readonly added: readonly State[];
	/** The size of the queue, stack or priority queue after this step. */
	readonly frontier: number;
	readonly expanded: number;
	/** On the last step only: the length found, or null, and the report's last line. */
	readonly steps?: number | null;
	/** Also there, in a maze with mud. */
	readonly cost?: number | null;
	readonly result?: string;
};

// The bits of a node's flags.
const WAITING = 0b01;
const BACKWARD = 0b10;

/**
 * An observer that gathers what a search does into steps. It holds only the step in hand, so a trace can be of any length.
 * `describe` puts a node into the caller's terms.
 */
export class StepCollector<State> implements Observer {
	/** Set by the search's first step. */
	step!: Pick<SearchStep<State>, 'action' | 'state'> & {added: State[]};
	frontier = 0;
	/** By node: its cost so far. */
	private costs = new Float64Array(0);
	/** By node: whether it is WAITING in the frontier, and whether it was come to BACKWARD from a goal. */
	private flags = new Uint8Array(0);
	/** For a search that keeps a path: its last node, or -1. */
	private pathEnd = -1;
	private start: Node | undefined;

	constructor(
		private readonly algorithm: Algorithm,
		private readonly estimate: (node: Node) => number,
		private readonly describe: (node: Node, costs: SearchCosts) => State,
	) {}

	added(node: Node, parent: Node, cost: number, isCheaper: boolean): void {
		const isWaitingAlready = isCheaper && (this.flags[node]! & WAITING) !== 0;
		if (!isWaitingAlready) this.frontier += 1;

		if (parent >= 0) {
			const side = this.flags[parent]! & BACKWARD;
			this.keep(node, this.costs[parent]! + cost, side | WAITING);
			this.step.added.push(this.stateOf(node));
			return;
		}

		// The start comes first. Any other node without a parent is a goal.
		this.start ??= node;
		this.keep(node, 0, node === this.start ? WAITING : BACKWARD | WAITING);
	}

	took(node: Node): void {
		if (this.algorithm.frontier !== 'path') this.frontier -= 1;
		this.flags[node]! &= ~WAITING;
		this.begin('take', node, node);
	}

	entered(node: Node, cost: number): void {
		this.frontier += 1;
		this.keep(node, this.pathEnd < 0 ? 0 : this.costs[this.pathEnd]! + cost, 0);
		this.begin('enter', node, node);
	}

	left(node: Node, pathEnd: Node): void {
		this.frontier -= 1;
		this.begin('leave', node, pathEnd);
	}

	private keep(node: Node, cost: number, flags: number): void {
		if (node >= this.costs.length) {
			this.costs = grown(this.costs, 2 * node + 1);
			this.flags = grown(this.flags, 2 * node + 1);
		}
		this.costs[node] = cost;
		this.flags[node] = flags;
	}

	private begin(action: SearchStep['action'], node: Node, pathEnd: Node): void {
		this.pathEnd = pathEnd;
		this.step = {action, state: this.stateOf(node), added: []};
	}

	private stateOf(node: Node): State {
		const g = this.costs[node]!;
		if (this.flags[node]! & BACKWARD) return this.describe(node, {g, backward: true});
		if (!usesEstimate(this.algorithm)) return this.describe(node, {g});
		const h = this.estimate(node);
		return this.describe(node, h >= NO_WAY ? {g, h: null, f: null} : {g, h, f: rankOf(this.algorithm, g, h)});
	}
}

/** Runs a search one step at a time, as the steps are asked for. */
export function* trace(
	rules: Rules,
	algorithm: Algorithm,
	order?: readonly Action[],
): Generator<SearchStep, void, void> {
	let collector!: StepCollector<SearchState>;
	const observe = (space: StateSpace): Observer => {
		collector = collectorFor(space, algorithm);
		return collector;
	};
	const solving = finish(prepare(rules, algorithm, {order, observe}));

	const {search} = solving;
	for (let count = 1; !search.done; count++) {
		search.advance(1);
		const {action, state, added} = collector.step;
		const step = {step: count, action, state, added, frontier: collector.frontier, expanded: search.expanded};
		yield search.done ? {...step, ...endingOf(solving)} : step;
	}
}

function collectorFor(space: StateSpace, algorithm: Algorithm): StepCollector<SearchState> {
	const {rules} = space;
	const estimateAt = estimatorFor(algorithm, rules);
	const describe = (node: Node, costs: SearchCosts): SearchState => {
		const {room, world} = space.positionOf(node);
		const {row, col, floor} = placeOf(rules.maze, room);
		// `g` is named here so that it comes before the world's keys. Assigning is far quicker than spreading.
		return Object.assign({row, col, floor, g: costs.g}, worldJson(rules, world), costs);
	};
	return new StepCollector(algorithm, node => estimateAt(space.roomOf(node)), describe);
}

/** What the last step adds to the others. */
function endingOf(solving: Solving): Pick<SearchStep, 'steps' | 'cost' | 'result'> {
	const {rules} = solving;
	const route = solving.route();
	const steps = route ? route.actions.length : null;
	const result = solving.verdict(route);
	if (!rules.hasCosts) return {steps, result};
	return {steps, cost: route ? rules.costAlong(route) : null, result};
}
