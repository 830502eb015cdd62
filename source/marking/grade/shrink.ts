import {Cell} from '../../maze/cells.js';
import {NO_ROOM, placeOf, type Maze} from '../../maze/maze.js';

type Axis = {
	readonly coordinate: 'floor' | 'row' | 'col';
	readonly size: 'floors' | 'rows' | 'cols';
	/** The least size to shrink it to. */
	readonly least: number;
};

/** With fewer than three rows or columns, every move would wrap on to a neighbour, which is a puzzle of its own. */
const axes: readonly Axis[] = [
	{coordinate: 'floor', size: 'floors', least: 1},
	{coordinate: 'row', size: 'rows', least: 3},
	{coordinate: 'col', size: 'cols', least: 3},
];

/** The maze without `count` of its rows, columns or floors, from `first` on. */
function cut(maze: Maze, {coordinate, size}: Axis, first: number, count: number): Maze {
	const cells = maze.cells.filter((_, room) => {
		const index = placeOf(maze, room)[coordinate];
		return index < first || index >= first + count;
	});
	return {...maze, [size]: maze[size] - count, cells, start: cells.indexOf(Cell.start)};
}

function* cutsOf(maze: Maze, count: number): Generator<Maze> {
	for (const axis of axes) {
		const length = maze[axis.size];
		if (length - count < axis.least) continue;
		for (let first = 0; first + count <= length; first += count) yield cut(maze, axis, first, count);
	}
}

/** The largest changes come first: halves cut away, then less and less, and at last a special room made plain. */
function* simplerMazes(maze: Maze): Generator<Maze> {
	const longerSide = Math.max(maze.rows, maze.cols);
	for (let count = Math.floor(longerSide / 2); count > 0; count = Math.floor(count / 2)) yield* cutsOf(maze, count);

	for (const [room, cell] of maze.cells.entries()) {
		const isSpecial = cell !== Cell.empty && cell !== Cell.wall && cell !== Cell.start;
		if (isSpecial) yield {...maze, cells: maze.cells.with(room, Cell.empty)};
	}
}

/**
 * A smaller maze on which a program fails in the same way, as far as there is time to look. `failureOn` runs the
 * program, and gives undefined if it does not fail so.
 */
export async function shrink<Failure>(
	maze: Maze,
	failure: Failure,
	failureOn: (maze: Maze) => Promise<Failure | undefined>,
	hasTime: () => boolean,
): Promise<{maze: Maze; failure: Failure}> {
	// Critters' routes and extra goals are kept by room, and would not survive the rooms being moved.
	if (maze.routes.size > 0 || maze.extraGoals) return {maze, failure};

	for (const candidate of simplerMazes(maze)) {
		if (!hasTime()) break;
		const hasBothEnds = candidate.start !== NO_ROOM && candidate.cells.includes(Cell.goal);
		if (!hasBothEnds) continue;
		const found = await failureOn(candidate);
		if (found) return shrink(candidate, found, failureOn, hasTime);
	}
	return {maze, failure};
}
