/**
 * Long work that pauses every few milliseconds and yields how many states it has been through.
 * Batch commands run it to the end; a screen runs it between keys.
 */
export type Task<Result> = Generator<number, Result, void>;

export function finish<Result>(task: Task<Result>): Result {
	for (;;) {
		const step = task.next();
		if (step.done) return step.value;
	}
}
