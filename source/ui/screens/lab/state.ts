import {placeOf, roomAt, roomName, type Maze} from '../../../maze/maze.js';
import type {Position} from '../../../maze/moves.js';
import {rulesOf, type Rules} from '../../../maze/rules.js';
import {Jobs} from '../../../play/jobs.js';
import {Lab} from '../../../play/lab.js';
import {Playback} from '../../../play/playback.js';
import {pagingCamera} from '../../../render/viewport.js';
import type {Algorithm} from '../../../search/algorithms.js';
import {clamp} from '../../../support/numbers.js';
import type {Task} from '../../../support/task.js';
import type {App} from '../../app.js';
import {BoardView} from '../../board-view.js';

export type LabSetup = {
	readonly maze: Maze;
	readonly title: string;
	readonly algorithms: readonly Algorithm[];
	readonly from?: Position;
	readonly paused?: boolean;
	readonly notes?: readonly string[];
};

/** Everything the lab's keys act on and its view draws. */
export class LabState {
	readonly rules: Rules;
	readonly board = new BoardView(pagingCamera);
	readonly jobs = new Jobs(error => (this.notice = error.message));
	readonly overlays = {heat: false, numbers: false, parents: false};
	lab!: Lab;
	playback!: Playback;
	algorithms!: readonly Algorithm[];
	hasPanel = true;
	/** The room being inspected. */
	cursor: number | undefined;
	/** Said until the next key. */
	notice: string | undefined;
	/** A room to run to as soon as the search gets there. */
	private awaited: number | undefined;

	constructor(
		readonly app: App,
		readonly setup: LabSetup,
	) {
		this.rules = rulesOf(setup.maze);
		this.start(setup.algorithms, setup.paused ?? false);
		this.notice = setup.notes?.length ? `${setup.notes.join('; ')}.` : undefined;
	}

	get isRace(): boolean {
		return this.algorithms.length > 1;
	}

	intercept(): boolean {
		this.notice = undefined;
		this.awaited = undefined;
		return false;
	}

	/** Begins again with other algorithms. A lab that was being stepped by hand stays paused. */
	start(algorithms: readonly Algorithm[], paused = !this.playback.isPlaying && !this.playback.isAtEnd): void {
		this.lab = new Lab(this.rules, algorithms, this.setup.from ?? this.rules.origin);
		this.algorithms = algorithms;
		this.playback = new Playback(this.lab, {speed: this.app.settings.speed, paused});
		this.jobs.start('record', this.record());
	}

	stop(): void {
		this.jobs.cancel('record');
		for (const lane of this.lab.lanes) lane.stop();
	}

	/** The first key only brings the cursor out, on the room being worked on. */
	moveCursor(rows: number, cols: number, floors = 0): void {
		const {maze} = this.rules;
		if (this.cursor === undefined) {
			this.cursor = this.lab.lanes[0]!.positionAt(this.playback.step).room;
			return;
		}
		const {row, col, floor} = placeOf(maze, this.cursor);
		this.cursor = roomAt(maze, {
			row: clamp(row + rows, 0, maze.rows - 1),
			col: clamp(col + cols, 0, maze.cols - 1),
			floor: clamp(floor + floors, 0, maze.floors - 1),
		});
	}

	runToCursor(): void {
		if (this.cursor === undefined) {
			this.notice = 'Choose a room with the arrow keys; g then runs until it is reached.';
			return;
		}
		this.playback.seek(this.playback.step);
		this.awaited = this.cursor;
		this.checkAwaited();
	}

	private *record(): Task<void> {
		for (const steps of this.lab.record()) {
			this.checkAwaited();
			yield steps;
		}
	}

	private checkAwaited(): void {
		const {awaited, lab, playback} = this;
		if (awaited === undefined) return;
		const name = roomName(this.rules.maze, awaited);
		const arrival = Math.min(...lab.lanes.map(lane => lane.nextArrival(awaited, playback.step) ?? Infinity));
		if (arrival <= lab.total) playback.seek(arrival);
		if (arrival <= lab.total || lab.isComplete) this.awaited = undefined;
		const wasReached = lab.lanes.some(lane => lane.recording.newestIn(awaited, playback.step) >= 0);
		if (arrival <= lab.total) this.notice = undefined;
		else if (lab.isComplete) this.notice = `${name} is ${wasReached ? 'not reached again' : 'never reached'}.`;
		else this.notice = `Running until ${name} is reached…`;
	}
}
