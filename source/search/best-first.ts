import type {Action} from '../maze/moves.js';
import {Heap} from '../support/heap.js';
import {grown} from '../support/int-list.js';
import {estimateOf, type Estimate} from './estimate.js';
import {FrontierSearch} from './frontier-search.js';
import type {SearchSetup} from './search.js';

/** How much the steps made so far count beside the estimate: fully for A*, not at all for greedy search. */
export type CostWeight = 0 | 1;

/** The priority of a frontier state. Of equal ranks the lower estimate goes first, then the older state. */
export const rankOf = (weight: CostWeight, cost: number, estimate: number): number => weight * cost + estimate;

/** A* and greedy search: a priority queue ordered by `rankOf`. */
export class BestFirst extends FrontierSearch {
	private readonly heap = new Heap();
	private readonly estimate: Estimate;
	private costs = new Int32Array(this.marks.length);

	constructor(
		setup: SearchSetup,
		private readonly weight: CostWeight,
	) {
		super(setup);
		this.estimate = estimateOf(this.rules);
		this.enqueue(this.space.origin, 0);
	}

	advance(budget: number): void {
		for (let step = 0; step < budget && !this.done; step++) {
			this.take(this.heap.pop());
			this.dropOutdated();
			if (this.heap.size === 0) this.done = true;
		}
	}

	protected consider(state: number, wayIn: Action, parent: number): void {
		const cost = this.costs[parent]! + 1;
		const isSeen = this.isSeen(state);
		if (isSeen && (this.weight === 0 || this.costs[state]! <= cost)) return;
		this.reach(state, wayIn);
		this.enqueue(state, cost);
		this.observer?.added(state, parent, isSeen);
	}

	protected override reopens(opener: number, state: number): boolean {
		return this.weight > 0 && this.costs[state]! < this.costs[opener]!;
	}

	protected override grow(capacity: number): void {
		super.grow(capacity);
		this.costs = grown(this.costs, capacity);
	}

	private enqueue(state: number, cost: number): void {
		const estimate = this.estimate.of(this.space.roomOf(state));
		this.costs[state] = cost;
		this.heap.push(state, rankOf(this.weight, cost, estimate), estimate);
	}

	/** A state that was reached more cheaply is in the heap twice. Its dearer entry is dropped when it surfaces. */
	private dropOutdated(): void {
		const {heap} = this;
		while (this.weight > 0 && heap.size > 0) {
			const estimate = this.estimate.of(this.space.roomOf(heap.top));
			if (heap.topRank === rankOf(this.weight, this.costs[heap.top]!, estimate)) return;
			heap.pop();
		}
	}
}
