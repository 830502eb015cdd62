// The line on standard error that shows a slow command to be alive.
import {setImmediate} from 'node:timers/promises';
import type {Task} from '../support/task.js';
import {grouped, printable} from '../support/text.js';

const QUIET_SECONDS = 1;
const UPDATE_MILLISECONDS = 100;
const DEFAULT_COLUMNS = 80;
const WIPE_LINE = '\r\u001B[K';

/** Writes over the last line of standard error, if that is a terminal. */
export function showProgress(line: string): void {
	if (!process.stderr.isTTY) return;
	const columns = process.stderr.columns || DEFAULT_COLUMNS;
	// A line that reached the last column might wrap, and then could not be wiped.
	process.stderr.write(WIPE_LINE + line.slice(0, columns - 1));
}

/** Runs a task to its end. If it is slow and standard error is a terminal, a line there counts its progress. */
export async function withProgress<Result>(label: string, task: Task<Result>, unit = 'states'): Promise<Result> {
	const startedAt = Date.now();
	let nextUpdateAt = startedAt + UPDATE_MILLISECONDS;
	let isShown = false;
	try {
		for (;;) {
			const step = task.next();
			if (step.done) return step.value;
			if (Date.now() < nextUpdateAt) continue;
			// Lets signal handlers run.
			await setImmediate();
			nextUpdateAt = Date.now() + UPDATE_MILLISECONDS;
			const seconds = Math.floor((Date.now() - startedAt) / 1000);
			if (seconds < QUIET_SECONDS) continue;
			isShown = true;
			showProgress(`${grouped(step.value)} ${unit} so far, ${seconds} s, Ctrl-C stops: ${printable(label)}`);
		}
	} finally {
		if (isShown) showProgress('');
	}
}
