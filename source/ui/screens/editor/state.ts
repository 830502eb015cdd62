import type {MazeFile} from '../../../io/maze-file.js';
import type {Recovered} from '../../../io/recovery.js';
import type {Maze, Place} from '../../../maze/maze.js';
import {Cell} from '../../../maze/rooms.js';
import {Rules, rulesOf} from '../../../maze/rules.js';
import {clippingOf} from '../../../play/clipping.js';
import {Editor} from '../../../play/editor.js';
import {Jobs} from '../../../play/jobs.js';
import {firstSteps} from '../../../play/marks.js';
import {problemsOf} from '../../../play/problems.js';
import {RouteRecorder} from '../../../play/route-recorder.js';
import {shapeRooms, type Rooms, type Shape} from '../../../play/shapes.js';
import type {Span} from '../../../render/surface.js';
import {findShortest} from '../../../search/run.js';
import {LimitError, mazeErrorOrThrow} from '../../../support/errors.js';
import type {Task} from '../../../support/task.js';
import type {App} from '../../app.js';
import {BoardView} from '../../board-view.js';
import {say} from '../../frame.js';
import {Saving} from './saving.js';

export type EditorSetup = {readonly maze: Maze; readonly file?: MazeFile; readonly notes?: readonly string[]};

type Way = {readonly rooms: Int32Array; readonly steps: Int32Array};

/** What is known about one version of the maze. `way` is filled in when its search ends. */
export type Survey = {
	readonly rules: Rules;
	readonly problems: string[];
	readonly isPlayable: boolean;
	way?: Way | 'none';
};

/** Everything the editor's keys act on and its view draws. */
export class EditorState {
	readonly editor: Editor;
	readonly saving: Saving;
	readonly board = new BoardView();
	readonly jobs = new Jobs(error => this.latest?.problems.push(error.message));
	/** Said until the next key. */
	notice: Span[] | undefined;
	/** A shape that is being stretched from its anchor to the cursor. */
	shape: {readonly kind: Shape; readonly anchor: Place} | undefined;
	recorder: RouteRecorder | undefined;
	/** The room typed last, which Shift and an arrow draw with. */
	brush: number = Cell.wall;
	/** While it is down, the plain arrows draw too. */
	isPenDown = false;
	showsWay = true;
	private readonly rescued: Recovered | undefined;
	private latest: Survey | undefined;

	constructor(
		readonly app: App,
		{maze, file, notes}: EditorSetup,
	) {
		this.editor = new Editor(maze);
		this.saving = new Saving(app, this.editor, file, notice => (this.notice = notice));
		this.rescued = this.saving.copies.find();
		if (notes?.length) this.notice = say(`${notes.join('; ')}.`, 'warning');
	}

	/** Work that was rescued last time, on offer until the first change. */
	get recovery(): Recovered | undefined {
		return this.editor.hasHistory ? undefined : this.rescued;
	}

	/** Made on demand, so that many keys in one read cost one search. */
	get survey(): Survey {
		const {maze} = this.editor;
		if (this.latest?.rules.maze === maze) return this.latest;
		const survey = (this.latest = surveyOf(maze));
		this.jobs.cancel('way');
		if (survey.isPlayable) this.jobs.start('way', findWay(survey.rules), way => (survey.way = way));
		return survey;
	}

	get shapeRooms(): Rooms | undefined {
		const {maze, cursor} = this.editor;
		return this.shape && shapeRooms(maze, this.shape.kind, this.shape.anchor, cursor);
	}

	intercept(): boolean {
		this.notice = undefined;
		this.editor.routesDropped = 0;
		return false;
	}

	rest(): void {
		this.saving.keep();
	}

	paste(text: string): void {
		if (this.recorder) return;
		this.shape = undefined;
		try {
			const clipping = clippingOf(text);
			this.editor.paste(clipping);
			this.notice = say(`Pasted ${clipping.rows}x${clipping.cols} rooms; u undoes it.`, 'good');
		} catch (thrown) {
			this.notice = say(`Nothing was pasted: ${mazeErrorOrThrow(thrown).message}.`, 'warning');
		}
	}

	close(): string | undefined {
		return this.saving.rescue();
	}

	type(cell: number): void {
		this.editor.paint(this.shapeRooms ?? [this.editor.room], cell);
		this.brush = cell;
		this.shape = undefined;
	}

	startRoute(): void {
		const {maze, room} = this.editor;
		this.shape = undefined;
		if (maze.cells[room] === Cell.critter) this.recorder = new RouteRecorder(maze, room);
		else this.notice = say('Put the cursor on a critter first; C makes one.', 'warning');
	}

	finishRoute(): void {
		const {start, closedLetters} = this.recorder!;
		this.editor.setRoute(start, closedLetters);
		this.recorder = undefined;
		this.notice = say(
			closedLetters === '' ? 'This critter now paces.' : `This critter now walks ${closedLetters}`,
			'good',
		);
	}
}

function surveyOf(maze: Maze): Survey {
	try {
		const rules = rulesOf(maze);
		return {rules, problems: problemsOf(rules), isPlayable: maze.start >= 0 && rules.census.has('goal')};
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		// A maze with too many critters must still be drawn, so that the change can be seen and undone.
		return {rules: new Rules(maze, undefined, new Int32Array(0)), problems: [error.message], isPlayable: false};
	}
}

function* findWay(rules: Rules): Task<Way | 'none'> {
	const route = yield* findShortest(rules);
	return route ? {rooms: route.rooms, steps: yield* firstSteps(rules.maze.cells.length, route.rooms)} : 'none';
}
