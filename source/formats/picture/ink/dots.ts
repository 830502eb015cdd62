// A mark of nearly the walls' colour is told from them by its form.
import {areaOf, longSideOf, shortSideOf, type Plane} from '../raster.js';
import {maxBy, median} from '../statistics.js';
import {Blobs, strokeWidthOf, type Blob} from './blobs.js';
import {huesApart} from './hues.js';

export type Dot = {readonly hue: number; readonly places: readonly number[]};

/** Paler ink than this, such as the ripples of compression, joins nothing. */
const FIRM = 60;
/** A maze has two ends. More dots than that are pillars. */
const MOST_DOTS = 2;
const SMALLEST_DOT = 3;
/** How many times as long as it is wide a dot may be. */
const MOST_OBLONG = 2.5;
/** The share of its bounds that a dot fills at the least. A disc fills 0.79. */
const LEAST_FILLED = 0.65;

/** The coloured dots that stand alone. One of the walls' own hue must be round, and fatter than they are. */
export function findDots(darkness: Plane, hues: Uint8Array, wallHue: number): Dot[] {
	const blobs = Blobs.above(darkness, FIRM);
	const walls = maxBy(blobs.all, blob => blob.outline);
	if (walls === undefined) return [];

	const dots: Dot[] = [];
	for (const blob of blobs.all) {
		if (!isCompact(blob) || longSideOf(blob) > longSideOf(walls) / 3) continue;
		const places = blobs.placesOf(blob);
		const hue = overallHue(places, hues);
		if (hue === 0) continue;
		const isFat = shortSideOf(blob) > 1.5 * strokeWidthOf(walls);
		if (huesApart(hue, wallHue) > 1 || (isFat && hasBareCorners(blob, darkness))) dots.push({hue, places});
		if (dots.length > MOST_DOTS) return [];
	}
	return dots;
}

function isCompact(blob: Blob): boolean {
	const breadth = shortSideOf(blob);
	return (
		breadth >= SMALLEST_DOT && longSideOf(blob) <= MOST_OBLONG * breadth && blob.area > LEAST_FILLED * areaOf(blob)
	);
}

function hasBareCorners({left, top, right, bottom}: Blob, {width, values}: Plane): boolean {
	const isBare = (x: number, y: number): boolean => values[y * width + x]! <= FIRM;
	return isBare(left, top) && isBare(right - 1, top) && isBare(left, bottom - 1) && isBare(right - 1, bottom - 1);
}

/** Compression leaves a small dot with several hues and some grey. One that is nearly all grey has the hue 0. */
function overallHue(places: readonly number[], hues: Uint8Array): number {
	const coloured = places.map(place => hues[place]!).filter(hue => hue > 0);
	return coloured.length > places.length / 5 ? median(coloured) : 0;
}
