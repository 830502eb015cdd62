// The walls of a maze of any shape, on a plane that is cropped to it and no finer than it needs to be.
import {clearanceFrom, Flood, THIRDS} from '../distances.js';
import type {InkBlob, InkBlobs} from '../ink/blobs.js';
import type {Inking} from '../ink/inking.js';
import {touchesInk, type Painting} from '../ink/marks.js';
import {noMaze, type Tangle} from '../ink/tangle.js';
import {blankPlane, extentOf, heightOf, holds, widthOf, type Plane} from '../raster.js';

export type WallMap = {
	/** Everything that may be a wall. */
	readonly possible: Plane;
	/** What surely is one. */
	readonly sure: Plane;
	/** The picture's pixel at the first place, and how many pixels wide a place is. */
	readonly left: number;
	readonly top: number;
	readonly scale: number;
	/** The width of a corridor, in places. */
	readonly corridor: number;
	/** Whether its walls are so thick that thin pale lines were taken for writing. */
	readonly isBold: boolean;
};

/** A corridor is between this many places across and twice as many. */
const FINE_ENOUGH = 10;
/** In corridors: the radius of a ball that is too large for any gap in the border. */
export const BALL = 4;
/** Walls this thick, both in pixels and in places, cannot be confused with handwriting. */
const [BOLD_PIXELS, BOLD_PLACES] = [12, 4];
/** Pencil is on the whole paler than this share of the walls' ink. */
const PENCIL = 0.75;
const MOST_WAY_STROKES = 4;

const outlineOf = (blobs: readonly InkBlob[]): number => blobs.reduce((sum, {outline}) => sum + outline, 0);

export function wallMapOf(inking: Inking, tangle: Tangle, painting: Painting): WallMap {
	const {bounds, blobs, strong} = tangle;
	const coarsest = Math.min(
		tangle.corridor / FINE_ENOUGH,
		tangle.wall >= BOLD_PIXELS ? tangle.wall / (BOLD_PLACES + 1) : Infinity,
	);
	const scale = Math.max(Math.ceil(tangle.corridor / (2 * FINE_ENOUGH)), Math.floor(coarsest));
	const corridor = tangle.corridor / scale;
	const margin = Math.ceil(BALL * corridor) + 3;
	const [left, top] = [bounds.left - margin * scale, bounds.top - margin * scale];
	const [width, height] = [widthOf(bounds), heightOf(bounds)].map(size => Math.ceil(size / scale) + 2 * margin) as [
		number,
		number,
	];

	/** A place takes the darkest of its pixels, so that no thin wall is lost. */
	const darkest = blankPlane(width, height);
	const [sums, counts] = [new Float32Array(width * height), new Float32Array(width * height)];
	const lay = (from: InkBlobs, blob: InkBlob, valueAt: (pixel: number) => number): void =>
		from.eachRun(blob, (y, first, end) => {
			if (y < bounds.top || y >= bounds.bottom) return;
			const row = Math.floor((y - top) / scale) * width;
			for (let x = Math.max(first, bounds.left); x < Math.min(end, bounds.right); x++) {
				const place = row + Math.floor((x - left) / scale);
				const value = valueAt(y * inking.width + x);
				darkest.values[place] = Math.max(darkest.values[place]!, value);
				sums[place]! += value;
				counts[place]!++;
			}
		});
	// A speck or a letter that is too small to bar a corridor is no wall.
	const walls = tangle.pieces.filter(piece => extentOf(piece) > 0.6 * tangle.corridor);
	const scraps = blobs.all.filter(blob => holds(bounds, blob) && extentOf(blob) > Math.max(6, 0.15 * tangle.corridor));
	if (outlineOf(scraps) > 1.5 * outlineOf(walls))
		throw noMaze('its lines are mostly in scraps, as faint or dotted ones are');
	for (const piece of walls) lay(blobs, piece, pixel => inking.ink[pixel]!);
	const isBold = tangle.wall >= Math.max(BOLD_PIXELS, BOLD_PLACES * scale);
	if (isBold) {
		const bare = {width, height, values: Uint8Array.from(counts, count => Number(count < 0.8 * scale ** 2))};
		rubOutWriting(darkest, bare, tangle.wall / scale, place => sums[place]! - PENCIL * strong * counts[place]!);
	}
	// A way is one stroke or a few, is shorter than the walls and keeps clear of them. Other paint may be a wall.
	const mayBeWay = painting.strokes.length <= MOST_WAY_STROKES && outlineOf(painting.strokes) < outlineOf(walls);
	for (const stroke of painting.strokes)
		if (!mayBeWay || touchesInk(inking, painting.blobs, stroke, strong / 2)) lay(painting.blobs, stroke, () => 1);
	for (const fleck of painting.flecks) lay(painting.blobs, fleck, () => 1);

	const sure = {width, height, values: darkest.values.map(value => Number(value > 0.6 * strong))};
	return {possible: darkest, sure, left, top, scale, corridor, isBold};
}

/** Rubs out pencil: strokes that are both far thinner than the walls and paler. */
function rubOutWriting(
	walls: Plane,
	bare: Plane,
	thickness: number,
	darkerThanPencil: (place: number) => number,
): void {
	const radius = THIRDS * (thickness / 4 + 0.5);
	const cores = clearanceFrom(bare).values.map(depth => Number(depth > radius));
	const fromCore = clearanceFrom({...walls, values: cores}).values;
	const thin = walls.values.map((value, place) => Number(value > 0 && fromCore[place]! > radius + THIRDS));
	// If much is thin, then so are some of the walls.
	if (thin.filter(Boolean).length > walls.values.filter(Boolean).length / 4) return;
	const flood = new Flood({...walls, values: thin});
	for (let place = thin.indexOf(1); place >= 0; place = thin.indexOf(1, place + 1)) {
		const stroke = flood.from([place]);
		if (stroke.reduce((sum, each) => sum + darkerThanPencil(each), 0) < 0)
			for (const each of stroke) walls.values[each] = 0;
	}
}
