import {mazeErrorOrThrow, type MazeError} from './errors.js';
import type {Task} from './task.js';

/** Slices run as a job starts, so that small work is done before the next key is read. */
const HEAD_START = 8;

type Job = {readonly task: Task<unknown>; advance(): void; progress: number};

/** A screen's long work, run a slice at a time between keys. The newest job goes first. */
export class Jobs {
	private readonly jobs = new Map<string, Job>();

	/** Without `onError`, the tasks must deal with their own. */
	constructor(private readonly onError?: (error: MazeError, name: string) => void) {}

	get isBusy(): boolean {
		return this.jobs.size > 0;
	}

	/** Starts a job in place of any other of that name. */
	start<Result>(name: string, task: Task<Result>, onDone?: (result: Result) => void, headStart = HEAD_START): void {
		const job: Job = {
			task,
			progress: 0,
			advance: () => {
				try {
					const step = task.next();
					if (step.done) {
						this.cancel(name);
						onDone?.(step.value);
					} else job.progress = step.value;
				} catch (thrown) {
					const error = mazeErrorOrThrow(thrown);
					this.cancel(name);
					if (this.onError === undefined) throw error;
					this.onError(error, name);
				}
			},
		};
		this.cancel(name);
		this.jobs.set(name, job);
		for (let slice = 0; slice < headStart && this.jobs.get(name) === job; slice++) job.advance();
	}

	cancel(name: string): void {
		// Lets the task close what it has open.
		this.jobs.get(name)?.task.return(undefined);
		this.jobs.delete(name);
	}

	/** States gone through so far, or undefined if no such job is running. */
	progressOf(name: string): number | undefined {
		return this.jobs.get(name)?.progress;
	}

	/** Runs one slice. */
	work(): void {
		[...this.jobs.values()].at(-1)?.advance();
	}
}
