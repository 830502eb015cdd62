import {PairIndex} from '../support/pair-index.js';
import type {Task} from '../support/task.js';
import {BreadthFirst} from './breadth-first.js';
import {Dijkstra} from './dijkstra.js';
import type {Graph, Node, Visit} from './graph.js';
import {ArrayTree} from './search-tree.js';

/** Laying a graph out pauses after this many nodes. */
const NODES_A_SLICE = 1024;

/**
 * All of a graph that can be reached, written out in lists. Its nodes are numbered breadth-first from the start, which is 0.
 * The edges of node `n` are those from `firstEdges[n]` up to `firstEdges[n + 1]`.
 */
export class ExplicitGraph implements Graph {
	readonly start = 0;
	/** By node: the one that it was first reached from, and the steps from the start. */
	readonly parents = [-1];
	readonly depths = [0];
	readonly firstEdges = [0];
	/** By edge. */
	readonly targets: Node[] = [];
	readonly costs: number[] = [];
	readonly moves: number[] = [];
	/** Gives each node of the source its number here. */
	private readonly index = new PairIndex(256);

	constructor(private readonly source: Pick<Graph, 'start' | 'isGoal' | 'forEachEdge'>) {
		this.index.numberOf(source.start, 0);
	}

	get size(): number {
		return this.index.size;
	}

	/** Fills the lists from the source. A node for which `expands` gives false is left with no edges. */
	*layOut(expands: (node: Node) => boolean = () => true): Task<void> {
		const {index, targets} = this;
		let node = 0;
		const addEdge: Visit = (original, cost, move) => {
			const target = index.numberOf(original, 0);
			if (target === this.parents.length) {
				this.parents.push(node);
				this.depths.push(this.depths[node]! + 1);
			}

			targets.push(target);
			this.costs.push(cost);
			this.moves.push(move);
		};

		for (; node < index.size; node++) {
			if (expands(node)) this.source.forEachEdge(this.originalOf(node), addEdge);
			this.firstEdges.push(targets.length);
			if ((node + 1) % NODES_A_SLICE === 0) yield node;
		}
	}

	/** The source's own number for a node. */
	originalOf(node: Node): Node {
		return this.index.firsts[node]!;
	}

	isGoal(node: Node): boolean {
		return this.source.isGoal(this.originalOf(node));
	}

	forEachEdge(node: Node, visit: Visit): void {
		for (let edge = this.firstEdges[node]!; edge < this.firstEdges[node + 1]!; edge++) {
			if (visit(this.targets[edge]!, this.costs[edge]!, this.moves[edge]!)) return;
		}
	}

	reversed(): Graph {
		const {size, targets, firstEdges, costs} = this;
		// The edges into each node, as a linked list, and the node that each comes from.
		const lastInto = Array<number>(size).fill(-1);
		const earlierInto: number[] = [];
		const sources: Node[] = [];
		for (let node = 0; node < size; node++) {
			for (let edge = firstEdges[node]!; edge < firstEdges[node + 1]!; edge++) {
				sources.push(node);
				earlierInto.push(lastInto[targets[edge]!]!);
				lastInto[targets[edge]!] = edge;
			}
		}

		// The start is one more node, with an edge to each goal.
		const start = size;
		const forEachEdge = (node: Node, visit: Visit): void => {
			if (node === start) {
				for (let goal = 0; goal < size; goal++) {
					if (this.isGoal(goal)) visit(goal, 0, 0);
				}
				return;
			}
			for (let edge = lastInto[node]!; edge >= 0; edge = earlierInto[edge]!) visit(sources[edge]!, costs[edge]!, 0);
		};

		return {start, isGoal: () => false, forEachEdge};
	}

	/** By node: the least cost from there to a goal, or Infinity. */
	costsToGoal(): number[] {
		const costs = Array<number>(this.size).fill(Infinity);
		const added = (node: Node, parent: Node, cost: number): void => {
			// The parent of a goal is the reversed graph's start, which has no cost in the list.
			if (parent >= 0) costs[node] = (costs[parent] ?? 0) + cost;
		};

		const Search = this.costs.every(cost => cost === 1) ? BreadthFirst : Dijkstra;
		const search = new Search({graph: this.reversed(), tree: new ArrayTree(this.size + 1), observer: {added}});
		search.advance(Infinity);
		return costs;
	}
}
