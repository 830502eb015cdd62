// Turns the bytes of a file into lines of text, and tells text from pictures and other binary files.
import {TextDecoder} from '@exodus/bytes/encoding-lite.js';
import {LimitError, MazeError} from '../../../support/errors.js';
import {limits} from '../../../support/limits.js';
import {grouped} from '../../../support/text.js';
import {Line} from './line.js';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** How much of a file is looked at to tell its kind and its encoding. */
const SNIFFED_BYTES = 4096;
/** Ctrl-Z, with which old DOS programs end a text file. */
const END_OF_FILE_MARK = 0x1a;
/** How much is decoded at a time. Node would store a much longer piece with two bytes for each character. */
const PIECE_BYTES = 1 << 19;
/** A little under the longest string there can be. */
const LONGEST_LINE = 500_000_000;

export function tooLarge(): LimitError {
	return new LimitError(`the file is larger than the limit of ${grouped(limits.fileBytes)} bytes`);
}

/** The first bytes of each kind of picture. The first row that matches counts. */
const signatures = Object.entries({
	PNG: '\u0089PNG',
	JPEG: '\u00FF\u00D8\u00FF',
	GIF: 'GIF8',
	WebP: 'RIFF....WEBP',
	BMP: 'BM.{12}.\0\0\0',
	TIFF: String.raw`(II[*+]\0|MM\0[*+])`,
	AVIF: String.raw`\0\0..ftyp(avi[fs]|m(if|sf)1.{4,24}avi[fs])`,
	HEIC: String.raw`\0\0..ftyp(hei[cxms]|hev[cxms]|m(if|sf)1)`,
	// An SVG may have a byte-order mark, a declaration, comments and a document type first.
	SVG: String.raw`(\u00EF\u00BB\u00BF)?\s*(<(\?xml|!--|!DOCTYPE svg).*)?<svg[\s>]`,
}).map(([kind, pattern]) => ({kind, pattern: new RegExp(`^${pattern}`, 's')}));

/** The kind of picture that a file is, if it is one. */
export function pictureKindOf(bytes: Uint8Array): string | undefined {
	const head = String.fromCodePoint(...bytes.subarray(0, SNIFFED_BYTES));
	return signatures.find(({pattern}) => pattern.test(head))?.kind;
}

/** Tells the encoding from the first bytes, and refuses what is not text. */
export function encodingOf(bytes: Uint8Array): Encoding {
	const picture = pictureKindOf(bytes);
	if (picture) {
		const article = picture === 'SVG' || picture === 'AVIF' ? 'an' : 'a';
		throw new MazeError(`this is ${article} ${picture} picture; expected text`);
	}
	const encoding = sniffEncoding(bytes.subarray(0, SNIFFED_BYTES));
	if (encoding === undefined) throw new MazeError('this is a binary file; expected text in UTF-8 or UTF-16');
	return encoding;
}

/** UTF-8 text has no zero bytes. In UTF-16, every other byte of English text is zero, and never both bytes of a pair. */
function sniffEncoding(head: Uint8Array): Encoding | undefined {
	const {even, odd, hasZeroPair} = countZeros(head);
	if (hasZeroPair) return undefined;
	const hasMark = (first: number, second: number): boolean => head[0] === first && head[1] === second;
	const isMostly = (zeros: number, others: number): boolean => zeros > head.length / 4 && others < zeros / 8;
	if (hasMark(0xff, 0xfe) || isMostly(odd, even)) return 'utf-16le';
	if (hasMark(0xfe, 0xff) || isMostly(even, odd)) return 'utf-16be';
	return even + odd === 0 ? 'utf-8' : undefined;
}

/** How many zero bytes stand at even indexes, and how many at odd ones. */
function countZeros(bytes: Uint8Array): {even: number; odd: number; hasZeroPair: boolean} {
	const zeros = {even: 0, odd: 0, hasZeroPair: false};
	for (let index = bytes.indexOf(0); index >= 0; index = bytes.indexOf(0, index + 1)) {
		if (index % 2 === 1) {
			zeros.odd += 1;
		} else {
			zeros.even += 1;
			if (bytes[index + 1] === 0) zeros.hasZeroPair = true;
		}
	}
	return zeros;
}

/** The lines of a text file. They end in LF, CRLF or CR. Bytes that are not valid UTF-8 are read as Windows-1252. */
export function decodeLines(bytes: Uint8Array, firstNumber = 1): Line[] {
	const text = bytes.at(-1) === END_OF_FILE_MARK ? bytes.subarray(0, -1) : bytes;
	const encoding = encodingOf(text);
	try {
		return linesOf(text, new TextDecoder(encoding, {fatal: encoding === 'utf-8'}), firstNumber);
	} catch (error) {
		// Node's own Windows-1252 decoder differs from version to version, which is why a package's is used.
		if (error instanceof TypeError) return linesOf(text, new TextDecoder('windows-1252'), firstNumber);
		throw error;
	}
}

/** Decodes a piece at a time, since the whole may be longer than a string can be. */
function linesOf(bytes: Uint8Array, decoder: InstanceType<typeof TextDecoder>, firstNumber: number): Line[] {
	const lines: Line[] = [];
	const isUnicode = decoder.encoding.startsWith('utf');

	function addLine(raw: string): void {
		const line = new Line(normalised(raw, isUnicode), firstNumber + lines.length, raw);
		lines.push(line);
		// The empty line after the last line end does not count.
		const count = line.text === '' ? lines.length - 1 : lines.length;
		if (count > limits.gridLines) {
			throw line.error(`the file passes the limit of ${grouped(limits.gridLines)} lines`, 0, LimitError);
		}
	}

	let unfinishedLine = '';
	let endedInReturn = false;
	for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
		const end = start + PIECE_BYTES;
		const piece = decoder.decode(bytes.subarray(start, end), {stream: end < bytes.length});
		// A CRLF may be split between two pieces.
		const text = endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece;
		endedInReturn = piece.endsWith('\r');

		const parts = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
		parts[0] = unfinishedLine + parts[0];
		unfinishedLine = parts.pop()!;
		for (const part of parts) addLine(part);
		if (unfinishedLine.length > LONGEST_LINE) {
			throw new LimitError(`a line passes the limit of ${grouped(LONGEST_LINE)} characters`);
		}
	}
	addLine(unfinishedLine);
	return lines;
}

/** Replaces the special spaces of word processors and web pages with plain ones, and drops those that have no width. */
function normalised(raw: string, isUnicode: boolean): string {
	if (!/[^\p{ASCII}]/u.test(raw)) return raw;
	const visible = raw.replaceAll(/[\u200B\u2060\uFEFF]/g, '');
	// Any white space but a tab or a plain space. A maze may have millions of those, and replacing each would be slow.
	const text = visible.replaceAll(/[^\S\t ]/g, ' ');
	// The byte that Windows-1252 reads as Û is a solid block in the old PC code page.
	return isUnicode ? text : text.replaceAll('Û', '█');
}

/** What another program printed, in whatever encoding it was saved. */
export function textOf(output: string | Uint8Array): string {
	if (typeof output === 'string') return output;
	const mayHaveUtf16Mark = output[0] === 0xfe || output[0] === 0xff;
	return new TextDecoder(mayHaveUtf16Mark ? encodingOf(output) : 'utf-8').decode(output);
}
