import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {isInterior, type Maze, type Size} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import {MazeError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {runChosen} from './run.js';
import type {Solving} from './solving.js';

/** What each number of a status grid means. */
export const Status = {path: 0, wall: 1, perimeter: 2, visited: 3, revisited: 4, examined: 5, exit: 6} as const;

type StatusRequest = {
	readonly algorithm?: Algorithm;
	readonly order?: readonly Action[];
	/** The rooms that a status grid gave as perimeter. For any other maze, the walls on its edge are. */
	readonly perimeter?: Iterable<number>;
};

/** The status of each room after a search. */
export function* statusesAfter(
	rules: Rules,
	{algorithm, order, perimeter}: StatusRequest,
): Task<{solving: Solving; statuses: Uint8Array}> {
	const {maze} = rules;
	if (maze.floors > 1) throw new MazeError(`a status grid has one floor, and this maze has ${maze.floors}`);

	const statuses = new Uint8Array(maze.cells.length);
	const observe = (space: StateSpace): Observer => statusKeeper(space, statuses, algorithm?.explores ?? false);
	const solving = yield* runChosen(rules, algorithm, {order, observe});
	const route = yield* solving.traceRoute();

	for (const room of route?.rooms ?? []) statuses[room] = Status.visited;
	markWalls(maze, statuses, perimeter);
	for (const goal of rules.goals) statuses[goal] = Status.exit;
	return {solving, statuses};
}

/** An observer that marks each room in which a search stands: as examined or, for a walk, as visited or revisited. */
function statusKeeper(space: StateSpace, statuses: Uint8Array, isWalk: boolean): Observer {
	// A search that passed its limit may have left marks, before this one took over.
	statuses.fill(Status.path);

	const standIn = (state: number): void => {
		const room = space.roomOf(state);
		if (isWalk) statuses[room] = statuses[room] === Status.path ? Status.visited : Status.revisited;
		else statuses[room] = Status.examined;
	};
	return {
		took: standIn,
		entered: standIn,
		left(_state, pathEnd) {
			if (pathEnd >= 0) standIn(pathEnd);
		},
	};
}

function markWalls(maze: Maze, statuses: Uint8Array, perimeter: Iterable<number> | undefined): void {
	for (let room = 0; room < statuses.length; room++) {
		if (maze.cells[room] !== Cell.wall) continue;
		const isPerimeter = perimeter === undefined && !isInterior(maze, room);
		statuses[room] = isPerimeter ? Status.perimeter : Status.wall;
	}
	for (const room of perimeter ?? []) statuses[room] = Status.perimeter;
}

/** A JSON array of rows, a row to a line. */
export function* statusLines({rows, cols}: Size, statuses: Uint8Array): Generator<string> {
	for (let row = 0; row < rows; row++) {
		const numbers = statuses.subarray(row * cols, (row + 1) * cols).join(', ');
		const opening = row === 0 ? '[' : ' ';
		const closing = row === rows - 1 ? ']' : ',';
		yield `${opening}[${numbers}]${closing}\n`;
	}
}
