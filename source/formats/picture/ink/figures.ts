// Small drawings in the walls' own ink, such as a chequered flag or a word. They are read as wall, but may mark an end.
import {
	distanceBetween,
	centreOf,
	contains,
	grownBy,
	longSideOf,
	shortSideOf,
	type Bounds,
	type Pixel,
} from '../raster.js';
import {Blobs} from './blobs.js';
import type {InkMap} from './ink-map.js';
import type {WallRegion} from './wall-region.js';

/** A pixel with less than this share of the walls' ink is bare. */
const BARE = 0.3;
/** In corridors: the sizes of a hole in a figure. A smaller one is noise, and a larger one may be a room. */
const HOLE = {least: 0.06, most: 0.6};
const LEAST_HOLE_PIXELS = 2;
const FEWEST_HOLES = 2;
/** With more holes than this, the walls themselves are patterned, or all the cells are labelled. */
const MOST_HOLES = 40;

/** A pixel in each figure, or several. Unlike a wall, a figure has tiny holes close together. */
export function findFigures({width, height, ink}: InkMap, {bounds, corridor, wallInk}: WallRegion): Pixel[] {
	// A figure in a gap sticks out of the walls' bounds.
	const around = grownBy(corridor, bounds);
	const isHole = (blob: Bounds): boolean =>
		contains(around, blob) &&
		shortSideOf(blob) >= Math.max(LEAST_HOLE_PIXELS, HOLE.least * corridor) &&
		longSideOf(blob) <= HOLE.most * corridor;
	const bare = new Blobs({width, height, values: ink}, value => (value < BARE * wallInk ? 1 : 0), {
		joinsCorners: false,
	});
	const holes = bare.all.filter(isHole).map(centreOf);
	if (holes.length > MOST_HOLES) return [];
	return holes.filter(hole => holes.filter(other => distanceBetween(hole, other) < corridor).length >= FEWEST_HOLES);
}
