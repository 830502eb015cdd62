import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position} from '../maze/moves.js';
import type {Algorithm} from '../search/algorithms.js';
import {limits} from '../support/limits.js';
import type {Timeline} from '../support/playback.js';
import type {Task} from '../support/task.js';
import {Lane} from './lane.js';

/** These do not end by following parents from the goal, and a log does not say how it ends. */
const WITHOUT_READING_BACK: ReadonlySet<string> = new Set(['wall', 'bidirectional', 'log']);

/** What is searched: a maze's rules, where to begin, and the order in which directions are tried. */
export type Problem = {readonly rules: Rules; readonly from: Position; readonly order?: readonly Action[]};

/**
 * The recordings of one search, or of a race of several. They may take hundreds of megabytes, so they are never copied:
 * they grow in the background. A hook owns this object, and the lab's state is told how far it has got.
 */
export class Searches {
	readonly lanes: readonly Lane[];
	/** A task for each lane that is still being recorded. */
	private running: Array<Task<void>>;

	constructor(
		{rules, from, order}: Problem,
		algorithms: readonly Algorithm[],
		mostEntries: number = limits.recordedEntries,
	) {
		const readsBack = algorithms.length === 1 && !WITHOUT_READING_BACK.has(algorithms[0]!.name);
		const entriesEach = Math.floor(mostEntries / algorithms.length);
		this.lanes = algorithms.map(algorithm => new Lane(rules, algorithm, from, order, readsBack));
		this.running = this.lanes.map(lane => lane.record(entriesEach));
	}

	/** The steps that can be shown now. While searches are running, those are the steps that all of them have made. */
	timeline(): Timeline {
		const unfinished = this.lanes.filter(lane => !lane.isFinished);
		if (unfinished.length === 0) return {total: Math.max(...this.lanes.map(lane => lane.total)), isComplete: true};
		return {total: Math.min(...unfinished.map(lane => lane.recording.steps)), isComplete: false};
	}

	/** Records what is left. If this task is dropped, another goes on from where it was. */
	*record(): Task<void> {
		while (this.running.length > 0) {
			this.recordSlice();
			yield this.timeline().total;
		}
	}

	/** Keeps what has been recorded so far. */
	stop(): void {
		this.running = [];
		for (const lane of this.lanes) lane.stop();
	}

	private recordSlice(): void {
		// Even a tiny search pauses a few times on its way out. Two turns a slice let it end within a task's head start.
		for (let turn = 0; turn < 2; turn++) {
			this.running = this.running.filter(task => !task.next().done);
		}
	}
}
