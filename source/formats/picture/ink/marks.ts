// Coloured things in a maze: spots that may be its ends, and strokes that may be a way already drawn.
import {apart, centreOf, extentOf, heightOf, widthOf, type Pixel} from '../raster.js';
import {InkBlobs, type InkBlob} from './blobs.js';
import {HUES, type Inking} from './inking.js';

export type Spot = Pixel & {readonly size: number; readonly colour: 'red' | 'green' | 'other'};

export type Painting = {
	readonly blobs: InkBlobs;
	readonly spots: readonly Spot[];
	readonly strokes: readonly InkBlob[];
};

/** Hues are joined by sixths of the wheel: red, yellow, green, cyan, blue and magenta. */
const sixthOf = (hue: number): number => (hue === 0 ? 0 : 1 + (Math.round(((hue - 1) * 6) / HUES) % 6));
const colours = {1: 'red', 3: 'green', 4: 'green'} as Partial<Record<number, Spot['colour']>>;

export function paintingIn({width, height, paint}: Inking, corridor: number): Painting {
	const blobs = new InkBlobs({width, height, values: paint}, sixthOf);
	const seen = blobs.all.filter(blob => blob.area >= (corridor / 5) ** 2 && (blob.area >= 4 || corridor < 3));
	const isSpot = (blob: InkBlob): boolean =>
		extentOf(blob) <= 2.5 * Math.min(widthOf(blob), heightOf(blob)) &&
		extentOf(blob) <= 4 * corridor &&
		// A ring or a letter is a spot too, if it fits in a corridor.
		(blob.area >= 0.45 * widthOf(blob) * heightOf(blob) || extentOf(blob) <= corridor);

	const spots: Spot[] = [];
	const largestFirst = seen.filter(isSpot).toSorted((a, b) => b.area - a.area);
	for (const blob of largestFirst.slice(0, 100)) {
		if (blob.area < largestFirst[0]!.area / 12) break;
		const spot = {...centreOf(blob), size: extentOf(blob), colour: colours[blob.kind] ?? 'other'};
		// The colours of one figure, and the fringe of a compressed one, make one spot.
		if (!spots.some(other => apart(spot, other) < 0.45 * (spot.size + other.size))) spots.push(spot);
	}
	return {blobs, spots, strokes: blobs.all.filter(blob => !isSpot(blob) && extentOf(blob) > corridor / 2)};
}
