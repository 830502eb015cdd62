import type {Plane} from '../raster.js';
import {sumOf} from '../statistics.js';

const QUIETEST_NOISE = 5;
const LOUDEST_NOISE = 40;
/** Ink darker than this is part of a wall. */
const WALL = 2 * LOUDEST_NOISE;
const SCANNED_ROWS = 500;

/** How dark the specks of grain and compression get. A speck, unlike a faint wall, goes on in no direction. */
export function measureNoise(ink: Plane): number {
	const {specks, wallEdges} = countSpecks(ink);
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

/** `specks` has a count for each darkness. */
function countSpecks({width, height, values}: Plane): {specks: Int32Array; wallEdges: number} {
	const specks = new Int32Array(LOUDEST_NOISE + 1);
	const ring = ringOfSteps(width);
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
			if (value > darkestBeside && !isOnLine(values, place, ring)) specks[Math.min(value, LOUDEST_NOISE)]! += 1;
		}
	}
	return {specks, wallEdges};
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
