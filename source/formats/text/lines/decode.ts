import {TextDecoder} from '@exodus/bytes/encoding-lite.js';
import {LimitError, MazeError} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import {Line} from './line.js';

/** How much of a file is looked at to tell its encoding. */
const SNIFFED_BYTES = 4096;
const END_OF_FILE_MARK = 0x1a;
/** Node gives a much longer piece two bytes a character. */
const PIECE_BYTES = 1 << 19;
/** A little under the longest string there can be. */
const LONGEST_LINE = 500_000_000;

export function tooLarge(): LimitError {
	return new LimitError(`the file is larger than the limit of ${grouped(limits.fileBytes)} bytes`);
}

/** How each kind of picture opens. An SVG may have a declaration, comments and a document type first. */
const signatures = Object.entries({
	PNG: '\u0089PNG',
	JPEG: '\u00FF\u00D8\u00FF',
	GIF: 'GIF8',
	WebP: 'RIFF....WEBP',
	BMP: 'BM.{12}.\0\0\0',
	SVG: String.raw`(\u00EF\u00BB\u00BF)?\s*(<(\?xml|!--|!DOCTYPE svg).*)?<svg[\s>]`,
}).map(([kind, opening]) => ({kind, opening: new RegExp(`^${opening}`, 's')}));

/** The kind of picture that a file is, if it is one. */
export function pictureKindOf(bytes: Uint8Array): string | undefined {
	const head = String.fromCodePoint(...bytes.subarray(0, SNIFFED_BYTES));
	return signatures.find(({opening}) => opening.test(head))?.kind;
}

/** Tells the encoding from the first bytes, and refuses what is not text. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
	const picture = pictureKindOf(bytes);
	if (picture) throw new MazeError(`this is ${picture === 'SVG' ? 'an' : 'a'} ${picture} picture; expected text`);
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

/** The lines of a text file. They end in LF, CRLF or CR. */
export function decodeLines(bytes: Uint8Array, firstNumber = 1): Line[] {
	const text = bytes.at(-1) === END_OF_FILE_MARK ? bytes.subarray(0, -1) : bytes;
	const encoding = encodingOf(text);
	try {
		return linesOf(text, new TextDecoder(encoding, {fatal: encoding === 'utf-8'}), firstNumber);
	} catch (error) {
		// Node's own decoder for this differs from version to version.
		if (error instanceof TypeError) return linesOf(text, new TextDecoder('windows-1252'), firstNumber);
		throw error;
	}
}

/** Goes by pieces, since the whole may be longer than a string can be. */
function linesOf(bytes: Uint8Array, decoder: InstanceType<typeof TextDecoder>, firstNumber: number): Line[] {
	const lines: Line[] = [];
	const add = (raw: string): void => {
		// Word processors and web pages have spaces of their own, and in the old PC code page Û is a block.
		const text = /[^\p{ASCII}]/u.test(raw)
			? raw.replaceAll(/[\u200B\u2060\uFEFF]/g, '').replaceAll(/\s/g, space => (space === '\t' ? space : ' '))
			: raw;
		const line = new Line(
			decoder.encoding.startsWith('utf') ? text : text.replaceAll('Û', '█'),
			firstNumber + lines.length,
			raw,
		);
		if (lines.push(line) <= limits.gridLines + Number(text === '')) return;
		throw line.error(`the file passes the limit of ${grouped(limits.gridLines)} lines`, 0, LimitError);
	};
	let [unended, isAfterReturn] = ['', false];
	for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
		const piece = decoder.decode(bytes.subarray(start, start + PIECE_BYTES), {
			stream: start + PIECE_BYTES < bytes.length,
		});
		const parts = piece
			.slice(Number(isAfterReturn && piece.startsWith('\n')))
			.split(piece.includes('\r') ? /\r\n?|\n/ : '\n');
		isAfterReturn = piece.endsWith('\r');
		parts[0] = unended + parts[0];
		unended = parts.pop()!;
		for (const part of parts) add(part);
		if (unended.length > LONGEST_LINE)
			throw new LimitError(`a line passes the limit of ${grouped(LONGEST_LINE)} characters`);
	}
	add(unended);
	return lines;
}

/** What another program printed, in whatever encoding it was saved. */
export const textOf = (output: string | Uint8Array): string =>
	typeof output === 'string'
		? output
		: new TextDecoder(output[0]! >= 0xfe ? encodingOf(output) : 'utf-8').decode(output);
