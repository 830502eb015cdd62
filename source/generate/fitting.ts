import {clamp} from '../support/numbers.js';

/** A terminal, in cells. */
export type Fit = {readonly width: number; readonly height: number};
export type FloorSize = {readonly rows: number; readonly cols: number};

/** The lines of the player that are not its board, and the cells between floors. */
const [OTHER_LINES, FLOOR_GAP] = [4, 2];

/** A size cut down until its floors can stand side by side on a terminal, at two cells a room; but not below `least`. */
export function fitted(size: FloorSize, floors: number, fit: Fit | undefined, least = {rows: 11, cols: 11}): FloorSize {
	if (fit === undefined) return size;
	const within = (most: number, wanted: number, fewest: number): number =>
		clamp(most - 1 + (most % 2), Math.min(fewest, wanted), wanted);
	return {
		rows: within(fit.height - OTHER_LINES - Number(floors > 1), size.rows, least.rows),
		cols: within(Math.floor(((fit.width + FLOOR_GAP) / floors - FLOOR_GAP) / 2), size.cols, least.cols),
	};
}
