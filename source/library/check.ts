import {diagnoseAnswer} from '../marking/check/check-answer.js';
import {judgeableAlgorithms, judgeLog} from '../marking/log/judge-log.js';
import {readLog} from '../marking/log/read-log.js';
import {rulesOf} from '../maze/maze-rules.js';
import {algorithmNamed} from '../search/algorithms.js';
import {checkOptions, internalMaze} from './internal.js';
import type {AlgorithmName, CheckResult, LogResult, Maze} from './types.js';

/** How `checkAnswer` judges a report. */
export type CheckAnswerOptions = {
	/** Want the exact report, with its echoed maze and nothing else. False by default. */
	readonly strict?: boolean;
};

/** How `checkLog` judges a log. */
export type CheckLogOptions = {
	/**
	 * The search that it should be: `bfs` (the default), `dijkstra`, `dfs`, `stack`, `astar` or `greedy`.
	 * `dfs` is depth-first search by recursion, and `stack` is breadth-first search with a stack in place of its queue.
	 */
	readonly algorithm?: AlgorithmName;
};

/**
 * Judges another program's report on a maze, as `amaze check` does. Any shortest way is right.
 *
 * @param maze - A maze from `parseMaze`.
 * @param answer - What the program printed: the grid with X's on the way, and a last line.
 * @param options - How strict to be.
 * @returns The verdict. An answer that cannot be read is a wrong one, and throws nothing.
 * @throws `MazeError` if the maze is past a limit of the search.
 * @throws `TypeError` if the maze is not from `parseMaze`, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {checkAnswer, parseMaze} from 'amaze-tui';
 *
 * // 1 row and 5 columns: the start, two empty rooms, the goal and a wall.
 * const maze = parseMaze('1 5 S..G#');
 * // This answer marks only one of the two empty rooms, so its way has a gap.
 * const {verdict, fault} = checkAnswer(maze, 'SX.G#\nSolution takes 3 steps.');
 * console.log({verdict, fault});
 * //=> { verdict: 'wrong', fault: 'gap' }
 * ```
 */
export function checkAnswer(maze: Maze, answer: string | Uint8Array, options: CheckAnswerOptions = {}): CheckResult {
	checkOptions(options, {strict: 'boolean'});
	return diagnoseAnswer(internalMaze(maze), answer, options).result;
}

/**
 * Judges the order in which another program searched a maze, as `amaze check --log` does.
 * Every order of directions, and every way of breaking ties, is right. A log is also wrong if it shows a crash, a wrong
 * count of steps, or a search that keeps no set of visited rooms and so takes the same ones over and over.
 *
 * @param maze - A maze from `parseMaze`.
 * @param log - What the program printed, with a line such as `take 3 4` for each room that it took from its frontier.
 * @param options - Which search it should be.
 * @returns The verdict and, for a wrong log, the first step at fault.
 * @throws `MazeError` if logs of that algorithm cannot be judged, or the maze is past a limit of the search.
 * @throws `TypeError` if the maze is not from `parseMaze`, or an option is unknown or of the wrong type.
 *
 * @example
 * ```js
 * import {checkLog, parseMaze} from 'amaze-tui';
 *
 * // 1 row and 6 columns: the start, three empty rooms, the goal and a wall.
 * const maze = parseMaze('1 6 S...G#');
 * // The third line jumps from column 1 to column 3.
 * const {right, step} = checkLog(maze, 'take 0 0\ntake 0 1\ntake 0 3\n');
 * console.log({right, step});
 * //=> { right: false, step: 3 }
 * ```
 */
export function checkLog(maze: Maze, log: string | Uint8Array, options: CheckLogOptions = {}): LogResult {
	checkOptions(options, {algorithm: 'string'});
	const rules = rulesOf(internalMaze(maze));
	const algorithm = algorithmNamed(options.algorithm ?? 'bfs', judgeableAlgorithms);
	return judgeLog(rules, readLog(log), algorithm).result;
}
