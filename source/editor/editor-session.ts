import {Cell, cellsOf} from '../maze/cells.js';
import {placeOf, type Maze, type Place} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import {CRITTER} from '../maze/rules/critters.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {noticeOfNotes, type Notice, type Tone} from '../support/notice.js';
import {clippingOf} from './clipping.js';
import {CritterRecorder} from './critter-recorder.js';
import {Editor} from './editor.js';
import {shapeRooms, type BrushShape, type Rooms} from './shapes.js';

/** An editor with the tools in hand: the brush, the pen, a shape being stretched, a route being walked. */
export class EditorSession {
	readonly editor: Editor;
	notice: Notice | undefined;
	/** A shape that is being stretched from its anchor to the cursor. */
	shape: {readonly kind: BrushShape; readonly anchor: Place} | undefined;
	recorder: CritterRecorder | undefined;
	/** The room typed last, which the pen and the mouse draw with. */
	brush: number = Cell.wall;
	/** While it is down, the plain arrows draw too. */
	isPenDown = false;
	showsWay = true;
	/** What a drag lays down, and the revision from which it set out. */
	private stroke: {readonly cell: number; readonly revision: number} | undefined;

	constructor(maze: Maze, notes?: readonly string[]) {
		this.editor = new Editor(maze);
		this.notice = noticeOfNotes(notes);
	}

	get shapeRooms(): Rooms | undefined {
		const {maze, cursor} = this.editor;
		return this.shape && shapeRooms(maze, this.shape.kind, this.shape.anchor, cursor);
	}

	/** Any key ends what was being said. */
	interrupt(): void {
		this.notice = undefined;
		this.editor.routesDropped = 0;
	}

	tell(text: string, tone: Tone): void {
		this.notice = {text, tone};
	}

	/** Drops the shape or the route in hand. */
	cancel(): void {
		this.shape = undefined;
		this.recorder = undefined;
	}

	togglePen(): void {
		this.isPenDown = !this.isPenDown;
	}

	toggleWay(): void {
		this.showsWay = !this.showsWay;
	}

	/** While a shape is being stretched, this changes its kind and keeps its anchor. */
	startShape(kind: BrushShape): void {
		this.shape = {kind, anchor: this.shape?.anchor ?? this.editor.cursor};
	}

	type(cell: number): void {
		this.editor.paint(this.shapeRooms ?? [this.editor.room], cell);
		this.brush = cell;
		this.shape = undefined;
	}

	/** Some letters are commands, so the first letter of a room's kind, typed on one of that kind, gives the next. */
	typeKey(cell: number): void {
		const type = typeOf(cell)!;
		const family = /^[a-z]+$/i.test(type.symbols) ? cellsOf(type) : [];
		const here = family.indexOf(this.editor.maze.cells[this.editor.room]!);
		this.type(cell === family[0] && !this.shape ? family[(here + 1) % family.length]! : cell);
	}

	move(rows: number, cols: number, draws = this.isPenDown): void {
		this.editor.moveBy(rows, cols);
		if (draws && !this.shape) this.type(this.brush);
	}

	/** A press only moves the cursor. A drag from it draws with the brush, or clears if it began on such a room. */
	press(room: number): void {
		const {editor} = this;
		if (this.recorder) return;
		editor.cursor = placeOf(editor.maze, room);
		this.stroke = {cell: editor.maze.cells[room] === this.brush ? Cell.empty : this.brush, revision: editor.revision};
	}

	/** A whole drag is one change. */
	dragTo(room: number): void {
		const {editor, stroke} = this;
		const [from, to] = [editor.cursor, placeOf(editor.maze, room)];
		if (this.recorder || stroke === undefined || room === editor.room || from.floor !== to.floor) return;
		editor.cursor = to;
		if (!this.shape)
			editor.paint(shapeRooms(editor.maze, 'line', from, to), stroke.cell, editor.revision !== stroke.revision);
	}

	travel(way: 'undo' | 'redo'): void {
		if (!this.editor[way]()) this.tell(`Nothing to ${way}.`, 'muted');
	}

	paste(text: string): void {
		if (this.recorder) return;
		this.shape = undefined;
		try {
			const clipping = clippingOf(text);
			this.editor.paste(clipping);
			this.tell(`Pasted ${clipping.rows}x${clipping.cols} rooms; u undoes it.`, 'good');
		} catch (thrown) {
			this.tell(`Nothing was pasted: ${mazeErrorOrThrow(thrown).message}.`, 'warning');
		}
	}

	startRoute(): void {
		const {maze, room} = this.editor;
		this.shape = undefined;
		if (maze.cells[room] === CRITTER) this.recorder = new CritterRecorder(maze, room);
		else this.tell('Put the cursor on a critter first; C makes one.', 'warning');
	}

	extendRoute(action: Action): void {
		if (!this.recorder!.add(action)) this.tell('A critter cannot go that way.', 'warning');
	}

	finishRoute(): void {
		const {start, closedLetters} = this.recorder!;
		this.editor.setRoute(start, closedLetters);
		this.recorder = undefined;
		const text = closedLetters === '' ? 'This critter now paces.' : `This critter now walks ${closedLetters}`;
		this.tell(text, 'good');
	}
}
