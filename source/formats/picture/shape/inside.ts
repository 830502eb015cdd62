// Seals a maze off from the paper round it, so that no way goes round the outside.
import {clearanceFrom, Flood, pixelAt, THIRDS, wayBetween} from '../distances.js';
import {apart, type Plane} from '../raster.js';
import {BALL, type WallMap} from './wall-map.js';

export type Interior = {
	/** How far each place of floor is from a wall. It is 0 in walls, in cracks and outside. */
	readonly clearance: Plane;
	readonly outside: Plane;
	/** A place in each gap of the border. */
	readonly gaps: readonly number[];
	/** The places where each stretch of floor meets the outside. Every gap is in one. */
	readonly mouths: ReadonlyArray<readonly number[]>;
	/** The places of the largest floor that is all joined. */
	readonly largest: number;
	readonly area: number;
};

/** In corridors: a narrower opening is a crack where two strokes fail to meet. */
const CRACK = 0.3;
/** In corridors: floor that goes no farther in than this is a nook in the outline. */
const NOOK = 2.5;

const where = (plane: Plane, test: (value: number, place: number) => boolean): Plane => ({
	...plane,
	values: plane.values.map((value, place) => Number(test(value, place))),
});

export function interiorOf({possible, corridor}: WallMap): Interior {
	const fromWalls = clearanceFrom(possible);
	// The outside is all that a large ball covers as it rolls round the maze.
	const radius = THIRDS * BALL * corridor;
	const rolling = new Flood(where(fromWalls, value => value > radius));
	rolling.from([0]);
	const fromBall = clearanceFrom(where(possible, (_, place) => rolling.steps[place]! > 0));
	const outside = where(fromBall, value => value <= radius);

	const narrowest = THIRDS * ((CRACK * corridor) / 2 + 0.3);
	const values = fromWalls.values.map((value, place) => (value > narrowest && outside.values[place] === 0 ? value : 0));
	const clearance = {...fromWalls, values};
	const mouths = mouthsOf(clearance, fromBall, radius);
	const depths = new Flood(clearance);
	depths.from(mouths.flat());

	const floors = new Flood(clearance);
	const parts: Array<{size: number; gaps: number[]}> = [];
	for (let place = 0; place < values.length; place++) {
		if (values[place] === 0 || floors.steps[place] !== 0) continue;
		const before = mouths.filter(([first]) => floors.steps[first!] === 0);
		const part = floors.from([place]);
		const own = before.filter(([first]) => floors.steps[first!] !== 0);
		const isNook = own.length > 0 && part.every(each => depths.steps[each]! <= NOOK * corridor);
		if (isNook) for (const each of part) values[each] = 0;
		else parts.push({size: part.length, gaps: own.map(mouth => roomiestOf(mouth, values))});
	}
	const area = parts.reduce((sum, {size}) => sum + size, 0);
	const main = parts.reduce((best, part) => (part.size > best.size ? part : best), {size: 0, gaps: []});
	// Beside a floor with two gaps of its own, a small one is a bay in the outline or part of a decoration.
	const gaps = main.gaps.length >= 2 && main.size > 0.7 * area ? main.gaps : parts.flatMap(part => part.gaps);
	return {clearance, outside, gaps: distinct(gaps, clearance, corridor), mouths, largest: main.size, area};
}

/** The places of each stretch of floor that meets the outside. */
function mouthsOf(clearance: Plane, fromBall: Plane, radius: number): number[][] {
	const rim = where(clearance, (value, place) => value > 0 && fromBall.values[place]! <= radius + 2 * THIRDS);
	const flood = new Flood(rim);
	const mouths: number[][] = [];
	for (let place = rim.values.indexOf(1); place >= 0; place = rim.values.indexOf(1, place + 1))
		if (flood.steps[place] === 0) mouths.push([...flood.from([place])]);
	return mouths;
}

const roomiestOf = (places: readonly number[], clearance: Uint8Array): number =>
	places.reduce((best, place) => (clearance[place]! > clearance[best]! ? place : best));

/** An arrow in a gap splits it in two, which are then only a few steps apart. */
function distinct(gaps: readonly number[], floor: Plane, corridor: number): number[] {
	const inOrder = gaps.toSorted((a, b) => a - b);
	const isSame = (a: number, b: number): boolean =>
		apart(pixelAt(floor, a), pixelAt(floor, b)) < corridor / 2 ||
		(apart(pixelAt(floor, a), pixelAt(floor, b)) < 4 * corridor &&
			(wayBetween(floor, a, b).length || Infinity) < 4 * corridor);
	return gaps.length > 6
		? inOrder
		: inOrder.filter((gap, index) => !inOrder.slice(0, index).some(other => isSame(gap, other)));
}
