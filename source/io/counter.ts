import type {Task} from '../support/task.js';
import {grouped, printable} from '../support/text.js';

const FIRST_AFTER_MS = 1000;
const EVERY_MS = 200;
const WIPE_LINE = '\r\u001B[K';

/** Runs a task to its end. If it is slow and standard error is a terminal, a line there counts its progress. */
export function withProgress<Result>(label: string, task: Task<Result>, unit = 'states'): Result {
	let due = Date.now() + FIRST_AFTER_MS;
	let isShown = false;
	try {
		for (;;) {
			const step = task.next();
			if (step.done) return step.value;
			if (Date.now() < due) continue;
			isShown = process.stderr.isTTY;
			due = isShown ? Date.now() + EVERY_MS : Infinity;
			const line = `${grouped(step.value)} ${unit} so far, Ctrl-C stops: ${printable(label)}`;
			if (isShown) process.stderr.write(WIPE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
		}
	} finally {
		if (isShown) process.stderr.write(WIPE_LINE);
	}
}
