import {gridText} from '../formats/write.js';
import {diagnoseAnswer as check, type CheckResult} from '../marking/check/check-answer.js';
import {judgeable, judgeLog, type LogResult} from '../marking/log/judge-log.js';
import {readLog} from '../marking/log/read-log.js';
import {rulesOf} from '../maze/maze-rules.js';
import {placesOf, type Place} from '../maze/maze.js';
import {parseOrder, type Action} from '../maze/moves.js';
import {algorithmNamed, type Algorithm, type AlgorithmName} from '../search/algorithms.js';
import {checkedChoice, estimating, withEstimate, type EstimateChoice} from '../solve/estimates.js';
import {markedGrid} from '../solve/marking.js';
import {defaultAlgorithm, runChosen} from '../solve/run.js';
import {trace, type SearchStep} from '../solve/trace.js';
import {finish} from '../support/task.js';
import {publicMove, type Move} from './game.js';
import {stepGraph, type Graph, type GraphState} from './graph.js';
import {inner, type Maze} from './maze.js';
import {checkOptions} from './options.js';

export type SearchOptions = {
	readonly algorithm?: AlgorithmName;
	/** In which directions are tried, such as `RDLU`. */
	readonly order?: string;
	/** For `astar` and `greedy`: `rules` (the default), `manhattan`, `zero`, or a guess at the cost from a place to a goal. */
	readonly estimate?: EstimateChoice['estimate'];
	/** What the estimate is multiplied by. */
	readonly weight?: number;
};

export type Solution = {
	readonly solved: boolean;
	/** The length of the way, or null if there is none. */
	readonly steps: number | null;
	/** What the way costs, or null. Without mud, that is its steps. */
	readonly cost: number | null;
	/** From the start to the goal, both included. Empty if there is no way. */
	readonly path: readonly Place[];
	/** Where there is no way, how many rooms can be reached. */
	readonly reachable: number | null;
	/** States taken from the frontier. */
	readonly expanded: number;
	/** The way as moves that a game accepts. */
	moves(): Move[];
	/** What `amaze solve --no-echo` prints. */
	report(): string;
};

function choicesOf(options: SearchOptions): {algorithm?: Algorithm; order?: Action[]} {
	checkOptions(options, {algorithm: 'string', order: 'string', estimate: 'string or function', weight: 'number'});
	const {algorithm: name, order, estimate, weight} = options;
	const algorithm = name === undefined ? undefined : algorithmNamed(name);
	const isEstimated = estimate !== undefined || weight !== undefined;
	return {
		algorithm: isEstimated ? withEstimate(estimating(algorithm), checkedChoice({estimate, weight})) : algorithm,
		order: order === undefined ? undefined : parseOrder(order),
	};
}

/** Finds a way; with the default algorithm, a shortest one. */
export function solve(given: Maze, options: SearchOptions = {}): Solution {
	const maze = inner(given);
	const rules = rulesOf(maze);
	const {algorithm, order} = choicesOf(options);
	const solving = finish(runChosen(rules, algorithm, {order}));
	const route = solving.route();
	let path: Place[] | undefined;
	return {
		solved: route !== undefined,
		steps: route?.actions.length ?? null,
		cost: route ? rules.costAlong(route) : null,
		// A way can be millions of rooms long, so they become objects only if asked for.
		get path() {
			return (path ??= route ? placesOf(maze, route.rooms) : []);
		},
		reachable: route ? null : solving.roomsReached,
		expanded: solving.expanded,
		moves: () => (route ? Array.from(route.actions, (_, step) => publicMove(maze, rules.moveOf(route, step))) : []),
		report: () => `${gridText(maze, markedGrid(solving, route))}${solving.verdict(route)}\n`,
	};
}

/** The steps of a search, each worked out as it is asked for. They are the lines of `amaze trace`. */
export function stepSearch(maze: Maze, options?: SearchOptions): IterableIterator<SearchStep>;
/** The same on a graph of the caller's own. */
export function stepSearch<Node>(
	graph: Graph<Node>,
	options?: Pick<SearchOptions, 'algorithm'>,
): IterableIterator<SearchStep<GraphState<Node>>>;
export function stepSearch<Node>(
	searched: Maze | Graph<Node>,
	options: SearchOptions = {},
): IterableIterator<SearchStep<unknown>> {
	if ((searched as Partial<Graph<Node>> | undefined)?.edgesFrom) return stepGraph(searched as Graph<Node>, options);
	const rules = rulesOf(inner(searched as Maze));
	const {algorithm = defaultAlgorithm(rules), order} = choicesOf(options);
	return trace(rules, algorithm, order);
}

/** Judges another program's search log, as `amaze check --log` does. */
export function checkLog(
	maze: Maze,
	log: string | Uint8Array,
	options: Pick<SearchOptions, 'algorithm'> = {},
): LogResult {
	checkOptions(options, {algorithm: 'string'});
	return judgeLog(rulesOf(inner(maze)), readLog(log), algorithmNamed(options.algorithm ?? 'bfs', judgeable)).result;
}

/** Judges another program's report, as `amaze check` does. */
export function checkAnswer(
	maze: Maze,
	answer: string | Uint8Array,
	options: {readonly strict?: boolean} = {},
): CheckResult {
	checkOptions(options, {strict: 'boolean'});
	return check(inner(maze), answer, options).result;
}
