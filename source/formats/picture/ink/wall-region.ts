// Tells the maze's own walls from the captions, arrows, frames and bars round them.
import {
	areaOf,
	centreOf,
	contains,
	grownBy,
	heightOf,
	isWithin,
	longSideOf,
	scattered,
	touchesEdgeOf,
	unionOf,
	widthOf,
	type Bounds,
	type Pixel,
} from '../raster.js';
import {noMazeError} from '../refusals.js';
import {median, quantile} from '../statistics.js';
import {Blobs, strokeWidthOf, type Blob} from './blobs.js';
import type {InkMap} from './ink-map.js';
import {isBareLine, lapsOf, MOST_LARGE_PIECES, wallPiecesWith} from './wall-pieces.js';
import {measureWidths, type Widths} from './widths.js';

/** The part of a picture that is the maze's walls. */
export type WallRegion = Widths & {
	readonly bounds: Bounds;
	/** How much ink the darker walls have. */
	readonly wallInk: number;
	/** Whether a deep shadow has been taken for part of the walls. */
	readonly isShaded: boolean;
	/** All the ink of the picture. */
	readonly blobs: Blobs;
	/** The blobs that are part of the maze. */
	readonly pieces: readonly Blob[];
	/** The middle of something else that looks nearly as much like a maze. */
	readonly secondMaze?: Pixel;
};

/** A broad patch with less than this share of the walls' ink may be a shadow. */
export const SHADOW = 0.85;
const SCANNED_ROWS = 60;
const SHADOW_SAMPLES = 2000;

/** Starts from the blob that looks most like a maze, and adds those that belong with it. */
export function findWallRegion(inkMap: InkMap): WallRegion {
	const {width, height, ink, threshold} = inkMap;
	const blobs = Blobs.above({width, height, values: ink}, threshold);
	const likeliest = blobs.all.toSorted((a, b) => mazeScoreOf(b) - mazeScoreOf(a)).slice(0, MOST_LARGE_PIECES);
	const ranked = likeliest.filter(blob => !isFrame(blobs, blob, likeliest));
	const main = ranked[0];
	if (main === undefined || main.area === width * height) throw noMazeError('it is all of one shade');

	const pieces = wallPiecesWith(main, blobs, widthsWithin(inkMap, main));
	const bounds = [...pieces].reduce<Bounds>(unionOf, main);
	const wallInk = typicalLineInk(inkMap, bounds);
	const widths = widthsWithin(inkMap, bounds);
	// A shadow has most of the ink but little of its outline, and is paler than the walls.
	const isShaded = widths.wall > 3 * strokeWidthOf(main) && medianInk(inkMap, bounds) < SHADOW * wallInk;
	const runnerUp = ranked.find(blob => !pieces.has(blob));
	const secondMaze = runnerUp && isComparable(runnerUp, main) ? centreOf(runnerUp) : undefined;
	return {...widths, bounds, wallInk, isShaded, blobs, pieces: [...pieces], secondMaze};
}

/** High for a long outline wound into a small space. A solid bar scores next to nothing. */
function mazeScoreOf(blob: Blob): number {
	const emptyShare = 1.01 - blob.area / areaOf(blob);
	return blob.outline * lapsOf(blob) * Math.sqrt(emptyShare);
}

function isComparable(other: Blob, main: Blob): boolean {
	const isAsLarge = widthOf(other) > widthOf(main) / 2 && heightOf(other) > heightOf(main) / 2;
	return isAsLarge && mazeScoreOf(other) > mazeScoreOf(main) / 2;
}

/** A window or a page's border goes round the rest, or as far as the picture lets it, and keeps out of the middle. */
function isFrame(blobs: Blobs, blob: Blob, others: readonly Blob[]): boolean {
	const isFramed = (other: Blob): boolean =>
		other !== blob && contains(blob, other) && longSideOf(other) > longSideOf(blob) / 10;
	const isRing = blob.holes > 0 && (isBareLine(blob) || others.some(isFramed));
	const isCutOffRing =
		touchesEdgeOf(blobs.plane, blob) &&
		isBareLine(blob) &&
		others.some(other => isFramed(other) && lapsOf(other) > lapsOf(blob));
	if (!isRing && !isCutOffRing) return false;

	const middle = centreOf(blob);
	let isHollow = true;
	blobs.eachRun(blob, (y, left, right) => {
		const isInMiddleRows = Math.abs(y - middle.y) < heightOf(blob) / 4;
		const isInMiddleColumns = right > middle.x - widthOf(blob) / 4 && left < middle.x + widthOf(blob) / 4;
		if (isInMiddleRows && isInMiddleColumns) isHollow = false;
	});
	return isHollow;
}

/** A rim of paper is added, so that the border has a thickness too. */
function widthsWithin({width, ink, threshold}: InkMap, bounds: Bounds): Widths {
	return measureWidths(grownBy(1, bounds), (x, y) => isWithin(bounds, x, y) && ink[y * width + x]! > threshold);
}

/** Each line that a row of pixels crosses counts once, so that a broad shadow does not outvote the walls under it. */
function typicalLineInk({width, ink, threshold}: InkMap, bounds: Bounds): number {
	const {left, top, right, bottom} = bounds;
	const peaks: number[] = [];
	for (let y = top; y < bottom; y += Math.ceil(heightOf(bounds) / SCANNED_ROWS)) {
		let valley = 0;
		let peak = 0;
		for (let x = left; x <= right; x++) {
			const value = x < right ? ink[y * width + x]! : 0;
			const isPastPeak = peak - Math.max(valley, value) > Math.max(threshold, peak / 4);
			if (isPastPeak) peaks.push(peak);
			if (isPastPeak || value < valley) {
				valley = value;
				peak = value;
			} else {
				peak = Math.max(peak, value);
			}
		}
	}
	return quantile(peaks, 0.55);
}

function medianInk({width, ink, threshold}: InkMap, bounds: Bounds): number {
	const samples = scattered(bounds, SHADOW_SAMPLES).map(({x, y}) => ink[y * width + x]!);
	return median(samples.filter(value => value > threshold));
}
