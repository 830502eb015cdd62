import {Cell} from '../maze/cells.js';
import type {Maze, Place} from '../maze/maze.js';
import {noticeOfNotes, type Notice, type Tone} from '../support/notice.js';
import type {CritterRoute} from './critter-route.js';
import {newDraft, type Draft} from './draft.js';
import {shapeRooms, type Rooms, type ShapeKind} from './shapes.js';
import type {Stroke} from './stroke.js';

/** All that the editor remembers: the draft, and the tools in hand. `editorReducer` gives the next state. */
export type EditorState = {
	readonly draft: Draft;
	/** The cell typed last, which the pen and the mouse draw with. */
	readonly brush: number;
	/** While it is down, the plain arrows draw too. */
	readonly isPenDown: boolean;
	/** Whether the shortest way is drawn on the maze. */
	readonly showsWay: boolean;
	/** A shape that is being stretched from its anchor to the cursor. */
	readonly shape?: {readonly kind: ShapeKind; readonly anchor: Place};
	/** A critter's route that is being walked out. */
	readonly route?: CritterRoute;
	/** The drag that began with the last press of the mouse. */
	readonly stroke?: Stroke;
	readonly notice?: Notice;
};

export type EditorSetup = {
	readonly maze: Maze;
	/** What was guessed in reading the file. */
	readonly notes?: readonly string[];
};

export function initialEditorState({maze, notes}: EditorSetup): EditorState {
	return {draft: newDraft(maze), brush: Cell.wall, isPenDown: false, showsWay: true, notice: noticeOfNotes(notes)};
}

/** The rooms that the shape in hand covers, if there is one. */
export function roomsOfShape({draft, shape}: EditorState): Rooms | undefined {
	return shape && shapeRooms(draft.maze, shape.kind, shape.anchor, draft.cursor);
}

export function withNotice(state: EditorState, text: string, tone: Tone): EditorState {
	return {...state, notice: {text, tone}};
}
