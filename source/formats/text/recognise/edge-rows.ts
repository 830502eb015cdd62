// Where a grid with no header ends. A line beside it that passes for text, yet could be a row, is kept as one.
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isFence, isProse, isRuled, isSetting} from '../lines/prose.js';

/** Rooms with a remark after them. */
const remarked = /^[#█%*.\dSGEFAB<>^v,; \t]*[#█%*.01SG](?=\s|<-|\/\/)/;

/** The index of the first line of a grid that seems to begin at `start`. */
export function gridStart(lines: readonly Line[], start: number): number {
	return lastRowFrom(lines, nearestNonBlank(lines, start), -1) ?? start;
}

/** The index after a grid that may have settings and words at its foot. */
export function gridEnd(lines: readonly Line[]): number {
	const first = nearestNonBlank(lines, 0);
	let [last, end] = [nearestNonBlank(lines, lines.length - 1, -1), lines.length];
	while (last > first && (isSetting(lines[last]!.head) || isProse(lines[last]!.head)))
		[last, end] = [nearestNonBlank(lines, last - 1, -1), last];
	const row = lastRowFrom(lines, last, 1);
	return row === undefined ? end : row + 1;
}

/** Of the lines beyond a grid's edge that could be rows of it, the farthest. */
function lastRowFrom(lines: readonly Line[], edge: number, by: 1 | -1): number | undefined {
	let row: number | undefined;
	for (let inner = edge; edge >= 0; row = inner) {
		const next = nearestNonBlank(lines, inner + by, by);
		const isUnderline =
			by < 0 &&
			/^([-=_~])\1+$/.test(lines[next]?.head ?? '') &&
			isTitle(lines[nearestNonBlank(lines, next - 1, -1)]?.head ?? '', lines[edge]!);
		if (next < 0 || isUnderline || !couldBeRow(lines[next]!, lines[edge]!, next === inner + by)) break;
		inner = next;
	}
	return row;
}

/** A row of doors passes for a word in capitals, but has no vowel. */
const isTitle = (line: string, edge: Line): boolean =>
	isProse(line) && !(line.length === edge.head.length && isRooms(line) && !hasWords(line, false));

function couldBeRow({head, indent}: Line, edge: Line, isTouching: boolean): boolean {
	const width = edge.head.length;
	if ((isFence(head) && !isRuled(head)) || /^(\/[/*]|["']{3}|[[{(])|^\w+\s*:/.test(head) || /^[[{(]/.test(edge.head))
		return false;
	const isAsWide = head.length === width || indent + head.length === edge.indent + width;
	if (isAsWide && !hasWords(head, isTouching) && (isTouching || /\w/.test(head))) return true;
	if (!isTouching) return false;
	// The first row of a string in code.
	if (/["'`]([#█%*.SG]+)$/.exec(head)?.[1]?.length === width) return true;
	const [rooms = ''] = remarked.exec(head.slice(0, width + 2)) ?? [];
	// Up to three # make a heading or a comment.
	if (/^(#{1,3}|%{1,2})\s+[^\s#%<]/.test(head) && !/^.+\s.*[#█%]$/.test(rooms)) return false;
	return rooms.length === width || (/^[#.SG]{2,}$/.test(rooms) && rooms.includes('.'));
}

/** A word has a vowel and varied letters, where a row repeats a few. Right beside a grid, capitals are rooms. */
function hasWords(line: string, isTouching: boolean): boolean {
	if (/[\u00C0-\u1FFF\u3040-\uD7FF]/.test(line)) return true;
	const vowel = isTouching ? /[aeiouy]|^[AEIOU][a-z]/ : /[aeiouy]/i;
	return (line.match(/[A-Za-z]{2,}/g) ?? []).some(
		run => vowel.test(run) && new Set(run).size >= Math.min(4, run.length),
	);
}
