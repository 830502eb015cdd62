/**
 * Long work that pauses every few milliseconds and yields how many states it has been through.
 * Batch commands run it to the end; a screen runs it between keys.
 */
export type Task<Result> = Generator<number, Result, void>;

/** Runs a task to its end, with no pauses. */
export function finish<Result>(task: Task<Result>): Result {
	let step = task.next();
	while (!step.done) step = task.next();
	return step.value;
}
