// Reads a list of strings as Python, Java, C or JSON writes one, without knowing which language it is.
import type {Line} from '../lines/line.js';

/** What is between a pair of quotes, and whether a bracket or a line ended since the pair before. */
export type Quoted = {readonly inside: Line; readonly isAfterClose: boolean; readonly isOnNewLine: boolean};

export type StringList = {
	readonly strings: readonly Quoted[];
	/** The code after the list. */
	readonly after: readonly Line[];
	/** Whether the list goes on with something that is no string, such as `"#" * 3`. */
	readonly isBroken: boolean;
};

const tokenPatterns = [
	// A string, unless it is a JSON key.
	/(?<string>"[^"]*"|'[^']*'|`[^`]+`)(?![ \t]*:)/,
	/(?<close>[\]})])/,
	/(?<joint>[,+])/,
	// The rest may stand between strings, and mean nothing: spaces, opening brackets, comments and conversions.
	/[ \t;[{(\\]/,
	/(?:#[ \t]|#(?=[A-Za-z])|\/\/).*/,
	/list\(|\.toCharArray\(\)/,
];
const token = new RegExp(tokenPatterns.map(({source}) => source).join('|'), 'y');
/** A closing Markdown fence, or the next key of a JSON object. */
const endOfList = /^(```|"[\w -]+"\s*:)/;
const LONGEST_KEY = 80;

/** The list that begins at an index of the first line. */
export function stringListIn(lines: readonly Line[], start: number): StringList {
	const scanner = new ListScanner();
	for (const [index, line] of lines.entries()) {
		const end = scanner.scanLine(line, index === 0 ? start : 0);
		if (end === line.text.length) continue;
		const isBroken = scanner.expectsMore && !endOfList.test(line.text.slice(end, end + LONGEST_KEY));
		return {strings: scanner.strings, after: [line.slice(end), ...lines.slice(index + 1)], isBroken};
	}
	return {strings: scanner.strings, after: [], isBroken: false};
}

class ListScanner {
	readonly strings: Quoted[] = [];
	// What has been met since the last string.
	private isAfterClose = false;
	private isOnNewLine = false;
	private isAfterJoint = false;

	/** Whether the scanner is in the middle of the list, where stopping would lose rows. */
	get expectsMore(): boolean {
		return this.isAfterJoint || !(this.isAfterClose || this.isOnNewLine);
	}

	/** Reads tokens for as long as there are any, and gives the index at which it stopped. */
	scanLine(line: Line, start: number): number {
		let end = start;
		token.lastIndex = start;
		for (let match = token.exec(line.text); match; match = token.exec(line.text)) {
			const {string, close, joint} = match.groups!;
			end = token.lastIndex;
			if (string) this.addString(line, match.index, string);
			if (joint) this.isAfterJoint = true;
			if (close) {
				this.isAfterClose = true;
				this.isAfterJoint = false;
			}
		}
		if (end === line.text.length) this.isOnNewLine = true;
		return end;
	}

	private addString(line: Line, index: number, withQuotes: string): void {
		// A row may end in a written-out `\n`.
		const text = withQuotes.slice(1, -1).replace(/\\n$/, '');
		const inside = line.slice(index + 1, index + 1 + text.length);
		this.strings.push({inside, isAfterClose: this.isAfterClose, isOnNewLine: this.isOnNewLine});
		this.isAfterClose = false;
		this.isOnNewLine = false;
		this.isAfterJoint = false;
	}
}
