import {MazeError, type FilePlace} from '../../../support/errors.js';

const HEAD_LENGTH = 400;
const [EXCERPT_LENGTH, EXCERPT_BEFORE] = [76, 50];

/** A line of a file, or what tidying has left of one. It knows where each of its characters stood. */
export class Line {
	constructor(
		readonly text: string,
		readonly number: number,
		/** As it was typed, where that had spaces other than the plain one. */
		readonly raw = text,
		private readonly origin?: (index: number) => FilePlace,
	) {}

	/** Its first few hundred characters, trimmed: enough to tell what kind of line it is. */
	get head(): string {
		return this.text.trimStart().slice(0, HEAD_LENGTH).trimEnd();
	}

	get indent(): number {
		return this.text.length - this.text.trimStart().length;
	}

	/** The index after its last visible character. */
	get end(): number {
		return this.text.trimEnd().length;
	}

	get isBlank(): boolean {
		return this.indent === this.text.length;
	}

	slice(start: number, end?: number): Line {
		return new Line(this.text.slice(start, end), this.number, this.raw.slice(start, end), index =>
			this.placeAt(start + index),
		);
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

	error(message: string, index?: number, Kind = MazeError): MazeError {
		return new Kind(message, this.placeAt(index));
	}
}

export const inked = (lines: readonly Line[]): Line[] => lines.filter(line => !line.isBlank);

/** The index of the nearest line that is not blank, from `start` on or back; -1 if there is none. */
export function nearestInked(lines: readonly Line[], start: number, by: 1 | -1 = 1): number {
	let index = start;
	while (lines[index]?.isBlank) index += by;
	return lines[index] ? index : -1;
}

/** A character as a message names it. */
export function quoted(character: string): string {
	const code = character.codePointAt(0)!;
	if (character === '\t') return 'a tab';
	return code < 0x80 ? `"${character}"` : `"${character}" (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}

export const quotedAt = ({text}: Line, index: number): string => quoted(String.fromCodePoint(text.codePointAt(index)!));
