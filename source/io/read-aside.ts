// Node's worker_threads is loaded where it is used, since every command imports this file and few need a worker.
import type {MessagePort, Worker} from 'node:worker_threads';
import {PointingError, type UnendedPicture} from '../formats/picture/pointing-error.js';
import type {Reading, ReadOptions} from '../formats/read.js';
import {LimitError, MazeError, type FilePlace} from '../support/errors.js';
import type {Task} from '../support/task.js';
import {pause} from './output.js';
import {errorCode} from './system-errors.js';

const POLL_MILLISECONDS = 2;
/** The default would take much of a limited address space. */
const CODE_RANGE_MEGABYTES = 32;

export type Request = {
	readonly bytes: Uint8Array;
	readonly options: ReadOptions;
	/** Where the reply goes. */
	readonly port: MessagePort;
	/** One number in memory that both threads share. It becomes 1 when nobody waits for the reply any more. */
	readonly cancelled: Int32Array;
};

export type Reply =
	| {readonly kind: 'read'; readonly reading: Reading}
	| {readonly kind: 'refused'; readonly message: string; readonly place?: FilePlace; readonly unended?: UnendedPicture}
	| {readonly kind: 'crashed'; readonly error: unknown};

type Reader = {readonly worker: Worker; failure?: Error};

/**
 * One worker serves every read. It is never told to stop, because ending a worker that is still loading its modules can
 * abort the whole process (nodejs/node#63323).
 */
let sharedReader: Reader | undefined;

/** Reads a maze in another thread, since reading cannot pause for keys. The bytes are given away. */
export function* readAside(bytes: Uint8Array, options: ReadOptions): Task<Reading> {
	const {MessageChannel, receiveMessageOnPort} = process.getBuiltinModule('node:worker_threads');
	if (sharedReader === undefined || sharedReader.failure) sharedReader = startReader();
	const reader = sharedReader;
	const {length} = bytes;
	const {port1: ownPort, port2: workerPort} = new MessageChannel();
	const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
	const request: Request = {bytes, options, port: workerPort, cancelled};
	reader.worker.postMessage(request, [bytes.buffer as ArrayBuffer, workerPort]);
	try {
		while (reader.failure === undefined) {
			const received = receiveMessageOnPort(ownPort);
			if (received) return readingIn(received.message as Reply);
			yield length;
			pause(POLL_MILLISECONDS);
		}
		throw reader.failure;
	} finally {
		Atomics.store(cancelled, 0, 1);
		ownPort.close();
	}
}

function startReader(): Reader {
	const threads = process.getBuiltinModule('node:worker_threads');
	const worker = new threads.Worker(new URL('read-worker.js', import.meta.url), {
		resourceLimits: {codeRangeSizeMb: CODE_RANGE_MEGABYTES},
	});
	const reader: Reader = {worker};
	worker.on('error', error => {
		const isOutOfMemory = errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
		reader.failure = isOutOfMemory ? new LimitError('there is not enough memory for a maze of this size') : error;
	});
	// The process may end while the worker waits for more.
	worker.unref();
	return reader;
}

/** An error loses its class on the way between threads, so it is made again here. */
function readingIn(reply: Reply): Reading {
	if (reply.kind === 'read') return reply.reading;
	if (reply.kind === 'crashed') throw reply.error;
	if (reply.unended) throw new PointingError(reply.message, reply.unended);
	throw new MazeError(reply.message, reply.place);
}
