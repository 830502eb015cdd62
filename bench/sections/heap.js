import {existsSync, readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {cache, carved} from '../inputs.js';
import {cli, program, table, target} from '../measure.js';
import {inTerminal, sleep} from '../terminal.js';

const probe = join(cache, 'heap');
const megabytes = bytes => `${(bytes / 2 ** 20).toFixed(1)} MB`;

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

export default async function heap() {
	const words = ['--expose-gc', '--require', program('probe.cjs'), cli, 'watch', carved(301, 50), '--paused'];
	const measure = async session => {
		await session.until('step 0/');
		await stepFrames(session, 2000);
		const early = await heapOf(session);
		await stepFrames(session, 18_000);
		return [early, await heapOf(session)];
	};
	const [early, late] = await inTerminal(words, measure, {PROBE: probe});
	table(
		'Heap in the lab',
		['after 2,000 frames', 'after 20,000', 'ratio', 'target'],
		[[megabytes(early), megabytes(late), (late / early).toFixed(2), target(late < 1.1 * early, 'level')]],
	);
}
