import {LimitError} from '../support/errors.js';
import {IntList} from '../support/int-list.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Hubs, Node, Visit} from './graph.js';
import {Search} from './search.js';

/** How far a search has got through the pooled edges of one hub. */
type Pool = {
	/** The member from which the pool was opened. */
	readonly opener: Node;
	/** How many members, from the first, have no edge left that is wanted. */
	membersSpent: number;
};

/**
 * What the depth-first searches share: a stack that is the path from the start. Each step goes one node deeper, or backs
 * out of one. A search says which edges it `wants`, and what it does when it `arrive`s.
 */
export abstract class PathSearch extends Search {
	protected readonly stack = new IntList();
	/** Whether a node can be entered again. Then only the cheapest member of a hub need offer its pool. */
	protected abstract readonly reenters: boolean;
	private reentries = 0;
	private readonly pools = new Map<number, Pool>();

	// The edge that `choose` has chosen. These are fields, and no object, so that a step allocates nothing.
	private chosenNode: Node = -1;
	private chosenCost = 0;
	private chosenMove = 0;
	private wasAnyWanted = false;

	/** Whether an edge from the top of the stack is worth taking. */
	protected abstract wants(node: Node, cost: number): boolean;

	/** Called with each node once it is on top of the stack. */
	protected abstract arrive(node: Node, cost: number): void;

	protected step(): void {
		if (this.stack.length === 0) this.begin();
		else if (!this.hasFoundAll?.() && this.choose(this.stack.last())) this.goDeeper();
		else this.backUp();
	}

	/** Called when the stack is empty. Giving true starts another round. */
	protected beginsAgain(): boolean {
		return false;
	}

	/** With nothing left to find, `step` still backs all the way out, so this does not end the search. */
	protected override giveUp(): void {}

	/** Counts an entry into a node that has been entered before. `name` is the search's, for the error. */
	protected countReentry(name: string): void {
		this.reentries += 1;
		if (this.reentries <= limits.reentries) return;
		throw new LimitError(
			`${name} passed the limit of ${grouped(limits.reentries)} entries into states it had seen; bfs or astar will do it`,
		);
	}

	private begin(): void {
		const {start} = this.graph;
		if (this.expanded === 0) this.observer?.took?.(start);
		else this.observer?.entered?.(start, 0);
		this.push(start, 0);
	}

	private goDeeper(): void {
		this.tree.note(this.chosenNode, this.stack.last(), this.chosenMove);
		this.observer?.entered?.(this.chosenNode, this.chosenCost);
		this.push(this.chosenNode, this.chosenCost);
	}

	private backUp(): void {
		const {stack} = this;
		const node = stack.pop();
		this.observer?.left?.(node, stack.length > 0 ? stack.last() : -1);
		this.done = stack.length === 0 && !this.beginsAgain();
	}

	private push(node: Node, cost: number): void {
		this.expanded += 1;
		this.stack.push(node);
		this.arrive(node, cost);
		const hub = this.graph.hubs?.hubOf(node) ?? -1;
		if (hub >= 0 && this.opensPool(node, this.pools.get(hub))) this.pools.set(hub, {opener: node, membersSpent: 0});
	}

	/** The first member to be entered opens its hub's pool. It is opened afresh only if a node can be entered again. */
	private opensPool(node: Node, pool: Pool | undefined): boolean {
		if (pool === undefined) return true;
		if (!this.reenters) return false;
		return pool.opener === node || this.tree.costOf(node) < this.tree.costOf(pool.opener);
	}

	/** Chooses the edge to take from a node, and gives whether there is one. */
	private choose(node: Node): boolean {
		const {hubs} = this.graph;
		this.chosenNode = -1;
		if (hubs && hubs.hubOf(node) >= 0) this.chooseInHub(hubs, node);
		else this.graph.forEachEdge(node, this.consider);
		return this.chosenNode >= 0;
	}

	/** The count of spent members is shared, so that none is looked over again for every other. */
	private chooseInHub(hubs: Hubs, node: Node): void {
		const pool = this.pools.get(hubs.hubOf(node))!;
		if (!this.reenters || pool.opener === node) {
			hubs.forEachPooledEdge(node, this.consider);
			const memberCount = hubs.memberCount(node);
			while (pool.membersSpent < memberCount) {
				this.wasAnyWanted = false;
				hubs.forEachPooledEdge(node, this.consider, pool.membersSpent);
				if (this.wasAnyWanted) break;
				pool.membersSpent += 1;
			}
		}
		hubs.forEachPrivateEdge(node, this.consider);
	}

	/**
	 * The first wanted edge is chosen, unless a later one leads to a place that has been visited less. Without that, a
	 * search in a world that changes could pace between two places for a long time before it tried a third.
	 */
	private readonly consider: Visit = (node, cost, move) => {
		if (!this.wants(node, cost)) return false;
		const {tree} = this;
		this.wasAnyWanted = true;
		if (this.chosenNode < 0 || tree.visitsTo(node) < tree.visitsTo(this.chosenNode)) {
			this.chosenNode = node;
			this.chosenCost = cost;
			this.chosenMove = move;
		}
		// No later edge can beat a place that has never been visited.
		return tree.visitsTo(this.chosenNode) === 0;
	};
}
