import {estimateOf} from '../maze/estimate.js';
import {rulesOf} from '../maze/maze-rules.js';
import {roomAt} from '../maze/maze.js';
import {parseOrder} from '../maze/moves.js';
import {algorithmNamed, type Algorithm, type AlgorithmName} from '../search/algorithms.js';
import {costAlong, type Graph as InnerGraph, type Visit} from '../search/graph.js';
import type {Search} from '../search/search.js';
import {listGraph, type GraphEdge, type GraphListing} from '../solve/graph-listing.js';
import {StepCollector, type SearchCosts, type SearchStep} from '../solve/trace.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {finish} from '../support/task.js';
import {grouped} from '../support/text.js';
import {inner, type Maze} from './maze.js';
import {checkOptions} from './options.js';

/** Any directed graph. A cost is 1 unless it is given, and is never below 0. */
export type Graph<Node> = {
	readonly start: Node;
	isGoal(node: Node): boolean;
	edgesFrom(node: Node): Iterable<{readonly to: Node; readonly cost?: number}>;
	/** Nodes are the same if they are `===`, or if this gives the same for them. */
	keyOf?(node: Node): unknown;
	/** For `astar` and `greedy`: a guess at the cost to a goal, which for `astar` to be exact is never too high. */
	estimate?(node: Node): number;
	/** These two are for `bidirectional`. */
	readonly goals?: Iterable<Node>;
	edgesInto?(node: Node): Iterable<{readonly from: Node}>;
};

export type GraphSolution<Node> = {
	readonly solved: boolean;
	readonly steps: number | null;
	readonly cost: number | null;
	/** From the start to the goal, both included. Empty if there is no way. */
	readonly path: readonly Node[];
	readonly expanded: number;
};

/** What `amaze graph --json` prints, which is also a graph that can be searched. Its nodes are indexes into `nodes`. */
export function graphOf(given: Maze, options: {readonly order?: string} = {}): GraphListing & Graph<number> {
	checkOptions(options, {order: 'string'});
	const rules = rulesOf(inner(given));
	const {listing} = finish(listGraph(rules, options.order === undefined ? undefined : parseOrder(options.order)));
	const {nodes, edges} = listing;
	const [out, into] = [nodes.map((): GraphEdge[] => []), nodes.map((): GraphEdge[] => [])];
	for (const edge of edges) {
		out[edge.from]!.push(edge);
		into[edge.to]!.push(edge);
	}
	const roomOf = (node: number): number => roomAt(rules.maze, nodes[node]!);
	return {
		...listing,
		isGoal: node => rules.isGoal(roomOf(node)),
		edgesFrom: node => out[node]!,
		edgesInto: node => into[node]!,
		estimate: node => estimateOf(rules).of(roomOf(node)),
	};
}

/** Runs any of the searches, by default `dijkstra`, on a graph of the caller's own. */
export function searchGraph<Node>(
	graph: Graph<Node>,
	options: {readonly algorithm?: AlgorithmName} = {},
): GraphSolution<Node> {
	const {numbered, nodes} = withNumbers(graph);
	const search = new (algorithmIn(options).Search)({graph: numbered});
	search.advance(Infinity);
	return solutionOf(search, numbered, nodes);
}

/** A node of the caller's own graph, as a search met it. */
export type GraphState<Node> = SearchCosts & {readonly node: Node};

export function stepGraph<Node>(
	graph: Graph<Node>,
	options: {readonly algorithm?: AlgorithmName},
): IterableIterator<SearchStep<GraphState<Node>>> {
	const {numbered, nodes} = withNumbers(graph);
	const algorithm = algorithmIn(options);
	const collector = new StepCollector(
		algorithm,
		number => numbered.estimate!(number),
		(number, costs) => ({node: nodes[number]!, ...costs}),
	);
	const search = new algorithm.Search({graph: numbered, observer: collector});
	return (function* () {
		for (let count = 1; !search.done; count++) {
			search.advance(1);
			const {steps, cost} = search.done ? solutionOf(search, numbered, nodes) : {steps: undefined, cost: undefined};
			yield {
				step: count,
				...collector.step,
				frontier: collector.frontier,
				expanded: search.expanded,
				...(search.done ? {steps, cost} : {}),
			};
		}
	})();
}

function algorithmIn(options: {readonly algorithm?: AlgorithmName}): Algorithm {
	checkOptions(options, {algorithm: 'string'});
	return algorithmNamed(options.algorithm ?? 'dijkstra');
}

function solutionOf<Node>(search: Search, numbered: InnerGraph, nodes: readonly Node[]): GraphSolution<Node> {
	const {goal, expanded} = search;
	if (goal < 0) return {solved: false, steps: null, cost: null, path: [], expanded};
	const numbers = [...finish(search.pathTo(goal)).nodes];
	const cost = costAlong(numbered, numbers);
	return {solved: true, steps: numbers.length - 1, cost, path: numbers.map(number => nodes[number]!), expanded};
}

/** Numbers the nodes as they are met. Number 0 is kept for the start of the reversed graph. */
function withNumbers<Node>(graph: Graph<Node>): {numbered: InnerGraph; nodes: Node[]} {
	if (typeof graph?.edgesFrom !== 'function' || typeof graph.isGoal !== 'function')
		throw new TypeError('expected a graph with start, isGoal and edgesFrom');
	const nodes = [graph.start];
	const numbers = new Map<unknown, number>();
	function numberOf(node: Node): number {
		const key = graph.keyOf ? graph.keyOf(node) : node;
		if (nodes.length > limits.searchStates)
			throw new LimitError(
				`the search passed the limit of ${grouped(limits.searchStates)} nodes; nodes that are objects need keyOf`,
			);
		if (!numbers.has(key)) numbers.set(key, nodes.push(node) - 1);
		return numbers.get(key)!;
	}
	function forEachEdge(number: number, visit: Visit): void {
		for (const {to, cost = 1} of graph.edgesFrom(nodes[number]!)) {
			if (to === undefined) throw new TypeError('expected each edge to be {to} or {to, cost}');
			if (typeof cost !== 'number' || !(cost >= 0 && cost < Infinity))
				throw new TypeError(`an edge costs ${cost}; expected a number, 0 or more`);
			if (visit(numberOf(to), cost, 0)) return;
		}
	}
	function forEachEdgeInto(number: number, visit: Visit): void {
		const sources = number === 0 ? [...graph.goals!] : Array.from(graph.edgesInto!(nodes[number]!), ({from}) => from);
		sources.some(source => visit(numberOf(source), 1, 0));
	}
	const numbered: InnerGraph = {
		start: numberOf(graph.start),
		isGoal: number => graph.isGoal(nodes[number]!),
		forEachEdge,
		estimate: number => graph.estimate?.(nodes[number]!) ?? 0,
		reversed:
			graph.goals && graph.edgesInto
				? () => ({start: 0, isGoal: () => false, forEachEdge: forEachEdgeInto})
				: undefined,
	};
	return {numbered, nodes};
}
