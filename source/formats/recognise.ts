import {formatNames, type FormatName} from './format-names.js';
import type {Content} from './format.js';
import {formats} from './formats.js';
import {headerAt} from './header.js';
import {isSetting} from './settings.js';
import {withRowsAbove} from './text/edge-rows.js';
import {isFence, isProse, isRuled} from './text/prose.js';
import type {Line, Source} from './text/source.js';

/** Lines to look through for the start of a maze. */
const MOST_LINES_ABOVE = 1000;

export type Recognised = {readonly name: FormatName; readonly content: Content};

/** Finds where the maze begins and, unless the user named it, what format it is in. */
export function recognise(source: Source, named: FormatName | undefined): Recognised {
	let end = source.bytes.length;
	/** The end of the last line that is known not to belong to the maze. */
	let above = 0;
	/** Lines that no format claims: the top of a plain grid, unless they turn out to be a banner. */
	let loose: {isBanner: boolean; hasWords: boolean} | undefined;
	let isFenced = false;
	const found = (name: FormatName, start: number): Recognised => {
		const hasHeader = name === 'native' || name === 'movingai';
		const span = hasHeader ? {start, end} : withRowsAbove(source, {start, end});
		return {name: named ?? name, content: {source, ...span, isNamed: named !== undefined}};
	};

	let line = source.lineFrom(0, end);
	for (let count = 0; line && count < MOST_LINES_ABOVE; count++) {
		const name = claimant(line, source, end);
		if (name === 'native' && named !== undefined && named !== 'native')
			return found(name, belowSize(source, line, above, end));
		if (name !== undefined && (loose === undefined || loose.isBanner || name === 'native')) {
			// A line of walls above the claimed one is part of the maze, unless a header or words set it apart.
			return found(name, name === 'native' || name === 'movingai' || loose?.hasWords ? line.start : above);
		}
		const lineEnd = source.lineEnd(line.start);
		if (isFence(line.head) && !isFenced) {
			end = closingFence(source, line);
			[above, loose, isFenced] = [lineEnd, undefined, true];
		} else if (isProse(line.head) || isSetting(line.head) || isTrimming(line.head)) {
			if (loose === undefined) above = lineEnd;
			else loose.hasWords = true;
		} else if (/[SsA]/.test(line.head) && !isAboveHeader(line, source, end)) return found('grid', above);
		else {
			loose ??= {isBanner: true, hasWords: false};
			loose.isBanner &&= isRuled(line.head);
		}
		line = source.lineFrom(lineEnd, end);
		if (line && loose?.isBanner && loose.hasWords && source.breaksIn(lineEnd, line.start) > 1) {
			[above, loose] = [lineEnd, undefined];
		}
	}
	if (source.skipSpace(above, end) < end) return found('grid', above);
	const first = source.lineFrom(0, end);
	const fault = first ? 'there is no maze in this text' : 'the file is empty';
	throw source.error(first?.start ?? 0, `${fault}; expected a size such as "5 10" and then the rows of a maze`);
}

/** An underline, the brace that opens a JSON object, or a spreadsheet's note of its separator. */
const isTrimming = (line: string): boolean => /^([-=_~])\1+$|^\{$|^sep=.?$/.test(line);

/** A heading such as "CASE 1" is all room letters, and only a header soon after tells it from a row with a start. */
function isAboveHeader(heading: Line, source: Source, end: number): boolean {
	let line = source.lineAfter(heading, end);
	for (let count = 0; line && count < 3; count++, line = source.lineAfter(line, end)) {
		if (/^\d+[\s,x]+\d/.test(line.head) && formats.native.beginsAt?.(line, source, end)) return true;
	}
	return false;
}

function claimant(line: Line, source: Source, end: number): FormatName | undefined {
	if (/^cell\s*[,;]\s*E\s*[,;]\s*W\s*[,;]\s*N\s*[,;]\s*S$/i.test(line.head.replaceAll('"', ''))) {
		throw source.error(
			line.start,
			"this is pyamaze's list of open sides, a line for each cell; expected a grid of rooms",
		);
	}
	if (/^version [\d.]+$/.test(line.head) && /\.map\s/.test(source.lineAfter(line, end)?.head ?? '')) {
		throw source.error(line.start, 'this is a Moving AI scenario list; expected the .map file that it names');
	}
	return formatNames.find(name => formats[name].beginsAt?.(line, source, end));
}

/** With another format named, a size above the grid is skipped. What could be a row of a table is kept. */
function belowSize(source: Source, line: Line, above: number, end: number): number {
	const cellsIn = (text = ''): number => text.split(/[\s,;]+/).length;
	const next = source.lineAfter(line, end);
	const header = headerAt(source, line.start);
	const isRow =
		next === undefined || (/^[0-6]([\s,;]+[0-6])*$/.test(line.head) && cellsIn(next.head) === cellsIn(line.head));
	return header === undefined || source.skipSpace(header.end, end) === end || isRow || /^\d+$/.test(line.head)
		? above
		: header.end;
}

/** The offset of the fence that closes this one, or the end of the file. */
function closingFence(source: Source, opening: Line): number {
	const {bytes} = source;
	const sign = bytes[opening.start]!;
	for (let offset = bytes.indexOf(sign, source.lineEnd(opening.start)); offset >= 0;) {
		const isFirstOnLine = source.skipBlanks(source.lineStart(offset)) === offset;
		if (isFirstOnLine && bytes[offset + 1] === sign && bytes[offset + 2] === sign) return source.lineStart(offset);
		offset = bytes.indexOf(sign, source.lineEnd(offset));
	}
	return bytes.length;
}
