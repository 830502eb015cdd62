import {Queue} from '../support/queue.js';
import type {Node} from './graph.js';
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
		// Take the oldest node. If it is a goal, stop.
		const node = this.next();
		this.take(node);
		if (this.done) return;

		// Add each unseen neighbour.
		this.forEachEdge(node, (neighbour, cost, move) => {
			if (this.trail.has(neighbour)) return;
			this.reach(neighbour, node, cost, move);
			this.queue.push(neighbour);
		});

		// Repeat until the queue is empty.
		this.done = this.queue.size === 0;
	}

	protected next(): Node {
		return this.queue.shift();
	}
}
