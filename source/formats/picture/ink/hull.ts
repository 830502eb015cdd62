// Convex hulls, held as how far a shape reaches in each of 48 directions. Two such hulls are easy to compare.
import {heightOf, type Pixel} from '../raster.js';
import type {Blob, Blobs} from './blobs.js';

export type Hull = readonly number[];

const DIRECTION_COUNT = 48;
const directions = Array.from({length: DIRECTION_COUNT}, (_, index) => ({
	x: Math.cos((2 * Math.PI * index) / DIRECTION_COUNT),
	y: Math.sin((2 * Math.PI * index) / DIRECTION_COUNT),
}));

/** The direction that is some quarter turns on from another. */
export function turned(direction: number, quarters: number): number {
	return (direction + (quarters * DIRECTION_COUNT) / 4) % DIRECTION_COUNT;
}

/** Where a blob begins and ends in each of its rows, from its top. */
export function rowEndsOf(blobs: Blobs, blob: Blob): {lefts: Int32Array; rights: Int32Array} {
	const lefts = new Int32Array(heightOf(blob)).fill(blob.right);
	const rights = new Int32Array(heightOf(blob));
	blobs.eachRun(blob, (y, left, right) => {
		const row = y - blob.top;
		lefts[row] = Math.min(lefts[row]!, left);
		rights[row] = Math.max(rights[row]!, right);
	});
	return {lefts, rights};
}

export function hullOfBlob(blobs: Blobs, blob: Blob): Hull {
	// Only the two ends of each row can be on the hull.
	const {lefts, rights} = rowEndsOf(blobs, blob);
	return directions.map(({x, y}) => {
		const ends = x > 0 ? rights : lefts;
		let reach = -Infinity;
		for (let row = 0; row < ends.length; row++) {
			reach = Math.max(reach, x * ends[row]! + y * (blob.top + row + 0.5));
		}
		return reach;
	});
}

export function hullOfBoth(a: Hull, b: Hull): Hull {
	return a.map((reach, direction) => Math.max(reach, b[direction]!));
}

export function areaOfHull(hull: Hull): number {
	// It is a fan of triangles, each with a side of the hull for its base and the reach to that side for its height.
	const angle = (2 * Math.PI) / DIRECTION_COUNT;
	let area = 0;
	for (const [direction, reach] of hull.entries()) {
		const neighbours = hull.at(direction - 1)! + hull[(direction + 1) % DIRECTION_COUNT]!;
		const side = (neighbours - 2 * reach * Math.cos(angle)) / Math.sin(angle);
		area += (side * reach) / 2;
	}
	return area;
}

export function isInsideHull(hull: Hull, pixel: Pixel): boolean {
	return directions.every(({x, y}, direction) => x * pixel.x + y * pixel.y < hull[direction]!);
}

/** How far `a` sticks out past `b` in each direction. */
export function overhangs(a: Hull, b: Hull): number[] {
	return a.map((reach, direction) => reach - b[direction]!);
}

/** The space from `a` to `b` in each direction. All are negative if the two overlap. */
export function separations(a: Hull, b: Hull): number[] {
	return a.map((reach, direction) => -reach - b[turned(direction, 2)]!);
}
