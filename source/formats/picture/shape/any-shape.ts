// Reads a maze that keeps to no grid: round, triangular, hand-drawn, tilted or photographed.
import {Cell} from '../../../maze/cells.js';
import {MazeError} from '../../../support/errors.js';
import {plural} from '../../../support/text.js';
import {findChamber} from '../distances.js';
import {pixelOfRoom, type FloorPlan, type Overlay} from '../floor-plan.js';
import type {InkMap} from '../ink/ink-map.js';
import type {PaintedShapes} from '../ink/marks.js';
import type {WallRegion} from '../ink/wall-region.js';
import {noMazeError, shadowError} from '../refusals.js';
import {maxBy} from '../statistics.js';
import {coarsestRooms} from './coarse-rooms.js';
import {doubtBetweenRooms, type ShapeReading} from './doubts.js';
import {interiorOf, type Interior} from './interior.js';
import {findPatches, type Patches} from './patches.js';
import {placeOfPixel, wallMapOf} from './wall-map.js';

/** In pixels. */
const NARROWEST_CORRIDOR = 3;
/** The walls have at least this many times the least ink that can be seen. */
const LEAST_CONTRAST = 2.2;
/** A maze's corridors, end to end, are at least this many times as long as they are wide. */
const SHORTEST_MAZE = 5;
/** At least this share of a maze's floor is all joined. */
const LEAST_JOINED = 0.2;
/** A few crossing strokes can pass for a small maze, so the floor of one must be nearly all joined, and its outline smooth. */
const SMALL_MAZE = {length: 20, leastJoined: 0.95, mostInNooks: 0.1};

export function planOfAnyShape(inkMap: InkMap, region: WallRegion, painted: PaintedShapes): FloorPlan {
	refuseIndistinct(inkMap, region);
	const map = wallMapOf(inkMap, region, painted);
	const patches = findPatches(map);
	// With most of the ink in a patch, it was the patch that was measured and not the walls.
	if (region.wall > Math.max(3 * patches.lineWidth * map.scale, 1.5 * region.corridor)) throw shadowError();
	const interior = interiorOf(map);
	refuseUnlikeMaze(interior, map.corridor);

	const rooms = coarsestRooms(map, interior);
	const reading = {map, interior, rooms, wallInk: region.wallInk};
	const overlay = overlayOf(reading, region.corridor);
	const falseGaps = gapsBesidePatches(interior, patches).map(gap => rooms.roomNear(gap));
	return {
		rows: rooms.open.height,
		cols: rooms.open.width,
		cells: rooms.open.values.map(isOpen => (isOpen ? Cell.empty : Cell.wall)),
		overlay,
		kind: 'no grid',
		hasBorder: true,
		note: `no grid fits, so a room is ${plural(rooms.size * map.scale, 'pixel')} wide and steps are no count of cells`,
		gaps: interior.gaps.map(gap => rooms.roomNear(gap)).filter(room => room >= 0),
		roomAt: pixel => rooms.roomNear(placeOfPixel(map, pixel)),
		isOutside: pixel => interior.outside.values[placeOfPixel(map, pixel)] !== 0,
		chamber() {
			const place = findChamber(interior.clearance);
			return place === undefined ? undefined : rooms.roomNear(place);
		},
		doubtBetween(start, goal) {
			const falseEnd = [start, goal].find(room => falseGaps.includes(room));
			if (falseEnd !== undefined) return {cause: 'unclear wall', near: pixelOfRoom(overlay, falseEnd)};
			return doubtBetweenRooms(reading, start, goal);
		},
	};
}

function refuseIndistinct({threshold}: InkMap, {corridor, wallInk}: WallRegion): void {
	if (corridor === 0) throw noMazeError('it has no corridors');
	if (wallInk < LEAST_CONTRAST * threshold) {
		throw new MazeError('the walls in this picture are too faint to tell from the floor; expected more contrast');
	}
	if (corridor < NARROWEST_CORRIDOR) {
		throw new MazeError(
			`this picture keeps to no grid, and any corridors are too narrow to follow; expected them ${NARROWEST_CORRIDOR} pixels wide or more`,
		);
	}
}

function refuseUnlikeMaze({parts, area, nookArea}: Interior, corridor: number): void {
	if (area < SHORTEST_MAZE * corridor ** 2) throw noMazeError('it has no corridors');
	const joinedShare = maxBy(parts, part => part.places.length)!.places.length / area;
	if (joinedShare < LEAST_JOINED) {
		throw noMazeError('its lines close off many small spaces, as in a table or on squared paper');
	}
	const isRagged = joinedShare < SMALL_MAZE.leastJoined || nookArea > SMALL_MAZE.mostInNooks * area;
	if (area < SMALL_MAZE.length * corridor ** 2 && isRagged) {
		throw noMazeError('its lines only close off a few spaces, as a scribble does');
	}
}

/** A patch that juts out of the border makes a bay, whose mouth passes for a gap. */
function gapsBesidePatches({parts, gaps}: Interior, patches: Patches): number[] {
	const bays = parts.flatMap(part => part.mouths).filter(mouth => mouth.some(patches.isBeside));
	return gaps.filter(gap => bays.some(bay => bay.includes(gap)));
}

function overlayOf({map, interior, rooms}: ShapeReading, corridor: number): Overlay {
	const edges = (first: number, count: number): number[] =>
		Array.from({length: count + 1}, (_, index) => first + index * rooms.size * map.scale);
	return {
		xs: edges(map.left, rooms.open.width),
		ys: edges(map.top, rooms.open.height),
		corridor,
		clearance: {...interior.clearance, scale: map.scale},
	};
}
