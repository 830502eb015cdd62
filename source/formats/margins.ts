import {isSetting} from './settings.js';
import {TAB, widthAt} from './text/characters.js';
import {isFence, isProse} from './text/prose.js';
import {Rewritten} from './text/rewritten.js';
import type {Line, Source, Span} from './text/source.js';

/** A file without something that stood beside its grid and would pass for pads or one-way rooms. */
type Stripped = {readonly source: Source; readonly note: string};

const AS_ROOMS = '--format grid reads them as rooms';
const MOST_TEXT_LINES = 1000;
const MOST_MARGIN_LINES = 100_000;
const size = /^\d+[\s,;x]+\d/i;
const lineNumber = /^(\d{1,6})(?:\s?[:|]|[.)](?=\s))?/;

const isText = (line: string): boolean => isProse(line) || isSetting(line) || isFence(line);

/** Tells a grid from a table or a size, whose digits are their own. */
const isGridRow = (line = ''): boolean =>
	/[#█%*+|.]/.test(line) && !/^\W*\d+[\s,;.]+\d|^[[{(]|0/.test(line) && !isText(line);

/** The `> ` of a mail. */
export function withoutQuoting(source: Source): Stripped | undefined {
	const lines = linesMarked(source, /^>/);
	if (lines.filter(({head}) => !isText(head)).length < 2) return undefined;
	const depthOf = (head: string): number => /^>+( >+)*/.exec(head)![0].length;
	const depth = lines.reduce((least, {head}) => Math.min(least, depthOf(head)), Infinity);
	const margins = lines.map(({start}) => ({start: source.lineStart(start), end: start + depth}));
	if (margins.every(({end}) => isGapAt(source, end))) {
		return {source: without(source, margins), note: 'dropped the > of mail quoting'};
	}
	if (lines.length < 3) return undefined;
	throw source.error(lines[0]!.start, `every row opens with >, as in a quoted mail; expected rooms only (${AS_ROOMS})`);
}

export function withoutLineNumbers(source: Source): Stripped | undefined {
	const top = firstLine(source, lineNumber);
	if (!top || !isGridRow(top.head.replace(lineNumber, '')) || size.test(top.head)) return undefined;
	const lines = linesMarked(source, lineNumber);
	const first = Number.parseInt(top.head, 10);
	if (lines.length < 2 || lines.some(({head}, index) => Number.parseInt(head, 10) !== first + index)) return undefined;
	const margins = lines.map(({start, head}) => ({
		start: source.lineStart(start),
		end: start + new TextEncoder().encode(lineNumber.exec(head)![0]).length,
	}));
	// Numbers set flush left leave a gap that narrows as they grow, and that would shift the rows.
	const widthOf = ({start, end}: Span): number => end - start;
	const isAligned = margins.every(each => widthOf(each) === widthOf(margins[0]!) || source.bytes[each.end] === TAB);
	if (margins.every(({end}) => isGapAt(source, end)) && (isAligned || isBlock(source, margins))) {
		return {source: without(source, margins), note: 'dropped the line numbers'};
	}
	if (lines.length < 3) return undefined;
	throw source.error(top.start, `these digits seem to number the rows; expected rooms only (${AS_ROOMS})`);
}

/** A line that counts the columns, above the grid or below it. */
export function withoutRuler(source: Source): Stripped | undefined {
	const {top, bottom} = gridEdges(source) ?? {};
	if (!top || !bottom) return undefined;
	const rulers = [top, bottom].filter(({head}) => isRuler(head));
	if (rulers.length === 0) return undefined;
	const rows = source.text(isRuler(top.head) ? source.lineEnd(top.start) : top.start, source.lineEnd(bottom.start));
	const inner = isRuler(bottom.head) ? rows.trimEnd().slice(0, -bottom.head.length) : rows;
	// A 0 is no room, and pads without partners would do nothing.
	if (!rulers[0]!.head.includes('0') && /\d/.test(inner.replaceAll(/^[ \t]*\d+[:|.)]?[ \t]/gm, ''))) {
		throw source.error(rulers[0]!.start, `these digits seem to number the columns; expected rooms only (${AS_ROOMS})`);
	}
	const spans = rulers.map(({start}) => ({start: source.lineStart(start), end: source.lineEnd(start)}));
	return {source: without(source, spans), note: `dropped the column numbers on line ${source.lineOf(spans[0]!.start)}`};
}

