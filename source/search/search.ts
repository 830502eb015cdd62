import {Queue} from '../support/queue.js';
import type {Task} from '../support/task.js';
import {NO_HUB, NO_PARENT, type Graph, type Node, type Visit} from './graph.js';
import {ArrayTree, type SearchTree} from './search-tree.js';

/** Reading a way back pauses after this many nodes. */
const PATH_SLICE = 32_768;

/** Hears what a search does. Each `took`, `entered` and `left` begins a new step. `cost` is that of one edge. */
export type Observer = {
	/** A node joined the frontier. Where a search begins, the parent is NO_PARENT. `isCheaper`: it was waiting there already. */
	added?(node: Node, parent: Node, cost: number, isCheaper: boolean): void;
	took?(node: Node): void;
	/** A search that keeps a path went on to a node, from the end of that path. */
	entered?(node: Node, cost: number): void;
	/** It backed out of a node, to `end`; or to -1, which leaves no path. */
	left?(node: Node, end: Node): void;
};

export type SearchSetup = {
	readonly graph: Graph;
	readonly tree?: SearchTree;
	readonly observer?: Observer;
	/** Asked after each step. It ends a search of a vast graph early, once it is known that nothing is left to find. */
	readonly hasFoundAll?: () => boolean;
};

/** `moves[i]` leads from `nodes[i]` to `nodes[i + 1]`. */
export type Path = {readonly nodes: Int32Array; readonly moves: Uint8Array};

/** What all searches share. A search goes a step at a time, so that the lab and traces can show each one. */
export abstract class Search {
	done = false;
	/** Nodes taken from the frontier. */
	expanded = 0;
	/** The goal found, or -1. */
	goal: Node = -1;
	protected readonly graph: Graph;
	protected readonly tree: SearchTree;
	protected readonly observer: Observer | undefined;
	protected readonly hasFoundAll: (() => boolean) | undefined;
	/** For each hub, the least cost at which its pool has been gone through. */
	private readonly hubCosts = new Map<number, number>();

	constructor({graph, tree = new ArrayTree(), observer, hasFoundAll}: SearchSetup) {
		this.graph = graph;
		this.tree = tree;
		this.observer = observer;
		this.hasFoundAll = hasFoundAll;
		tree.note(graph.start, NO_PARENT, 0);
		observer?.added?.(graph.start, NO_PARENT, 0, false);
	}

	/** How many steps take about a millisecond. */
	get slice(): number {
		return 2048;
	}

	/** Takes up to `budget` steps. */
	advance(budget: number): void {
		for (let count = 0; count < budget && !this.done; count++) {
			this.step();
			if (this.hasFoundAll?.()) this.giveUp();
		}
	}

	/** Reads the way back from a node by its parents, with pauses, since it can be millions of steps long. */
	*pathTo(end: Node): Task<Path> {
		const backwards = new Queue();
		backwards.push(end);
		while (!this.followParents(backwards)) yield this.expanded;
		const nodes = backwards.items.subarray(0, backwards.tail).reverse();
		return {nodes, moves: this.movesAlong(nodes)};
	}

	/** One step of the algorithm. This is what each search writes for itself. */
	protected abstract step(): void;

	/** Counts a node as expanded, and tells the observer. */
	protected reportTaken(node: Node): void {
		this.expanded += 1;
		this.observer?.took?.(node);
	}

	protected succeed(goal: Node): void {
		this.goal = goal;
		this.done = true;
	}

	/** Ends the search, since nothing is left to find. */
	protected giveUp(): void {
		this.done = true;
	}

	/** The graph's edges, but for those that an earlier member of the node's hub has offered at no greater cost. */
	protected forEachEdge(node: Node, visit: Visit, costSoFar = 0): void {
		const {graph} = this;
		const {hubs} = graph;
		if (hubs === undefined || this.claimPool(hubs.hubOf(node), costSoFar)) graph.forEachEdge(node, visit);
		else hubs.forEachPrivateEdge(node, visit);
	}

	/** Gives false if a hub's pool has been gone through already, at this cost or less. */
	private claimPool(hub: number, costSoFar: number): boolean {
		if (hub === NO_HUB) return true;
		if ((this.hubCosts.get(hub) ?? Infinity) <= costSoFar) return false;
		this.hubCosts.set(hub, costSoFar);
		return true;
	}

	/** Adds the parent of the last node, and its parent, and so on for one slice. Gives whether it has come to the start. */
	private followParents(nodes: Queue): boolean {
		const {tree, graph} = this;
		nodes.reserve(Math.min(PATH_SLICE, this.expanded + 1));
		const {items} = nodes;
		const end = Math.min(items.length, nodes.tail + PATH_SLICE);
		let {tail} = nodes;
		let node = items[tail - 1]!;
		while (node !== graph.start && tail < end) {
			node = tree.parentOf(node);
			items[tail] = node;
			tail += 1;
		}
		nodes.tail = tail;
		return node === graph.start;
	}

	private movesAlong(nodes: Int32Array): Uint8Array {
		const {tree} = this;
		const moves = new Uint8Array(nodes.length - 1);
		for (let step = 0; step < moves.length; step++) moves[step] = tree.moveInto(nodes[step + 1]!);
		return moves;
	}
}

/** Runs a search until it is done or has expanded about `most` nodes. */
export function* complete(search: Search, most = Infinity): Task<void> {
	const {slice} = search;
	search.advance(slice);
	while (!search.done && search.expanded < most) {
		yield search.expanded;
		search.advance(slice);
	}
}
