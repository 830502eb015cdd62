import {IntList} from '../support/int-list.js';
import type {Hubs, Node, Visit} from './graph.js';
import {Search} from './search.js';

/** A search whose stack is the path that it is on. Each step goes one node deeper, or backs out of one. */
export abstract class PathSearch extends Search {
	protected readonly stack = new IntList();
	/** Whether a node can be entered again. Then only the cheapest member of a hub need offer its pool. */
	protected abstract readonly reenters: boolean;
	/** For each hub: that member, and how many members have nothing more to offer. */
	private readonly pools = new Map<number, {opener: Node; spent: number}>();
	private choice: Node = -1;
	private choiceCost = 0;
	private choiceMove = 0;
	private isAnyWanted = false;

	/** Whether an edge from the top of the stack is worth taking. */
	protected abstract wants(node: Node, cost: number): boolean;

	/** Called with each node once it is on top of the stack. */
	protected abstract arrive(node: Node, cost: number): void;

	protected step(): void {
		const {stack, observer} = this;
		if (stack.length === 0) {
			if (this.expanded === 0) observer?.took?.(this.graph.start);
			else observer?.entered?.(this.graph.start, 0);
			this.push(this.graph.start, 0);
		} else if (!this.trail.isComplete && this.choose(stack.last())) {
			this.trail.note(this.choice, stack.last(), this.choiceMove);
			observer?.entered?.(this.choice, this.choiceCost);
			this.push(this.choice, this.choiceCost);
		} else {
			const node = stack.pop();
			observer?.left?.(node, stack.length > 0 ? stack.last() : -1);
			this.done = stack.length === 0 && !this.beginsAgain();
		}
	}

	/** Called when the stack is empty. */
	protected beginsAgain(): boolean {
		return false;
	}

	/** It backs all the way out first. */
	protected override windUp(): void {}

	private push(node: Node, cost: number): void {
		this.expanded++;
		this.stack.push(node);
		this.arrive(node, cost);
		const hub = this.graph.hubs?.hubOf(node) ?? -1;
		if (hub < 0) return;
		const opener = this.pools.get(hub)?.opener;
		const opens =
			opener === undefined ||
			(this.reenters && (opener === node || this.trail.costOf(node) < this.trail.costOf(opener)));
		if (opens) this.pools.set(hub, {opener: node, spent: 0});
	}

	private choose(node: Node): boolean {
		const {hubs} = this.graph;
		this.choice = -1;
		if (hubs && hubs.hubOf(node) >= 0) this.chooseInHub(hubs, node);
		else this.graph.forEachEdge(node, this.offer);
		return this.choice >= 0;
	}

	/** The count of spent members is shared, so that none is looked over again for every other. */
	private chooseInHub(hubs: Hubs, node: Node): void {
		const pool = this.pools.get(hubs.hubOf(node))!;
		if (!this.reenters || pool.opener === node) {
			hubs.forEachPooledEdge(node, this.offer);
			for (const count = hubs.memberCount(node); pool.spent < count; pool.spent++) {
				this.isAnyWanted = false;
				hubs.forEachPooledEdge(node, this.offer, pool.spent);
				if (this.isAnyWanted) break;
			}
		}
		hubs.forEachPrivateEdge(node, this.offer);
	}

	/**
	 * The first wanted edge is chosen, unless a later one leads to a place that has been visited less. Without that, a
	 * search in a world that changes could pace between two places for a long time before it tried a third.
	 */
	private readonly offer: Visit = (node, cost, move) => {
		if (!this.wants(node, cost)) return false;
		const {trail} = this;
		this.isAnyWanted = true;
		if (this.choice < 0 || trail.visitsTo(node) < trail.visitsTo(this.choice)) {
			this.choice = node;
			this.choiceCost = cost;
			this.choiceMove = move;
		}
		return trail.visitsTo(this.choice) === 0;
	};
}
