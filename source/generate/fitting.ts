import type {RuleName} from '../maze/rules/index.js';
import {clamp} from '../support/numbers.js';

/** The size of a terminal, in character cells. */
export type Fit = {readonly width: number; readonly height: number};
/** The size of one floor of a maze, in rooms. */
export type FloorSize = {readonly rows: number; readonly cols: number};

/** The lines of the player's screen that are not its board. With several floors there is one more, for their names. */
const OTHER_LINES = 4;
const CELLS_BETWEEN_FLOORS = 2;
const CELLS_PER_ROOM = 2;
const SMALLEST_FITTED = {rows: 11, cols: 11};

/** How many floors a generated maze with these rules has. */
export function floorsFor(features: readonly RuleName[]): number {
	return features.includes('floors') ? 2 : 1;
}

/** A size cut down until its floors can stand side by side on a terminal, but not to less than `least`. */
export function fitted(size: FloorSize, floors: number, fit: Fit | undefined, least = SMALLEST_FITTED): FloorSize {
	if (fit === undefined) return size;
	const otherLines = floors > 1 ? OTHER_LINES + 1 : OTHER_LINES;
	const cellsPerFloor = (fit.width - CELLS_BETWEEN_FLOORS * (floors - 1)) / floors;
	return {
		rows: fittedSide(size.rows, fit.height - otherLines, least.rows),
		cols: fittedSide(size.cols, Math.floor(cellsPerFloor / CELLS_PER_ROOM), least.cols),
	};
}

/** A side that has to be cut is cut to an odd length, since an even one needs a wall of double thickness. */
function fittedSide(wanted: number, available: number, least: number): number {
	const oddAvailable = available % 2 === 1 ? available : available - 1;
	return clamp(oddAvailable, Math.min(least, wanted), wanted);
}
