// A character is about half as wide as it is tall, so many programs print each room twice: `████  ██`.
import {isEndGiven, type ReadOptions} from '../../stages.js';
import type {Line} from '../lines/line.js';
import type {Columns} from './grid-columns.js';

// The smallest maze with a border is three rooms each way.
const FEWEST_ROWS = 3;
const FEWEST_CHARACTERS = 6;
/** At each end of an inner wall, a grid of single rooms would break the pairs half the time. So many are not chance. */
const WALL_ENDS_TO_BE_SURE = 8;

/** Whether a grid's rooms are two characters wide. Where that is only a chance, this throws, and the user must say. */
export function hasWideRooms(columns: Columns, options: ReadOptions): boolean {
	const {rows, count, stride, rules} = columns;
	if (count < FEWEST_CHARACTERS || rows.length < FEWEST_ROWS || stride > 1) return false;
	if (!rows.every(line => isInPairs(columns, line))) return false;
	if (rules.width !== undefined) return rules.width !== count;

	const isSure = isSurelyWide(columns);
	if (!isSure && !hasSideWalls(columns)) return false;
	// A place given by a flag could count rooms or characters.
	if (isSure && !isEndGiven(options, 'start') && !isEndGiven(options, 'goal')) return true;
	throw rows[0]!.error(
		'every wall is two characters wide; expected --format wide if a room is too, or --format grid if it is one character',
	);
}

/** Whether each two characters of a row could be one room: both walls or neither, and not two different symbols. */
function isInPairs(columns: Columns, line: Line): boolean {
	const first = columns.firstRoom(line);
	for (let col = 0; col < columns.count; col += 2) {
		if (columns.isWall(line, col) !== columns.isWall(line, col + 1)) return false;
		const pair = line.text.slice(first + col, first + col + 2);
		if (/^([^ .])(?!\1)[^ .]/.test(pair)) return false;
	}
	return true;
}

function isSurelyWide(columns: Columns): boolean {
	if (columns.has(/SS|AA/i) || columns.rows.some(({raw}) => raw.includes('█'))) return true;
	return countInnerWallEnds(columns) >= WALL_ENDS_TO_BE_SURE;
}

/** The places, away from the border, where a wall has floor to its left or right. */
function countInnerWallEnds(columns: Columns): number {
	let ends = 0;
	for (const line of columns.rows.slice(1, -1)) {
		for (let col = 2; col < columns.count - 2; col += 2) {
			if (!columns.isWall(line, col)) continue;
			if (!columns.isWall(line, col - 2)) ends += 1;
			if (!columns.isWall(line, col + 2)) ends += 1;
		}
	}
	return ends;
}

/** Two rows may be open, for the entrance and the exit. */
const hasSideWalls = (columns: Columns): boolean => columns.countWalledRows() >= columns.rows.length - 2;
