import type {TextFormat} from '../../format-names.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {
	hasDigitWalls,
	headsFrom,
	isAmongSpacedRows,
	startsDrawing,
	startsHexWalls,
	startsMovingAi,
	startsPacman,
	startsWithSize,
} from './openings.js';
import {startsTable} from './tables.js';

/**
 * The format that a line opens like, if any. Most plain grids have no opening of their own, and any size opens like a
 * native file. This is how the maze is found among other text; `guesses.ts` has the last word on its format.
 */
export function formatAt(lines: readonly Line[], start: number): TextFormat | undefined {
	const heads = headsFrom(lines, start);
	refuseNonMaze(lines, start, heads);
	if (startsHexWalls(lines, start)) return 'hex';
	if (hasDigitWalls(heads)) return 'grid';
	if (startsTable(heads)) return 'table';
	if (startsWithSize(heads)) {
		const lineAbove = lines[nearestNonBlank(lines, start - 1, -1)];
		return isAmongSpacedRows(heads, lineAbove?.head) ? undefined : 'native';
	}
	if (startsPacman(heads)) return 'pacman';
	if (startsMovingAi(heads)) return 'movingai';
	return startsDrawing(heads) ? 'drawing' : undefined;
}

/** Two kinds of file that come along with mazes, and are often opened by mistake. */
function refuseNonMaze(lines: readonly Line[], start: number, [first = '', second = '']: readonly string[]): void {
	if (/^cell\s*[,;]\s*E\s*[,;]\s*W\s*[,;]\s*N\s*[,;]\s*S$/i.test(first.replaceAll('"', ''))) {
		throw lines[start]!.error("this is pyamaze's list of open sides, a line for each cell; expected a grid of rooms");
	}
	if (/^version [\d.]+$/.test(first) && /\.map\s/.test(second)) {
		throw lines[start]!.error('this is a Moving AI scenario list; expected the .map file that it names');
	}
}
