import {gridText} from '../formats/write.js';
import {rulesOf} from '../maze/maze-rules.js';
import {placesOf} from '../maze/maze.js';
import {parseOrder, type Action} from '../maze/moves.js';
import {Replay} from '../maze/replay.js';
import {algorithmNamed, type Algorithm} from '../search/algorithms.js';
import {checkedChoice, algorithmForEstimate, withEstimate} from '../solve/estimates.js';
import {markedGrid} from '../solve/marking.js';
import {defaultAlgorithm, runChosen} from '../solve/run.js';
import {trace} from '../solve/trace.js';
import {finish} from '../support/task.js';
import {stepGraph, type Graph, type GraphSearchOptions} from './graph.js';
import {checkOptions, internalMaze, publicMove} from './internal.js';
import type {AlgorithmName, GraphState, Maze, Move, Place, SearchStep} from './types.js';

/** How a maze is searched. */
export type SearchOptions = {
	/** By default `bfs`; or `dijkstra` in a maze with mud; or `astar` if an estimate or a weight is given. */
	readonly algorithm?: AlgorithmName;
	/** The order in which directions are tried, such as `'RDLU'`. By default `'UDLR'`. */
	readonly order?: string;
	/**
	 * How `astar` and `greedy` guess the cost from a place to a goal: by a name, or by a function of your own.
	 * The default, `rules`, allows for wrapping, pads and ice. One that guesses too high may miss the shortest way.
	 */
	readonly estimate?: 'rules' | 'manhattan' | 'zero' | ((place: Place) => number);
	/** What the estimate is multiplied by, from 0 to 1000. By default 1. */
	readonly weight?: number;
};

/** What a search of a maze found. */
export type Solution = {
	/** Whether there is a way to a goal. */
	readonly solved: boolean;
	/** The length of the way, or null if there is none. */
	readonly steps: number | null;
	/** What the way costs, or null if there is none. Without mud, that is its steps. */
	readonly cost: number | null;
	/** From the start to the goal, both included. Empty if there is no way. */
	readonly path: readonly Place[];
	/** If there is no way, how many rooms can be reached; otherwise null. */
	readonly reachable: number | null;
	/** How many states the search took from its frontier. */
	readonly expanded: number;
	/** The way as moves that a game from `startGame` accepts. */
	moves(): Move[];
	/** What `amaze solve --no-echo` prints: the grid with X's, and a last line. */
	report(): string;
};

/**
 * Finds a way from the start to a goal. With the default options it is a shortest one or, with mud, a cheapest.
 *
 * @param maze - A maze from `parseMaze`.
 * @param options - Which search to run, and how.
 * @returns The way or, if there is none, a result whose `solved` is false.
 * @throws `MazeError` if an option's value is not one of those allowed, or the search passes a limit.
 * @throws `TypeError` if the maze is not from `parseMaze`, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {parseMaze, solve} from 'amaze-tui';
 *
 * const solution = solve(parseMaze('S..#\n.#.G\n'), {algorithm: 'astar'});
 * console.log(solution.steps, solution.path[1]);
 * //=> 4 { row: 0, col: 1, floor: 0 }
 * ```
 */
export function solve(maze: Maze, options: SearchOptions = {}): Solution {
	const internal = internalMaze(maze);
	const rules = rulesOf(internal);
	const {algorithm, order} = searchAskedFor(options);
	const solving = finish(runChosen(rules, algorithm, {order}));
	const route = solving.route();
	let path: Place[] | undefined;
	return {
		solved: route !== undefined,
		steps: route?.actions.length ?? null,
		cost: route ? rules.costAlong(route) : null,
		// A way can be millions of rooms long, so they become objects only if asked for.
		get path() {
			path ??= route ? placesOf(internal, route.rooms) : [];
			return path;
		},
		reachable: route ? null : solving.roomsReached,
		expanded: solving.expanded,
		moves() {
			if (route === undefined) return [];
			const replay = new Replay(rules, route);
			return Array.from({length: replay.length}, (_, step) => publicMove(internal, replay.moveAt(step).move));
		},
		report() {
			const grid = gridText(internal, markedGrid(solving, route));
			return `${grid}${solving.verdict(route)}\n`;
		},
	};
}

/**
 * Searches a maze one step at a time. Each step is worked out only when it is asked for.
 *
 * @param maze - A maze from `parseMaze`.
 * @param options - Which search to run, and how.
 * @returns The steps, which are the lines of `amaze trace`. The last has the result.
 * @throws `MazeError` if an option's value is not one of those allowed, or a step passes a limit.
 * @throws `TypeError` if the maze is not from `parseMaze`, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {parseMaze, stepSearch} from 'amaze-tui';
 *
 * // 1 row and 3 columns: a wall, the start and the goal.
 * for (const {action, state, result} of stepSearch(parseMaze('1 3 #SG'))) {
 *   console.log(action, state.col, result);
 * }
 * //=> take 1 undefined
 * //=> take 2 Solution takes 1 step.
 * ```
 */
export function stepSearch(maze: Maze, options?: SearchOptions): IterableIterator<SearchStep>;
/**
 * Searches a graph of your own one step at a time. Each step is worked out only when it is asked for.
 *
 * @param graph - The start, the goals and the edges.
 * @param options - Which search to run.
 * @returns The steps. The last has the length and cost of the way.
 * @throws `MazeError` if the algorithm is unknown or needs what the graph lacks, or a step meets too many nodes.
 * @throws `TypeError` if the graph, an edge or an option is not as its type says.
 *
 * @example
 * ```js
 * import {stepSearch} from 'amaze-tui';
 *
 * const counting = {start: 1, isGoal: number => number === 3, edgesFrom: number => [{to: number + 1}]};
 * console.log(Array.from(stepSearch(counting), step => step.state.node));
 * //=> [ 1, 2, 3 ]
 * ```
 */
export function stepSearch<Node>(
	graph: Graph<Node>,
	options?: GraphSearchOptions,
): IterableIterator<SearchStep<GraphState<Node>>>;
export function stepSearch<Node>(
	searched: Maze | Graph<Node>,
	options: SearchOptions = {},
): IterableIterator<SearchStep<unknown>> {
	if (isGraph(searched)) return stepGraph(searched, options);
	const rules = rulesOf(internalMaze(searched));
	const {algorithm = defaultAlgorithm(rules), order} = searchAskedFor(options);
	return trace(rules, algorithm, order);
}

/** A caller in JavaScript may have passed anything, even undefined. */
function isGraph<Node>(searched: Maze | Graph<Node>): searched is Graph<Node> {
	return Boolean((searched as Partial<Graph<Node>> | undefined)?.edgesFrom);
}

function searchAskedFor(options: SearchOptions): {algorithm?: Algorithm; order?: Action[]} {
	checkOptions(options, {algorithm: 'string', order: 'string', estimate: 'string or function', weight: 'number'});
	const {estimate, weight} = options;
	let algorithm = options.algorithm === undefined ? undefined : algorithmNamed(options.algorithm);
	if (estimate !== undefined || weight !== undefined) {
		algorithm = withEstimate(algorithmForEstimate(algorithm), checkedChoice({estimate, weight}));
	}
	const order = options.order === undefined ? undefined : parseOrder(options.order);
	return {algorithm, order};
}
