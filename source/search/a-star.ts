import {Dijkstra} from './dijkstra.js';
import type {Node} from './graph.js';

/** A* is Dijkstra's algorithm with an estimate of the cost still to come added to each rank: f = g + h. */
export class AStar extends Dijkstra {
	protected override estimate(node: Node): number {
		return this.graph.estimate?.(node) ?? 0;
	}

	protected override ranksRiseInWholeSteps(): boolean {
		return super.ranksRiseInWholeSteps() && this.graph.hasConsistentEstimate === true;
	}
}
