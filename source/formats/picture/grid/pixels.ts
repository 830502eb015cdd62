// Fits a grid to a maze that has one pixel for each room.
import {drawnBounds, type InkMap} from '../ink/ink-map.js';
import {measureWidths} from '../ink/widths.js';
import {areaOf, longSideOf, shortSideOf, touchesEdgeOf, wholeOf, type Bounds} from '../raster.js';
import {MISFIT_SHARE} from './blocks.js';
import {Found, hasBorder, type GridFit} from './grid-fit.js';

/** Up to this size, a picture with any corridor of one pixel has a room for each pixel. */
const TINY = 64;
const SMALLEST_MAZE = 3;
/** Shares of the darkest ink. A pixel between the two is unclear. */
const WALL = 0.7;
const FLOOR = 0.2;

/** Undefined if the corridors are wider than a pixel. */
export function findPixelGrid(inkMap: InkMap): GridFit | undefined {
	const bounds = drawnBounds(inkMap);
	if (shortSideOf(bounds) < SMALLEST_MAZE || !hasPixelCorridors(inkMap, bounds)) return undefined;
	const fit = fitPixels(inkMap, bounds);
	// With no border, the bare pixels round the walls are rooms too.
	const fillsPicture = fit !== undefined && !hasBorder(fit) && touchesEdgeOf(inkMap, bounds);
	return fillsPicture ? fitPixels(inkMap, wholeOf(inkMap)) : fit;
}

function hasPixelCorridors(inkMap: InkMap, bounds: Bounds): boolean {
	const {width, ink, threshold} = inkMap;
	const isInk = (place: number): boolean => ink[place]! > threshold;
	if (longSideOf(wholeOf(inkMap)) > TINY) return measureWidths(bounds, (x, y) => isInk(y * width + x)).corridor === 1;

	const isBetweenInk = (place: number, step: number): boolean => isInk(place - step) && isInk(place + step);
	return ink.some((_, place) => !isInk(place) && (isBetweenInk(place, 1) || isBetweenInk(place, width)));
}

/** Undefined if there are many greys, which mean that a larger picture was shrunk. */
function fitPixels({width, ink, threshold}: InkMap, bounds: Bounds): GridFit | undefined {
	const {left, top, right, bottom} = bounds;
	const darkest = ink.reduce((most, value) => Math.max(most, value));
	const found = new Uint8Array(areaOf(bounds));
	const misfits: number[] = [];
	const mostMisfits = 2 + MISFIT_SHARE * found.length;
	for (let y = top; y < bottom; y++) {
		for (let x = left; x < right; x++) {
			const room = (y - top) * (right - left) + (x - left);
			const value = ink[y * width + x]!;
			if (value > WALL * darkest) {
				found[room] = Found.wall;
			} else if (value > Math.max(threshold, FLOOR * darkest)) {
				found[room] = Found.unclear;
				misfits.push(room);
			}
		}
		if (misfits.length > mostMisfits) return undefined;
	}
	return {xs: everyPixel(left, right), ys: everyPixel(top, bottom), found, misfits, kind: 'rooms'};
}

function everyPixel(from: number, to: number): number[] {
	return Array.from({length: to - from + 1}, (_, index) => from + index);
}
