import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {startsTable} from './table-opening.js';
import type {Content, Draft, Format} from './format.js';
import {headerAt, type Header} from './header.js';
import {NativeRows} from './native-rows.js';
import {readHeaderless} from './plain-grid.js';
import {roomLimit} from './sheet.js';
import {looksLikeTable} from './special-rooms.js';
import {isComment, isProse} from './text/prose.js';
import type {Line, Source} from './text/source.js';

const EXPECTED_HEADER = 'expected a header of whole numbers: rows, columns and, optionally, floors';

export const native: Format = {
	title: 'a native maze',
	ends: {start: 'one S', goal: 'at least one G'},
	beginsAt(line, source, end) {
		if (!/^[-+]?\d/.test(line.head)) return false;
		const header = headerAt(source, line.start);
		const isHeader = header ? !isTitle(source, header) : isBrokenHeader(line, source, end);
		return isHeader && !startsTable(line, source, end);
	},
	read(content: Content): Draft {
		const {source, end} = content;
		const line = source.lineFrom(content.start, end)!;
		const header = headerAt(source, line.start);
		if (header === undefined) {
			if (content.isNamed && !isBrokenHeader(line, source, end)) return readHeaderless(content);
			throw source.error(line.start, `this is not a size; ${EXPECTED_HEADER}`);
		}
		checkSize(source, header);
		const hasRemark = isRemark(source, header);
		const draft = new NativeRows(source, header, end).read(hasRemark ? source.lineEnd(header.end) : header.end);
		const doubts = !content.isNamed && looksLikeTable(draft) ? ['1 is a pad (--format table: a wall)'] : [];
		return {...draft, notes: [...draft.notes, ...doubts], hasExtraText: hasRemark || draft.hasExtraText};
	},
};

/** Such as "10x10 spiral". */
function isTitle(source: Source, header: Header): boolean {
	const rest = source.headAt(header.end);
	return /^[-:\s]*[A-Za-z]/.test(rest) && isProse(rest.split(/\w+\s*:/)[0]!) && !isRemark(source, header);
}

/** Whether words about the header follow it on its line, as opposed to the rows of a one-line maze. */
function isRemark(source: Source, header: Header): boolean {
	const rest = source.headAt(header.end);
	if (rest === '') return false;
	if (/^[,;]+$|^\(?rows\b/i.test(rest)) return true;
	return rest.split(/\s/)[0]!.length !== header.cols ? isComment(rest) : rest.startsWith('//');
}

/** A size with a number missing or not whole. A lone number above a proper header is only a title. */
function isBrokenHeader(line: Line, source: Source, end: number): boolean {
	if (/^[-+]?\d+(\.\d+)?(\s+[-+]?\d+(\.\d+)?){1,2}$/.test(line.head)) return true;
	if (!/^\d{1,9}$/.test(line.head)) return false;
	// A row of pads, where the next row is just as long.
	return line.head.includes('0') || source.lineAfter(line, end)?.head.length !== line.head.length;
}

function checkSize(source: Source, {rows, cols, floors, offsets, start}: Header): void {
	const zero = [rows, cols, floors].indexOf(0);
	if (zero >= 0) {
		throw source.error(offsets[zero]!, `the header gives 0 ${['rows', 'columns', 'floors'][zero]}; expected 1 or more`);
	}
	if (rows * cols * floors > limits.rooms) {
		throw source.error(start, `the header asks for more than ${roomLimit()}; expected a smaller size`, LimitError);
	}
}
