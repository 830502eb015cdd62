import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Node} from './graph.js';
import {PathSearch} from './path-search.js';

export function pastReentries(name: string): LimitError {
	return new LimitError(
		`${name} passed the limit of ${grouped(limits.reentries)} entries into states it had seen; bfs or astar will do it`,
	);
}

/** Depth-first search with a cost for each node. It goes in again whenever it arrives cheaper. */
export class Relax extends PathSearch {
	protected readonly reenters = true;
	private best = Infinity;
	private reentries = 0;

	protected wants(node: Node, cost: number): boolean {
		const {trail} = this;
		const total = trail.costOf(this.stack.last()) + cost;
		return total < this.best && (!trail.has(node) || total < trail.costOf(node));
	}

	protected arrive(node: Node, cost: number): void {
		const {trail, stack} = this;
		// Only a node that has been entered before has a cost yet.
		if (trail.costOf(node) > 0 && ++this.reentries > limits.reentries) throw pastReentries('relax');
		trail.setCost(node, stack.length > 1 ? trail.costOf(stack.at(stack.length - 2)) + cost : 0);
		if (!this.graph.isGoal(node)) return;
		this.goal = node;
		this.best = trail.costOf(node);
	}
}
