import type {TextFormat} from '../../format-names.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from './edge-rows.js';
import {locate} from './locate.js';
import {linesOfWordsUnderSize} from './numbers.js';
import {hasRemark, headerIn, headsFrom} from './openings.js';

/** A file in three parts: the maze, and the text above and below it. */
export type FileParts = {
	/** The format that the maze's first line looks like. Any size counts as 'native'. */
	readonly opening: TextFormat;
	/** This includes the settings and the lines such as `start: 2,1` that stood between a size and its grid. */
	readonly above: readonly Line[];
	/** The maze from its size on. Settings and comments may still follow its rows. */
	readonly lines: readonly Line[];
	/** What follows the closing fence of a Markdown code block. */
	readonly below: readonly Line[];
	/** The first of the lines that stood between the size and the grid. */
	readonly wordsUnderSize?: Line;
	/** Other signs on the line of the size, such as the list of symbols that a contest puts there. They are skipped. */
	readonly afterSize?: Line;
};

/** A size with a sign right after it, as in `4x6* o12`. */
const sizeBeforeSign = /^\d+[\sx×,]+\d+(?=[^\w\s,;×.])/;

export function splitFile(file: readonly Line[]): FileParts {
	const {opening, start, end} = locate(file);
	// The top of a maze of underscores passes for an underline.
	const isUnderItsTop = /^_+$/.test(file[start - 1]?.head ?? '') && file[start]!.head.startsWith('|');
	const top = isUnderItsTop ? start - 1 : start;
	const maze = file.slice(top, end);

	const words = new Set(opening === 'native' ? linesOfWordsUnderSize(maze) : []);
	const [wordsUnderSize] = words;
	const lines = maze.filter(line => !words.has(line));
	const parts = {opening, above: [...file.slice(0, top), ...words], lines, below: file.slice(end), wordsUnderSize};

	const cut = endOfSizeBeforeSigns(lines, opening);
	if (cut === undefined) return parts;
	const sizeLine = lines[0]!;
	return {...parts, lines: lines.with(0, sizeLine.slice(0, cut)), afterSize: sizeLine.slice(cut)};
}

/** What follows a size on its line cannot be a row if all the rows that the size promises are below it. */
function endOfSizeBeforeSigns(lines: readonly Line[], opening: TextFormat): number | undefined {
	const top = lines[0]!;
	const length = sizeBeforeSign.exec(top.head)?.[0].length ?? lengthOfHeaderWithMore(lines, opening);
	if (length === undefined) return undefined;
	const end = top.indent + length;
	const numbers = top.text.slice(0, end).match(/\d+/g)!.map(Number);
	const below = lines.slice(1);
	const rowCount = nonBlank(below.slice(0, gridEnd(below))).length;
	return numbers.length === 2 && numbers[0] === rowCount ? end : undefined;
}

/** The length of a header that has more than a comment after it on its one line. */
function lengthOfHeaderWithMore(lines: readonly Line[], opening: TextFormat): number | undefined {
	const header = opening === 'native' ? headerIn(headsFrom(lines, 0)) : undefined;
	if (header === undefined || header.lineCount > 1 || header.after.trim() === '' || hasRemark(header)) return undefined;
	return lines[0]!.head.length - header.after.length;
}
