import {PNG} from 'pngjs';
import type {Picture} from '../formats/picture/picture.js';
import {roomLimit} from '../formats/text/parse/sheet.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';

const SIZE_OFFSET = 16;

/** The size is judged from the header, before anything is unpacked. */
export function decodePng(bytes: Uint8Array): Picture {
	const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	const [width, height] = [0, 4].map(offset =>
		file.length < SIZE_OFFSET + 8 ? 0 : file.readUInt32BE(SIZE_OFFSET + offset),
	);
	if (width! * height! > limits.rooms)
		throw new LimitError(
			`this picture's ${grouped(width!)} by ${grouped(height!)} pixels are more than ${roomLimit()}`,
		);
	try {
		return PNG.sync.read(file);
	} catch (error) {
		if (error instanceof RangeError && /alloc/i.test(error.message)) throw error;
		throw new MazeError('this PNG is damaged or cut short; expected a whole one');
	}
}

export function encodePng({width, height, data}: Picture): Uint8Array {
	return PNG.sync.write(
		Object.assign(new PNG(), {width, height, data: Buffer.from(data.buffer, data.byteOffset, data.length)}),
	);
}
