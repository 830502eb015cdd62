import {setImmediate} from 'node:timers/promises';
import type {Task} from '../support/task.js';
import {grouped, printable} from '../support/text.js';

const FIRST_AFTER_MS = 1000;
const EVERY_MS = 100;
const WIPE_LINE = '\r\u001B[K';

/** Writes over the last line of standard error, if that is a terminal. */
export function showProgress(line: string): void {
	if (process.stderr.isTTY) process.stderr.write(WIPE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

/** Runs a task to its end. If it is slow and standard error is a terminal, a line there counts its progress. */
export async function withProgress<Result>(label: string, task: Task<Result>, unit = 'states'): Promise<Result> {
	const began = Date.now();
	let due = began + EVERY_MS;
	let isShown = false;
	try {
		for (;;) {
			const step = task.next();
			if (step.done) return step.value;
			if (Date.now() < due) continue;
			// Lets signal handlers run.
			await setImmediate();
			due = Date.now() + EVERY_MS;
			isShown = Date.now() - began >= FIRST_AFTER_MS;
			const seconds = Math.floor((Date.now() - began) / 1000);
			const line = `${grouped(step.value)} ${unit} so far, ${seconds} s, Ctrl-C stops: ${printable(label)}`;
			if (isShown) showProgress(line);
		}
	} finally {
		if (isShown) showProgress('');
	}
}
