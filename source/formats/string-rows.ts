import type {MazeError} from '../support/errors.js';
import {widthAt} from './text/characters.js';
import {isComment} from './text/prose.js';
import {Rewritten} from './text/rewritten.js';
import type {Source, Span} from './text/source.js';
import type {Unwrapped} from './unwrap.js';

const MOST_LINES_ABOVE = 100;
/** A line up to its first string: `name =`, `"key":`, brackets and calls such as `list(`. */
const lead = /^(?:[\w\s.:<>*&[\]]{1,80}=|\{?\s*"[\w -]+"\s*:)?(?:[\s[{(]|new \w+(?:\[\])*|[\w.]{1,20}[(!])*(?=["'`])/;
/** A string, a closing bracket or line end, a joint between strings, or what may stand there and means nothing. */
const token =
	/(?<string>"[^"\r\n]*"|'[^'\r\n]*'|`[^`\r\n]+`)(?![ \t]*:)|(?<close>[\]})])|(?<lineEnd>[\r\n])|(?<joint>[,+])|[ \t;[{(\\]|\u00C2\u00A0|(?:#[ \t]|#(?=[A-Za-z])|\/\/).*|list\(|\.toCharArray\(\)/y;

/** What is between a pair of quotes, and whether a bracket or a line ended since the pair before. */
type Quoted = Span & {readonly isAfterClose: boolean; readonly isOnNewLine: boolean};
type List = {readonly strings: readonly Quoted[]; readonly end: number; readonly isBroken: boolean};

/** A grid as code holds it: a string for each row, or a list of characters for each. */
export function rowsInStrings(source: Source): Unwrapped | undefined {
	const {length} = source.bytes;
	let text: string | undefined;
	let line = source.lineFrom(0, length);
	for (let count = 0; line && count < MOST_LINES_ABOVE; count++, line = source.lineAfter(line, length)) {
		if (/^[#█%*+|.\d]/.test(line.head) && !isComment(line.head)) return undefined;
		if (!lead.test(line.head) || /"""|'''/.test(line.head)) continue;
		// One character a byte, so that an index is an offset.
		text ??= new TextDecoder('latin1').decode(source.bytes);
		const [before = ''] = lead.exec(text.slice(line.start, line.start + 400)) ?? [];
		const list = listAt(text, line.start + before.length);
		const found = gridIn(source, list, line.start);
		if (found) return found;
		// A list that is no grid may be a long table, which is not worth a look from each of its lines.
		if (list.strings.length > MOST_LINES_ABOVE) return undefined;
	}
	return undefined;
}

function listAt(text: string, start: number): List {
	const strings: Quoted[] = [];
	let [isAfterClose, isOnNewLine, isJoined] = [false, false, false];
	let end = start;
	token.lastIndex = start;
	for (let match = token.exec(text); match; match = token.exec(text)) {
		const {string, close, lineEnd, joint} = match.groups!;
		end = token.lastIndex;
		if (string) {
			strings.push({
				start: match.index + 1,
				end: end - (string.endsWith('\\n', string.length - 1) ? 3 : 1),
				isAfterClose,
				isOnNewLine,
			});
			[isAfterClose, isOnNewLine, isJoined] = [false, false, false];
		}
		isAfterClose ||= close !== undefined;
		isOnNewLine ||= lineEnd !== undefined;
		if (close ?? joint) isJoined = joint !== undefined;
	}
	// Stopping in the middle of the list would lose its other rows.
	const isOver = end === text.length || /^(```|"[\w -]+"\s*:)/.test(text.slice(end, end + 80));
	return {strings, end, isBroken: !isOver && (isJoined || !(isAfterClose || isOnNewLine))};
}

function gridIn(source: Source, {strings, end, isBroken}: List, start: number): Unwrapped | undefined {
	const texts = strings.slice(0, 1000).map(each => source.text(each.start, each.end));
	const hasRooms = texts.some(each => /[#█%*|X]|^[^\d]*\.[^\d]*$/.test(each) && !/[a-z]{3}/.test(each));
	if (!hasRooms && !texts.every(each => /^[A-Z01]{3,}$/.test(each))) return undefined;
	const isOneCharacter = (each: Span): boolean => each.end - each.start === widthAt(source.bytes, each.start);
	const [first] = strings;
	if (first === undefined) return undefined;
	const areCells = isOneCharacter(first);
	const rows = areCells ? groupedInRows(strings) : strings.map(each => [each]);
	// A lone string or a legend of symbols, unless it holds a start.
	if (rows.length < 2 && !(texts.join('').includes('S') && texts.join('').length > 1) && !(isBroken && !areCells))
		return undefined;
	if (isBroken) throw notAString(source, end);
	const misfit = areCells ? strings.find(each => !isOneCharacter(each)) : undefined;
	if (misfit) throw source.error(misfit.start - 1, 'this is not one character; expected a room in each pair of quotes');
	const spans = [
		{start: 0, end: start},
		{start: end, end: source.bytes.length},
	];
	return {
		source: new Rewritten(source, rows),
		notes: ['the rows are in quotes'],
		code: {source, spans},
		hasExactSpaces: areCells || texts.some(each => /\S\S/.test(each)),
	};
}

function groupedInRows(cells: readonly Quoted[]): Quoted[][] {
	const hasBrackets = cells.some(cell => cell.isAfterClose);
	const rows: Quoted[][] = [];
	for (const cell of cells) {
		if (rows.length === 0 || (hasBrackets ? cell.isAfterClose : cell.isOnNewLine)) rows.push([]);
		rows.at(-1)!.push(cell);
	}
	return rows;
}

function notAString(source: Source, offset: number): MazeError {
	return source.error(offset, 'this is not a whole string; expected every row or room written out in quotes');
}
