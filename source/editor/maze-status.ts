import {takeCensus} from '../maze/census.js';
import {Rules, rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {withOnlyCritters} from '../maze/rules/critters.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest} from '../solve/run.js';
import {LimitError, mazeErrorOrThrow} from '../support/errors.js';
import type {Task} from '../support/task.js';

/** What can be said of a maze being drawn, short of searching it. */
export type MazeStatus = {readonly rules: Rules; readonly problems: readonly string[]; readonly isPlayable: boolean};

export function statusOf(maze: Maze): MazeStatus {
	try {
		const rules = rulesOf(maze);
		return {rules, problems: problemsOf(rules), isPlayable: maze.start >= 0 && rules.goals.length > 0};
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		// A maze with too many critters must still be drawn, so that the change can be seen and undone.
		return {
			rules: new Rules(maze, withOnlyCritters(takeCensus(maze.cells), new Int32Array(0))),
			problems: [error.message],
			isPlayable: false,
		};
	}
}

/** Its shortest way, or what is wrong if there is none. */
export function* wayThrough({rules, isPlayable}: MazeStatus): Task<{way?: RouteIndex; par?: number; problem?: string}> {
	if (!isPlayable) return {};
	try {
		const route = yield* findShortest(rules);
		return route
			? {way: yield* RouteIndex.of(rules, route), par: rules.costAlong(route)}
			: {problem: 'no way from the start to a goal'};
	} catch (thrown) {
		return {problem: mazeErrorOrThrow(thrown).message};
	}
}

const problemsOf = ({maze, census, goals, inUse}: Rules): string[] => [
	...(maze.start < 0 ? ['no start (type S)'] : []),
	...(goals.length === 0 ? ['no goal (type G)'] : []),
	...inUse.flatMap(({problems}) => problems?.(maze, census) ?? []),
];
