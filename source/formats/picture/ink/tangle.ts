// Tells the maze's own walls from the captions, arrows, frames and bars round them.
import {MazeError} from '../../../support/errors.js';
import {
	boundsRound,
	centreOf,
	extentOf,
	heightOf,
	holds,
	quantile,
	scattered,
	widthOf,
	type Bounds,
	type Pixel,
} from '../raster.js';
import {InkBlobs, type InkBlob} from './blobs.js';
import type {Inking} from './inking.js';
import {widthsIn, type Widths} from './widths.js';

export type Tangle = Widths & {
	readonly bounds: Bounds;
	/** The ink of the darker walls. */
	readonly strong: number;
	/** Whether a deep shadow has been taken for part of the walls. */
	readonly isShaded: boolean;
	readonly blobs: InkBlobs;
	readonly pieces: readonly InkBlob[];
	/** The middle of something else that is nearly as tangled. */
	readonly rival?: Pixel;
};

/** How far something reaches in each of the directions. It stands in for a convex hull. */
type Reach = readonly number[];

const BEARINGS = 48;
const bearings = Array.from({length: BEARINGS}, (_, index) => ({
	x: Math.cos((2 * Math.PI * index) / BEARINGS),
	y: Math.sin((2 * Math.PI * index) / BEARINGS),
}));
/** The most blobs that are tried as large parts of the maze. */
const LARGE_PIECES = 200;
const SCANNED_ROWS = 60;
/** A broad patch with less than this share of the walls' ink may be a shadow. */
export const SHADOW = 0.85;

export const noMaze = (why: string): MazeError =>
	new MazeError(`no maze was found in this picture: ${why}; expected walls that stand out from a plain floor`);

export const shaded = (): MazeError =>
	new MazeError('a shadow or a grey patch hides the walls in this picture; expected more even light');

const reachOfPixel = ({x, y}: Pixel): Reach => bearings.map(bearing => bearing.x * x + bearing.y * y);
const overhang = (reach: Reach, hull: Reach): number[] => reach.map((far, index) => far - hull[index]!);
/** The space between two hulls along each bearing. All are negative if they overlap. */
const separations = (a: Reach, b: Reach): number[] =>
	a.map((far, index) => -far - b[(index + BEARINGS / 2) % BEARINGS]!);

function reachOfBlob(blobs: InkBlobs, blob: InkBlob): Reach {
	const reach = bearings.map(() => -Infinity);
	const [lefts, rights] = [new Int32Array(heightOf(blob)).fill(blob.right), new Int32Array(heightOf(blob))];
	blobs.eachRun(blob, (y, left, right) => {
		lefts[y - blob.top] = Math.min(lefts[y - blob.top]!, left);
		rights[y - blob.top] = Math.max(rights[y - blob.top]!, right);
	});
	for (const [row, left] of lefts.entries()) {
		for (let index = 0; index < BEARINGS; index++) {
			const {x: across, y: down} = bearings[index]!;
			reach[index] = Math.max(
				reach[index]!,
				across * (across > 0 ? rights[row]! : left) + down * (blob.top + row + 0.5),
			);
		}
	}
	return reach;
}

/** High for a long outline wound into a small space. A solid bar has next to none. */
const windingOf = (blob: InkBlob): number =>
	blob.outline * turnsOf(blob) * Math.sqrt(1.01 - blob.area / (widthOf(blob) * heightOf(blob)));

/** How many times its outline would go round it: 1 for a line, and 2 for a ring. */
const turnsOf = (blob: InkBlob): number => blob.outline / (2 * (widthOf(blob) + heightOf(blob)));

/** A window, a page's border or a table top: it closes round the rest, and keeps out of the middle. */
function isFrame(blobs: InkBlobs, blob: InkBlob, others: readonly InkBlob[]): boolean {
	const isHeld = (other: InkBlob): boolean =>
		other !== blob && holds(blob, other) && extentOf(other) > extentOf(blob) / 10;
	if (blob.holes === 0 || (turnsOf(blob) > 2.3 && !others.some(isHeld))) return false;
	const middle = centreOf(blob);
	let isHollow = true;
	blobs.eachRun(blob, (y, left, right) => {
		const isLevel = Math.abs(y - middle.y) < heightOf(blob) / 4;
		if (isLevel && right > middle.x - widthOf(blob) / 4 && left < middle.x + widthOf(blob) / 4) isHollow = false;
	});
	return isHollow;
}

/** Each line that a row of pixels crosses counts once, so that a broad shadow does not outvote the walls under it. */
function strongInk({width, ink, faint}: Inking, {left, top, right, bottom}: Bounds): number {
	const peaks: number[] = [];
	for (let y = top; y < bottom; y += Math.ceil((bottom - top) / SCANNED_ROWS)) {
		for (let x = left, low = 0, high = 0; x <= right; x++) {
			const value = x < right ? ink[y * width + x]! : 0;
			const isPastPeak = high - Math.max(low, value) > Math.max(faint, high / 4);
			if (isPastPeak) peaks.push(high);
			if (isPastPeak || value < low) low = high = value;
			else high = Math.max(high, value);
		}
	}
	return quantile(peaks, 0.55);
}

