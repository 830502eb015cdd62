import {useMemo} from 'react';
import {findWay, statusOf, type MazeStatus} from '../../../editor/maze-status.js';
import type {Maze} from '../../../maze/maze.js';
import type {RouteIndex} from '../../../solve/route-index.js';
import {useTask} from '../../hooks/use-task.js';

export type MazeCheck = MazeStatus & {
	readonly isSearching: boolean;
	/** The shortest way and its cost, once they are found. */
	readonly way: RouteIndex | undefined;
	readonly par: number | undefined;
};

/** Checks a maze after each change: at once for what it lacks, and in the background for a way through. */
export function useMazeCheck(maze: Maze): MazeCheck {
	const status = useMemo(() => statusOf(maze), [maze]);
	const search = useTask(status.isPlayable ? status.rules : undefined, findWay);
	const {way, par, problem} = search.result ?? {};
	const problems = problem === undefined ? status.problems : [problem, ...status.problems];
	return {...status, problems, isSearching: search.status === 'running', way, par};
}
