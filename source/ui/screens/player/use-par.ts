import type {Rules} from '../../../maze/maze-rules.js';
import {findShortest} from '../../../solve/run.js';
import {wrapNotes} from '../../../solve/wrap-note.js';
import type {MazeError} from '../../../support/errors.js';
import type {Route} from '../../../maze/moves.js';
import type {Task} from '../../../support/task.js';
import {useTask, type TaskState} from '../../hooks/use-task.js';

export type Par = {
	/** `none` if the maze has no way out, and `unknown` if the search had to give up. */
	readonly status: 'pending' | 'found' | 'none' | 'unknown';
	/** The cost of the shortest way. Without mud, that is its steps. */
	readonly cost: number | undefined;
	/** Warnings that the way depends on wrapping, which the file did not ask for. */
	readonly wrapNotes: readonly string[];
};

type Shortest = {readonly route?: Route; readonly cost?: number};

export function* findPar(rules: Rules): Task<Shortest> {
	const route = yield* findShortest(rules);
	return route ? {route, cost: rules.costAlong(route)} : {};
}

function statusOf({status, result}: TaskState<Shortest>): Par['status'] {
	if (status === 'failed') return 'unknown';
	if (result === undefined) return 'pending';
	return result.route ? 'found' : 'none';
}

/** Finds a maze's par in the background. */
export function usePar(rules: Rules, isWrapAssumed: boolean, onError: (error: MazeError) => void): Par {
	const search = useTask(rules, findPar, {onError});
	const wrapCheck = useTask(isWrapAssumed ? search.result : undefined, ({route}) =>
		wrapNotes({maze: rules.maze, isWrapAssumed}, route),
	);
	return {status: statusOf(search), cost: search.result?.cost, wrapNotes: wrapCheck.result ?? []};
}
