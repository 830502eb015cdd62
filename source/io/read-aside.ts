import {MessageChannel, receiveMessageOnPort, Worker, type MessagePort} from 'node:worker_threads';
import {PointingError, type UnendedPicture} from '../formats/picture/pointing-error.js';
import type {Reading, ReadOptions} from '../formats/read.js';
import {LimitError, MazeError, type FilePlace} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {pause} from './output.js';

export type Request = {readonly bytes: Uint8Array; readonly options: ReadOptions; readonly port: MessagePort};
export type Reply =
	| {readonly reading: Reading}
	| {readonly message: string; readonly place?: FilePlace; readonly unended?: UnendedPicture};

/** Reads a maze in another thread, since a reader cannot pause. The bytes are given away. */
export function* readAside(bytes: Uint8Array, options: ReadOptions): Task<Reading> {
	const {length} = bytes;
	const {port1, port2} = new MessageChannel();
	const worker = new Worker(new URL('read-worker.js', import.meta.url), {
		workerData: {bytes, options, port: port2} satisfies Request,
		transferList: [bytes.buffer as ArrayBuffer, port2],
		// The default would take much of a limited address space.
		resourceLimits: {codeRangeSizeMb: 32},
	});
	let failure: Error | undefined;
	worker.on('error', (error: NodeJS.ErrnoException) => {
		const isMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
		failure = isMemory ? new LimitError('there is not enough memory for a maze of this size') : error;
	});
	try {
		for (; failure === undefined; pause(2)) {
			const reply = receiveMessageOnPort(port1)?.message as Reply | undefined;
			if (reply === undefined) yield length;
			else if ('reading' in reply) return reply.reading;
			else if (reply.unended) throw new PointingError(reply.message, reply.unended);
			else throw new MazeError(reply.message, reply.place);
		}
		throw failure;
	} finally {
		void worker.terminate();
	}
}
