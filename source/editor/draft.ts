import {Cell} from '../maze/cells.js';
import {placeOf, roomAt, type Maze, type Place} from '../maze/maze.js';
import {singleCells} from '../maze/rooms.js';
import {CRITTER} from '../maze/rules/critters.js';
import {withCells, withNewFloor, withoutFloor, withSize} from './changes.js';
import {isSoundRoute} from './critter-route.js';
import {cursorAfter, nearestInside, type Offset} from './cursor.js';
import {
	emptyHistory,
	extendLastChange,
	recordChange,
	stepBack,
	stepForward,
	type History,
	type Restored,
} from './history.js';
import type {Rooms} from './shapes.js';

/**
 * A maze that is being changed, with a cursor and undo. It knows nothing of tools, keys or files. A draft is never
 * changed: each function here gives a new one, which shares the maze's cells unless a room is different.
 *
 *     const drawn = paint(newDraft(maze), [7, 8], Cell.wall);
 *     const before = undo(drawn);
 */
export type Draft = {
	/** Its `start` is -1 while it has none, and each of its critters' routes can be walked. */
	readonly maze: Maze;
	readonly cursor: Place;
	/** Names this version of the maze. A number comes again only when undo or redo returns to its version. */
	readonly revision: number;
	readonly highestRevision: number;
	readonly history: History;
	/** How many critters' routes the last change broke, and so dropped. */
	readonly routesDropped: number;
};

/** The revision of the maze that a draft begins with. */
export const FIRST_REVISION = 0;

/** Where the cursor begins in a maze with no start: just inside the outer wall. */
const FIRST_INNER_ROOM: Place = {row: 1, col: 1, floor: 0};

/** A start or goal that shares its room with another symbol is dropped, since a file cannot hold one. */
export function newDraft(maze: Maze): Draft {
	const start = maze.cells.indexOf(Cell.start);
	return {
		maze: {...maze, start, extraGoals: undefined},
		cursor: start >= 0 ? placeOf(maze, start) : nearestInside(maze, FIRST_INNER_ROOM),
		revision: FIRST_REVISION,
		highestRevision: FIRST_REVISION,
		history: emptyHistory,
		routesDropped: 0,
	};
}

export function cursorRoom({maze, cursor}: Draft): number {
	return roomAt(maze, cursor);
}

export function cursorCell(draft: Draft): number {
	return draft.maze.cells[cursorRoom(draft)]!;
}

/** True from the first change on, even if every change has been undone. */
export function hasBeenChanged(draft: Draft): boolean {
	return draft.highestRevision > FIRST_REVISION;
}

export function moveCursor(draft: Draft, by: Offset): Draft {
	return {...draft, cursor: cursorAfter(draft.maze, draft.cursor, by)};
}

/** Puts another maze in place of the draft's, as one step that can be undone. Every change ends here. */
export function commit(draft: Draft, changed: Maze, record = recordChange): Draft {
	const {routes, routesDropped} = checkRoutes(changed);
	const revision = draft.highestRevision + 1;
	return {
		maze: {...changed, routes, start: changed.cells.indexOf(Cell.start)},
		cursor: nearestInside(changed, draft.cursor),
		revision,
		highestRevision: revision,
		history: record(draft.history, draft, changed),
		routesDropped,
	};
}

/** Keeps the routes that can still be walked. One whose critter has gone is not counted as dropped. */
function checkRoutes(maze: Maze): {routes: Maze['routes']; routesDropped: number} {
	const withCritter = [...maze.routes].filter(([room]) => maze.cells[room] === CRITTER);
	const sound = withCritter.filter(([room, route]) => isSoundRoute(maze, room, route));
	// While no route changes, every step of the history shares one map.
	const routes = sound.length === maze.routes.size ? maze.routes : new Map(sound);
	return {routes, routesDropped: withCritter.length - sound.length};
}

/**
 * Sets some rooms to one cell. A cell that a maze has only one of, such as the start, moves to the cursor instead.
 * With `joinsLast`, one undo takes back both this change and the one before, as the parts of a drag should be.
 */
export function paint(draft: Draft, rooms: Rooms | readonly number[], cell: number, {joinsLast = false} = {}): Draft {
	const targets = singleCells.includes(cell) ? [cursorRoom(draft)] : rooms;
	if (allHold(draft.maze, targets, cell)) return draft;
	const painted = withCells(draft.maze, targets, cell);
	return commit(draft, painted, joinsLast ? extendLastChange : recordChange);
}

function allHold({cells}: Maze, rooms: Iterable<number>, cell: number): boolean {
	for (const room of rooms) {
		if (cells[room] !== cell) return false;
	}
	return true;
}

/** A change to the maze as a whole, and not to some of its rooms. */
export type MazeChange =
	| {readonly type: 'configure'; readonly settings: Partial<Pick<Maze, 'title' | 'wrap' | 'wait'>>}
	| {readonly type: 'resize'; readonly rows: number; readonly cols: number}
	| {readonly type: 'addFloor'}
	| {readonly type: 'removeFloor'}
	| {readonly type: 'replace'; readonly maze: Maze};

/** The cursor goes to a floor that is added. The floor that is removed is the cursor's, unless it is the only one. */
export function changeMaze(draft: Draft, change: MazeChange): Draft {
	const {maze, cursor} = draft;
	switch (change.type) {
		case 'configure':
			return commit(draft, {...maze, ...change.settings});
		case 'resize':
			return commit(draft, withSize(maze, change.rows, change.cols));
		case 'addFloor':
			return moveCursor(commit(draft, withNewFloor(maze)), {floors: Infinity});
		case 'removeFloor':
			return maze.floors === 1 ? draft : commit(draft, withoutFloor(maze, cursor.floor));
		case 'replace':
			return commit(draft, change.maze);
	}
}

/** Undefined if there is nothing to undo. */
export function undo(draft: Draft): Draft | undefined {
	const restored = stepBack(draft.history, draft);
	return restored && restore(draft, restored);
}

/** Undefined if there is nothing to redo. */
export function redo(draft: Draft): Draft | undefined {
	const restored = stepForward(draft.history, draft);
	return restored && restore(draft, restored);
}

function restore(draft: Draft, {version, history}: Restored): Draft {
	const {maze, revision, cursor} = version;
	return {...draft, maze, revision, cursor: nearestInside(maze, cursor), history, routesDropped: 0};
}
