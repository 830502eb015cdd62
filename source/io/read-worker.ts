// The thread that read-aside.ts starts. It answers requests one at a time, for as long as the process lives.
import {on} from 'node:events';
import {parentPort} from 'node:worker_threads';
import {readPicture} from '../formats/picture/picture.js';
import {PointingError} from '../formats/picture/pointing-error.js';
import {readMazeInPlace, type Reading, type ReadOptions} from '../formats/read.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import type {Reply, Request} from './read-aside.js';

for await (const [request] of on(parentPort!, 'message')) {
	await answer(request as Request);
}

async function answer(request: Request): Promise<void> {
	const {port, options} = request;
	try {
		const reading = await read(request);
		if (reading) port.postMessage({kind: 'read', reading} satisfies Reply, [reading.maze.cells.buffer as ArrayBuffer]);
	} catch (thrown) {
		port.postMessage(replyToError(thrown, options));
	}
}

/** Gives undefined as soon as it sees that the request has been cancelled. */
async function read({bytes, options, cancelled}: Request): Promise<Reading | undefined> {
	const isCancelled = (): boolean => Atomics.load(cancelled, 0) === 1;
	if (isCancelled()) return undefined;
	if (!pictureKindOf(bytes)) return readMazeInPlace(bytes, options);
	const {decodePicture} = await import('./picture-file.js');
	const picture = await decodePicture(bytes);
	return isCancelled() ? undefined : readPicture(picture, options);
}

function replyToError(thrown: unknown, options: ReadOptions): Reply {
	try {
		const {message, place} = mazeErrorOrThrow(thrown);
		// Only a screen, which would otherwise pick the ends, has a use for the pixels.
		const unended = thrown instanceof PointingError && options.pickEnds ? thrown.unended : undefined;
		return {kind: 'refused', message, place, unended};
	} catch (error) {
		return {kind: 'crashed', error};
	}
}
