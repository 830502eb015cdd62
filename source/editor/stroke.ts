import {Cell} from '../maze/cells.js';
import {placeOf} from '../maze/maze.js';
import {withCells} from './changes.js';
import {commit, cursorRoom, paint, type Draft} from './draft.js';
import {extendLastChange, recordChange} from './history.js';
import {shapeRooms} from './shapes.js';

/** One drag of the mouse over a draft. However many rooms it changes, one undo takes it back. */
export type Stroke = {
	readonly cell: number;
	readonly startRevision: number;
	/** If it carries the start or a goal, the room where that now is. */
	readonly carriedAt?: number;
};

/** A draft, and the stroke that is going over it. */
type Stroking = {readonly draft: Draft; readonly stroke: Stroke};

export function isStartOrGoal(cell: number | undefined): boolean {
	return cell === Cell.start || cell === Cell.goal;
}

/**
 * A stroke that begins on the start or a goal carries it. Any other draws with the brush, or rubs out if it begins on a
 * room that is the brush's cell already.
 */
export function startStroke(draft: Draft, room: number, brush: number): Stroke {
	const cell = draft.maze.cells[room]!;
	const startRevision = draft.revision;
	if (isStartOrGoal(cell)) return {cell, startRevision, carriedAt: room};
	return {cell: cell === brush ? Cell.empty : brush, startRevision};
}

/** Whether a drag to this room goes anywhere. Several floors may be on show, but only what is carried leaves its own. */
export function canDragTo(draft: Draft, stroke: Stroke, room: number): boolean {
	if (room === cursorRoom(draft)) return false;
	return stroke.carriedAt !== undefined || placeOf(draft.maze, room).floor === draft.cursor.floor;
}

/** Takes the cursor to a room, and with it the stroke. */
export function continueStroke(draft: Draft, stroke: Stroke, room: number): Stroking {
	const moved = {...draft, cursor: placeOf(draft.maze, room)};
	if (stroke.carriedAt !== undefined) return carry(moved, stroke, stroke.carriedAt);

	// A quick mouse skips rooms, so the whole line is painted.
	const line = shapeRooms(draft.maze, 'line', draft.cursor, moved.cursor);
	const rooms = [...line].filter(each => !isStartOrGoal(draft.maze.cells[each]));
	return {draft: paint(moved, rooms, stroke.cell, {joinsLast: hasChanged(draft, stroke)}), stroke};
}

/** What is carried follows the cursor through empty rooms only, so that it destroys nothing on its way. */
function carry(draft: Draft, stroke: Stroke, from: number): Stroking {
	const to = cursorRoom(draft);
	if (draft.maze.cells[to] !== Cell.empty) return {draft, stroke};
	const lifted = withCells(draft.maze, [from], Cell.empty);
	const putDown = withCells(lifted, [to], stroke.cell);
	const record = hasChanged(draft, stroke) ? extendLastChange : recordChange;
	return {draft: commit(draft, putDown, record), stroke: {...stroke, carriedAt: to}};
}

function hasChanged(draft: Draft, stroke: Stroke): boolean {
	return draft.revision !== stroke.startRevision;
}
