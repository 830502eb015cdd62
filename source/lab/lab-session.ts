import {rulesOf, type Rules} from '../maze/maze-rules.js';
import {placeOf, roomAt, roomName, type Maze} from '../maze/maze.js';
import type {Action, Position} from '../maze/moves.js';
import {
	algorithms,
	MOST_RACERS,
	usesEstimate,
	watchable,
	type Algorithm,
	type AlgorithmName,
} from '../search/algorithms.js';
import {withEstimate, type EstimateChoice} from '../solve/estimates.js';
import {defaultAlgorithm} from '../solve/run.js';
import {MazeError, mazeErrorOrThrow} from '../support/errors.js';
import {Jobs} from '../support/jobs.js';
import {noticeOfNotes, type Notice} from '../support/notice.js';
import {clamp, modulo} from '../support/numbers.js';
import {Playback} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {Lab} from './lab.js';
import {isLogged, type LoggedAlgorithm} from './logged-search.js';
import {Quiz} from './quiz.js';

export const defaultRace = ({hasCosts}: Rules): Algorithm[] => [
	algorithms.bfs,
	hasCosts ? algorithms.dijkstra : algorithms.astar,
];

export type LabSetup = {
	readonly maze: Maze;
	/** With none, the maze's default. */
	readonly algorithms: readonly Algorithm[];
	readonly from?: Position;
	readonly paused?: boolean;
	readonly notes?: readonly string[];
	/** Runs the program whose log is on show again. */
	readonly runAgain?: () => Promise<LoggedAlgorithm>;
};

const warning = (text: string): Notice => ({text, tone: 'warning'});

/** A visit to the lab: the searches chosen, the step on show and the room being looked into. */
export class LabSession {
	readonly rules: Rules;
	readonly jobs = new Jobs(error => (this.notice = warning(error.message)));
	readonly overlays = {heat: false, parents: false, edges: false};
	/** Which number each room shows: its distance, its estimate or its rank. */
	numbers: 'g' | 'h' | 'f' | undefined;
	/** The person's own search, which stays on offer while others are looked at. */
	logged: LoggedAlgorithm | undefined;
	lab!: Lab;
	playback!: Playback;
	algorithms!: readonly Algorithm[];
	/** The room being inspected. */
	cursor: number | undefined;
	quiz: Quiz | undefined;
	notice: Notice | undefined;
	/** A room to run to as soon as the search gets there. */
	private awaited: number | undefined;

	constructor(
		private readonly setup: LabSetup,
		private readonly options: {readonly speed?: number; readonly order?: readonly Action[]} = {},
	) {
		this.rules = rulesOf(setup.maze);
		this.logged = setup.algorithms.find(isLogged);
		this.start(setup.algorithms.length > 0 ? setup.algorithms : [defaultAlgorithm(this.rules)], setup.paused ?? false);
		this.notice = noticeOfNotes(setup.notes);
	}

	get isRace(): boolean {
		return this.algorithms.length > 1;
	}

	/** Any key ends a notice, and a wait for a room. */
	interrupt(): void {
		this.notice = undefined;
		this.awaited = undefined;
	}

	cycle(by: number): void {
		this.start([watchable[modulo(watchable.indexOf(this.algorithms[0]!) + by, watchable.length)]!]);
	}

	/** In a race, adds or drops a search. */
	choose(algorithm: Algorithm): void {
		const racers = this.algorithms;
		if (!this.isRace) this.start([algorithm]);
		else if (racers.includes(algorithm)) this.start(racers.filter(each => each !== algorithm));
		else if (racers.length < MOST_RACERS) this.start([...racers, algorithm]);
		else this.notice = warning(`A race has at most ${MOST_RACERS} searches: drop one first.`);
	}

	toggleRace(): void {
		const first = this.algorithms[0]!;
		const race = defaultRace(this.rules);
		if (this.isRace) this.start([first]);
		else if (isLogged(first)) this.start([first, first.judged.algorithm]);
		else if (usesEstimate(first) && first !== algorithms[first.name as AlgorithmName])
			this.start([first, algorithms.astar]);
		else this.start(race.includes(first) ? race : [first, algorithms.bfs]);
	}

	/** Begins again with other algorithms. A lab that was being stepped by hand stays paused. */
	start(chosen: readonly Algorithm[], paused = !this.playback.isPlaying && !this.playback.isAtEnd): void {
		this.lab = new Lab(this.rules, chosen, this.setup.from ?? this.rules.origin, this.options.order);
		this.quiz = this.quiz && chosen.length === 1 ? new Quiz(this.lab.lanes[0]!) : undefined;
		this.algorithms = chosen;
		this.playback = new Playback(this.lab, {speed: this.options.speed, paused: paused || this.quiz !== undefined});
		this.jobs.start('record', this.record());
	}

	/** The search that an estimate would be set for: the last that uses one. */
	get estimated(): Algorithm | undefined {
		return this.algorithms.findLast(usesEstimate);
	}

	setEstimate(change: Partial<EstimateChoice>): void {
		const index = this.algorithms.findLastIndex(usesEstimate);
		this.start(this.algorithms.with(index, withEstimate(this.algorithms[index]!, change)));
	}

	cycleNumbers(): void {
		const kinds = this.estimated ? (['g', 'h', 'f'] as const) : (['g'] as const);
		this.numbers = kinds[this.numbers ? kinds.indexOf(this.numbers as 'g') + 1 : 0];
	}

	get canRunAgain(): boolean {
		return this.setup.runAgain !== undefined;
	}

	async runAgain(): Promise<void> {
		this.notice = {text: 'Running it again…', tone: 'accent'};
		const logged = await this.setup.runAgain!().catch(mazeErrorOrThrow);
		if (logged instanceof MazeError) return void (this.notice = warning(logged.message));
		this.logged = logged;
		const others = this.algorithms.some(isLogged) ? this.algorithms.filter(each => !isLogged(each)) : [];
		this.notice = undefined;
		this.start([logged, ...others], true);
		this.playback.seek(Infinity);
	}

	stop(): void {
		this.jobs.cancel('record');
		for (const lane of this.lab.lanes) lane.stop();
	}

	inspect(room: number | undefined): void {
		this.cursor = room;
	}

	/** Edges and parent links are drawn in the same places, so one puts the other away. */
	toggleOverlay(name: keyof LabSession['overlays']): void {
		const {overlays} = this;
		overlays[name] = !overlays[name];
		if (name === 'edges' || name === 'parents') overlays[name === 'edges' ? 'parents' : 'edges'] = false;
	}

	/** It goes on from the step on show, unless the search is over by then. */
	toggleQuiz(): void {
		const {playback, lab} = this;
		this.quiz = this.quiz ? undefined : new Quiz(lab.lanes[0]!);
		playback.seek(this.quiz && this.quiz.questionAfter(playback.step) === undefined ? 0 : playback.step);
		this.cursor = this.quiz && lab.lanes[0]!.focusAt(playback.step);
	}

	answer(room: number): void {
		this.cursor = room;
		this.playback.seek(this.quiz!.answer(room, this.playback.step));
	}

	/** The first key only brings the cursor out, on the room being worked on. */
	moveCursor(rows: number, cols: number, floors = 0): void {
		const {maze} = this.rules;
		if (this.cursor === undefined) {
			this.cursor = this.lab.lanes[0]!.focusAt(this.playback.step);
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
			this.notice = warning('Choose a room with the arrow keys; g then runs until it is reached.');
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
		else if (lab.isComplete) this.notice = warning(`${name} is ${wasReached ? 'not reached again' : 'never reached'}.`);
		else this.notice = warning(`Running until ${name} is reached…`);
	}
}
