import {LimitError, MazeError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {grouped} from '../../support/text.js';
import {Source} from './source.js';

/** How much of a file is looked at to tell its encoding. */
const SNIFFED_BYTES = 4096;
const END_OF_FILE_MARK = 0x1a;

export function tooLarge(): LimitError {
	return new LimitError(`the file is larger than the limit of ${grouped(limits.fileBytes)} bytes`);
}

/** Tells the encoding from the first bytes, and refuses what is not text. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
	const head = bytes.subarray(0, SNIFFED_BYTES);
	const zeros = [0, 0];
	let hasZeroPair = false;
	for (let index = head.indexOf(0); index >= 0; index = head.indexOf(0, index + 1)) {
		zeros[index % 2]!++;
		hasZeroPair ||= index % 2 === 0 && head[index + 1] === 0;
	}
	const [even = 0, odd = 0] = zeros;
	if (!hasZeroPair) {
		if ((head[0] === 0xff && head[1] === 0xfe) || (odd > head.length / 4 && even < odd / 8)) return 'utf-16le';
		if ((head[0] === 0xfe && head[1] === 0xff) || (even > head.length / 4 && odd < even / 8)) return 'utf-16be';
		if (even + odd === 0) return 'utf-8';
	}
	throw new MazeError('this is a binary file; expected text in UTF-8 or UTF-16');
}

/** The input as UTF-8 with no byte-order mark. `isOwned` says that the caller has no more use for its array. */
export function sourceOf(input: string | Uint8Array, isOwned = false): Source {
	if (input.length > limits.fileBytes) throw tooLarge();
	const given = typeof input === 'string' ? new TextEncoder().encode(input) : input;
	const encoding = encodingOf(given);
	const bytes = encoding === 'utf-8' ? given : fromUtf16(given, encoding === 'utf-16le');
	const start = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
	const end = bytes.length - (bytes.at(-1) === END_OF_FILE_MARK ? 1 : 0);
	// A plain view, since the subclass that Node reads files into has methods that behave differently.
	return new Source(new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start), isOwned || bytes !== input);
}

/** Goes by pieces, since the whole may be longer than a string can be. */
function fromUtf16(bytes: Uint8Array, isLittleEndian: boolean): Uint8Array {
	const piece = 1 << 20;
	const decoder = new TextDecoder('utf-16le');
	const encoder = new TextEncoder();
	const result = new Uint8Array(Math.ceil(bytes.length * 1.5) + 3);
	let length = 0;
	for (let start = 0; start < bytes.length; start += piece) {
		const given = bytes.subarray(start, start + piece);
		const units = isLittleEndian ? given : given.map((_, index) => given[index ^ 1] ?? 0);
		length += encoder.encodeInto(decoder.decode(units, {stream: true}), result.subarray(length)).written;
	}
	return result.subarray(0, length);
}
