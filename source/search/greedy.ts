import {AStar} from './a-star.js';
import type {Node, Visit} from './graph.js';

/** Greedy search is A* with no regard for the cost so far. It is quick, and easily fooled. */
export class Greedy extends AStar {
	protected override rank(_cost: number, estimate: number): number {
		return estimate;
	}

	protected override improves(): boolean {
		return false;
	}

	protected override ranksRiseInWholeSteps(): boolean {
		return false;
	}

	protected override forEachEdge(node: Node, visit: Visit): void {
		// Since costs do not count, a cheaper member of a hub has nothing to add.
		super.forEachEdge(node, visit);
	}
}
