import {checkAnswer as check, type CheckResult} from '../check/check-answer.js';
import {gridText} from '../formats/write.js';
import {placesOf, type Place} from '../maze/maze.js';
import {rulesOf} from '../maze/rules.js';
import {algorithmNamed, algorithms, type Algorithm, type AlgorithmName} from '../search/algorithms.js';
import {markedGrid} from '../search/marking.js';
import {runChosen, verdict} from '../search/run.js';
import {trace, type SearchStep} from '../search/trace.js';
import {finish} from '../support/task.js';
import {publicMove, type Move} from './game.js';
import {inner, type Maze} from './maze.js';
import {checkOptions} from './options.js';

export type SearchOptions = {readonly algorithm?: AlgorithmName};

export type Solution = {
	readonly solved: boolean;
	/** The length of the way, or null if there is none. */
	readonly steps: number | null;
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

function algorithmOf(options: SearchOptions): Algorithm | undefined {
	checkOptions(options, {algorithm: 'string'});
	return options.algorithm === undefined ? undefined : algorithmNamed(options.algorithm);
}

/** Finds a way; with the default algorithm, a shortest one. */
export function solve(given: Maze, options: SearchOptions = {}): Solution {
	const maze = inner(given);
	const rules = rulesOf(maze);
	const {algorithm, search} = finish(runChosen(rules, algorithmOf(options)));
	const route = search.route();
	let path: Place[] | undefined;
	return {
		solved: route !== undefined,
		steps: route?.actions.length ?? null,
		// A way can be millions of rooms long, so they become objects only if asked for.
		get path() {
			return (path ??= route ? placesOf(maze, route.rooms) : []);
		},
		reachable: route ? null : search.roomsReached,
		expanded: search.expanded,
		moves: () => (route ? Array.from(route.actions, (_, step) => publicMove(maze, rules.moveOf(route, step))) : []),
		report: () => `${gridText(maze, markedGrid(search, route))}${verdict(algorithm, search, route)}\n`,
	};
}

/** The steps of a search, each worked out as it is asked for. They are the lines of `amaze trace`. */
export function stepSearch(maze: Maze, options: SearchOptions = {}): IterableIterator<SearchStep> {
	return trace(rulesOf(inner(maze)), algorithmOf(options) ?? algorithms.bfs);
}

/** Judges another program's report, as `amaze check` does. */
export function checkAnswer(maze: Maze, answer: string | Uint8Array): CheckResult {
	return check(inner(maze), answer);
}
