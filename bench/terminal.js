import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {openTerminal} from '../test/helpers/pty.js';

export const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/** Runs Node in a 200x50 terminal with a state folder of its own, for as long as `work` takes. */
export async function inTerminal(words, work, env = {}) {
	const folder = mkdtempSync(join(tmpdir(), 'amaze-bench-'));
	const session = openTerminal(process.execPath, words, {
		cols: 200,
		rows: 50,
		env: {XDG_STATE_HOME: folder, CI: 'false', ...env},
	});
	try {
		return await work(session);
	} finally {
		session.kill();
		await session.exited();
		rmSync(folder, {recursive: true, force: true});
	}
}

/** Sends a key, and gives the time to the last byte of the answer and the number of bytes. The emulator is kept out. */
export function answerTo(session, key, quiet) {
	return new Promise(resolve => {
		const began = performance.now();
		let bytes = 0;
		let timer;
		session.intercept = data => {
			const milliseconds = performance.now() - began;
			bytes += Buffer.byteLength(data);
			clearTimeout(timer);
			timer = setTimeout(() => resolve({milliseconds, bytes}), quiet);
		};
		session.send(key);
	});
}
