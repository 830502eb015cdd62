// Coloured things in a maze: marks that may be its ends, and strokes that may be a way already drawn.
import {distanceBetween, areaOf, centreOf, longSideOf, shortSideOf, type Pixel} from '../raster.js';
import {maxBy} from '../statistics.js';
import {Blobs, type Blob} from './blobs.js';
import {GREEN, HUE_COUNT, huesApart, huesLike, RED} from './hues.js';
import type {InkMap} from './ink-map.js';

export type Mark = Pixel & {readonly size: number; readonly colour: 'red' | 'green' | 'other'};

export type PaintedShapes = {
	readonly blobs: Blobs;
	readonly marks: readonly Mark[];
	readonly strokes: readonly Blob[];
	/** Bits of colour that are joined to a wall, and so may be part of it. */
	readonly flecks: readonly Blob[];
};

/** In corridors: the side of a square with the area of the largest fleck, and of the smallest mark. */
const LARGEST_FLECK = 0.35;
const SMALLEST_MARK = 1 / 5;
/** In corridors. */
const LONGEST_MARK = 4;
/** How many times as long as it is wide a mark may be. */
const MOST_OBLONG = 2.5;
/** The share of its bounds that a solid mark fills at the least. A triangle fills half. */
const LEAST_FILLED = 0.45;
/** With more shapes of one colour and size than this, they are the dashes of a line. */
const MOST_ALIKE = 6;
const MOST_MARKS = 100;
/** A shape with less than this share of the largest mark's area is no mark. */
const DWARFED = 1 / 12;

/** Sorts the paint of a picture by its shape. `corridor` is the width of one, in pixels. */
export function findPaintedShapes(inkMap: InkMap, corridor: number): PaintedShapes {
	const {width, height, paint, threshold} = inkMap;
	const blobs = new Blobs({width, height, values: paint}, hueGrouper(paint));
	const flecks: Blob[] = [];
	const shapes: Blob[] = [];
	for (const blob of blobs.all) {
		const isFleck = blob.area < (LARGEST_FLECK * corridor) ** 2 && touchesInk(inkMap, blobs, blob, threshold);
		if (isFleck) flecks.push(blob);
		else shapes.push(blob);
	}
	const strokes = shapes.filter(blob => !hasMarkShape(blob, corridor) && longSideOf(blob) > corridor / 2);
	return {blobs, marks: marksAmong(shapes, corridor), strokes, flecks};
}

export function touchesInk({width, ink}: InkMap, blobs: Blobs, blob: Blob, darkerThan: number): boolean {
	const isDark = (place: number): boolean => ink[place]! > darkerThan;
	let touches = false;
	blobs.eachRun(blob, (y, left, right) => {
		for (let place = y * width + left; place < y * width + right && !touches; place++) {
			touches = isDark(place - 1) || isDark(place + 1) || isDark(place - width) || isDark(place + width);
		}
	});
	return touches;
}

/** Gives each hue the commonest one near it, so that the shades of one colour make one blob. */
function hueGrouper(paint: Uint8Array): (hue: number) => number {
	const counts = new Int32Array(HUE_COUNT + 1);
	for (let place = 0; place < paint.length; place++) {
		if (paint[place] !== 0) counts[paint[place]!]! += 1;
	}
	const groupOf = (hue: number): number => {
		if (hue === 0 || hue > HUE_COUNT) return 0;
		const commonest = maxBy(huesLike(hue), other => counts[other]!)!;
		return commonest === hue ? hue : groupOf(commonest);
	};
	return groupOf;
}

function hasMarkShape(blob: Blob, corridor: number): boolean {
	const length = longSideOf(blob);
	if (length > MOST_OBLONG * shortSideOf(blob) || length > LONGEST_MARK * corridor) return false;
	// A ring or a letter is a mark too, if it fits in a corridor.
	return blob.area >= LEAST_FILLED * areaOf(blob) || length <= corridor;
}

function marksAmong(shapes: readonly Blob[], corridor: number): Mark[] {
	// Where a corridor is only a pixel or two wide, so is a mark.
	const leastArea = Math.max((SMALLEST_MARK * corridor) ** 2, corridor < 3 ? 0 : 4);
	const largestFirst = shapes
		.filter(blob => blob.area >= leastArea && hasMarkShape(blob, corridor))
		.toSorted((a, b) => b.area - a.area)
		.slice(0, MOST_MARKS)
		.filter(blob => !isDash(blob, shapes));

	const marks: Mark[] = [];
	for (const blob of largestFirst) {
		if (blob.area < DWARFED * largestFirst[0]!.area) break;
		const mark = {...centreOf(blob), size: longSideOf(blob), colour: colourOf(blob.kind)};
		// The colours of one figure, and the fringe of a compressed one, make one mark.
		const overlapsAnother = marks.some(other => distanceBetween(mark, other) < 0.45 * (mark.size + other.size));
		if (!overlapsAnother) marks.push(mark);
	}
	return marks;
}

/** The corners of a dashed way look like marks, but have many dashes of their own colour and size. */
function isDash({kind, area}: Blob, shapes: readonly Blob[]): boolean {
	const alike = shapes.filter(other => other.kind === kind && other.area > area / 2.5 && other.area < 2.5 * area);
	return alike.length > MOST_ALIKE;
}

function colourOf(hue: number): Mark['colour'] {
	if (huesApart(hue, RED) <= 1) return 'red';
	if (huesApart(hue, GREEN) <= 3) return 'green';
	return 'other';
}
