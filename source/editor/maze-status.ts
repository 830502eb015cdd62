import {takeCensus} from '../maze/census.js';
import {Rules, rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {withOnlyCritters} from '../maze/rules/critters.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest} from '../solve/run.js';
import {LimitError, mazeErrorOrThrow} from '../support/errors.js';
import type {Task} from '../support/task.js';

/** What can be said of a maze being drawn without searching it. It is playable once it has a start and a goal. */
export type MazeStatus = {readonly rules: Rules; readonly problems: readonly string[]; readonly isPlayable: boolean};

/** What a search adds: the shortest way and its cost, or else why there is none. */
export type WayStatus = {readonly way?: RouteIndex; readonly par?: number; readonly problem?: string};

export function statusOf(maze: Maze): MazeStatus {
	try {
		const rules = rulesOf(maze);
		return {rules, problems: problemsOf(rules), isPlayable: maze.start >= 0 && rules.goals.length > 0};
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		// A maze with too many critters must still be drawn, so that the change can be seen and undone.
		const censusWithoutCritters = withOnlyCritters(takeCensus(maze.cells), new Int32Array(0));
		return {rules: new Rules(maze, censusWithoutCritters), problems: [error.message], isPlayable: false};
	}
}

function problemsOf({maze, census, goals, inUse}: Rules): string[] {
	const missingEnds: string[] = [];
	if (maze.start < 0) missingEnds.push('no start (type S)');
	if (goals.length === 0) missingEnds.push('no goal (type G)');
	const ruleProblems = inUse.flatMap(rule => rule.problems?.(maze, census) ?? []);
	return [...missingEnds, ...ruleProblems];
}

/** Searches a maze that is playable. */
export function* findWay(rules: Rules): Task<WayStatus> {
	try {
		const route = yield* findShortest(rules);
		if (!route) return {problem: 'no way from the start to a goal'};
		const way = yield* RouteIndex.of(rules, route);
		return {way, par: rules.costAlong(route)};
	} catch (thrown) {
		return {problem: mazeErrorOrThrow(thrown).message};
	}
}
