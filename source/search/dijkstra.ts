import {BucketQueue} from '../support/bucket-queue.js';
import {Heap} from '../support/heap.js';
import type {PriorityQueue} from '../support/priority-queue.js';
import type {Node, Visit} from './graph.js';
import {Search, type SearchSetup} from './search.js';

/** Dijkstra's algorithm. It always takes the cheapest node, so by then there can be no cheaper way to it. */
export class Dijkstra extends Search {
	private readonly queue: PriorityQueue = this.ranksRiseInWholeSteps() ? new BucketQueue() : new Heap();
	/** The node of least rank, which the next step takes, and the cost of the way to it. */
	private node: Node = -1;
	private costSoFar = 0;

	constructor(setup: SearchSetup) {
		super(setup);
		// Put the start in the queue.
		this.enqueue(this.graph.start, 0);
		this.chooseNext();
	}

	protected step(): void {
		// Take the node of least rank. If it is a goal, stop.
		const {node} = this;
		this.reportTaken(node);
		if (this.graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		this.forEachEdge(node, this.consider, this.costSoFar);

		// Repeat until the queue is empty.
		this.done = !this.chooseNext();
	}

	/** Adds a neighbour that is new, or cheaper this way. */
	private readonly consider: Visit = (neighbour, cost, move) => {
		const {tree, node} = this;
		const total = this.costSoFar + cost;
		const isSeen = tree.has(neighbour);
		if (isSeen && !this.improves(neighbour, total)) return;
		tree.note(neighbour, node, move);
		this.enqueue(neighbour, total);
		this.observer?.added?.(neighbour, node, cost, isSeen);
	};

	/** Of equal ranks the lower estimate goes first, and then the older node. */
	private enqueue(node: Node, cost: number): void {
		const estimate = this.estimate(node);
		this.tree.setCost(node, cost);
		this.queue.push(node, this.rank(cost, estimate), estimate);
	}

	/** Gives false if there is none. A node that was reached more cheaply is queued twice, and its dearer entry is dropped. */
	private chooseNext(): boolean {
		const {queue} = this;
		while (queue.size > 0) {
			this.node = queue.pop();
			this.costSoFar = this.tree.costOf(this.node);
			if (queue.poppedRank === this.rank(this.costSoFar, queue.poppedTieBreaker)) return true;
		}
		return false;
	}

	// A* and greedy search are this class with some of these methods replaced.

	/** Whether a way to a node that has been seen is worth taking in place of the known one. */
	protected improves(node: Node, cost: number): boolean {
		return cost < this.tree.costOf(node);
	}

	protected estimate(_node: Node): number {
		return 0;
	}

	/** The node of lowest rank is taken first. */
	protected rank(cost: number, estimate: number): number {
		return cost + estimate;
	}

	/** If so, a bucket for each rank gives the same order as a heap, in less time. */
	protected ranksRiseInWholeSteps(): boolean {
		return this.graph.hasWholeCosts === true;
	}
}
