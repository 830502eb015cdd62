// How each format begins. These look at `heads`: those of a line and of the next few that are not blank.
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isComment, isProse, isText} from '../lines/prose.js';
import {startsTable} from './tables.js';

const HEADS_AHEAD = 50;

export function headsFrom(lines: readonly Line[], start: number): string[] {
	const heads: string[] = [];
	for (
		let index = nearestNonBlank(lines, start);
		index >= 0 && heads.length < HEADS_AHEAD;
		index = nearestNonBlank(lines, index + 1)
	) {
		heads.push(lines[index]!.head);
	}
	return heads;
}

/** The numbers that open a native file. `after` is the rest of their last line, which is the first or the second. */
export type SizeLine = {readonly numbers: readonly number[]; readonly lineCount: number; readonly after: string};

// Floors stay on the line of the columns, since a first row may be all digits.
const header =
	/^(\d+)(?=[\s,;xX×])[^\S\n]*[,;xX×]?\s*(\d+)(?=[\s,;xX×]|$)(?:[^\S\n]*[,;xX×]?[^\S\n]*(\d+)(?=[\s,;xX×]|$))?(.*)/;

/** Reads `ROWS COLS [FLOORS]`, however the numbers are parted. Their values are not judged. */
export function headerIn([first, second = '']: readonly string[]): SizeLine | undefined {
	const match = header.exec(`${first}\n${second}`);
	return match
		? {numbers: match.slice(1, 4).filter(Boolean).map(Number), lineCount: match[0].split('\n').length, after: match[4]!}
		: undefined;
}

/** Whether words about the header follow it on its line, as opposed to the rows of a one-line maze. */
export function hasRemark({numbers, after}: SizeLine): boolean {
	const rest = after.trim();
	if (/^[,;]+$|^\(?rows\b/i.test(rest)) return true;
	return rest.split(/\s/)[0]!.length === numbers[1] ? rest.startsWith('//') : isComment(rest);
}

/** A size with a number missing or not whole. A lone number above a proper header is only a title. */
export function isBrokenHeader([first = '', second]: readonly string[]): boolean {
	if (/^[-+]?\d+(\.\d+)?(\s+[-+]?\d+(\.\d+)?){1,2}$/.test(first)) return true;
	// A row of pads, where the next row is just as long.
	return /^\d{1,9}$/.test(first) && (first.includes('0') || second?.length !== first.length);
}

export function startsWithSize(heads: readonly string[]): boolean {
	const found = headerIn(heads);
	const rest = found?.after.trim() ?? '';
	const [word = ''] = rest.split(/\s/);
	const isRow = word.length === found?.numbers[1] && isRooms(word);
	// Such as "10x10 spiral".
	const isTitle = !isRow && /^[-:\s]*[A-Za-z]/.test(rest) && isProse(rest.split(/\w+\s*:/)[0]!) && !hasRemark(found!);
	return (found ? !isTitle : isBrokenHeader(heads)) && !startsTable(heads);
}

export const isBorder = (line = ''): boolean => /^[+o][-\sSGFEAB]+[+o][-+o\sSGFEAB]*$/i.test(line) && /[-+]/.test(line);

/** Its rows could pass for a table or for words, so the place that follows them is looked for too. */
export function startsHexWalls([head = '']: readonly string[], lines: readonly Line[], start: number): boolean {
	if (!/^[\da-f]+$/i.test(head) || !/[7-9a-f]/i.test(head)) return false;
	const [first, rows] = [nearestNonBlank(lines, start), [] as string[]];
	let index = first;
	for (; /^[\da-f]+$/i.test(lines[index]?.head ?? ''); index = nearestNonBlank(lines, index + 1))
		rows.push(lines[index]!.head);
	return (
		lines[index - 1]?.isBlank === true &&
		/^\(?\d+\s*,\s*\d+\)?$/.test(lines[index]!.head) &&
		rows.some(row => /[7-9cd]/i.test(row)) &&
		rows.every(row => row.length === head.length)
	);
}

/** Rows of one digit and spaces are walls and floor, though they pass for a table or for lines of numbers. */
export function hasDigitWalls(heads: readonly string[]): boolean {
	const rows = heads.filter(head => !isText(head));
	const isOnly = (digit: string): boolean => rows.every(row => /^[ SGFEAB]*$/i.test(row.replaceAll(digit, '')));
	return (
		rows.length > 2 &&
		['0', '1'].some(isOnly) &&
		rows.some(row => /\d\d/.test(row)) &&
		rows.some(row => row.includes(' '))
	);
}
