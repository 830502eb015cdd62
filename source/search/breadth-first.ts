import {Queue} from '../support/queue.js';
import {Search, type SearchSetup} from './search.js';

/** Breadth-first search. Every node at one distance is taken before any at the next, so it finds the fewest steps. */
export class BreadthFirst extends Search {
	protected readonly queue = new Queue();

	constructor(setup: SearchSetup) {
		super(setup);
		// Put the start in the queue.
		this.queue.push(this.graph.start);
	}

	protected step(): void {
		const {graph, queue, tree} = this;

		// Take the oldest node. If it is a goal, stop.
		const node = queue.shift();
		this.reportTaken(node);
		if (graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		// Add each unseen neighbour, and note this node as its parent. The way is read back along those links.
		this.forEachEdge(node, (neighbour, cost, move) => {
			if (tree.has(neighbour)) return;
			tree.note(neighbour, node, move);
			queue.push(neighbour);
			this.observer?.added?.(neighbour, node, cost, false);
		});

		// Repeat until the queue is empty.
		this.done = queue.size === 0;
	}
}
