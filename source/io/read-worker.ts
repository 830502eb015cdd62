// The thread that read-aside.ts starts.
import {workerData} from 'node:worker_threads';
import {readMazeInPlace, readPicture} from '../formats/read.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {decodePng} from './png.js';
import type {Reply, Request} from './read-aside.js';

const {bytes, options, port} = workerData as Request;
try {
	const reading =
		pictureKindOf(bytes) === 'PNG' ? readPicture(decodePng(bytes), options) : readMazeInPlace(bytes, options);
	port.postMessage({reading} satisfies Reply, [reading.maze.cells.buffer as ArrayBuffer]);
} catch (thrown) {
	const {message, place} = mazeErrorOrThrow(thrown);
	port.postMessage({message, place} satisfies Reply);
}
