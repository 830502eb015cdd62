// A line of tildes may be a Markdown fence or a row of mud, and a line of = an underline or a row of ice. Either can be a
// row only if it is as wide as one.
import {cellOf} from '../../../maze/cells.js';
import {typeOf} from '../../../maze/rooms.js';
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isFence, isText} from '../lines/prose.js';

/** Where the fence that opens at `index` closes, or the end of the file. Undefined if no fence opens there. */
export function fenceEnd(lines: readonly Line[], index: number, isBelowRows: boolean): number | undefined {
	const opening = lines[index]!.head;
	if (!isFence(opening)) return undefined;
	const candidates: number[] = [];
	for (let below = index + 1; below < lines.length; below++) {
		const {head} = lines[below]!;
		if (head[0] === opening[0] && isFence(head)) candidates.push(below);
	}
	const last = candidates.at(-1);
	const closing = candidates.find(each => !couldBeMud(lines, each) || (each === last && !isAboveRow(lines, each)));
	if (!couldBeMud(lines, index)) return closing ?? lines.length;
	// Of lines that could be mud, only a lone pair round the whole grid is a fence.
	return closing === candidates[0] && !isBelowRows ? closing : undefined;
}

/** Whether the nearest line above (-1) or below (1) is as wide, and is not a size. */
export function isAsWideAsNext(lines: readonly Line[], index: number, direction: 1 | -1): boolean {
	const next = lines[nearestNonBlank(lines, index + direction, direction)];
	if (next === undefined || /^\d+[\s,x×]+\d+$/i.test(next.head)) return false;
	return next.width === lines[index]!.width;
}

function couldBeMud(lines: readonly Line[], index: number): boolean {
	return lines[index]!.head.startsWith('~') && (isAsWideAsNext(lines, index, -1) || isAsWideAsNext(lines, index, 1));
}

function isAboveRow(lines: readonly Line[], index: number): boolean {
	const below = lines[nearestNonBlank(lines, index + 1)]?.head ?? '';
	return isAsWideAsNext(lines, index, 1) && (!isText(below) || isRooms(below));
}

/** Says so where a line that was skipped beside a grid with no size could have been a row. */
export function skippedRowNotes(skipped: readonly Line[], cols: number): string[] {
	const notes = new Set<string>();
	for (const {head, width} of skipped) {
		if (width !== cols || !/^([~=])\1*$/.test(head)) continue;
		const {name} = typeOf(cellOf(head))!;
		notes.add(`skipped a line of ${head[0]}; under a size header it would be a row of ${name}`);
	}
	return [...notes];
}
