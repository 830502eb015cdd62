import {estimateOf} from '../maze/estimate.js';
import {rulesOf} from '../maze/maze-rules.js';
import {roomAt} from '../maze/maze.js';
import {parseOrder} from '../maze/moves.js';
import {algorithmNamed, type Algorithm} from '../search/algorithms.js';
import {costAlong, type Graph as NumberedGraph, type Visit} from '../search/graph.js';
import type {Search} from '../search/search.js';
import {listGraph} from '../solve/graph-listing.js';
import {StepCollector} from '../solve/trace.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {finish} from '../support/task.js';
import {grouped} from '../support/text.js';
import {checkOptions, internalMaze} from './internal.js';
import type {AlgorithmName, GraphEdge, GraphListing, GraphState, Maze, SearchStep} from './types.js';

/** Any directed graph. Its nodes may be any values, and are asked for only as a search comes to them. */
export type Graph<Node> = {
	/** Where the search begins. */
	readonly start: Node;
	/** Whether the search may end at this node. */
	isGoal(node: Node): boolean;
	/** The edges out of a node, in the order that they should be tried. */
	edgesFrom(node: Node): Iterable<{
		/** The node that the edge leads to. */
		readonly to: Node;
		/** 0 or more. By default 1. */
		readonly cost?: number;
	}>;
	/** For nodes that are objects: two are the same node if this gives the same for them. By default, if they are `===`. */
	keyOf?(node: Node): unknown;
	/** For `astar` and `greedy`: a guess at the cost to a goal. If it is ever too high, `astar` may miss the cheapest way. */
	estimate?(node: Node): number;
	/** For `bidirectional`, which searches from them too: all the goals. */
	readonly goals?: Iterable<Node>;
	/** For `bidirectional`: the edges into a node. */
	edgesInto?(node: Node): Iterable<{
		/** The node that the edge comes from. */
		readonly from: Node;
	}>;
};

/** How a graph of your own is searched. */
export type GraphSearchOptions = {
	/** By default `dijkstra`. */
	readonly algorithm?: AlgorithmName;
};

/** What a search of a graph found. */
export type GraphSolution<Node> = {
	/** Whether there is a way to a goal. */
	readonly solved: boolean;
	/** How many edges the way has, or null if there is none. */
	readonly steps: number | null;
	/** What those edges cost together, or null if there is no way. */
	readonly cost: number | null;
	/** From the start to the goal, both included. Empty if there is no way. */
	readonly path: readonly Node[];
	/** How many nodes the search took from its frontier. */
	readonly expanded: number;
};

/** How `graphOf` lists a maze's graph. */
export type GraphOfOptions = {
	/** The order of each node's edges, such as `'RDLU'`. By default `'UDLR'`. */
	readonly order?: string;
};

/**
 * Lists a maze's whole graph: a node for each state that can be reached, and an edge for each legal move.
 *
 * @param maze - A maze from `parseMaze`.
 * @param options - The order of the edges.
 * @returns What `amaze graph --json` prints. It is also a graph for `searchGraph`, whose nodes are indexes into `nodes`.
 * @throws `MazeError` if the order is not the four directions, or the graph has too many edges to list.
 * @throws `TypeError` if the maze is not from `parseMaze`, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {graphOf, parseMaze} from 'amaze-tui';
 *
 * // 1 row and 4 columns: the start, mud, the goal and a wall.
 * const {nodes, edges} = graphOf(parseMaze('1 4 S~G#'));
 * console.log(nodes[1], edges.find(edge => edge.to === 1));
 * //=> { row: 0, col: 1, floor: 0 } { from: 0, to: 1, cost: 5, move: 'right' }
 * ```
 */
export function graphOf(maze: Maze, options: GraphOfOptions = {}): GraphListing & Graph<number> {
	checkOptions(options, {order: 'string'});
	const rules = rulesOf(internalMaze(maze));
	const order = options.order === undefined ? undefined : parseOrder(options.order);
	const {listing} = finish(listGraph(rules, order));
	const {nodes, edges} = listing;
	const outgoing = nodes.map((): GraphEdge[] => []);
	const incoming = nodes.map((): GraphEdge[] => []);
	for (const edge of edges) {
		outgoing[edge.from]!.push(edge);
		incoming[edge.to]!.push(edge);
	}
	const roomOf = (node: number): number => roomAt(rules.maze, nodes[node]!);
	return {
		...listing,
		isGoal: node => rules.isGoal(roomOf(node)),
		edgesFrom: node => outgoing[node]!,
		edgesInto: node => incoming[node]!,
		estimate: node => estimateOf(rules).of(roomOf(node)),
	};
}

/**
 * Runs any of the searches on a graph of your own.
 *
 * @param graph - The start, the goals and the edges.
 * @param options - Which search to run. The default finds a cheapest way.
 * @returns The way or, if there is none, a result whose `solved` is false.
 * @throws `MazeError` if the algorithm is unknown or needs what the graph lacks, or the search meets too many nodes.
 * @throws `TypeError` if the graph, an edge or an option is not as its type says.
 *
 * @example
 * From 1 to 10, by adding one or doubling:
 * ```js
 * import {searchGraph} from 'amaze-tui';
 *
 * const numbers = {
 *   start: 1,
 *   isGoal: number => number === 10,
 *   edgesFrom: number => [{to: number + 1}, {to: number * 2}],
 * };
 * console.log(searchGraph(numbers, {algorithm: 'bfs'}).path);
 * //=> [ 1, 2, 4, 5, 10 ]
 * ```
 */
