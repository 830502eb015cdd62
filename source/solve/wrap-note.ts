import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {wrapsOver, type Route} from '../maze/moves.js';
import type {Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {findShortest} from './run.js';

/** Many mazes that look native were never meant to wrap, so a way that relies on it unasked is pointed out. */
export function* wrapNotes(
	{maze, isWrapAssumed}: {maze: Maze; isWrapAssumed?: boolean},
	route: Route | undefined,
): Task<string[]> {
	if (!isWrapAssumed || route === undefined) return [];
	const rules = rulesOf(maze);
	if (!route.actions.some((_, step) => wrapsOver(rules.strideOf(route, step)))) return [];
	const note = 'the way wraps over an edge, as a native file allows';
	// A critter's route may need the edges to wrap.
	if (maze.routes.size > 0) return [`${note} (--no-wrap)`];
	const flat = rulesOf({...maze, wrap: false});
	const other = yield* findShortest(flat);
	const cost = other && flat.hasCosts ? ` and costs ${flat.costAlong(other)}` : '';
	return [
		`${note}; with --no-wrap ${other ? `it takes ${plural(other.actions.length, 'step')}${cost}` : 'there is none'}`,
	];
}
