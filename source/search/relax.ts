import {LimitError} from '../support/errors.js';
import {grown} from '../support/int-list.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {StackSearch} from './stack-search.js';

/** Depth-first search with a cost for each state. It goes in again whenever it arrives cheaper. */
export class Relax extends StackSearch {
	private costs = new Int32Array(this.marks.length);
	private best = Infinity;
	private reentries = 0;

	/** The stack holds the origin too, so its length is the cost of the next state. */
	protected wants(state: number): boolean {
		return !this.isSeen(state) || this.stack.length < this.costs[state]!;
	}

	protected arrive(state: number): void {
		const cost = this.stack.length - 1;
		// Only the origin costs 0, and it is entered once.
		if (this.costs[state]! > 0 && ++this.reentries > limits.reentries) {
			const limit = grouped(limits.reentries);
			throw new LimitError(
				`relax passed the limit of ${limit} entries into states it had seen; bfs or astar will do it`,
			);
		}
		this.costs[state] = cost;
		if (this.isGoal(state)) {
			this.goal = state;
			this.best = cost;
		}
		if (this.rules.linkedPads(this.space.roomOf(state)) === undefined) return;
		const group = this.space.padGroupOf(state);
		const opener = this.padOpeners.get(group);
		if (opener === undefined || opener === state || cost < this.costs[opener]!) {
			this.padOpeners.set(group, state);
			this.padCursors.set(group, 0);
		}
	}

	protected goesOn(): boolean {
		return this.stack.length < this.best && !this.hasReachedAll;
	}

	/** A dearer pad has nothing to add to the cheapest of its group. */
	protected override usesPads(state: number): boolean {
		return this.padOpeners.get(this.space.padGroupOf(state)) === state;
	}

	protected override grow(capacity: number): void {
		super.grow(capacity);
		this.costs = grown(this.costs, capacity);
	}
}
