import {Cell} from '../maze/cells.js';
import {placeOf} from '../maze/maze.js';
import {cursorRoom, paint, type Draft} from './draft.js';
import {shapeRooms} from './shapes.js';

/** One drag of the mouse over a draft. However many rooms it paints, one undo takes it back. */
export type Stroke = {readonly cell: number; readonly startRevision: number};

/** A stroke draws with the brush, or rubs out if it begins on a room that is the brush's cell already. */
export function startStroke(draft: Draft, room: number, brush: number): Stroke {
	const rubsOut = draft.maze.cells[room] === brush;
	return {cell: rubsOut ? Cell.empty : brush, startRevision: draft.revision};
}

/** Whether a drag to this room goes anywhere. Several floors may be on show, but a drag keeps to its own. */
export function canDragTo(draft: Draft, room: number): boolean {
	return room !== cursorRoom(draft) && placeOf(draft.maze, room).floor === draft.cursor.floor;
}

/** Takes the cursor to a room, and paints the line to it, since a quick mouse skips rooms. */
export function continueStroke(draft: Draft, stroke: Stroke, room: number): Draft {
	const cursor = placeOf(draft.maze, room);
	const line = shapeRooms(draft.maze, 'line', draft.cursor, cursor);
	const hasPainted = draft.revision !== stroke.startRevision;
	return paint({...draft, cursor}, line, stroke.cell, {joinsLast: hasPainted});
}
