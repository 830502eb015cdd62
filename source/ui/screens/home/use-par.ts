import {useMemo, type Dispatch} from 'react';
import {rulesOf} from '../../../maze/maze-rules.js';
import type {Maze} from '../../../maze/maze.js';
import {findShortest} from '../../../solve/run.js';
import {MazeError} from '../../../support/errors.js';
import type {Task} from '../../../support/task.js';
import {useTaskEffect} from '../../hooks/use-task.js';
import type {Item, MenuAction, Par} from './menu-state.js';

/** A search of no more slices than this is done while rendering, which saves a second render for each key. */
const QUICK_SLICES = 8;

/** The par of the selected entry's maze. A long search runs between keys, and its result is kept. */
export function usePar(item: Item | undefined, dispatch: Dispatch<MenuAction>): Par | undefined {
	const maze = item && mazeToSolve(item);
	const quickPar = useMemo(() => maze && parIfQuick(maze), [maze]);
	useTaskEffect(quickPar === undefined ? maze : undefined, findPar, {
		headStart: 0,
		onDone: par => dispatch({type: 'learn', details: new Map([[item!.id, {par}]])}),
		onError: error => dispatch({type: 'notice', text: error.message}),
	});
	return item?.par ?? quickPar;
}

function mazeToSolve({playable, par, loader}: Item): Maze | undefined {
	const isTooLarge = loader?.when === 'opened';
	if (playable === undefined || par !== undefined || isTooLarge) return undefined;
	// The editor's empty maze has no start.
	return playable.maze.start >= 0 ? playable.maze : undefined;
}

function* findPar(maze: Maze): Task<Par> {
	const rules = rulesOf(maze);
	const route = yield* findShortest(rules);
	return route ? rules.costAlong(route) : 'none';
}

function parIfQuick(maze: Maze): Par | undefined {
	const search = findPar(maze);
	try {
		for (let slice = 0; slice < QUICK_SLICES; slice++) {
			const step = search.next();
			if (step.done) return step.value;
		}
	} catch (error) {
		// The long search will meet the same limit, and tell of it.
		if (!(error instanceof MazeError)) throw error;
	}
	return undefined;
}
