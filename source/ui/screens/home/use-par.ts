import type {Dispatch} from 'react';
import {rulesOf} from '../../../maze/maze-rules.js';
import type {Maze} from '../../../maze/maze.js';
import type {Task} from '../../../support/task.js';
import {useTaskEffect} from '../../hooks/use-task.js';
import {findPar} from '../player/use-par.js';
import type {Item, MenuAction, Par} from './menu-state.js';

/** The par of the selected entry's maze. It is searched for between keys, and kept in the menu's state. */
export function usePar(item: Item | undefined, dispatch: Dispatch<MenuAction>): Par | undefined {
	useTaskEffect(item && mazeToSolve(item), parOf, {
		onDone: par => dispatch({type: 'learn', details: new Map([[item!.id, {par}]])}),
		onError: error => dispatch({type: 'tell', text: error.message}),
	});
	return item?.par;
}

function mazeToSolve({playable, par, loader}: Item): Maze | undefined {
	const isTooLarge = loader?.when === 'opened';
	if (playable === undefined || par !== undefined || isTooLarge) return undefined;
	// The editor's empty maze has no start.
	return playable.maze.start >= 0 ? playable.maze : undefined;
}

function* parOf(maze: Maze): Task<Par> {
	const {cost} = yield* findPar(rulesOf(maze));
	return cost ?? 'none';
}
