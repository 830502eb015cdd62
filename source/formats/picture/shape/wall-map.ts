// The walls of a maze of any shape, on a plane that is cropped to it and no finer than it needs to be.
import {clearanceFrom, THIRDS} from '../distances.js';
import type {InkBlob, InkBlobs} from '../ink/blobs.js';
import type {Inking} from '../ink/inking.js';
import type {Painting} from '../ink/marks.js';
import type {Tangle} from '../ink/tangle.js';
import {blankPlane, extentOf, heightOf, widthOf, type Plane} from '../raster.js';

export type WallMap = {
	/** Everything that may be a wall. */
	readonly possible: Plane;
	/** What surely is one. */
	readonly sure: Plane;
	/** The picture's pixel at the first place, and how many pixels wide a place is. */
	readonly left: number;
	readonly top: number;
	readonly scale: number;
	/** The width of a corridor, in places. */
	readonly corridor: number;
};

/** A corridor keeps at least this many places across. */
const FINE_ENOUGH = 12;
/** In corridors: the radius of a ball that is too large for any gap in the border. */
export const BALL = 2.5;
/** Walls of this many pixels are too thick to be confused with handwriting. */
const BOLD_WALL = 12;

export function wallMapOf(inking: Inking, tangle: Tangle, painting: Painting): WallMap {
	const {bounds, blobs, strong} = tangle;
	const scale = Math.max(1, Math.floor(tangle.corridor / FINE_ENOUGH));
	const corridor = tangle.corridor / scale;
	const margin = Math.ceil(BALL * corridor) + 3;
	const [left, top] = [bounds.left - margin * scale, bounds.top - margin * scale];
	const [width, height] = [widthOf(bounds), heightOf(bounds)].map(size => Math.ceil(size / scale) + 2 * margin) as [number, number];

	/** A place takes the darkest of its pixels, so that no thin wall is lost. */
	const darkest = blankPlane(width, height);
	const lay = (from: InkBlobs, blob: InkBlob, valueAt: (pixel: number) => number): void =>
		from.eachRun(blob, (y, first, end) => {
			if (y < bounds.top || y >= bounds.bottom) return;
			const row = Math.floor((y - top) / scale) * width;
			for (let x = Math.max(first, bounds.left); x < Math.min(end, bounds.right); x++) {
				const place = row + Math.floor((x - left) / scale);
				darkest.values[place] = Math.max(darkest.values[place]!, valueAt(y * inking.width + x));
			}
		});
	// A speck or a letter that is too small to bar a corridor is no wall.
	for (const piece of tangle.pieces) if (extentOf(piece) > 0.6 * tangle.corridor) lay(blobs, piece, pixel => inking.ink[pixel]!);
	if (tangle.wall >= BOLD_WALL) rubOutWriting(darkest, tangle.wall / scale, strong);
	for (const stroke of painting.strokes) if (touchesWall(inking, painting.blobs, stroke, strong)) lay(painting.blobs, stroke, () => 1);

	const sure = {width, height, values: darkest.values.map(value => Number(value > 0.6 * strong))};
	return {possible: darkest, sure, left, top, scale, corridor};
}

/** A coloured stroke that keeps clear of the walls is a way. One that meets them may be a wall itself. */
function touchesWall({width, ink}: Inking, blobs: InkBlobs, stroke: InkBlob, strong: number): boolean {
	let touches = false;
	const isWall = (pixel: number): boolean => ink[pixel]! > strong / 2;
	blobs.eachRun(stroke, (y, left, right) => {
		for (let at = y * width + left; at < y * width + right && !touches; at++)
			touches = isWall(at - 1) || isWall(at + 1) || isWall(at - width) || isWall(at + width);
	});
	return touches;
}

/** Rubs out pencil: strokes that are both far thinner than the walls and paler. */
function rubOutWriting(darkest: Plane, wall: number, strong: number): void {
	const {values} = darkest;
	const radius = THIRDS * (wall / 4 + 0.5);
	const depth = clearanceFrom({...darkest, values: values.map(value => Number(value === 0))});
	const fromCore = clearanceFrom({...darkest, values: depth.values.map(value => Number(value > radius))});
	for (let place = 0; place < values.length; place++)
		if (fromCore.values[place]! > radius + THIRDS && values[place]! < strong) values[place] = 0;
}
