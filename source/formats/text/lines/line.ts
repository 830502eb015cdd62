import {MazeError, type FilePlace} from '../../../support/errors.js';

/** Enough of a line to tell what kind of line it is. */
export const HEAD_LENGTH = 400;
// An error shows this much of its line. In a long line, that begins a little before the fault.
const EXCERPT_LENGTH = 76;
const EXCERPT_BEFORE = 50;
const FIRST_NON_ASCII = 0x80;

/** A line of a file, or a part of one. It knows where each of its characters stood, so that an error can point there. */
export class Line {
	constructor(
		readonly text: string,
		/** Counted from 1. */
		readonly number: number,
		/** As it was typed, before special spaces were made plain. */
		readonly raw = text,
		/** For a line that was made from another: the place in the file of the character at an index. */
		private readonly origin?: (index: number) => FilePlace,
	) {}

	/** Its first few hundred characters, trimmed. Patterns are tried on this, so that a huge line costs no more. */
	get head(): string {
		return this.text.trimStart().slice(0, HEAD_LENGTH).trimEnd();
	}

	/** The index of its first visible character. */
	get indent(): number {
		return this.text.length - this.text.trimStart().length;
	}

	/** The index after its last visible character. */
	get end(): number {
		return this.text.trimEnd().length;
	}

	/** Its length without the spaces round it. */
	get width(): number {
		return this.text.trim().length;
	}

	get isBlank(): boolean {
		return this.indent === this.text.length;
	}

	slice(start: number, end?: number): Line {
		const origin = (index: number): FilePlace => this.placeAt(start + index);
		return new Line(this.text.slice(start, end), this.number, this.raw.slice(start, end), origin);
	}

	placeAt(index = this.indent): FilePlace {
		if (this.origin) return this.origin(index);
		const from = index < EXCERPT_LENGTH ? 0 : index - EXCERPT_BEFORE;
		return {
			line: this.number,
			column: index + 1,
			excerpt: this.text.slice(from, from + EXCERPT_LENGTH),
			excerptColumn: from + 1,
		};
	}

	/** An error that points at a character of this line, by default its first visible one. */
	error(message: string, index?: number, ErrorClass = MazeError): MazeError {
		return new ErrorClass(message, this.placeAt(index));
	}
}

export const nonBlank = (lines: readonly Line[]): Line[] => lines.filter(line => !line.isBlank);

/** The index of the nearest line that is not blank, going down (1) or up (-1) from `start`; -1 if there is none. */
export function nearestNonBlank(lines: readonly Line[], start: number, direction: 1 | -1 = 1): number {
	let index = start;
	while (lines[index]?.isBlank) index += direction;
	return lines[index] ? index : -1;
}

/** A character as a message names it. One that is not ASCII gets its code too, since it may look like one that is. */
export function quoted(character: string): string {
	if (character === '\t') return 'a tab';
	const code = character.codePointAt(0)!;
	if (code < FIRST_NON_ASCII) return `"${character}"`;
	return `"${character}" (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}

export const quotedAt = ({text}: Line, index: number): string => quoted(String.fromCodePoint(text.codePointAt(index)!));
