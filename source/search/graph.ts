/** A whole number that means nothing to a search. */
export type Node = number;

/** The parent of a node at which a search begins. */
export const NO_PARENT = -1;
/** The hub of a node that is in none. */
export const NO_HUB = -1;

/** Is shown one edge. `move` is the graph's own name for it, from 0 to 15. Giving true ends the listing. */
export type Visit = (to: Node, cost: number, move: number) => boolean | void;

/** All that a search knows of what it is searching. */
export type Graph = {
	readonly start: Node;
	isGoal(node: Node): boolean;
	forEachEdge(node: Node, visit: Visit): void;

	/** For A* and greedy search: a guess at the cost to a goal, which for A* to be exact is never too high. */
	estimate?(node: Node): number;
	/** Whether every cost is a small whole number, 1 or more. Dijkstra's algorithm can then use a quicker queue. */
	readonly hasWholeCosts?: boolean;
	/** Whether the estimate is a whole number that changes by at most an edge's cost. A* can then use that queue too. */
	readonly hasConsistentEstimate?: boolean;
	/** For searching from both ends: the edges turned round, for one search. Its start is a new node, with an edge to each goal. */
	reversed?(): Graph;
	/** For following a wall: the four moves that are directions, clockwise. */
	readonly compass?: readonly number[];
	readonly hubs?: Hubs;
};

/**
 * A hub is a group of nodes that pool their edges, so that each has those of all. Going
 * through the pool once, and not once for each member, keeps a search linear.
 * Only the base classes of the searches know of this.
 */
export type Hubs = {
	/** A number that names the node's hub, or NO_HUB. */
	hubOf(node: Node): number;
	memberCount(node: Node): number;
	/** The edges that one member brings to the pool, as this node has them. With no member, those that it brings itself. */
	forEachPooledEdge(node: Node, visit: Visit, member?: number): void;
	/** The edges that a member has besides those of the pool. */
	forEachPrivateEdge(node: Node, visit: Visit): void;
};

/** The cost of going through some nodes in order, by the cheapest edge from each to the next. */
export function costAlong(graph: Graph, nodes: readonly Node[]): number {
	let total = 0;
	for (let step = 1; step < nodes.length; step++) total += cheapestEdge(graph, nodes[step - 1]!, nodes[step]!);
	return total;
}

function cheapestEdge(graph: Graph, from: Node, to: Node): number {
	let least = Infinity;
	graph.forEachEdge(from, (neighbour, cost) => {
		if (neighbour === to) least = Math.min(least, cost);
	});
	return least;
}
