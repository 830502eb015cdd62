import {IntList} from '../../support/int-list.js';
import {LimitError, MazeError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {grouped} from '../../support/text.js';
import {codeAt, CR, isAsciiSpace, isInvisible, isWideSpace, LF, quotedAt, SPACE, widthAt} from './characters.js';
import type {Source, Span} from './source.js';

/** Stands for `█`, as it does in the old PC code page. */
export const BLOCK = 0xdb;
const FOREIGN = 0x80;

/** The part of a file that holds a grid, with one byte a character so that columns can be counted. */
export class Body {
	readonly bytes: Uint8Array;
	private readonly isAscii: boolean;

	constructor(
		private readonly source: Source,
		private readonly span: Span,
	) {
		const bytes = source.bytes.subarray(span.start, span.end);
		let offset = 0;
		while (offset < bytes.length && bytes[offset]! < 0x80) offset++;
		this.isAscii = offset === bytes.length;
		this.bytes = this.isAscii ? bytes : narrowed(bytes);
	}

	/** Where a character of the body lies in the file. */
	fileOffset(offset: number): number {
		if (this.isAscii) return this.span.start + offset;
		const {bytes} = this.source;
		let index = this.span.start;
		for (let left = offset; index < this.span.end; index += widthAt(bytes, index)) {
			if (!isInvisible(codeAt(bytes, index)) && left-- === 0) break;
		}
		return index;
	}

	error(offset: number, message: string, Kind = MazeError): MazeError {
		return this.source.error(this.fileOffset(offset), message, Kind);
	}

	quotedAt(offset: number): string {
		return quotedAt(this.source.bytes, this.fileOffset(offset));
	}

	lineOf(offset: number): number {
		return this.source.lineOf(this.fileOffset(offset));
	}

	lines(): Lines {
		const {bytes} = this;
		const lines = new Lines();
		for (let start = 0; start < bytes.length;) {
			let end = start;
			while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
			if (lines.count === limits.gridLines) {
				throw this.error(start, `the grid passes the limit of ${grouped(limits.gridLines)} lines`, LimitError);
			}
			lines.add(bytes, start, end);
			start = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
		}
		return lines;
	}
}

/** Where each line starts and ends, with and without its white space. A blank line's ink starts where it ends. */
export class Lines {
	readonly starts = new IntList();
	readonly ends = new IntList();
	readonly inkStarts = new IntList();
	readonly inkEnds = new IntList();

	get count(): number {
		return this.starts.length;
	}

	inkLength(line: number): number {
		return this.inkEnds.at(line) - this.inkStarts.at(line);
	}

	/** The numbers of the lines that are not blank. */
	inked(): Int32Array {
		const inked = new IntList();
		for (let line = 0; line < this.count; line++) if (this.inkLength(line) > 0) inked.push(line);
		return inked.toArray();
	}

	add(bytes: Uint8Array, start: number, end: number): void {
		let [inkStart, inkEnd] = [start, end];
		while (inkStart < end && isAsciiSpace(bytes[inkStart]!)) inkStart++;
		while (inkEnd > inkStart && isAsciiSpace(bytes[inkEnd - 1]!)) inkEnd--;
		this.starts.push(start);
		this.ends.push(end);
		this.inkStarts.push(inkStart);
		this.inkEnds.push(inkEnd);
	}
}

function narrowed(bytes: Uint8Array): Uint8Array {
	const narrow = new Uint8Array(bytes.length);
	let length = 0;
	for (let offset = 0; offset < bytes.length;) {
		if (bytes[offset]! < 0x80) {
			narrow[length++] = bytes[offset++]!;
			continue;
		}
		const [code, width] = [codeAt(bytes, offset), widthAt(bytes, offset)];
		if (code === 0x2588 || (code === BLOCK && width === 1)) narrow[length++] = BLOCK;
		else if (!isInvisible(code)) narrow[length++] = isWideSpace(code) ? SPACE : FOREIGN;
		offset += width;
	}
	return narrow.subarray(0, length);
}
