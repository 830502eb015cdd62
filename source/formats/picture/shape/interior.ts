// Seals a maze off from the paper round it, so that no way goes round the outside.
import {distancesTo, THIRDS} from '../distances.js';
import {FloodFill, wayBetween} from '../flood-fill.js';
import {distanceBetween, countWhere, maskOf, pixelAt, type Plane} from '../raster.js';
import {maxBy, sumOf} from '../statistics.js';
import {BALL, type WallMap} from './wall-map.js';

/** Floor that is all joined. */
export type FloorPart = {
	readonly places: Int32Array;
	/** The places of each stretch where it meets the outside. */
	readonly mouths: readonly Int32Array[];
};

export type Interior = {
	/** How far each place of floor is from a wall. It is 0 in walls, in cracks and outside. */
	readonly clearance: Plane;
	readonly outside: Plane;
	readonly parts: readonly FloorPart[];
	/** How many places of floor there are. */
	readonly area: number;
	/** How many more there are in nooks of the outline. */
	readonly nookArea: number;
	/** A place in each gap of the border. Every gap is in a mouth. */
	readonly gaps: readonly number[];
};

/** In corridors: a narrower opening may be a crack where two strokes fail to meet, and is closed. */
const CRACK = 0.3;
/** In corridors: floor that goes no farther in than this is a nook in the outline. */
const NOOK = 2.5;
/** A part with more than this share of the floor is the maze itself. */
const MOST_OF_THE_FLOOR = 0.7;
/** In corridors: gaps that are joined by a shorter walk than this are one gap. */
const SAME_GAP = 4;
const MOST_GAPS_TO_MERGE = 6;

export function interiorOf({walls, corridor}: WallMap): Interior {
	// The outside is all that a large ball covers as it rolls round the maze, from the corner of the map.
	const fromWalls = distancesTo(walls);
	const radius = THIRDS * BALL * corridor;
	const ballCentres = new FloodFill(maskOf(fromWalls, distance => distance > radius));
	ballCentres.from([0]);
	const fromBall = distancesTo(maskOf(walls, (_, place) => ballCentres.hasReached(place)));
	const outside = maskOf(fromBall, distance => distance <= radius);

	const clearance = fromWalls;
	const halfCrack = THIRDS * ((CRACK * corridor) / 2 + 0.3);
	for (let place = 0; place < clearance.values.length; place++) {
		if (clearance.values[place]! <= halfCrack || outside.values[place] === 1) clearance.values[place] = 0;
	}

	const rim = maskOf(clearance, (space, place) => space > 0 && fromBall.values[place]! <= radius + 2 * THIRDS);
	const areaWithNooks = countWhere(clearance.values, space => space > 0);
	const parts = partsWithoutNooks(clearance, new FloodFill(rim).parts(), corridor);
	const area = sumOf(parts.map(part => part.places.length));
	const gaps = distinctGaps(gapsOf(parts, area, clearance), clearance, corridor);
	return {clearance, outside, parts, area, nookArea: areaWithNooks - area, gaps};
}

/** The nooks are taken out of `clearance` too. */
function partsWithoutNooks(clearance: Plane, mouths: readonly Int32Array[], corridor: number): FloorPart[] {
	const fromMouths = new FloodFill(clearance);
	fromMouths.from(mouths.flatMap(mouth => [...mouth]));

	const floor = new FloodFill(clearance);
	const parts: FloorPart[] = [];
	let unreached = mouths;
	for (let first = 0; first < clearance.values.length; first++) {
		if (clearance.values[first] === 0 || floor.hasReached(first)) continue;
		const places = floor.from([first]);
		const own = unreached.filter(mouth => floor.hasReached(mouth[0]!));
		unreached = unreached.filter(mouth => !floor.hasReached(mouth[0]!));

		const isNook = own.length > 0 && places.every(place => fromMouths.steps[place]! <= NOOK * corridor);
		if (isNook) {
			for (const place of places) clearance.values[place] = 0;
		} else {
			parts.push({places, mouths: own});
		}
	}
	return parts;
}

/** The roomiest place of each mouth. */
function gapsOf(parts: readonly FloorPart[], area: number, clearance: Plane): number[] {
	// Beside a large floor with two gaps of its own, a small one is a bay in the outline or part of a decoration.
	const main = parts.find(part => part.places.length > MOST_OF_THE_FLOOR * area && part.mouths.length >= 2);
	const mouths = main?.mouths ?? parts.flatMap(part => part.mouths);
	return mouths.map(mouth => maxBy(mouth, place => clearance.values[place]!)!);
}

/** An arrow in a gap splits it in two, which are then only a few steps apart. */
function distinctGaps(gaps: readonly number[], floor: Plane, corridor: number): number[] {
	const inOrder = gaps.toSorted((a, b) => a - b);
	if (gaps.length > MOST_GAPS_TO_MERGE) return inOrder;

	const areSame = (a: number, b: number): boolean => {
		const distance = distanceBetween(pixelAt(floor, a), pixelAt(floor, b));
		if (distance < corridor / 2) return true;
		if (distance >= SAME_GAP * corridor) return false;
		const walk = wayBetween(floor, a, b).length;
		return walk > 0 && walk < SAME_GAP * corridor;
	};
	return inOrder.filter((gap, index) => !inOrder.slice(0, index).some(earlier => areSame(gap, earlier)));
}
