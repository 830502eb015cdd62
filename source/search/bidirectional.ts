import {MazeError} from '../support/errors.js';
import {Queue} from '../support/queue.js';
import type {Graph, Node} from './graph.js';
import {Search, type SearchSetup} from './search.js';
import {ParentTrail, type Trail} from './trail.js';

type Side = {readonly queue: Queue; readonly trail: Trail};

/**
 * Breadth-first search from the start and, against the edges, from the goals. The two take turns, a whole layer each,
 * so the first node that both have reached is on a way of the fewest steps.
 */
export class Bidirectional extends Search {
	private readonly reversed: Graph;
	private readonly forward: Side = {queue: new Queue(), trail: this.trail};
	private readonly backward: Side;
	private side = this.forward;
	private leftInLayer = 1;

	constructor(setup: SearchSetup) {
		super(setup);
		if (!this.graph.reversed) throw new MazeError('bidirectional needs to know the goals, and the edges into a node');
		this.reversed = this.graph.reversed();
		this.backward = {queue: new Queue(), trail: new ParentTrail(this.reversed.start + 1)};
		this.forward.queue.push(this.graph.start);
		this.reversed.forEachEdge(this.reversed.start, goal => this.add(this.backward, goal, -1, 0, 0));
	}

	protected step(): void {
		const {side, forward, backward} = this;
		const other = side === forward ? backward : forward;
		const node = side.queue.shift();
		this.reportTaken(node);
		if (other.trail.has(node)) return this.meetAt(node);

		const consider = (neighbour: Node, cost: number, move: number): boolean => {
			this.add(side, neighbour, node, cost, move);
			if (other.trail.has(neighbour)) this.meetAt(neighbour);
			return this.done;
		};
		if (side === forward) this.forEachEdge(node, consider);
		else this.reversed.forEachEdge(node, consider);

		// Once the goals' side has run out there is no way, but the start's goes on to find what can be reached.
		if (forward.queue.size === 0) this.done = true;
		if (--this.leftInLayer > 0) return;
		if (other.queue.size > 0) this.side = other;
		this.leftInLayer = this.side.queue.size;
	}

	private add({queue, trail}: Side, node: Node, parent: Node, cost: number, move: number): void {
		if (trail.has(node)) return;
		trail.note(node, parent, move);
		queue.push(node);
		this.observer?.added?.(node, parent, cost, false);
	}

	/** Carries the start's trail on along the goals' one. */
	private meetAt(middle: Node): void {
		let node = middle;
		for (
			let next = this.backward.trail.parentOf(node);
			next >= 0;
			node = next, next = this.backward.trail.parentOf(node)
		) {
			this.graph.forEachEdge(node, (to, _cost, move) => {
				if (to === next) this.trail.note(to, node, move);
				return to === next;
			});
		}
		this.succeed(node);
	}
}
