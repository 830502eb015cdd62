// What stands beside a grid, and would pass for pads or one-way rooms.
import {nonBlank, type Line} from '../lines/line.js';
import {isText} from '../lines/prose.js';

type Stripped = {readonly lines: readonly Line[]; readonly notes: readonly string[]};

const AS_ROOMS = 'expected rooms only (--format grid reads them as rooms)';
const size = /^\d+[\s,;x]+\d/i;
const lineNumber = /^(\d{1,6})(?:\s?[:|]|[.)](?=\s))?/;

/** Tells a grid from a table or a size, whose digits are their own. */
const isGridRow = (line = ''): boolean =>
	/[#█%*+|.]/.test(line) && !/^\W*\d+[\s,;.]+\d|^[[{(]|0/.test(line) && !isText(line);

/** The lines that open with a mark, if all the others are text. */
function linesMarked(lines: readonly Line[], mark: RegExp): Line[] {
	const others = nonBlank(lines).filter(({head}) => mark.test(head) || !isText(head));
	return others.every(({head}) => mark.test(head)) ? others : [];
}

const isGapAt = ({text}: Line, index: number): boolean => /^\s?$/.test(text.charAt(index));

/** Takes each margin off its line, with the one space or tab that follows it. */
function without(lines: readonly Line[], margins: ReadonlyMap<Line, number>, note: string): Stripped {
	return {lines: lines.map(line => (margins.has(line) ? line.slice(margins.get(line)! + 1) : line)), notes: [note]};
}

/** The `> ` of a mail. */
export function withoutQuoting(lines: readonly Line[]): Stripped | undefined {
	const quoted = linesMarked(lines, /^>/);
	if (quoted.filter(({head}) => !isText(head)).length < 2) return undefined;
	const depth = quoted.reduce((least, {head}) => Math.min(least, /^>+( >+)*/.exec(head)![0].length), Infinity);
	const margins = new Map(quoted.map(line => [line, line.indent + depth]));
	if ([...margins].every(([line, end]) => isGapAt(line, end)))
		return without(lines, margins, 'dropped the > of mail quoting');
	if (quoted.length < 3) return undefined;
	throw quoted[0]!.error(`every row opens with >, as in a quoted mail; ${AS_ROOMS}`);
}

export function withoutLineNumbers(lines: readonly Line[]): Stripped | undefined {
	const numbered = linesMarked(lines, lineNumber);
	const [top] = numbered;
	if (!top || numbered.length < 2 || !isGridRow(top.head.replace(lineNumber, '')) || size.test(top.head))
		return undefined;
	if (numbered.some(({head}, index) => Number.parseInt(head, 10) !== Number.parseInt(top.head, 10) + index))
		return undefined;
	const margins = numbered.map(line => [line, line.indent + lineNumber.exec(line.head)![0].length] as const);
	// Numbers set flush left leave a gap that narrows as they grow, and that would shift the rows.
	const isAligned = margins.every(([{text}, end]) => end === margins[0]![1] || text[end] === '\t');
	const isBlock = margins.every(([{text}, end]) => !/^\s\s/.test(text.slice(end, end + 2)));
	if (margins.every(([line, end]) => isGapAt(line, end)) && (isAligned || isBlock))
		return without(lines, new Map(margins), 'dropped the line numbers');
	if (numbered.length < 3) return undefined;
	throw top.error(`these digits seem to number the rows; ${AS_ROOMS}`);
}

/** A line that counts the columns, above the grid or below it. */
export function withoutRuler(lines: readonly Line[]): Stripped | undefined {
	const all = nonBlank(lines);
	const first = all.findIndex(({head}) => !isText(head));
	const grid = all.slice(first, all.findLastIndex(({head}) => !isText(head)) + 1);
	const rulers = [grid[0], grid.at(-1)].flatMap(line => (line && isRuler(line.head) ? line : []));
	const rows = grid.filter(line => !rulers.includes(line)).map(({text}) => text.trim());
	if (
		rulers.length === 0 ||
		!isGridRow(rows[0]?.replace(lineNumber, '')) ||
		(rulers[0] !== grid[0] && size.test(rows[0]!))
	)
		return undefined;
	// A 0 is no room, and pads without partners would do nothing.
	if (!rulers[0]!.head.includes('0') && rows.some(row => /\d/.test(row.replace(/^\d+[:|.)]?[ \t]/, '')))) {
		throw rulers[0]!.error(`these digits seem to number the columns; ${AS_ROOMS}`);
	}
	return without(
		lines,
		new Map(rulers.map(line => [line, Infinity])),
		`dropped the column numbers on line ${rulers[0]!.number}`,
	);
}

function isRuler(line: string): boolean {
	// The second is a size.
	if (!/^[01][\d\s]{2,}$/.test(line) || /^1\s+2(\s+3)?$/.test(line)) return false;
	const numbers = line.split(/\s/.test(line) ? /\s+/ : '').map(Number);
	return numbers.length > 2 && numbers.every((number, index) => number % 10 === (numbers[0]! + index) % 10);
}
