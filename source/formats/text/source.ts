import {MazeError, type FilePlace} from '../../support/errors.js';
import {codeAt, CR, isBreak, isContinuation, LF, spaceAt, widthAt} from './characters.js';

/** Offsets into a file, from `start` up to but not including `end`. */
export type Span = {readonly start: number; readonly end: number};

/** A line that is not blank, from its first visible character. */
export type Line = {
	readonly start: number;
	/** Its first few hundred characters, trimmed: enough to tell what kind of line it is. */
	readonly head: string;
};

const utf8 = new TextDecoder('utf-8', {ignoreBOM: true});

const HEAD_BYTES = 400;
const EXCERPT_LENGTH = 76;
const EXCERPT_BEFORE = 50;

/** A file's bytes, and the way from an offset in them to a line and column. Lines end in LF, CRLF or CR. */
export class Source {
	/** What is known of the text before `offset`, which may no longer be there. */
	private origin = {offset: 0, line: 1, column: 1};

	/** `isOwned`: the bytes may be written over. */
	constructor(
		readonly bytes: Uint8Array,
		readonly isOwned: boolean,
	) {}

	/** Skips white space, line ends included. */
	skipSpace(start: number, end = this.bytes.length): number {
		let offset = start;
		for (let width = 1; offset < end && width > 0; offset += width) width = spaceAt(this.bytes, offset);
		return Math.min(offset, end);
	}

	/** Skips white space within a line. */
	skipBlanks(start: number): number {
		let offset = start;
		for (let width = 1; width > 0 && !isBreak(this.bytes[offset]!); offset += width) {
			width = spaceAt(this.bytes, offset);
		}
		return offset;
	}

	lineStart(within: number): number {
		let offset = within;
		while (offset > this.origin.offset && !isBreak(this.bytes[offset - 1]!)) offset--;
		return offset;
	}

	lineEnd(within: number, limit = Infinity): number {
		const {bytes} = this;
		const end = Math.min(limit, bytes.length);
		let offset = within;
		while (offset < end && !isBreak(bytes[offset]!)) offset++;
		return offset;
	}

	/** The first line that is not blank, or what is left of the line that `start` is in. */
	lineFrom(start: number, end: number): Line | undefined {
		const offset = this.skipSpace(start, end);
		return offset < end ? {start: offset, head: this.headAt(offset)} : undefined;
	}

	lineAfter(line: Line, end: number): Line | undefined {
		return this.lineFrom(this.lineEnd(line.start), end);
	}

	/** The last line that is not blank before `end`, and not before `start`. */
	lineBefore(end: number, start: number): Line | undefined {
		for (let stop = end; stop > start;) {
			const lineStart = Math.max(start, this.lineStart(stop));
			const line = this.lineFrom(lineStart, stop);
			if (line) return line;
			stop = lineStart - 1;
		}
		return undefined;
	}

	headAt(offset: number): string {
		return this.text(offset, this.lineEnd(offset, offset + HEAD_BYTES)).trim();
	}

	text(start: number, end: number): string {
		const stop = Math.min(end, this.bytes.length);
		const decoded = utf8.decode(this.bytes.subarray(start, stop));
		if (!decoded.includes('\uFFFD')) return decoded;
		// Not sound UTF-8, so most likely Latin-1.
		let text = '';
		for (let offset = start; offset < stop; offset += widthAt(this.bytes, offset)) {
			text += String.fromCodePoint(codeAt(this.bytes, offset));
		}
		return text;
	}

	/** Gives up the text before `offset`, keeping later places right. */
	release(offset: number, line: number, column: number): void {
		this.origin = {offset, line, column};
	}

	/** How many lines end between two offsets. */
	breaksIn(start: number, end: number): number {
		const {bytes} = this;
		let breaks = 0;
		for (let offset = start; offset < end; offset++) {
			const byte = bytes[offset]!;
			if (byte === LF || (byte === CR && bytes[offset + 1] !== LF)) breaks++;
		}
		return breaks;
	}

	lineOf(offset: number): number {
		return this.origin.line + this.breaksIn(this.origin.offset, offset);
	}

	placeAt(offset: number): FilePlace {
		const lineStart = this.lineStart(offset);
		let from = Math.max(lineStart, offset - 4 * EXCERPT_LENGTH);
		while (from > lineStart && from < offset && isContinuation(this.bytes[from]!)) from++;
		const whole = this.text(from, offset);
		const before = whole.length < EXCERPT_LENGTH ? whole : whole.slice(-EXCERPT_BEFORE);
		const after = this.text(offset, this.lineEnd(offset, offset + 4 * EXCERPT_LENGTH));
		const column = this.columnOf(offset);
		const excerpt = (before + after).slice(0, EXCERPT_LENGTH);
		return {line: this.lineOf(offset), column, excerpt, excerptColumn: column - before.length};
	}

	error(offset: number, message: string, Kind = MazeError): MazeError {
		return new Kind(message, this.placeAt(offset));
	}

	columnOf(offset: number): number {
		const {bytes} = this;
		let index = this.lineStart(offset);
		let column = index === this.origin.offset ? this.origin.column : 1;
		while (index < offset) {
			const width = bytes[index]! < 0x80 ? 1 : widthAt(bytes, index);
			// Columns count as strings do, so that they index the excerpt.
			column += width === 4 ? 2 : 1;
			index += width;
		}
		return column;
	}
}
