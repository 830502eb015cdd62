import type {Plane} from '../raster.js';
import {quantile, sumOf} from '../statistics.js';

const QUIETEST_NOISE = 5;
const LOUDEST_NOISE = 40;
/** Ink darker than this is part of a wall. */
const WALL = 2 * LOUDEST_NOISE;
const SCANNED_ROWS = 500;
/** Ripples count only if they could pass for ink, and if there are a `few` and some more for each edge of a wall. */
const RIPPLES = {palest: 15, few: 3, perEdge: 1 / 200};

type SpeckCounts = {
	/** For each darkness, how many specks have it. */
	readonly specks: Int32Array;
	/** The darkness of each lone pixel, such as compression leaves beside a sharp wall. */
	readonly ripples: number[];
	readonly wallEdges: number;
};

/** How dark the specks of grain and compression get. A speck, unlike a faint wall, goes on in no direction. */
export function measureNoise(ink: Plane): number {
	const counts = countSpecks(ink);
	const grain = grainIn(counts);
	const hasRipples = counts.ripples.length > RIPPLES.few + RIPPLES.perEdge * counts.wallEdges;
	return hasRipples ? Math.max(grain, quantile(counts.ripples, 0.8)) : grain;
}

function grainIn({specks, wallEdges}: SpeckCounts): number {
	const all = sumOf(specks);
	// Every wall has a few stray pixels beside it, which do not make a picture noisy.
	const fewestThatCount = 10 + wallEdges / 20;
	let louder = 0;
	for (let noise = LOUDEST_NOISE; noise > 0; noise--) {
		louder += specks[noise]!;
		// Grain has more pale specks than dark ones. Dark ones alone are the joints of faint walls.
		if (louder > fewestThatCount && 3 * louder < all) return noise;
	}
	return 0;
}

function countSpecks({width, height, values}: Plane): SpeckCounts {
	const specks = new Int32Array(LOUDEST_NOISE + 1);
	const ring = ringOfSteps(width);
	const ripples: number[] = [];
	let wallEdges = 0;
	for (let y = 2; y < height - 2; y += Math.ceil(height / SCANNED_ROWS)) {
		for (let place = y * width + 2; place < (y + 1) * width - 2; place++) {
			const value = values[place]!;
			if (value < QUIETEST_NOISE) continue;
			if (value > WALL) {
				if (values[place - 1]! <= WALL) wallEdges += 1;
				continue;
			}
			const darkestBeside = Math.max(
				values[place - 1]!,
				values[place + 1]!,
				values[place - width]!,
				values[place + width]!,
			);
			if (value <= darkestBeside) continue;
			if (!isOnLine(values, place, ring)) specks[Math.min(value, LOUDEST_NOISE)]! += 1;
			if (value >= RIPPLES.palest && value <= LOUDEST_NOISE && isAlone(values, place, width)) ripples.push(value);
		}
	}
	return {specks, ripples, wallEdges};
}

/** Whether at most one of the eight pixels round a pixel is a third as dark. On a line, two are. */
function isAlone(values: Uint8Array, place: number, width: number): boolean {
	const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
	return steps.filter(step => 3 * values[place + step]! >= values[place]!).length <= 1;
}

/** The steps from a pixel to the sixteen that are two away from it, in order round it. */
function ringOfSteps(width: number): number[] {
	const half = [2, 2 + width, 2 + 2 * width, 1 + 2 * width, 2 * width, 2 * width - 1, 2 * width - 2, width - 2];
	return [...half, ...half.map(step => -step)];
}

/** Whether a line passes through a pixel, or starts at it. */
function isOnLine(values: Uint8Array, place: number, ring: readonly number[]): boolean {
	const value = values[place]!;
	const isHalfAsDark = (index: number): boolean => 2 * values[place + ring[index % ring.length]!]! >= value;
	const isAboutAsDark = (step: number): boolean => Math.abs(values[place + step]! - 0.8 * value) < 0.4 * value;
	return ring.some((step, index) => {
		const opposite = index + ring.length / 2;
		const passesThrough = isHalfAsDark(index) && (isHalfAsDark(opposite - 1) || isHalfAsDark(opposite));
		return passesThrough || (isAboutAsDark(step) && isAboutAsDark(2 * step) && isAboutAsDark(3 * step));
	});
}
