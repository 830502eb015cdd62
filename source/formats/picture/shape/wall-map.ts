// The walls of a maze of any shape, on a plane that is cropped to it and no finer than it needs to be.
import {distancesTo, THIRDS} from '../distances.js';
import {FloodFill} from '../flood-fill.js';
import type {Blob, Blobs} from '../ink/blobs.js';
import type {InkMap} from '../ink/ink-map.js';
import {touchesInk, type PaintedShapes} from '../ink/marks.js';
import type {WallRegion} from '../ink/wall-region.js';
import {blankPlane, contains, countWhere, heightOf, longSideOf, maskOf, pixelAt, widthOf} from '../raster.js';
import type {Pixel, Plane} from '../raster.js';
import {noMazeError} from '../refusals.js';
import {sumOf} from '../statistics.js';

export type WallMap = {
	/** Everything that may be a wall. Each place has the darkest ink of its pixels, so that no thin wall is lost. */
	readonly walls: Plane;
	/** The picture's pixel at the first place, and how many pixels wide a place is. */
	readonly left: number;
	readonly top: number;
	readonly scale: number;
	/** The width of a corridor, in places. */
	readonly corridor: number;
	/** Whether its walls are so thick that thin pale lines were taken for pencil. */
	readonly isBold: boolean;
	/** The places of wall where two pieces come so close that the map does not show the crack between them. */
	readonly hiddenCracks: readonly number[];
};

/** Paint has no ink, so where it may be a wall it is given these values, which are paler than any ink. */
export const PAINTED_STROKE = 1;
const PAINTED_FLECK = 2;
/** In corridors: the radius of a ball that is too large for any gap in the border. The map has room for it all round. */
export const BALL = 4;
/** A corridor is between this many places across and twice as many. */
const FINE_ENOUGH = 10;
/** Walls this many pixels thick cannot be confused with handwriting. */
export const BOLD_WALL = 12;
/** To tell them apart on the map, they must be this many places thick too. */
const BOLD_PLACES = 4;
/** Pencil is on the whole paler than this share of the walls' ink. */
const PENCIL = 0.75;
const MOST_WAY_STROKES = 4;
/** In corridors: a speck or a letter that is shorter than this cannot bar one, and is no wall. */
const SHORTEST_WALL = 0.6;
/** A scrap of line is longer than a speck of noise. */
const SHORTEST_SCRAP = {pixels: 6, corridors: 0.15};
/** A place is solid if ink covers this share of it. */
const SOLID = 0.8;

/** For each place, how many of its pixels have ink, and how much they have together. */
type Coverage = {readonly pixels: Float32Array; readonly ink: Float32Array};

export function pixelOfPlace({walls, left, top, scale}: WallMap, place: number): Pixel {
	const {x, y} = pixelAt(walls, place);
	return {x: left + x * scale, y: top + y * scale};
}

/** A pixel that is off the map gives a place that is off it too. */
export function placeOfPixel({walls, left, top, scale}: WallMap, {x, y}: Pixel): number {
	const col = Math.floor((x - left) / scale);
	const row = Math.floor((y - top) / scale);
	return col < 0 || col >= walls.width ? -1 : row * walls.width + col;
}

export function wallMapOf(inkMap: InkMap, region: WallRegion, painted: PaintedShapes): WallMap {
	const map = blankMapFor(region);
	const {values} = map.walls;
	const pieces = region.pieces.filter(piece => longSideOf(piece) > SHORTEST_WALL * region.corridor);
	refuseScraps(region, pieces);

	const coverage = {pixels: new Float32Array(values.length), ink: new Float32Array(values.length)};
	eachPixel(map, region, region.blobs, pieces, (place, x, y) => {
		const ink = inkMap.ink[y * inkMap.width + x]!;
		values[place] = Math.max(values[place]!, ink);
		coverage.pixels[place]! += 1;
		coverage.ink[place]! += ink;
	});
	if (map.isBold) rubOutPencil(map, region, coverage);

	const addPaint = (blobs: readonly Blob[], value: number): void =>
		eachPixel(map, region, painted.blobs, blobs, place => {
			values[place] = Math.max(values[place]!, value);
		});
	// A way is one stroke or a few, is shorter than the walls and keeps clear of them. Other paint may be a wall.
	const mayBeWay = painted.strokes.length <= MOST_WAY_STROKES && outlineOf(painted.strokes) < outlineOf(pieces);
	const mayBeWall = (stroke: Blob): boolean =>
		!mayBeWay || touchesInk(inkMap, painted.blobs, stroke, region.wallInk / 2);
	addPaint(painted.strokes.filter(mayBeWall), PAINTED_STROKE);
	addPaint(painted.flecks, PAINTED_FLECK);
	return {...map, hiddenCracks: hiddenCracksOf(map, region, pieces)};
}

