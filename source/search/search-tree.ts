import {grown} from '../support/int-list.js';
import type {Node} from './graph.js';

/** What a search remembers: each node that it has reached, and the parent that it was reached from. */
export type SearchTree = {
	has(node: Node): boolean;
	/** Notes that a move from `parent` leads to `node`. The start's parent is -1. */
	note(node: Node, parent: Node, move: number): void;
	parentOf(node: Node): Node;
	moveInto(node: Node): number;
	costOf(node: Node): number;
	setCost(node: Node, cost: number): void;
	/** How often the search has been to the place that a node is at. Depth-first searches prefer the least visited. */
	visitsTo(node: Node): number;
};

/** A parent is stored plus this. The start's parent of -1 is then 1, and the 0 of a new array means "not reached". */
const PARENT_OFFSET = 2;

/** The tree that suits any graph: arrays by node. A graph that can work out a parent from a move may bring a smaller one. */
export class ArrayTree implements SearchTree {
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
		if (node >= this.parents.length) {
			this.parents = grown(this.parents, 2 * node);
			this.moves = grown(this.moves, 2 * node);
		}
		this.parents[node] = parent + PARENT_OFFSET;
		this.moves[node] = move;
	}

	parentOf(node: Node): Node {
		return this.parents[node]! - PARENT_OFFSET;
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
