// Takes off what stands beside a pasted grid, and would pass for pads or one-way rooms. Each function gives undefined
// if it finds nothing, and refuses a margin that it cannot cleanly take off.
import {nonBlank, type Line} from '../lines/line.js';
import {isText} from '../lines/prose.js';

type Stripped = {readonly lines: readonly Line[]; readonly notes: readonly string[]};
/** The part of a line before the index `end`. */
type Margin = {readonly line: Line; readonly end: number};

const AS_ROOMS = 'expected rooms only (--format grid reads them as rooms)';
/** Fewer lines than this may open alike by chance, and so are not refused for it. */
const LINES_TO_BE_SURE = 3;
const sizeOpening = /^\d+[\s,;x]+\d/i;
/** `12`, `12:`, `12 |`, `12.` or `12)` */
const lineNumber = /^(\d{1,6})(?:\s?[:|]|[.)](?=\s))?/;

/** The `> ` of a mail. */
export function withoutQuoting(lines: readonly Line[]): Stripped | undefined {
	const quoted = linesOpeningWith(lines, /^>/);
	if (quoted.filter(({head}) => !isText(head)).length < 2) return undefined;
	let width = Infinity;
	for (const {head} of quoted) width = Math.min(width, /^>+( >+)*/.exec(head)![0].length);

	const margins = quoted.map(line => ({line, end: line.indent + width}));
	if (margins.every(endsAtSpace)) return without(lines, margins, 'dropped the > of mail quoting');
	if (quoted.length < LINES_TO_BE_SURE) return undefined;
	throw quoted[0]!.error(`every row opens with >, as in a quoted mail; ${AS_ROOMS}`);
}

export function withoutLineNumbers(lines: readonly Line[]): Stripped | undefined {
	const numbered = linesOpeningWith(lines, lineNumber);
	if (numbered.length < 2) return undefined;
	const top = numbered[0]!;
	if (sizeOpening.test(top.head) || !isGridRow(top.head.replace(lineNumber, ''))) return undefined;
	const firstNumber = Number.parseInt(top.head, 10);
	if (numbered.some(({head}, index) => Number.parseInt(head, 10) !== firstNumber + index)) return undefined;

	const margins = numbered.map(line => ({line, end: line.indent + lineNumber.exec(line.head)![0].length}));
	if (margins.every(endsAtSpace) && keepRowsInStep(margins)) return without(lines, margins, 'dropped the line numbers');
	if (numbered.length < LINES_TO_BE_SURE) return undefined;
	throw top.error(`these digits seem to number the rows; ${AS_ROOMS}`);
}

/** Numbers set flush left leave a gap that narrows as they grow, and taking them off would shift the rows. */
function keepRowsInStep(margins: readonly Margin[]): boolean {
	const endAlike = margins.every(({line, end}) => end === margins[0]!.end || line.text[end] === '\t');
	const haveOneSpace = margins.every(({line, end}) => !/^\s\s/.test(line.text.slice(end, end + 2)));
	return endAlike || haveOneSpace;
}

/** A line that counts the columns, above the grid or below it. */
export function withoutColumnNumbers(lines: readonly Line[]): Stripped | undefined {
	const all = nonBlank(lines);
	const isOfGrid = ({head}: Line): boolean => !isText(head);
	const grid = all.slice(all.findIndex(isOfGrid), all.findLastIndex(isOfGrid) + 1);
	const rulers = [...grid.slice(0, 1), ...grid.slice(-1)].filter(({head}) => countsColumns(head));
	const [ruler] = rulers;
	const rows = grid.filter(line => !rulers.includes(line)).map(({text}) => text.trim());
	const [firstRow = ''] = rows;
	if (ruler === undefined || !isGridRow(firstRow.replace(lineNumber, ''))) return undefined;
	// Under a size, a last line of digits is one of the rows that it promises.
	if (ruler !== grid[0] && sizeOpening.test(firstRow)) return undefined;

	// The digits could be pads, unless one is a 0, which is no room, or no row has a pad that they could lead to.
	const hasPads = rows.some(row => /\d/.test(row.replace(/^\d+[:|.)]?[ \t]/, '')));
	if (hasPads && !ruler.head.includes('0')) throw ruler.error(`these digits seem to number the columns; ${AS_ROOMS}`);
	const wholeLines = rulers.map(line => ({line, end: Infinity}));
	return without(lines, wholeLines, `dropped the column numbers on line ${ruler.number}`);
}

/** `0123456789012` or `1 2 3 4`. */
function countsColumns(line: string): boolean {
	const isSize = /^1\s+2(\s+3)?$/.test(line);
	if (isSize || !/^[01][\d\s]{2,}$/.test(line)) return false;
	const numbers = line.split(/\s/.test(line) ? /\s+/ : '').map(Number);
	return numbers.length > 2 && numbers.every((number, index) => number % 10 === (numbers[0]! + index) % 10);
}

/** Tells the row of a grid from a table's or from a size, whose digits are their own. */
function isGridRow(line: string): boolean {
	const hasWallOrFloor = /[#█%*+|.]/.test(line);
	const isNumbers = /^\W*\d+[\s,;.]+\d|^[[{(]|0/.test(line);
	return hasWallOrFloor && !isNumbers && !isText(line);
}

/** The lines that open with a pattern, if all the others are text. Otherwise none. */
function linesOpeningWith(lines: readonly Line[], opening: RegExp): Line[] {
	const candidates = nonBlank(lines).filter(({head}) => opening.test(head) || !isText(head));
	return candidates.every(({head}) => opening.test(head)) ? candidates : [];
}

const endsAtSpace = ({line, end}: Margin): boolean => /^\s?$/.test(line.text.charAt(end));

/** Takes each margin off its line, with the one space or tab that follows it. */
function without(lines: readonly Line[], margins: readonly Margin[], note: string): Stripped {
	const stripped = new Map(margins.map(({line, end}) => [line, line.slice(end + 1)]));
	return {lines: lines.map(line => stripped.get(line) ?? line), notes: [note]};
}
