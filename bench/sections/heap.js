import {existsSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {cache, carved} from '../inputs.js';
import {cli, megabytes, program, table} from '../measure.js';
import {inTerminal, sleep} from '../terminal.js';

const probe = join(cache, 'heap');

async function heapOf(session) {
	rmSync(probe, {force: true});
	session.child.kill('SIGURG');
	while (!existsSync(probe)) await sleep(50);
	await sleep(50);
	return Number(readFileSync(probe, 'utf8'));
}

/** Steps on once for each frame that comes back. */
async function stepFrames(session, count) {
	for (let frame = 0; frame < count; frame++) {
		await new Promise(resolve => {
			// A frame is one write, and one this small comes in one piece.
			session.intercept = resolve;
			session.send('.');
		});
	}
}

export async function heap() {
	const words = ['--expose-gc', '--require', program('probe.cjs'), cli, 'watch', carved(301, 50), '--paused'];
	const measure = async session => {
		await session.until('step 0/');
		const early = await heapOf(session);
		await stepFrames(session, 20_000);
		return [early, await heapOf(session)];
	};
	const [early, late] = await inTerminal(words, measure, {PROBE: probe});
	table(
		'Heap in the lab',
		['at the start', 'after 20,000 frames', 'growth'],
		[[megabytes(early), megabytes(late), megabytes(late - early)]],
	);
}
