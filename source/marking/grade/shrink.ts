import {Cell} from '../../maze/cells.js';
import {placeOf, type Maze} from '../../maze/maze.js';

/** The maze without a run of its rows, columns or floors. */
function cut(maze: Maze, axis: 'row' | 'col' | 'floor', first: number, count: number): Maze {
	const cells = maze.cells.filter((_, room) => {
		const index = placeOf(maze, room)[axis];
		return index < first || index >= first + count;
	});
	const size = `${axis}s` as const;
	return {...maze, [size]: maze[size] - count, cells, start: cells.indexOf(Cell.start)};
}

/** Boldest first: halves cut away, then single rows and columns, and then special rooms made plain. */
function* simpler(maze: Maze): Generator<Maze> {
	for (let count = Math.max(maze.rows, maze.cols) >> 1; count > 0; count >>= 1) {
		for (const axis of ['floor', 'row', 'col'] as const) {
			const length = maze[`${axis}s`];
			// Fewer than three across, and every move would wrap on to a neighbour: a puzzle of its own.
			const least = axis === 'floor' ? 1 : 3;
			for (let first = 0; first + count <= length && length - count >= least; first += count)
				yield cut(maze, axis, first, count);
		}
	}
	for (const [room, cell] of maze.cells.entries()) {
		if (cell !== Cell.empty && cell !== Cell.wall && cell !== Cell.start)
			yield {...maze, cells: maze.cells.with(room, Cell.empty)};
	}
}

/** A smaller maze on which a program fails in the same way, as far as there is time to look. */
export async function shrink<Failure>(
	maze: Maze,
	failure: Failure,
	failureOn: (maze: Maze) => Promise<Failure | undefined>,
	hasTime: () => boolean,
): Promise<{maze: Maze; failure: Failure}> {
	// A critter's route would not survive its rooms being moved.
	if (maze.routes.size > 0 || maze.extraGoals) return {maze, failure};
	for (const candidate of simpler(maze)) {
		if (!hasTime()) break;
		const found = candidate.start >= 0 && candidate.cells.includes(Cell.goal) ? await failureOn(candidate) : undefined;
		if (found) return shrink(candidate, found, failureOn, hasTime);
	}
	return {maze, failure};
}
