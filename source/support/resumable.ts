import type {Task} from './task.js';

/**
 * Lets one task be worked on by several screens in turn. Each call of the function that it gives goes on from where the
 * last one was dropped. Once the task is over, each call gives its result, or throws its error, at once.
 */
export function resumable<Result>(task: Task<Result>): () => Task<Result> {
	let outcome: {result: Result} | {error: unknown} | undefined;

	return function* resume() {
		while (outcome === undefined) {
			try {
				// Not `yield*`, which would close the task when this is dropped.
				const step = task.next();
				if (step.done) outcome = {result: step.value};
				else yield step.value;
			} catch (error) {
				outcome = {error};
			}
		}
		if ('error' in outcome) throw outcome.error;
		return outcome.result;
	};
}