export function searchGraph<Node>(graph: Graph<Node>, options: GraphSearchOptions = {}): GraphSolution<Node> {
	const numbering = numberNodes(graph);
	const algorithm = algorithmAskedFor(options);
	const search = new algorithm.Search({graph: numbering.graph});
	search.advance(Infinity);
	return solutionOf(search, numbering);
}

/** What `stepSearch` does with a graph. It is no generator itself, so that bad arguments throw at the call. */
export function stepGraph<Node>(
	graph: Graph<Node>,
	options: GraphSearchOptions,
): IterableIterator<SearchStep<GraphState<Node>>> {
	const numbering = numberNodes(graph);
	const algorithm = algorithmAskedFor(options);
	const collector = new StepCollector(
		algorithm,
		number => numbering.graph.estimate!(number),
		(number, costs) => ({node: numbering.nodes[number]!, ...costs}),
	);
	const search = new algorithm.Search({graph: numbering.graph, observer: collector});

	function* eachStep(): Generator<SearchStep<GraphState<Node>>> {
		for (let count = 1; !search.done; count++) {
			search.advance(1);
			const step = {step: count, ...collector.step, frontier: collector.frontier, expanded: search.expanded};
			if (search.done) {
				const {steps, cost} = solutionOf(search, numbering);
				yield {...step, steps, cost};
			} else {
				yield step;
			}
		}
	}
	return eachStep();
}

function algorithmAskedFor(options: GraphSearchOptions): Algorithm {
	checkOptions(options, {algorithm: 'string'});
	return algorithmNamed(options.algorithm ?? 'dijkstra');
}

/** The searches know nodes only by number. `graph` is the caller's with numbers for nodes, and `nodes` turns them back. */
type Numbering<Node> = {readonly graph: NumberedGraph; readonly nodes: readonly Node[]};

function solutionOf<Node>(search: Search, {graph, nodes}: Numbering<Node>): GraphSolution<Node> {
	const {goal, expanded} = search;
	// Nodes are numbered from 0, and a search that has found no goal gives -1.
	if (goal < 0) return {solved: false, steps: null, cost: null, path: [], expanded};
	const numbers = [...finish(search.pathTo(goal)).nodes];
	const path = numbers.map(number => nodes[number]!);
	return {solved: true, steps: path.length - 1, cost: costAlong(graph, numbers), path, expanded};
}

/** Where `bidirectional` begins its backward half: a made-up node, with an edge to each goal. */
const BEYOND_GOALS = 0;

/** Numbers the nodes as a search meets them. */
function numberNodes<Node>(graph: Graph<Node>): Numbering<Node> {
	if (typeof graph?.edgesFrom !== 'function' || typeof graph.isGoal !== 'function') {
		throw new TypeError('expected a graph with start, isGoal and edgesFrom');
	}
	// The first entry only keeps the number BEYOND_GOALS from being given out.
	const nodes = [graph.start];
	const numbersByKey = new Map<unknown, number>();

	function numberOf(node: Node): number {
		const key = graph.keyOf ? graph.keyOf(node) : node;
		if (nodes.length > limits.searchStates) throw tooManyNodes();
		if (!numbersByKey.has(key)) {
			numbersByKey.set(key, nodes.length);
			nodes.push(node);
		}
		return numbersByKey.get(key)!;
	}

	function forEachEdge(number: number, visit: Visit): void {
		for (const {to, cost = 1} of graph.edgesFrom(nodes[number]!)) {
			checkEdge(to, cost);
			if (visit(numberOf(to), cost, 0)) return;
		}
	}

	function forEachEdgeInto(number: number, visit: Visit): void {
		const sources =
			number === BEYOND_GOALS ? graph.goals! : Array.from(graph.edgesInto!(nodes[number]!), edge => edge.from);
		for (const source of sources) {
			if (visit(numberOf(source), 1, 0)) return;
		}
	}

	const reversed = (): NumberedGraph => ({start: BEYOND_GOALS, isGoal: () => false, forEachEdge: forEachEdgeInto});
	const numbered: NumberedGraph = {
		start: numberOf(graph.start),
		isGoal: number => graph.isGoal(nodes[number]!),
		forEachEdge,
		estimate: number => graph.estimate?.(nodes[number]!) ?? 0,
		reversed: graph.goals && graph.edgesInto ? reversed : undefined,
	};
	return {graph: numbered, nodes};
}

function checkEdge(to: unknown, cost: number): void {
	if (to === undefined) throw new TypeError('expected each edge to be {to} or {to, cost}');
	if (!Number.isFinite(cost) || cost < 0) throw new TypeError(`an edge costs ${cost}; expected a number, 0 or more`);
}

function tooManyNodes(): LimitError {
	const limit = grouped(limits.searchStates);
	return new LimitError(`the search passed the limit of ${limit} nodes; nodes that are objects need keyOf`);
}
