import {grown} from '../support/int-list.js';
import type {Node} from './graph.js';

/** What a search remembers of the nodes that it has reached. */
export type Trail = {
	has(node: Node): boolean;
	/** The start's parent is -1. */
	note(node: Node, parent: Node, move: number): void;
	parentOf(node: Node): Node;
	moveInto(node: Node): number;
	costOf(node: Node): number;
	setCost(node: Node, cost: number): void;
	/** How often the search has been to the place that a node is at. Depth-first searches prefer the least visited. */
	visitsTo(node: Node): number;
	/** Whether it is known that nothing is left to find. */
	readonly isComplete: boolean;
};

/** The trail that suits any graph. A graph that can work out a parent from a move may bring a smaller one. */
export class ParentTrail implements Trail {
	readonly isComplete = false;
	/** Each is kept plus two, so that 0 is a node not yet reached. */
	private parents: Int32Array;
	private moves: Uint8Array;
	private costs = new Float64Array(0);

	constructor(capacity = 64) {
		this.parents = new Int32Array(capacity);
		this.moves = new Uint8Array(capacity);
	}

	has(node: Node): boolean {
		return node < this.parents.length && this.parents[node] !== 0;
	}

	note(node: Node, parent: Node, move: number): void {
		if (node >= this.parents.length)
			[this.parents, this.moves] = [grown(this.parents, 2 * node), grown(this.moves, 2 * node)];
		this.parents[node] = parent + 2;
		this.moves[node] = move;
	}

	parentOf(node: Node): Node {
		return this.parents[node]! - 2;
	}

	moveInto(node: Node): number {
		return this.moves[node]!;
	}

	costOf(node: Node): number {
		return this.costs[node] ?? 0;
	}

	setCost(node: Node, cost: number): void {
		if (node >= this.costs.length) this.costs = grown(this.costs, Math.max(this.parents.length, node + 1));
		this.costs[node] = cost;
	}

	visitsTo(): number {
		return 0;
	}
}
