// Tildes make a Markdown fence, and a row of mud. Like the = of an underline, they can be a row only if as wide as one.
import {cellOf} from '../../../maze/cells.js';
import {typeOf} from '../../../maze/rooms.js';
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isFence, isText} from '../lines/prose.js';

const widthOf = (line: Line): number => line.end - line.indent;

/** Whether the nearest line above or below is as wide, and is not a size. */
export function isAsWideAsNext(lines: readonly Line[], index: number, by: 1 | -1): boolean {
	const next = lines[nearestNonBlank(lines, index + by, by)];
	return next !== undefined && !/^\d+[\s,x×]+\d+$/i.test(next.head) && widthOf(next) === widthOf(lines[index]!);
}

const couldBeMud = (lines: readonly Line[], index: number): boolean =>
	lines[index]!.head.startsWith('~') && (isAsWideAsNext(lines, index, -1) || isAsWideAsNext(lines, index, 1));

function isAboveRow(lines: readonly Line[], index: number): boolean {
	const head = lines[nearestNonBlank(lines, index + 1)]?.head ?? '';
	return isAsWideAsNext(lines, index, 1) && (!isText(head) || isRooms(head));
}

/** Where the fence that opens at `index` closes, or the end of the file. Undefined if no fence opens there. */
export function fenceEnd(lines: readonly Line[], index: number, isBelowRows: boolean): number | undefined {
	const {head} = lines[index]!;
	if (!isFence(head)) return undefined;
	const marks = [...lines.keys()].filter(
		each => each > index && isFence(lines[each]!.head) && lines[each]!.head[0] === head[0],
	);
	const closing = marks.find(each => !couldBeMud(lines, each) || (each === marks.at(-1) && !isAboveRow(lines, each)));
	// Of lines that could be mud, only a lone pair round the whole grid is a fence.
	const isLonePair = closing !== undefined && closing === marks[0] && !isBelowRows;
	return couldBeMud(lines, index) && !isLonePair ? undefined : (closing ?? lines.length);
}

/** Says so where a line that was skipped beside a grid with no size could have been a row. */
export function skippedRowNotes(skipped: readonly Line[], cols: number): string[] {
	const notes = skipped.flatMap(line => {
		const {head} = line;
		const type = widthOf(line) === cols && /^([~=])\1*$/.test(head) ? typeOf(cellOf(head)) : undefined;
		return type ? `skipped a line of ${head[0]}; under a size header it would be a row of ${type.name}` : [];
	});
	return [...new Set(notes)];
}
