// Coloured things in a maze: spots that may be its ends, and strokes that may be a way already drawn.
import {apart, centreOf, extentOf, heightOf, widthOf, type Pixel} from '../raster.js';
import {InkBlobs, type InkBlob} from './blobs.js';
import type {Inking} from './inking.js';
import {HUES, huesApart} from './paint.js';

export type Spot = Pixel & {readonly size: number; readonly colour: 'red' | 'green' | 'other'};

export type Painting = {
	readonly blobs: InkBlobs;
	readonly spots: readonly Spot[];
	readonly strokes: readonly InkBlob[];
	/** Bits of colour that are joined to a wall, and so may be part of it. */
	readonly flecks: readonly InkBlob[];
};

const MOST_ALIKE = 6;

/** A hue belongs with the commoner ones beside it, so that the shades of one colour are of one kind. */
function peaksOfHues(paint: Uint8Array): (hue: number) => number {
	const counts = new Int32Array(HUES + 1);
	for (let pixel = 0; pixel < paint.length; pixel++) if (paint[pixel] !== 0) counts[paint[pixel]!]!++;
	const hues = Array.from({length: HUES}, (_, index) => index + 1);
	const peakOf = (hue: number): number => {
		// A tie goes to the first, from either side.
		const commonest = hues
			.filter(other => huesApart(hue, other) <= 2)
			.reduce((best, other) => (counts[other]! > counts[best]! ? other : best));
		return commonest === hue ? hue : peakOf(commonest);
	};
	return hue => (hue === 0 || hue > HUES ? 0 : peakOf(hue));
}

const [RED, GREEN] = [1, 1 + HUES / 3];
const colourOf = (hue: number): Spot['colour'] =>
	huesApart(hue, RED) <= 1 ? 'red' : huesApart(hue, GREEN) <= 3 ? 'green' : 'other';

export function touchesInk({width, ink}: Inking, blobs: InkBlobs, blob: InkBlob, darkerThan: number): boolean {
	let touches = false;
	const besides = [-1, 1, -width, width];
	blobs.eachRun(blob, (y, left, right) => {
		for (let at = y * width + left; at < y * width + right && !touches; at++)
			touches = besides.some(step => ink[at + step]! > darkerThan);
	});
	return touches;
}

export function paintingIn(inking: Inking, corridor: number): Painting {
	const {width, height, paint, faint} = inking;
	const blobs = new InkBlobs({width, height, values: paint}, peaksOfHues(paint));
	const flecks = new Set(
		blobs.all.filter(blob => blob.area < (0.35 * corridor) ** 2 && touchesInk(inking, blobs, blob, faint)),
	);
	const seen = blobs.all.filter(
		blob => !flecks.has(blob) && blob.area >= (corridor / 5) ** 2 && (blob.area >= 4 || corridor < 3),
	);
	const isSpot = (blob: InkBlob): boolean =>
		extentOf(blob) <= 2.5 * Math.min(widthOf(blob), heightOf(blob)) &&
		extentOf(blob) <= 4 * corridor &&
		// A ring or a letter is a spot too, if it fits in a corridor.
		(blob.area >= 0.45 * widthOf(blob) * heightOf(blob) || extentOf(blob) <= corridor);

	// The corners of a dashed way look like spots, but have many dashes of their own colour and size.
	const loose = blobs.all.filter(blob => !flecks.has(blob));
	const isDash = ({kind, area}: InkBlob): boolean =>
		loose.filter(other => other.kind === kind && other.area > area / 2.5 && other.area < 2.5 * area).length >
		MOST_ALIKE;

	const spots: Spot[] = [];
	const largestFirst = seen
		.filter(isSpot)
		.toSorted((a, b) => b.area - a.area)
		.slice(0, 100)
		.filter(blob => !isDash(blob));
	for (const blob of largestFirst) {
		if (blob.area < largestFirst[0]!.area / 12) break;
		const spot = {...centreOf(blob), size: extentOf(blob), colour: colourOf(blob.kind)};
		// The colours of one figure, and the fringe of a compressed one, make one spot.
		if (!spots.some(other => apart(spot, other) < 0.45 * (spot.size + other.size))) spots.push(spot);
	}
	return {
		blobs,
		spots,
		flecks: [...flecks],
		strokes: blobs.all.filter(blob => !flecks.has(blob) && !isSpot(blob) && extentOf(blob) > corridor / 2),
	};
}
