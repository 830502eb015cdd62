// The gaps in a border cut a maze's walls into large pieces, and loops leave islands inside those.
import {centreOf, longSideOf, shortSideOf, heightOf, touchesEdgeOf, widthOf, type Bounds} from '../raster.js';
import type {Blob, Blobs} from './blobs.js';
import {hullOfBlob, hullOfBoth, isInsideHull, overhangs, separations, turned, type Hull} from './hull.js';
import type {Widths} from './widths.js';

/** What is known of the maze so far. */
type KnownWalls = {
	/** The piece that is surely part of it. */
	readonly main: Blob;
	readonly hull: Hull;
	readonly wall: number;
	/** From one wall to the next, in pixels. */
	readonly pitch: number;
};

/** The most blobs that are tried as large parts of the maze. */
export const MOST_LARGE_PIECES = 200;
/** In pitches: a piece that lies alongside the maze is no farther from it than this. */
const ALONGSIDE = 1.3;
/** In pitches: nor does it run on past the maze's corners by more than this. */
const MOST_OVERRUN = 1.2;
/** It takes up at least this share of the maze's shorter side. */
const MUCH_OF_A_SIDE = 0.45;
/** A blob with fewer laps than this is about straight. See `lapsOf`. */
const STRAIGHT_LAPS = 1.4;
const RING_LAPS = 2.3;
/** In pitches: how far the corner of a border is from the walls inside it, at the most. */
const BORDER_CORNER = 1.6;

/** How many times a blob's outline would go round its bounds: 1 for a line, and 2 for a ring. */
export function lapsOf(blob: Blob): number {
	return blob.outline / (2 * (widthOf(blob) + heightOf(blob)));
}

/** Whether a blob is a line or a ring with nothing much branching from it. */
export function isBareLine(blob: Blob): boolean {
	return lapsOf(blob) <= RING_LAPS;
}

/** All the blobs that are walls of the same maze as `main`. */
export function wallPiecesWith(main: Blob, blobs: Blobs, {wall, corridor}: Widths): Set<Blob> {
	// A piece of a tiny maze may have no corridor of its own.
	const pitch = corridor > 0 ? wall + corridor : longSideOf(main) / 2;
	const candidates = blobs.all
		.filter(blob => longSideOf(blob) > Math.min(1.5 * pitch, longSideOf(main) / 3))
		.toSorted((a, b) => longSideOf(b) - longSideOf(a))
		.slice(0, MOST_LARGE_PIECES)
		.map(blob => ({blob, hull: hullOfBlob(blobs, blob)}));

	// A line along the picture's edge is a sliver of table or the side of a window, unless it is where a border would be.
	const isPictureEdge = (blob: Blob): boolean =>
		touchesEdgeOf(blobs.plane, blob) && !touchesEdgeOf(blobs.plane, main) && isBareLine(blob);

	// Each piece that is added widens the hull, which may bring another within reach.
	const pieces = new Set([main]);
	let hull = hullOfBlob(blobs, main);
	let hasGrown = true;
	while (hasGrown) {
		hasGrown = false;
		for (const candidate of candidates) {
			if (pieces.has(candidate.blob) || !belongs(candidate.blob, candidate.hull, {main, hull, wall, pitch})) continue;
			if (isPictureEdge(candidate.blob) && Math.max(...overhangs(candidate.hull, hull)) > BORDER_CORNER * pitch)
				continue;
			pieces.add(candidate.blob);
			hull = hullOfBoth(hull, candidate.hull);
			hasGrown = true;
		}
	}

	for (const blob of blobs.all) {
		if (longSideOf(blob) < longSideOf(main) && isInsideHull(hull, centreOf(blob))) pieces.add(blob);
	}
	return pieces;
}

function belongs(blob: Blob, hull: Hull, known: KnownWalls): boolean {
	const {main, wall, pitch} = known;
	const beyond = overhangs(hull, known.hull);
	const closesAllRound = blob.holes > 0 && beyond.every(distance => distance > 0);
	// Such a ring is the maze's border only if it is one corridor away on every side.
	if (closesAllRound) return beyond.every(distance => Math.abs(distance - pitch) < pitch / 2);

	const space = Math.max(...separations(hull, known.hull));
	const isInterlocked = space < -wall;
	if (isInterlocked) return longSideOf(blob) > longSideOf(main) / 4 || Math.max(...beyond) < pitch;

	// The way through a maze can part its two halves by a slanting line.
	const isOtherHalf = boundsOverlap(blob, main) && space < pitch && longSideOf(blob) > longSideOf(main) / 2;
	if (isOtherHalf) return true;
	return space < ALONGSIDE * pitch && isMadeOfLines(blob, known) && takesUpASide(blob, hull, known);
}

function boundsOverlap(a: Bounds, b: Bounds): boolean {
	return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
}

/** Whether a blob is as thin as a wall, and either straight or wide enough for a corridor. A word is neither. */
function isMadeOfLines(blob: Blob, {wall, pitch}: KnownWalls): boolean {
	const isThin = blob.area < 1.5 * wall * blob.outline;
	return isThin && (lapsOf(blob) < STRAIGHT_LAPS || shortSideOf(blob) > 0.8 * pitch);
}

/** Whether a blob that lies beside the maze runs along much of that side, and no farther. */
function takesUpASide(blob: Blob, hull: Hull, known: KnownWalls): boolean {
	const {main, wall, pitch} = known;
	const isFlush = (side: keyof Bounds): boolean => Math.abs(blob[side] - main[side]) <= wall;
	if ((isFlush('top') && isFlush('bottom')) || (isFlush('left') && isFlush('right'))) return true;

	const spaces = separations(hull, known.hull);
	const towardMaze = spaces.indexOf(Math.max(...spaces));
	const beyond = overhangs(hull, known.hull);
	const overrun = Math.max(beyond[turned(towardMaze, 1)]!, beyond[turned(towardMaze, 3)]!);
	return overrun < MOST_OVERRUN * pitch && longSideOf(blob) > MUCH_OF_A_SIDE * shortSideOf(main);
}
