// Reads a maze that keeps to no grid: round, triangular, hand-drawn, tilted or photographed.
import {Cell} from '../../../maze/cells.js';
import {MazeError} from '../../../support/errors.js';
import {plural} from '../../../support/text.js';
import {chamberIn, clearanceFrom, Flood, pixelAt, THIRDS, wayBetween} from '../distances.js';
import {pixelOfRoom, type FloorPlan} from '../floor-plan.js';
import type {Inking} from '../ink/inking.js';
import type {Painting} from '../ink/marks.js';
import {noMaze, shaded, SHADOW, type Tangle} from '../ink/tangle.js';
import type {Pixel, Plane} from '../raster.js';
import {coarsestRooms, middlePlace, type CoarseRooms} from './coarse-rooms.js';
import {faintLineAcross} from './faint-lines.js';
import {interiorOf} from './inside.js';
import {patchesIn} from './patches.js';
import {wallMapOf, type WallMap} from './wall-map.js';

const NARROWEST_CORRIDOR = 3;
/** A maze's corridors, end to end, are at least this many times as long as they are wide. */
const SHORTEST_MAZE = 5;
/** A watermark has less than this share of a wall's ink. */
const WATERMARK = 0.4;

export function planOfAnyShape(inking: Inking, tangle: Tangle, painting: Painting): FloorPlan {
	if (tangle.corridor === 0) throw noMaze('it has no corridors');
	if (tangle.strong < 2.2 * inking.faint)
		throw new MazeError('the walls in this picture are too faint to tell from the floor; expected more contrast');
	if (tangle.corridor < NARROWEST_CORRIDOR)
		throw new MazeError(
			`this picture keeps to no grid, and any corridors are too narrow to follow; expected them ${NARROWEST_CORRIDOR} pixels wide or more`,
		);
	const map = wallMapOf(inking, tangle, painting);
	const patches = patchesIn(map);
	// With most of the ink in a patch, the walls were sought by the wrong measure.
	if (tangle.wall > Math.max(3 * patches.line * map.scale, 1.5 * tangle.corridor)) throw shaded();
	const {clearance, outside, gaps, mouths, largest, area} = interiorOf(map);
	if (area < SHORTEST_MAZE * map.corridor ** 2) throw noMaze('it has no corridors');
	if (largest < 0.2 * area) throw noMaze('its lines close off many small spaces, as in a table or on squared paper');

	const rooms = coarsestRooms(map.possible, clearance, map.corridor);
	const {scale, left, top} = map;
	const edges = (from: number, count: number): number[] =>
		Array.from({length: count + 1}, (_, index) => from + index * rooms.size * scale);
	const overlay = {
		xs: edges(left, rooms.width),
		ys: edges(top, rooms.height),
		corridor: tangle.corridor,
		clearance: {...clearance, scale},
	};
	const bare = {
		...clearance,
		values: map.possible.values.map((value, place) => Number(value === 0 && outside.values[place] === 0)),
	};
	const roomNear = roomFinder(rooms, bare, clearance, map.corridor);
	const placeOf = ({x, y}: Pixel): number => {
		const [col, row] = [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
		return col < 0 || col >= bare.width ? -1 : row * bare.width + col;
	};
	// A patch that juts out of the border makes a bay, whose mouth passes for a gap.
	const bays = mouths.filter(mouth => mouth.some(patches.isBeside));
	const falseGaps = gaps.filter(gap => bays.some(bay => bay.includes(gap))).map(roomNear);
	return {
		rows: rooms.height,
		cols: rooms.width,
		cells: rooms.values.map(isOpen => (isOpen ? Cell.empty : Cell.wall)),
		overlay,
		hasCells: false,
		hasBorder: true,
		note: `no grid fits, so a room is ${plural(rooms.size * scale, 'pixel')} wide and steps are no count of cells`,
		gaps: gaps.map(roomNear).filter(room => room >= 0),
		roomAt: pixel => roomNear(placeOf(pixel)),
		isOutside: pixel => outside.values[placeOf(pixel)] !== 0,
		chamber() {
			const place = chamberIn(clearance);
			return place === undefined ? undefined : roomNear(place);
		},
		doubtBetween(start, goal) {
			const falseEnd = [start, goal].find(room => falseGaps.includes(room));
			if (falseEnd !== undefined) return pixelOfRoom(overlay, falseEnd);
			const way = wayBetween(rooms, start, goal).map(room => pixelOfRoom(overlay, room));
			if (way.length > 0) return map.isBold ? undefined : faintLineAcross(inking, way, tangle.corridor);
			const [from, to] = [middlePlace(rooms, bare, start), middlePlace(rooms, bare, goal)];
			const place =
				weakSpot(map, outside, clearance, from, to) ?? shadowIn(map, tangle.strong) ?? watermarkIn(map, outside);
			if (place === undefined) return undefined;
			const {x, y} = pixelAt(bare, place);
			return {x: left + x * scale, y: top + y * scale};
		},
	};
}

/** Finds the nearest room to a place without crossing a wall, or -1. A room alone in a corner will not do. */
function roomFinder(rooms: CoarseRooms, bare: Plane, clearance: Plane, corridor: number): (place: number) => number {
	const {size, width} = rooms;
	return from => {
		const near = new Set(bare.values[from] === 1 ? [from] : []);
		for (const place of near) {
			const {x, y} = pixelAt(bare, place);
			const room = Math.floor(y / size) * width + Math.floor(x / size);
			const isJoined = [-1, 1, -width, width].some(step => rooms.values[room + step] === 1);
			if (rooms.values[room] === 1 && isJoined && clearance.values[place]! > 0) return room;
			if (near.size > 4 * corridor ** 2) break;
			for (const step of [-bare.width, bare.width, -1, 1]) if (bare.values[place + step] === 1) near.add(place + step);
		}
		return -1;
	};
}

/** Where a way would get through if only the sure walls were walls and every crack were open. */
function weakSpot({sure}: WallMap, outside: Plane, clearance: Plane, start: number, goal: number): number | undefined {
	// The soft outer edge of the border is no way round.
	const depth = clearanceFrom(outside).values;
	const isPassable = (value: number, place: number): number =>
		Number(clearance.values[place]! > 0 || (value === 0 && depth[place]! > 3 * THIRDS));
	const flood = new Flood({...sure, values: sure.values.map(isPassable)});
	flood.from(new Flood(clearance).from([start]));
	return flood.wayFrom(goal).at(-1);
}

/** A place in a patch that is as broad as a corridor and paler than the walls. What lies under it is not known. */
function shadowIn({possible, corridor}: WallMap, strong: number): number | undefined {
	const depth = clearanceFrom({...possible, values: possible.values.map(value => Number(value === 0))}).values;
	const place = possible.values.findIndex(
		(value, at) => value < SHADOW * strong && depth[at]! > THIRDS * 0.6 * corridor,
	);
	return place < 0 ? undefined : place;
}

/** A place in a stroke that is far paler than the darkest inner wall. Such strokes can outnumber the walls. */
function watermarkIn({possible, corridor}: WallMap, outside: Plane): number | undefined {
	const {values} = possible;
	const depth = clearanceFrom(outside).values;
	const darkest = values.reduce((most, ink, at) => (depth[at]! > THIRDS * corridor ? Math.max(most, ink) : most), 0);
	// The soft edge of a wall is pale too.
	const away = clearanceFrom({...possible, values: values.map(ink => Number(ink > WATERMARK * darkest))}).values;
	const place = values.findIndex((ink, at) => ink > darkest / 12 && away[at]! > THIRDS * Math.max(3, corridor / 3));
	return place < 0 ? undefined : place;
}
