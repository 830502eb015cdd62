// The thread that read-aside.ts starts.
import {workerData} from 'node:worker_threads';
import {readPicture} from '../formats/picture/picture.js';
import {PointingError} from '../formats/picture/pointing-error.js';
import {readMazeInPlace} from '../formats/read.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import type {Reply, Request} from './read-aside.js';

const {bytes, options, port} = workerData as Request;
try {
	const picture = pictureKindOf(bytes) && (await (await import('./picture-file.js')).decodePicture(bytes));
	const reading = picture ? readPicture(picture, options) : readMazeInPlace(bytes, options);
	port.postMessage({reading} satisfies Reply, [reading.maze.cells.buffer as ArrayBuffer]);
} catch (thrown) {
	const {message, place} = mazeErrorOrThrow(thrown);
	// Only a screen, which would otherwise pick the ends, has a use for the pixels.
	const unended = thrown instanceof PointingError && options.pickEnds ? thrown.unended : undefined;
	port.postMessage({message, place, unended} satisfies Reply);
}
