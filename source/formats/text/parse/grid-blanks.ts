// Decides what the blank lines in a grid are: partings between floors, rows of floor, or nothing.
import type {Line} from '../lines/line.js';
import type {Columns} from './grid-columns.js';

/** When blocks of rows that blank lines part are floors: whenever they are as tall, or only with pads or elevators too. */
export type FloorRule = 'if alike' | 'if likely' | 'never';

/** The rows on each floor, if blank lines part the grid into floors. */
export function floorHeight(lines: readonly Line[], columns: Columns, rule: FloorRule): number | undefined {
	if (rule === 'never') return undefined;
	const [height = 0, ...others] = blockHeights(lines);
	if (others.length === 0 || others.some(other => other !== height)) return undefined;
	if (rule === 'if alike') return height;

	const hasLetterE = columns.has(/e/i);
	// An E is the goal, and no elevator, in a grid that has no other.
	const canChangeFloor = columns.has(/[1-9]/) || (hasLetterE && columns.has(/[gf]/i));
	// One row to a block is more likely double spacing, unless elevators join them.
	return canChangeFloor && (height > 1 || hasLetterE) ? height : undefined;
}

/** How many lines there are in each block between blank lines. */
function blockHeights(lines: readonly Line[]): number[] {
	const heights: number[] = [];
	let height = 0;
	for (const line of lines) {
		if (!line.isBlank) {
			height += 1;
		} else if (height > 0) {
			heights.push(height);
			height = 0;
		}
	}
	if (height > 0) heights.push(height);
	return heights;
}

/** The lines that are rows of a grid of one floor: all that are not blank, and those that stand for a row of floor. */
export function linesThatAreRows(lines: readonly Line[], columns: Columns, notes: string[]): Line[] {
	const isRowOfSpaces = (line: Line | undefined): boolean =>
		columns.spacesAreFloor && line !== undefined && columns.roomsIn(line) >= columns.count;
	const isSurelyRow = (line: Line): boolean => !line.isBlank || isRowOfSpaces(line);

	let top = lines.findIndex(line => !line.isBlank);
	let bottom = lines.findLastIndex(line => !line.isBlank);
	while (isRowOfSpaces(lines[top - 1])) top -= 1;
	while (isRowOfSpaces(lines[bottom + 1])) bottom += 1;
	const added = [lines[top]!, lines[bottom]!].find(line => line.isBlank);
	if (added) notes.push(`the spaces on line ${added.number} are a row of floor`);

	const span = lines.slice(top, bottom + 1);
	const doubtful = span.find(line => !isSurelyRow(line));
	if (doubtful === undefined) return span;
	if (areBlankLinesFloor(lines, columns)) {
		notes.push(`blank line ${doubtful.number} is a row of floor`);
		return span;
	}
	const mayPartFloors = !columns.spacesAreFloor || columns.has(/[1-9]/);
	const otherReading = mayPartFloors ? '--format native: a new floor' : '--format grid: a row of floor';
	notes.push(`blank line ${doubtful.number} skipped (${otherReading})`);
	return span.filter(isSurelyRow);
}

/** A row of floor may have lost its spaces, but not in a grid that has walls down its sides, or is double spaced. */
function areBlankLinesFloor(lines: readonly Line[], columns: Columns): boolean {
	const {rows, rules} = columns;
	if (!columns.spacesAreFloor) return false;
	if (rules.isLiteral && !rules.isWide) return true;
	const isDoubleSpaced = rows.length > 2 && blockHeights(lines).length === rows.length;
	// Two rows may be open, for the entrance and the exit.
	const hasSideWalls = columns.countWalledRows() >= Math.max(2, rows.length - 2);
	return !isDoubleSpaced && !hasSideWalls;
}
