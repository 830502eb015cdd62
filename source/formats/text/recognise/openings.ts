// How each format begins. Most of these look at `heads`: the `head` of a line, and of the next few that are not blank.
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isComment, isOneSignRepeated, isProse, isText} from '../lines/prose.js';
import {startsTable} from './tables.js';

const HEADS_AHEAD = 50;
/** Rows, columns and floors. */
const MOST_NUMBERS_IN_HEADER = 3;

export function headsFrom(lines: readonly Line[], start: number): string[] {
	const heads: string[] = [];
	let index = nearestNonBlank(lines, start);
	while (index >= 0 && heads.length < HEADS_AHEAD) {
		heads.push(lines[index]!.head);
		index = nearestNonBlank(lines, index + 1);
	}
	return heads;
}

/** The numbers that open a native file. They take one line or two, and `after` is the rest of the last of those. */
export type SizeLine = {readonly numbers: readonly number[]; readonly lineCount: number; readonly after: string};

const wholeNumber = String.raw`(\d+)(?=[\s,;xX×]|$)`;
const gap = String.raw`[^\S\n]*[,;xX×]?\s*`;
/** Floors stay on the line of the columns, since a first row may be all digits. */
const gapOnOneLine = String.raw`[^\S\n]*[,;xX×]?[^\S\n]*`;
const header = new RegExp(`^${wholeNumber}${gap}${wholeNumber}(?:${gapOnOneLine}${wholeNumber})?(.*)`);

/** Reads `ROWS COLS [FLOORS]`, however the numbers are parted. Their values are not judged. */
export function headerIn([first, second = '']: readonly string[]): SizeLine | undefined {
	const match = header.exec(`${first}\n${second}`);
	if (match === null) return undefined;
	const [whole, rows, cols, floors, after = ''] = match;
	const numbers = floors === undefined ? [rows, cols] : [rows, cols, floors];
	return {numbers: numbers.map(Number), lineCount: whole.includes('\n') ? 2 : 1, after};
}

/** Whether words about the header follow it on its line, as opposed to the rows of a one-line maze. */
export function hasRemark({numbers, after}: SizeLine): boolean {
	const rest = after.trim();
	if (/^[,;]+$|^\(?rows\b/i.test(rest)) return true;
	const isFirstWordAsLongAsRow = rest.split(/\s/)[0]!.length === numbers[1];
	return isFirstWordAsLongAsRow ? rest.startsWith('//') : isComment(rest);
}

/** A size with a number missing or not whole, such as `5` or `2.5 -3`. */
export function isBrokenHeader([first = '', second]: readonly string[]): boolean {
	if (/^[-+]?\d+(\.\d+)?(\s+[-+]?\d+(\.\d+)?){1,2}$/.test(first)) return true;
	const mayBeRowOfPads = !first.includes('0') && second?.length === first.length;
	return /^\d{1,9}$/.test(first) && !mayBeRowOfPads;
}

export function startsWithSize(heads: readonly string[]): boolean {
	const found = headerIn(heads);
	const looksLikeSize = found ? !isTitle(found) : isBrokenHeader(heads);
	return looksLikeSize && !startsTable(heads);
}

/** Such as "10x10 spiral". */
function isTitle(found: SizeLine): boolean {
	const rest = found.after.trim();
	const firstWord = rest.split(/\s/)[0]!;
	const isRow = firstWord.length === found.numbers[1] && isRooms(firstWord);
	if (isRow || hasRemark(found)) return false;
	const beforeSettings = rest.split(/\w+\s*:/)[0]!;
	return /^[-:\s]*[A-Za-z]/.test(rest) && isProse(beforeSettings);
}

/**
 * Whether a line that begins like a size, such as `1 1 1 f 1`, is one of several rows of single symbols with spaces
 * between them. The header `3 3 1` above `S . .` is not: so short a line is a row only under one with digits, or above
 * one with a 0, which no native file has.
 */
export function isAmongSpacedRows(heads: readonly string[], lineAbove = ''): boolean {
	const [line = '', lineBelow = ''] = heads;
	const count = spacedSymbolCount(line);
	const hasLikeNeighbour = spacedSymbolCount(lineAbove) === count || spacedSymbolCount(lineBelow) === count;
	if (count < MOST_NUMBERS_IN_HEADER || !hasLikeNeighbour) return false;
	if (count > MOST_NUMBERS_IN_HEADER) return true;
	const isLikeRow = (row: string): boolean => spacedSymbolCount(row) === count;
	if (isLikeRow(lineAbove) && /\d/.test(lineAbove)) return true;
	return heads.some(row => isLikeRow(row) && row.includes('0'));
}

/** 0 for a line that has two symbols side by side. */
function spacedSymbolCount(line: string): number {
	return line === '' || /\S\S/u.test(line) ? 0 : line.split(/\s+/).length;
}

export function startsPacman([first = '', second = '']: readonly string[]): boolean {
	// Above words, a line of % is the edge of a banner.
	if (isOneSignRepeated(first) && isProse(second)) return false;
	return /^[%.\sPGo1-4]+$/i.test(first) && first.includes('%');
}

export function startsMovingAi([first = '', second = '']: readonly string[]): boolean {
	if (!/^(type\s+\w+|(height|width)\s+\d+)$/i.test(first)) return false;
	return /octile/i.test(first) || /^(height|width)\s/i.test(second);
}

/** `+--+--+`, perhaps under a line with the letters of the ends. */
export function startsDrawing([first = '', second = '']: readonly string[]): boolean {
	return isLineOfPosts(first) || (/^[SGFEAB](\s+[SGFEAB])?$/i.test(first) && isLineOfPosts(second));
}

function isLineOfPosts(line: string): boolean {
	return /^[+o][-\sSGFEAB]+[+o][-+o\sSGFEAB]*$/i.test(line) && /[-+]/.test(line);
}

const isHex = (text = ''): boolean => /^[\da-f]+$/i.test(text);

/** Rows of hex digits could pass for a table or for words, so the blank line and the `x,y` below are looked for too. */
export function startsHexWalls(lines: readonly Line[], start: number): boolean {
	let index = nearestNonBlank(lines, start);
	const first = lines[index]?.head ?? '';
	if (!isHex(first) || !/[7-9a-f]/i.test(first)) return false;

	const rows: string[] = [];
	while (isHex(lines[index]?.head)) {
		rows.push(lines[index]!.head);
		index = nearestNonBlank(lines, index + 1);
	}
	const hasPlaceBelow = lines[index - 1]?.isBlank === true && /^\(?\d+\s*,\s*\d+\)?$/.test(lines[index]!.head);
	// A, B, E and F may be the ends of a table, but these digits cannot.
	const hasHexOnlyDigit = rows.some(row => /[7-9cd]/i.test(row));
	return hasPlaceBelow && hasHexOnlyDigit && rows.every(row => row.length === first.length);
}

/** Rows of one digit and spaces, such as `1 111`, are walls and floor, though they pass for a table or for numbers. */
export function hasDigitWalls(heads: readonly string[]): boolean {
	const rows = heads.filter(head => !isText(head));
	const areAllOf = (pattern: RegExp): boolean => rows.every(row => pattern.test(row));
	if (rows.length < 3 || !(areAllOf(/^[0 SGFEAB]*$/i) || areAllOf(/^[1 SGFEAB]*$/i))) return false;
	return rows.some(row => /\d\d/.test(row)) && rows.some(row => row.includes(' '));
}
