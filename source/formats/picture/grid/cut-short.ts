// A border that is short or pale can be missed. An inner wall is then taken for it, and the grid fits only part of the maze.
import {isDrawn, type InkMap} from '../ink/ink-map.js';
import {isWithin, wholeOf} from '../raster.js';
import {corridorAlong, type GridLines} from './grid-fit.js';

/** Whether there is ink so many pixels along one axis, and so many along the other. */
type InkTest = (along: number, across: number) => boolean;

/** In corridors: a border that runs on this far past a corner is that of another cell. */
const OVERRUN = 0.8;

/** Whether two facing borders both run on past one side of the grid. */
export function isCutShort(inkMap: InkMap, {xs, ys}: GridLines): boolean {
	const picture = wholeOf(inkMap);

	// Compression turns pieces of a coloured wall into paint, so that counts too.
	function hasInk(x: number, y: number): boolean {
		return isWithin(picture, x, y) && isDrawn(inkMap, y * inkMap.width + x);
	}

	return bordersRunOn(xs, ys, hasInk) || bordersRunOn(ys, xs, (y, x) => hasInk(x, y));
}

/** Of the two borders that lie along an axis. `along` has the grid's edges on that axis, and `across` on the other. */
function bordersRunOn(along: readonly number[], across: readonly number[], hasInk: InkTest): boolean {
	const firstBorder = Math.floor((across[0]! + across[1]!) / 2);
	const lastBorder = Math.floor((across.at(-2)! + across.at(-1)!) / 2);
	const length = Math.ceil(OVERRUN * corridorAlong(along));

	function areBothInkedFrom(start: number): boolean {
		for (let position = start; position < start + length; position++) {
			if (!hasInk(position, firstBorder) || !hasInk(position, lastBorder)) return false;
		}
		return true;
	}

	return areBothInkedFrom(Math.floor(along[0]!) - length) || areBothInkedFrom(Math.ceil(along.at(-1)!));
}