/** Numbers below a grid most likely place its ends, and would pass for a row of pads. */
export function refuseNumbersBelow(source: Source): void {
	const {top, bottom} = gridEdges(source) ?? {};
	if (!top || !bottom || bottom.head.length === top.head.length || !/^\d+([\s,]+\d+){1,3}$/.test(bottom.head)) return;
	const expected = 'expected letters in the grid, or --start ROW,COL and --goal ROW,COL';
	throw source.error(bottom.start, `numbers below a grid cannot place its ends; ${expected} (${AS_ROOMS})`);
}

/** The first and last line that are not text, where they bound a grid with no header. */
function gridEdges(source: Source): {top: Line; bottom: Line} | undefined {
	const {length} = source.bytes;
	const top = firstLine(source);
	if (top === undefined || (!isRuler(top.head) && size.test(top.head))) return undefined;
	const row = isRuler(top.head) ? source.lineAfter(top, length) : top;
	if (!isGridRow(row?.head.replace(lineNumber, ''))) return undefined;
	let bottom = source.lineBefore(length, 0)!;
	for (let count = 0; count < MOST_TEXT_LINES && bottom.start > top.start && isText(bottom.head); count++) {
		bottom = source.lineBefore(source.lineStart(bottom.start), 0)!;
	}
	return {top, bottom};
}

function isRuler(line: string): boolean {
	// The second is a size.
	if (!/^[01][\d\s]{2,}$/.test(line) || /^1\s+2(\s+3)?$/.test(line)) return false;
	const numbers = line.split(/\s/.test(line) ? /\s+/ : '').map(Number);
	return numbers.length > 2 && numbers.every((number, index) => number % 10 === (numbers[0]! + index) % 10);
}

/** The first line that is not text, or that has the mark. */
function firstLine(source: Source, mark?: RegExp): Line | undefined {
	const {length} = source.bytes;
	let line = source.lineFrom(0, length);
	for (let count = 0; line && count < MOST_TEXT_LINES; count++, line = source.lineAfter(line, length)) {
		if (mark?.test(line.head) || !isText(line.head)) return line;
	}
	return undefined;
}

/** The lines that open with a mark, if all the others are text. */
function linesMarked(source: Source, mark: RegExp): Line[] {
	const lines: Line[] = [];
	let count = 0;
	for (let line = firstLine(source, mark); line; line = source.lineAfter(line, source.bytes.length)) {
		if (++count > MOST_MARGIN_LINES) return [];
		if (mark.test(line.head)) lines.push(line);
		else if (!isText(line.head)) return [];
	}
	return lines;
}

const isGapAt = (source: Source, offset: number): boolean =>
	source.skipBlanks(offset) > offset || source.lineEnd(offset) === offset;

/** Whether one space follows every margin, so that what is left starts in one column. */
const isBlock = (source: Source, margins: readonly Span[]): boolean =>
	margins.every(({end}) => source.skipBlanks(end) <= end + 1);

/** Takes out each margin, and the one space or tab that follows it. */
function without(source: Source, margins: readonly Span[]): Source {
	const {bytes} = source;
	const kept: Span[] = [];
	let from = 0;
	for (const {start, end} of margins) {
		kept.push({start: from, end: start});
		from = end + spaceWithinLine(source, end);
	}
	return new Rewritten(source, [[...kept, {start: from, end: bytes.length}]]);
}

function spaceWithinLine(source: Source, offset: number): number {
	return source.skipBlanks(offset) > offset ? widthAt(source.bytes, offset) : 0;
}
