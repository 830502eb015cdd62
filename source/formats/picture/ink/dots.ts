// A mark of nearly the walls' colour is told from them by its form.
import {extentOf, heightOf, quantile, widthOf, type Plane} from '../raster.js';
import {InkBlobs, type InkBlob} from './blobs.js';

/** Paler ink, such as the ripples of compression, joins nothing. */
const FIRM = 60;
/** A maze has two ends. More dots than that are pillars. */
const MOST_DOTS = 2;

/** The hue for each pixel of the coloured dots that stand alone. One of the walls' own hue must be round, and fat. */
export function dotHues(darkness: Plane, hues: Uint8Array, isOwnHue: (hue: number) => boolean): Map<number, number> {
	const {width, values} = darkness;
	const blobs = new InkBlobs(darkness, value => Number(value > FIRM));
	const pixels = new Map<number, number>();
	if (blobs.all.length === 0) return pixels;
	const walls = blobs.all.reduce((best, blob) => (blob.outline > best.outline ? blob : best));
	const pixelsOf = (blob: InkBlob): number[] => {
		const all: number[] = [];
		blobs.eachRun(blob, (y, left, right) => {
			for (let x = left; x < right; x++) all.push(y * width + x);
		});
		return all;
	};
	// Compression leaves a small dot with several hues and some grey.
	const hueOfDot = (blob: InkBlob): number => {
		const coloured = pixelsOf(blob)
			.map(pixel => hues[pixel]!)
			.filter(hue => hue > 0);
		return coloured.length > blob.area / 5 ? quantile(coloured, 0.5) : 0;
	};
	const isDot = (blob: InkBlob): boolean => {
		const {left, top, right, bottom} = blob;
		const breadth = Math.min(widthOf(blob), heightOf(blob));
		const isCompact = extentOf(blob) <= 2.5 * breadth && blob.area > 0.65 * widthOf(blob) * heightOf(blob);
		if (breadth < 3 || !isCompact || extentOf(blob) > extentOf(walls) / 3) return false;
		const isRound = [top, bottom - 1].every(row => [left, right - 1].every(col => values[row * width + col]! <= FIRM));
		const hue = hueOfDot(blob);
		return hue > 0 && (isOwnHue(hue) || (isRound && breadth > 1.5 * ((2 * walls.area) / walls.outline)));
	};
	const dots = blobs.all.filter(isDot);
	for (const dot of dots.length <= MOST_DOTS ? dots : []) {
		const hue = hueOfDot(dot);
		for (const pixel of pixelsOf(dot)) pixels.set(pixel, hue);
	}
	return pixels;
}
