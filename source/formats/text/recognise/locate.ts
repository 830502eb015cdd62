import type {TextFormat} from '../../format-names.js';
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isProse, isRuled, isSetting, isText} from '../lines/prose.js';
import {gridStart} from './edge-rows.js';
import {fenceEnd, isAsWideAsNext} from './fences.js';
import {formatAt} from './format-choice.js';
import {headsFrom, startsWithSize} from './openings.js';

/** Lines to look through for the start of a maze. */
const MOST_LINES_ABOVE = 1000;

/** How the maze opens, and its lines: from `start` up to a closing fence or the end of the file. */
export type Located = {readonly opening: TextFormat; readonly start: number; readonly end: number};

/** An underline, the brace that opens a JSON object, or a spreadsheet's note of its separator. */
const isTrimming = (line: string): boolean => /^([-=_~])\1+$|^\{$|^sep=.?$/.test(line);

/** A heading such as "CASE 1" is all room letters, and only a header soon after tells it from a row with a start. */
const isAboveHeader = (heads: readonly string[]): boolean =>
	[1, 2, 3].some(index => /^\d+[\s,x]+\d/.test(heads[index] ?? '') && startsWithSize(heads.slice(index)));

/** Contests open with a count or a case number. Above a row of walls, 0 and 1 can be no size. */
const isCountOfMazes = ([first = '', second = '']: readonly string[]): boolean =>
	/^[01]$/.test(first) && second.length > 1 && !/^\d/.test(second);

/** Finds the maze among titles, banners and fences. */
export function locate(file: readonly Line[]): Located {
	let lines = file;
	/** The index after the last line that is known not to belong to the maze. */
	let above = 0;
	/** Lines that no format claims: the top of a plain grid, unless they turn out to be a banner. */
	let loose: {isBanner: boolean; hasWords: boolean} | undefined;
	/** The index after the line that opens a fence, if one has. */
	let fenced = 0;
	const headless = (opening: TextFormat, start: number): Located => ({
		opening,
		start: Math.max(fenced, gridStart(lines, start)),
		end: lines.length,
	});

	for (let index = nearestNonBlank(lines, 0), count = 0; index >= 0 && count < MOST_LINES_ABOVE; count++) {
		const {head} = lines[index]!;
		const isCount = loose === undefined && isCountOfMazes(headsFrom(lines, index));
		const opening = isCount ? undefined : formatAt(lines, index);
		// Numbers with no rows after them are the places of the ends of the grid above.
		const isFoot =
			loose !== undefined &&
			headsFrom(lines, index).every(each => /^\(?\d+[\s,]+\d[\d\s,()]*$/.test(each) || isText(each));
		if (!isFoot && (opening === 'native' || (opening && loose?.isBanner !== false))) {
			if (['native', 'movingai', 'hex'].includes(opening)) return {opening, start: index, end: lines.length};
			// A line of walls above the claimed one is part of the maze, unless words set it apart.
			return headless(opening, loose?.hasWords ? index : above);
		}
		const isBelowRows = loose?.hasWords === false;
		const closing = fenced > 0 ? undefined : fenceEnd(lines, index, isBelowRows);
		if (closing !== undefined)
			[lines, above, loose, fenced] = [lines.slice(0, closing), index + 1, undefined, index + 1];
		else if (isBelowRows && isRooms(head) && isAsWideAsNext(lines, index, -1) && isTrimming(head))
			loose = {isBanner: false, hasWords: false};
		else if (isCount || isProse(head) || isSetting(head) || isTrimming(head)) {
			if (loose === undefined) above = index + 1;
			else loose.hasWords = true;
		} else if (/[SsA]/.test(head) && !isAboveHeader(headsFrom(lines, index))) return headless('grid', above);
		else loose = {isBanner: (loose?.isBanner ?? true) && isRuled(head), hasWords: loose?.hasWords ?? false};
		const next = nearestNonBlank(lines, index + 1);
		if (loose?.isBanner && loose.hasWords && next > index + 1) [above, loose] = [index + 1, undefined];
		index = next;
	}
	if (nearestNonBlank(lines, above) >= 0) return headless('grid', above);
	const first = file[nearestNonBlank(file, 0)];
	throw (first ?? file[0]!).error(
		`${first ? 'there is no maze in this text' : 'the file is empty'}; expected a size such as "5 10" and then the rows of a maze`,
		first?.indent ?? 0,
	);
}