export function tangleIn(inking: Inking): Tangle {
	const {width, height, ink, faint} = inking;
	const blobs = new InkBlobs({width, height, values: ink}, value => Number(value > faint));
	const ranked = blobs.all
		.toSorted((a, b) => windingOf(b) - windingOf(a))
		.slice(0, LARGE_PIECES)
		.filter((blob, _, all) => !isFrame(blobs, blob, all));
	const [seed] = ranked;
	if (seed === undefined || seed.area === width * height) throw noMaze('it is all of one shade');
	// A rim of paper is added, so that the border has a thickness too.
	const measure = ({left, top, right, bottom}: Bounds): Widths =>
		widthsIn(
			{left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1},
			(x, y) => x >= left && x < right && y >= top && y < bottom && ink[y * width + x]! > faint,
		);

	const pieces = piecesWith(seed, blobs, measure(seed));
	const bounds = [...pieces].reduce<Bounds>(boundsRound, seed);
	const strong = strongInk(inking, bounds);
	const widths = measure(bounds);
	// A shadow has most of the ink but little of its outline, and is paler than the walls.
	const inks = scattered(bounds, 2000)
		.map(({x, y}) => ink[y * width + x]!)
		.filter(value => value > faint);
	const isShaded = widths.wall > 3 * ((2 * seed.area) / seed.outline) && quantile(inks, 0.5) < SHADOW * strong;
	const rival = ranked.find(blob => !pieces.has(blob));
	const isAsTangled =
		rival !== undefined &&
		windingOf(rival) > 0.5 * windingOf(seed) &&
		widthOf(rival) > widthOf(seed) / 2 &&
		heightOf(rival) > heightOf(seed) / 2;
	return {
		...widths,
		bounds,
		strong,
		isShaded,
		blobs,
		pieces: [...pieces],
		rival: isAsTangled ? centreOf(rival) : undefined,
	};
}

/** Refuses a page of several mazes, or of words, where the answer could be to the wrong thing. */
export function refuseRival({rival}: Tangle, {left, top, right, bottom}: Bounds): void {
	if (rival && (rival.x < left || rival.x > right || rival.y < top || rival.y > bottom))
		throw new MazeError('this picture has no one maze, but several things as tangled; expected it cropped to one maze');
}

/** The gaps in a border cut a maze's walls into large pieces, and loops leave islands inside those. */
function piecesWith(seed: InkBlob, blobs: InkBlobs, {wall, corridor}: Widths): Set<InkBlob> {
	const pieces = new Set([seed]);
	let hull = reachOfBlob(blobs, seed);
	// A piece of a tiny maze may have no corridor of its own.
	const pitch = corridor > 0 ? wall + corridor : extentOf(seed) / 2;
	const belongs = (blob: InkBlob, reach: Reach): boolean => {
		const beyond = overhang(reach, hull);
		// What closes all round the maze is its border only if it is one corridor away on every side.
		if (blob.holes > 0 && beyond.every(far => far > 0)) return beyond.every(far => Math.abs(far - pitch) < pitch / 2);
		const space = Math.max(...separations(reach, hull));
		if (space < -wall) return extentOf(blob) > extentOf(seed) / 4 || Math.max(...beyond) < pitch;
		// The way through a maze can part its two halves by a slanting line.
		const isLevel =
			blob.left < seed.right && blob.right > seed.left && blob.top < seed.bottom && blob.bottom > seed.top;
		if (isLevel && space < pitch && extentOf(blob) > extentOf(seed) / 2) return true;
		// A piece that only lies alongside must be a line of wall that takes up much of that side.
		const isThin =
			blob.area < 1.5 * wall * blob.outline &&
			(turnsOf(blob) < 1.4 || Math.min(widthOf(blob), heightOf(blob)) > 0.8 * pitch);
		// One that is flush with the rest at both ends does, however it is shaped between them.
		const isFlush = (...sides: Array<keyof Bounds>): boolean =>
			sides.every(side => Math.abs(blob[side] - seed[side]) <= wall);
		if (isThin && space < 1.3 * pitch && (isFlush('top', 'bottom') || isFlush('left', 'right'))) return true;
		const facing = separations(reach, hull).indexOf(space);
		const sticksOut = Math.max(...[1, 3].map(quarters => beyond[(facing + (quarters * BEARINGS) / 4) % BEARINGS]!));
		return (
			isThin &&
			space < 1.3 * pitch &&
			sticksOut < 1.2 * pitch &&
			extentOf(blob) > 0.45 * Math.min(widthOf(seed), heightOf(seed))
		);
	};
	const large = blobs.all
		.filter(blob => extentOf(blob) > Math.min(1.5 * pitch, extentOf(seed) / 3))
		.toSorted((a, b) => extentOf(b) - extentOf(a))
		.slice(0, LARGE_PIECES)
		.map(blob => ({blob, reach: reachOfBlob(blobs, blob)}));
	for (let count = 0; count < pieces.size;) {
		count = pieces.size;
		for (const {blob, reach} of large) {
			if (pieces.has(blob) || !belongs(blob, reach)) continue;
			pieces.add(blob);
			hull = hull.map((far, index) => Math.max(far, reach[index]!));
		}
	}
	for (const blob of blobs.all) {
		const isInside = Math.max(...overhang(reachOfPixel(centreOf(blob)), hull)) < 0;
		if (isInside && extentOf(blob) < extentOf(seed)) pieces.add(blob);
	}
	return pieces;
}