function hiddenCracksOf(map: WallMap, region: WallRegion, pieces: readonly Blob[]): number[] {
	if (map.scale === 1) return [];
	const {width, values} = map.walls;
	// The pieces count from 1, so a bare place has 0.
	const pieceAt = new Int32Array(values.length);
	const steps = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
	const cracks: number[] = [];
	for (const [index, piece] of pieces.entries()) {
		eachPixel(map, region, region.blobs, [piece], place => {
			if (pieceAt[place] === index + 1) return;
			for (const step of steps) {
				const other = pieceAt[place + step]!;
				if (other !== 0 && other !== index + 1) cracks.push(place, place + step);
			}
			pieceAt[place] = index + 1;
		});
	}
	return cracks;
}

function blankMapFor({bounds, wall, corridor}: WallRegion): WallMap {
	const forCorridors = corridor / FINE_ENOUGH;
	const forWalls = wall >= BOLD_WALL ? wall / (BOLD_PLACES + 1) : Infinity;
	const scale = Math.max(Math.ceil(forCorridors / 2), Math.floor(Math.min(forCorridors, forWalls)));
	const margin = Math.ceil(BALL * (corridor / scale)) + 3;
	const width = Math.ceil(widthOf(bounds) / scale) + 2 * margin;
	const height = Math.ceil(heightOf(bounds) / scale) + 2 * margin;
	return {
		walls: blankPlane(width, height),
		left: bounds.left - margin * scale,
		top: bounds.top - margin * scale,
		scale,
		corridor: corridor / scale,
		isBold: wall >= Math.max(BOLD_WALL, BOLD_PLACES * scale),
		hiddenCracks: [],
	};
}

function outlineOf(blobs: readonly Blob[]): number {
	return sumOf(blobs.map(blob => blob.outline));
}

function refuseScraps({blobs, bounds, corridor}: WallRegion, pieces: readonly Blob[]): void {
	const shortest = Math.max(SHORTEST_SCRAP.pixels, SHORTEST_SCRAP.corridors * corridor);
	const lines = blobs.all.filter(blob => contains(bounds, blob) && longSideOf(blob) > shortest);
	if (outlineOf(lines) > 1.5 * outlineOf(pieces)) {
		throw noMazeError('its lines are mostly in scraps, as faint or dotted ones are');
	}
}

/** Visits each pixel of some blobs that is within the region, with the place of the map that it falls in. */
function eachPixel(
	{walls, left, top, scale}: WallMap,
	{bounds}: WallRegion,
	blobs: Blobs,
	chosen: readonly Blob[],
	visit: (place: number, x: number, y: number) => void,
): void {
	const visitRun = (y: number, first: number, end: number): void => {
		if (y < bounds.top || y >= bounds.bottom) return;
		const row = Math.floor((y - top) / scale) * walls.width;
		for (let x = Math.max(first, bounds.left); x < Math.min(end, bounds.right); x++) {
			visit(row + Math.floor((x - left) / scale), x, y);
		}
	};
	for (const blob of chosen) blobs.eachRun(blob, visitRun);
}

/**
 * Rubs out strokes that are both far thinner than the walls and paler, so that the rooms need not squeeze past them.
 * One that bars a corridor is still a doubt, which `pixel-check.ts` finds.
 */
function rubOutPencil({walls, scale}: WallMap, {wall, wallInk}: WallRegion, coverage: Coverage): void {
	const radius = THIRDS * (wall / scale / 4 + 0.5);
	const depths = distancesTo(maskOf(walls, (_, place) => coverage.pixels[place]! < SOLID * scale ** 2));
	const fromThick = distancesTo(maskOf(depths, depth => depth > radius));
	const thin = maskOf(walls, (ink, place) => ink > 0 && fromThick.values[place]! > radius + THIRDS);
	// If much is thin, then so are some of the walls.
	if (countWhere(thin.values, value => value > 0) > countWhere(walls.values, ink => ink > 0) / 4) return;

	for (const stroke of new FloodFill(thin).parts()) {
		const ink = stroke.reduce((sum, place) => sum + coverage.ink[place]!, 0);
		const pixels = stroke.reduce((sum, place) => sum + coverage.pixels[place]!, 0);
		if (ink >= PENCIL * wallInk * pixels) continue;
		for (const place of stroke) walls.values[place] = 0;
	}
}
