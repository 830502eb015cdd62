import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import type {Size} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import {MazeError} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {runChosen} from './run.js';
import type {Solving} from './solving.js';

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
	const {cells, rows, cols, floors} = rules.maze;
	if (floors > 1) throw new MazeError(`a status grid has one floor, and this maze has ${floors}`);
	const statuses = new Uint8Array(cells.length);
	const observe = (space: StateSpace): Observer => {
		statuses.fill(Status.path);
		const standIn = (node: number): void => {
			const room = space.roomOf(node);
			statuses[room] = algorithm?.explores
				? statuses[room] === Status.path
					? Status.visited
					: Status.revisited
				: Status.examined;
		};
		return {took: standIn, entered: standIn, left: (_node, end) => end >= 0 && standIn(end)};
	};
	const solving = yield* runChosen(rules, algorithm, {order, observe});
	for (const room of (yield* solving.traceRoute())?.rooms ?? []) statuses[room] = Status.visited;
	for (let room = 0; room < cells.length; room++) {
		if (cells[room] !== Cell.wall) continue;
		const isOnEdge = room < cols || room >= (rows - 1) * cols || room % cols === 0 || room % cols === cols - 1;
		statuses[room] = isOnEdge && !perimeter ? Status.perimeter : Status.wall;
	}
	for (const room of perimeter ?? []) statuses[room] = Status.perimeter;
	for (const goal of rules.goals) statuses[goal] = Status.exit;
	return {solving, statuses};
}

/** A JSON array of rows, a row to a line. */
export function* statusLines({rows, cols}: Size, statuses: Uint8Array): Generator<string> {
	for (let row = 0; row < rows; row++) {
		const numbers = statuses.subarray(row * cols, (row + 1) * cols).join(', ');
		yield `${row === 0 ? '[' : ' '}[${numbers}]${row === rows - 1 ? ']' : ','}\n`;
	}
}
