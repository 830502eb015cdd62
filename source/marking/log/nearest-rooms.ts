// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {Rules} from '../../maze/maze-rules.js';
import type {Action} from '../../maze/moves.js';
import type {StateSpace} from '../../maze/state-space.js';
import type {Algorithm} from '../../search/algorithms.js';
import {NO_PARENT, type Node} from '../../search/graph.js';
import type {Observer, Search} from '../../search/search.js';
import {prepare} from '../../solve/run.js';
import {Heap} from '../../support/heap.js';
import type {Task} from '../../support/task.js';
import type {KnownFrontier} from './frontier.js';

const STEPS_AT_A_TIME = 256;

/**
 * How far each room is from the start, by our own breadth-first search or Dijkstra's algorithm. That search goes only as
 * far as the questions need, so a short log of a huge maze is judged quickly. It ends at the nearest goal.
 */
export class NearestRooms {
	private search: Search | undefined;
	private readonly distances = new Map<number, number>();
	/** The rooms that our search has found, nearest first. Those that the log has taken are dropped as they surface. */
	private readonly found = new Heap();
	/** The distance of the state that our search took last. Every room that is no farther than that has been found. */
	private radius = 0;

	constructor(
		private readonly rules: Rules,
		private readonly algorithm: Algorithm,
		private readonly order?: readonly Action[],
	) {}

	/** The nearest room that the log has still to take, if any is left. */
	*nearestUntaken(known: KnownFrontier): Task<number | undefined> {
		const {found} = this;
		for (;;) {
			while (found.size > 0 && known.isGroupTaken(found.top)) found.pop();
			if (found.size > 0 && found.topRank <= this.radius) return found.top;
			if (this.search?.done) return found.size > 0 ? found.top : undefined;
			yield* this.advance();
		}
	}

	/** Infinity for a room that is farther off than the goal. */
	*distanceOf(room: number): Task<number> {
		while (!this.distances.has(room) && !this.search?.done) yield* this.advance();
		return this.distances.get(room) ?? Infinity;
	}

	private *advance(): Task<void> {
		if (this.search === undefined) {
			const observe = (space: StateSpace): Observer => this.observerOf(space);
			const solving = yield* prepare(this.rules, this.algorithm, {order: this.order, observe});
			this.search = solving.search;
		}
		this.search.advance(STEPS_AT_A_TIME);
		yield this.search.expanded;
	}

	private observerOf(space: StateSpace): Observer {
		const countsCosts = this.algorithm.least === 'cost';
		const waiting = new Map<Node, number>();
		return {
			took: state => {
				this.radius = waiting.get(state)!;
				waiting.delete(state);
			},
			added: (state, parent, cost) => {
				const length = countsCosts ? cost : 1;
				const distance = parent === NO_PARENT ? 0 : this.radius + length;
				waiting.set(state, distance);

				// A cost belongs to the room entered, so the first way that is found into a room is the cheapest.
				const room = space.roomOf(state);
				if (this.distances.has(room)) return;
				this.distances.set(room, distance);
				this.found.push(room, distance);
			},
		};
	}
}
