// The chamfer distance transform, and what it shows of a maze's floor.
import {distanceBetween, blankPlane, maskOf, pixelAt, type Pixel, type Plane} from './raster.js';

/** Distances count in thirds of a place, so that a diagonal step can be a whole number too. */
export const THIRDS = 3;
const DIAGONAL = 4;
/** All that a byte can hold. */
export const FARTHEST = 255;

/** A second open space rules out a chamber if it is more than this share as roomy. */
const NEARLY_AS_ROOMY = 0.85;
/** How far a chamber may be from the centre of the floor, as a share of the plane's shorter side. */
const MOST_OFF_CENTRE = 1 / 8;

/** How far each place is from the nearest one that is not 0. For example, the row `0 0 1 0` gives `6 3 0 3`. */
export function distancesTo({width, height, values}: Plane): Plane {
	const distances = blankPlane(width, height);
	for (let place = 0; place < values.length; place++) {
		if (values[place] === 0) distances.values[place] = FARTHEST;
	}
	spreadDistances(distances, 1);
	spreadDistances(distances, -1);
	return distances;
}

/** How deep each place lies among those that are not 0. */
export function depthsIn(plane: Plane): Plane {
	return distancesTo(maskOf(plane, value => value === 0));
}

/** One pass, from the top left if `step` is 1 and from the bottom right if it is -1. */
function spreadDistances({width, height, values}: Plane, step: 1 | -1): void {
	const firstX = step > 0 ? 0 : width - 1;
	const firstY = step > 0 ? 0 : height - 1;
	for (let row = 0; row < height; row++) {
		for (let col = 0; col < width; col++) {
			const x = firstX + step * col;
			const place = (firstY + step * row) * width + x;
			let least = values[place]!;
			if (least === 0) continue;
			if (col > 0) least = Math.min(least, values[place - step]! + THIRDS);
			if (row > 0) {
				const inLastRow = place - step * width;
				least = Math.min(least, values[inLastRow]! + THIRDS);
				if (x > 0) least = Math.min(least, values[inLastRow - 1]! + DIAGONAL);
				if (x < width - 1) least = Math.min(least, values[inLastRow + 1]! + DIAGONAL);
			}
			values[place] = least;
		}
	}
}

/**
 * The roomiest place, if it is near the centre of the floor and clearly roomier than any place away from it.
 * `clearance` is how far each place is from a wall.
 */
export function findChamber(clearance: Plane): number | undefined {
	const {width, height, values} = clearance;
	const most = values.reduce((largest, value) => Math.max(largest, value), 0);
	const centre = centreOfFloor(clearance);
	const offCentre = (place: number): number => distanceBetween(pixelAt(clearance, place), centre);

	let best = values.indexOf(most);
	for (let place = best; place >= 0; place = values.indexOf(most, place + 1)) {
		if (offCentre(place) < offCentre(best)) best = place;
	}

	const middle = pixelAt(clearance, best);
	const diameter = (2 * most) / THIRDS;
	const hasEqual = values.some(
		(value, place) => value > NEARLY_AS_ROOMY * most && distanceBetween(pixelAt(clearance, place), middle) > diameter,
	);
	const isCentral = offCentre(best) < MOST_OFF_CENTRE * Math.min(width, height);
	return isCentral && !hasEqual ? best : undefined;
}

function centreOfFloor({width, values}: Plane): Pixel {
	let count = 0;
	let sumX = 0;
	let sumY = 0;
	for (let place = 0; place < values.length; place++) {
		if (values[place] === 0) continue;
		count += 1;
		sumX += place % width;
		sumY += Math.floor(place / width);
	}
	return {x: sumX / count, y: sumY / count};
}
