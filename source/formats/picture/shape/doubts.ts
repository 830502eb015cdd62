// Where no grid fits, the rooms leave out openings that are narrow or covered. So the maze is solved again with all of
// those open, and the two answers must agree.
import {depthsIn, distancesTo, THIRDS} from '../distances.js';
import {FloodFill, wayBetween} from '../flood-fill.js';
import type {Doubt} from '../floor-plan.js';
import {SHADOW} from '../ink/wall-region.js';
import {maskOf, type Plane} from '../raster.js';
import {sumOf} from '../statistics.js';
import type {CoarseRooms} from './coarse-rooms.js';
import type {FloorPart, Interior} from './interior.js';
import {PAINTED_STROKE, pixelOfPlace, type WallMap} from './wall-map.js';

/** A maze that keeps to no grid, as it was read. */
export type ShapeReading = {
	readonly map: WallMap;
	readonly interior: Interior;
	readonly rooms: CoarseRooms;
	readonly wallInk: number;
};

/** Ink is surely a wall if it has more than this share of the walls' ink. */
const SURE = 0.6;
/** A watermark has between these shares of the darkest wall's ink. */
const WATERMARK = {least: 1 / 12, most: 0.4};
/** In places: how far ink blurs. */
const SOFT_EDGE = 3;
/** In corridors: a way that saves less than this has only cut a corner. */
const LEAST_SAVING = 3;
/** In corridors: a pale patch with this radius may hide a way. */
const SHADOW_RADIUS = 0.6;
/** In a maze that is cut in two, at most this share of the floor is corridor on neither side. */
const MOST_CLOSED_OFF = 0.1;

export function doubtBetweenRooms(reading: ShapeReading, start: number, goal: number): Doubt | undefined {
	const fromStart = new FloodFill(reading.rooms.open);
	fromStart.from([start]);
	const from = reading.rooms.middleOf(start);
	const to = reading.rooms.middleOf(goal);
	return fromStart.hasReached(goal) ? doubtOfWay(reading, fromStart, from, to) : doubtOfNoWay(reading, from, to);
}

/** The floor, with every crack open, and all ink up to some darkness gone. */
function floorWithout({map, interior}: ShapeReading, mostInk: number): Plane {
	// The soft outer edge of the border is no way round.
	const fromOutside = distancesTo(interior.outside).values;
	const isInside = (place: number): boolean => fromOutside[place]! > THIRDS * SOFT_EDGE;
	const floor = maskOf(
		map.walls,
		(ink, place) => interior.clearance.values[place]! > 0 || (ink <= mostInk && isInside(place)),
	);
	for (const place of map.hiddenCracks.filter(isInside)) floor.values[place] = 1;
	return floor;
}

/**
 * Walks the shortest way that squeezes through cracks and crosses paint. Along a true corridor, each room is only a
 * little farther from the start than the last. Where one is much farther, that way has taken a short cut.
 */
function doubtOfWay(reading: ShapeReading, fromStart: FloodFill, from: number, to: number): Doubt | undefined {
	const {map, rooms} = reading;
	const way = wayBetween(floorWithout(reading, PAINTED_STROKE), to, from);
	const stride = Math.ceil(map.corridor / 2);
	let last = {step: 0, walk: 0};
	for (let step = 0; step < way.length; step += stride) {
		const room = rooms.roomNear(way[step]!);
		if (room < 0 || !fromStart.hasReached(room)) continue;
		const walk = rooms.size * fromStart.steps[room]!;
		const saving = walk - last.walk - (step - last.step);
		if (saving > LEAST_SAVING * map.corridor) {
			const shortCut = way.slice(last.step, step + 1);
			const painted = shortCut.find(place => map.walls.values[place] === PAINTED_STROKE);
			if (painted !== undefined) return {cause: 'unclear wall', near: pixelOfPlace(map, painted)};
			return {cause: 'narrow opening', near: pixelOfPlace(map, shortCut[Math.floor(shortCut.length / 2)]!)};
		}
		last = {step, walk};
	}
	return undefined;
}

/** People seldom take a picture of a maze with no way, so that is believed only if nothing else could explain it. */
function doubtOfNoWay(reading: ShapeReading, from: number, to: number): Doubt | undefined {
	const {map, interior} = reading;
	const unclear = weakSpot(reading, from, to) ?? findShadow(reading) ?? findWatermark(reading);
	if (unclear !== undefined) return {cause: 'unclear wall', near: pixelOfPlace(map, unclear)};

	// Bridges, and lines that are no maze, close off more corridors than the two sides of one barrier.
	const isChamber = (part: FloorPart): boolean =>
		part.places.some(place => interior.clearance.values[place]! > THIRDS * map.corridor);
	const others = interior.parts.filter(
		part => !part.places.includes(from) && !part.places.includes(to) && !isChamber(part),
	);
	const isCutInTwo = sumOf(others.map(part => part.places.length)) <= MOST_CLOSED_OFF * interior.area;
	return isCutInTwo ? undefined : {cause: 'no clear barrier', near: pixelOfPlace(map, from)};
}

/** Where a way would leave the start's side if only the sure walls were walls and every crack were open. */
function weakSpot(reading: ShapeReading, from: number, to: number): number | undefined {
	const startSide = new FloodFill(reading.interior.clearance).from([from]);
	const hopeful = new FloodFill(floorWithout(reading, SURE * reading.wallInk));
	hopeful.from(startSide);
	return hopeful.wayBackFrom(to).at(-1);
}

/** A place in a patch that is as broad as a corridor and paler than the walls. What lies under it is not known. */
function findShadow({map: {walls, corridor}, wallInk}: ShapeReading): number | undefined {
	const depths = depthsIn(walls).values;
	const place = walls.values.findIndex(
		(ink, at) => ink < SHADOW * wallInk && depths[at]! > THIRDS * SHADOW_RADIUS * corridor,
	);
	return place < 0 ? undefined : place;
}

/** A place in a stroke that is far paler than the darkest inner wall. Such strokes can outnumber the walls. */
function findWatermark({map: {walls, corridor}, interior}: ShapeReading): number | undefined {
	const fromOutside = distancesTo(interior.outside).values;
	let darkest = 0;
	for (let place = 0; place < walls.values.length; place++) {
		if (fromOutside[place]! > THIRDS * corridor) darkest = Math.max(darkest, walls.values[place]!);
	}

	// The soft edge of a wall is pale too, so the stroke must be well away from one.
	const fromDarkInk = distancesTo(maskOf(walls, ink => ink > WATERMARK.most * darkest)).values;
	const wellAway = THIRDS * Math.max(SOFT_EDGE, corridor / 3);
	const place = walls.values.findIndex((ink, at) => ink > WATERMARK.least * darkest && fromDarkInk[at]! > wellAway);
	return place < 0 ? undefined : place;
}
