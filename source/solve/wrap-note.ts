import {rulesOf} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Route} from '../maze/moves.js';
import {Replay} from '../maze/replay.js';
import type {Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {findShortest} from './run.js';

/** Many mazes that look native were never meant to wrap, so a way that relies on it unasked is pointed out. */
export function* wrapNotes(
	{maze, isWrapAssumed}: {maze: Maze; isWrapAssumed?: boolean},
	route: Route | undefined,
): Task<string[]> {
	if (!isWrapAssumed || route === undefined) return [];
	if (!everWraps(new Replay(rulesOf(maze), route))) return [];

	const note = 'the way wraps over an edge, as a native file allows';
	// A critter's route may need the edges to wrap, so the maze cannot be tried without.
	if (maze.routes.size > 0) return [`${note} (--no-wrap)`];

	const unwrapped = rulesOf({...maze, wrap: false});
	const other = yield* findShortest(unwrapped);
	if (other === undefined) return [`${note}; with --no-wrap there is none`];
	const cost = unwrapped.hasCosts ? ` and costs ${unwrapped.costAlong(other)}` : '';
	return [`${note}; with --no-wrap it takes ${plural(other.actions.length, 'step')}${cost}`];
}

function everWraps(replay: Replay): boolean {
	for (let step = 0; step < replay.length; step++) {
		if (!replay.isPlainStep(step) && replay.moveAt(step).wrapped) return true;
	}
	return false;
}
