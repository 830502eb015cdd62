import type {Node} from './graph.js';
import {PathSearch} from './path-search.js';

/** Depth-first search with a cost for each node. It goes in again whenever it arrives cheaper. */
export class Relax extends PathSearch {
	protected readonly reenters = true;
	/** The cost of the cheapest way to a goal so far. */
	private best = Infinity;

	protected wants(node: Node, cost: number): boolean {
		const {tree} = this;
		const total = tree.costOf(this.stack.last()) + cost;
		const isCheaper = !tree.has(node) || total < tree.costOf(node);
		return isCheaper && total < this.best;
	}

	protected arrive(node: Node, cost: number): void {
		const {tree, stack} = this;
		// Only a node that has been entered before has a cost yet.
		if (tree.costOf(node) > 0) this.countReentry('relax');

		const isStart = stack.length === 1;
		const total = isStart ? 0 : tree.costOf(stack.at(stack.length - 2)) + cost;
		tree.setCost(node, total);

		// A goal does not end the search, since there may be a cheaper way yet.
		if (this.graph.isGoal(node)) {
			this.goal = node;
			this.best = total;
		}
	}
}
