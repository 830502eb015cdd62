// Where a grid with no header begins and ends. A line beside it that passes for text, yet could be a row, is kept as a
// row: a slip in it then gets an error, where skipping it would give a wrong answer.
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isFence, isOneSignRepeated, isProse, isSetting, isUnderline} from '../lines/prose.js';

/** The rooms of a row that has a remark after it, as in `#..# <- here`. */
const roomsBeforeRemark = /^[#█%*.\dSGEFAB<>^v,; \t]*[#█%*.01SG](?=\s|<-|\/\/)/;
/** A comment, a long string, a bracket or `name:`. */
const codeOpening = /^(\/[/*]|["']{3}|[[{(])|^\w+\s*:/;
/** Up to three # make a heading or a comment, and so do one or two %. */
const headingOpening = /^(#{1,3}|%{1,2})\s+[^\s#%<]/;
/** A word has this many different letters, unless it is shorter. A row repeats a few. */
const LETTERS_IN_A_WORD = 4;

/** The index of the first line of a grid that seems to begin at `start`. */
export function gridStart(lines: readonly Line[], start: number): number {
	return farthestRowBeyond(lines, nearestNonBlank(lines, start), -1) ?? start;
}

/** The index after a grid that may have settings and words at its foot. */
export function gridEnd(lines: readonly Line[]): number {
	const first = nearestNonBlank(lines, 0);
	let end = lines.length;
	let last = nearestNonBlank(lines, end - 1, -1);
	while (last > first && (isSetting(lines[last]!.head) || isProse(lines[last]!.head))) {
		end = last;
		last = nearestNonBlank(lines, end - 1, -1);
	}
	const row = farthestRowBeyond(lines, last, 1);
	return row === undefined ? end : row + 1;
}

/** Of the lines above (-1) or below (1) a grid's edge row that could be rows of it too, the farthest. */
function farthestRowBeyond(lines: readonly Line[], edge: number, direction: 1 | -1): number | undefined {
	const edgeRow = lines[edge];
	if (edgeRow === undefined) return undefined;
	let farthest: number | undefined;
	while (true) {
		const adjacent: number = (farthest ?? edge) + direction;
		const next = nearestNonBlank(lines, adjacent, direction);
		if (next < 0 || !couldBeRow(lines[next]!, edgeRow, next === adjacent)) return farthest;
		if (direction === -1 && underlinesTitle(lines, next, edgeRow)) return farthest;
		farthest = next;
	}
}

function underlinesTitle(lines: readonly Line[], index: number, edgeRow: Line): boolean {
	if (!isUnderline(lines[index]!.head)) return false;
	const above = lines[nearestNonBlank(lines, index - 1, -1)]?.head ?? '';
	// A row of doors passes for a word in capitals, but has no vowel.
	const isRowOfDoors = above.length === edgeRow.head.length && isRooms(above) && !hasWords(above, false);
	return isProse(above) && !isRowOfDoors;
}

/** `isTouching` says that no blank line lies between this line and the grid. */
function couldBeRow({head, indent}: Line, edgeRow: Line, isTouching: boolean): boolean {
	const isFenceWithLanguage = isFence(head) && !isOneSignRepeated(head);
	const areRowsInBrackets = /^[[{(]/.test(edgeRow.head);
	if (isFenceWithLanguage || areRowsInBrackets || codeOpening.test(head)) return false;

	const width = edgeRow.head.length;
	const isAsWide = head.length === width || indent + head.length === edgeRow.indent + width;
	if (isAsWide && !hasWords(head, isTouching) && (isTouching || /\w/.test(head))) return true;
	return isTouching && holdsRowAmongText(head, width);
}

/** Whether a line is a row with code before it, as in `maze = "####`, or with a remark after it. */
function holdsRowAmongText(line: string, width: number): boolean {
	const afterQuote = /["'`]([#█%*.SG]+)$/.exec(line)?.[1];
	if (afterQuote?.length === width) return true;
	// Two more characters show whether a remark begins after the row.
	const rooms = roomsBeforeRemark.exec(line.slice(0, width + 2))?.[0] ?? '';
	const endsInWall = /^.+\s.*[#█%]$/.test(rooms);
	if (headingOpening.test(line) && !endsInWall) return false;
	const isShortRow = /^[#.SG]{2,}$/.test(rooms) && rooms.includes('.');
	return rooms.length === width || isShortRow;
}

/** A word has a vowel and varied letters. Right beside a grid, capitals are rooms and do not count as vowels. */
function hasWords(line: string, isTouching: boolean): boolean {
	const hasOtherScript = /[\u00C0-\u1FFF\u3040-\uD7FF]/.test(line);
	if (hasOtherScript) return true;
	const vowel = isTouching ? /[aeiouy]|^[AEIOU][a-z]/ : /[aeiouy]/i;
	const runsOfLetters = line.match(/[A-Za-z]{2,}/g) ?? [];
	return runsOfLetters.some(run => vowel.test(run) && new Set(run).size >= Math.min(LETTERS_IN_A_WORD, run.length));
}
