import {grown} from '../support/int-list.js';
import type {Node} from './graph.js';
import {PathSearch} from './path-search.js';

/**
 * Depth-first search to a depth of 0, then 1, then 2, and so on, which finds the fewest steps. It keeps each node's
 * depth, so that a round enters a node once; with only its path to go by, it would try every path on open ground.
 */
export class IterativeDeepening extends PathSearch {
	protected readonly reenters = true;
	private limit = 0;
	private hasReachedLimit = false;
	/** For each node, the limit when it was last entered. */
	private rounds = new Int32Array(0);

	protected wants(node: Node): boolean {
		const depth = this.stack.length;
		if (depth > this.limit) return false;
		if (!this.tree.has(node)) return true;
		// A node from an earlier round is entered only at its known depth, and once in each round.
		return this.tree.costOf(node) === depth && this.rounds[node] !== this.limit;
	}

	protected arrive(node: Node): void {
		const depth = this.stack.length - 1;
		if (node >= this.rounds.length) this.rounds = grown(this.rounds, 2 * node + 1);
		this.rounds[node] = this.limit;
		this.tree.setCost(node, depth);
		if (depth === this.limit) this.hasReachedLimit = true;
		else this.countReentry('iddfs');
		if (this.graph.isGoal(node)) this.succeed(node);
	}

	/** A round that never got as deep as its limit has seen everything. */
	protected override beginsAgain(): boolean {
		if (!this.hasReachedLimit || this.hasFoundAll?.()) return false;
		this.hasReachedLimit = false;
		this.limit += 1;
		return true;
	}
}
