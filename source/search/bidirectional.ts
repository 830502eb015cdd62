import {MazeError} from '../support/errors.js';
import {Queue} from '../support/queue.js';
import type {Graph, Node} from './graph.js';
import {Search, type SearchSetup} from './search.js';
import {ArrayTree, type SearchTree} from './search-tree.js';

/** One of the two searches. */
type Side = {readonly queue: Queue; readonly tree: SearchTree};

/**
 * Breadth-first search from the start and, against the edges, from the goals. The two take turns, a whole layer each,
 * so the first node that both have reached is on a way of the fewest steps.
 */
export class Bidirectional extends Search {
	private readonly reversed: Graph;
	private readonly forward: Side = {queue: new Queue(), tree: this.tree};
	private readonly backward: Side;
	/** The side whose turn it is, and how many nodes of its layer it has still to take. */
	private side = this.forward;
	private leftInLayer = 1;

	constructor(setup: SearchSetup) {
		super(setup);
		if (!this.graph.reversed) throw new MazeError('bidirectional needs to know the goals, and the edges into a node');
		this.reversed = this.graph.reversed();
		this.backward = {queue: new Queue(), tree: new ArrayTree(this.reversed.start + 1)};

		// Put the start in one queue, and each goal in the other.
		this.forward.queue.push(this.graph.start);
		this.reversed.forEachEdge(this.reversed.start, goal => this.add(this.backward, goal, -1, 0, 0));
	}

	protected step(): void {
		const {side, forward, backward} = this;
		const other = side === forward ? backward : forward;

		// Take this side's oldest node. If the other side has reached it, stop.
		const node = side.queue.shift();
		this.reportTaken(node);
		if (other.tree.has(node)) {
			this.meetAt(node);
			return;
		}

		// Add each unseen neighbour, and stop if the other side has reached one.
		const consider = (neighbour: Node, cost: number, move: number): boolean => {
			this.add(side, neighbour, node, cost, move);
			if (other.tree.has(neighbour)) this.meetAt(neighbour);
			return this.done;
		};
		if (side === forward) this.forEachEdge(node, consider);
		else this.reversed.forEachEdge(node, consider);

		// Once the goals' side has run out there is no way, but the start's goes on to find what can be reached.
		if (forward.queue.size === 0) this.done = true;

		// Change sides after each layer.
		this.leftInLayer -= 1;
		if (this.leftInLayer > 0) return;
		if (other.queue.size > 0) this.side = other;
		this.leftInLayer = this.side.queue.size;
	}

	private add({queue, tree}: Side, node: Node, parent: Node, cost: number, move: number): void {
		if (tree.has(node)) return;
		tree.note(node, parent, move);
		queue.push(node);
		this.observer?.added?.(node, parent, cost, false);
	}

	/** Extends the start's tree from the meeting place to a goal, along the parents that the goals' side has noted. */
	private meetAt(middle: Node): void {
		let node = middle;
		let next = this.backward.tree.parentOf(node);
		while (next >= 0) {
			this.noteEdge(node, next);
			node = next;
			next = this.backward.tree.parentOf(node);
		}
		this.succeed(node);
	}

	private noteEdge(from: Node, to: Node): void {
		this.graph.forEachEdge(from, (neighbour, _cost, move) => {
			if (neighbour === to) this.tree.note(to, from, move);
			return neighbour === to;
		});
	}
}
