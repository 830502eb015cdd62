import {Heap} from '../support/heap.js';
import type {Node} from './graph.js';
import {Search, type SearchSetup} from './search.js';

/** Dijkstra's algorithm. It always takes the cheapest node, so by then there can be no cheaper way to it. */
export class Dijkstra extends Search {
	protected readonly heap = new Heap();

	constructor(setup: SearchSetup) {
		super(setup);
		// Put the start in the queue.
		this.enqueue(this.graph.start, 0);
	}

	protected step(): void {
		// Take the node of least rank. If it is a goal, stop.
		const node = this.heap.pop();
		this.reportTaken(node);
		if (this.graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		// Add each neighbour that is new, or cheaper this way.
		const {trail} = this;
		const costSoFar = trail.costOf(node);
		const consider = (neighbour: Node, cost: number, move: number): void => {
			const isSeen = trail.has(neighbour);
			if (isSeen && !this.improves(neighbour, costSoFar + cost)) return;
			trail.note(neighbour, node, move);
			this.enqueue(neighbour, costSoFar + cost);
			this.observer?.added?.(neighbour, node, cost, isSeen);
		};
		this.forEachEdge(node, consider, costSoFar);

		// Repeat until the queue is empty.
		this.dropOutdated();
		this.done = this.heap.size === 0;
	}

	// A* and greedy search are this class with some of the next three methods replaced.

	/** Whether a way to a node that has been seen is worth taking in place of the known one. */
	protected improves(node: Node, cost: number): boolean {
		return cost < this.trail.costOf(node);
	}

	protected estimate(_node: Node): number {
		return 0;
	}

	/** The node of lowest rank is taken first. */
	protected rank(cost: number, estimate: number): number {
		return cost + estimate;
	}

	/** Of equal ranks the lower estimate goes first, and then the older node. */
	private enqueue(node: Node, cost: number): void {
		const estimate = this.estimate(node);
		this.trail.setCost(node, cost);
		this.heap.push(node, this.rank(cost, estimate), estimate);
	}

	/** A node that was reached more cheaply is in the heap twice. Its dearer entry is dropped when it surfaces. */
	private dropOutdated(): void {
		const {heap, trail} = this;
		while (heap.size > 0) {
			const estimate = heap.topTieBreaker;
			const rankNow = this.rank(trail.costOf(heap.top), estimate);
			if (heap.topRank === rankNow) return;
			heap.pop();
		}
	}
}
