// Projection profiles: the places along each axis where ink begins or ends in many rows at once.
import type {InkMap} from '../ink/ink-map.js';
import {heightOf, widthOf, type Bounds} from '../raster.js';

/** `at` is in pixels, and need not be whole. `weight` is how much ink begins or ends there. */
export type Edge = {readonly at: number; readonly weight: number};

export type AxisEdges = {
	/** Where ink begins. */
	readonly rises: readonly Edge[];
	/** Where it ends. */
	readonly falls: readonly Edge[];
	readonly from: number;
	readonly to: number;
};

export type Edges = {readonly across: AxisEdges; readonly down: AxisEdges};

/** The most pixels that a soft edge is spread to each side. */
const SOFTEST = 16;
/** The slopes of a peak are the neighbours with more than this share of its height. */
const SLOPE = 0.6;

export function findEdges({width, ink, lineThreshold}: InkMap, bounds: Bounds): Edges {
	const {left, top, right, bottom} = bounds;
	const risesAcross = new Float64Array(widthOf(bounds) + 1);
	const fallsAcross = new Float64Array(widthOf(bounds) + 1);
	const risesDown = new Float64Array(heightOf(bounds) + 1);
	const fallsDown = new Float64Array(heightOf(bounds) + 1);
	const inkAt = (x: number, y: number): number =>
		x >= left && x < right && y >= top && y < bottom ? ink[y * width + x]! : 0;

	for (let y = top; y <= bottom; y++) {
		for (let x = left; x <= right; x++) {
			const here = inkAt(x, y);
			const changeAcross = here - inkAt(x - 1, y);
			const changeDown = here - inkAt(x, y - 1);
			if (changeAcross > lineThreshold) risesAcross[x - left]! += changeAcross;
			else if (changeAcross < -lineThreshold) fallsAcross[x - left]! -= changeAcross;
			if (changeDown > lineThreshold) risesDown[y - top]! += changeDown;
			else if (changeDown < -lineThreshold) fallsDown[y - top]! -= changeDown;
		}
	}
	return {
		across: {rises: peaksOf(risesAcross, left), falls: peaksOf(fallsAcross, left), from: left, to: right},
		down: {rises: peaksOf(risesDown, top), falls: peaksOf(fallsDown, top), from: top, to: bottom},
	};
}

function peaksOf(profile: Float64Array, offset: number): Edge[] {
	const peaks: Edge[] = [];
	for (let index = 0; index < profile.length; index++) {
		const peak = profile[index] === 0 ? undefined : peakAt(profile, index);
		if (peak) peaks.push({at: offset + peak.at, weight: peak.weight});
	}
	return peaks;
}

/** A soft edge is a hump of several pixels, whose centre of mass places it to less than one. */
function peakAt(profile: Float64Array, top: number): Edge | undefined {
	const heightAt = (index: number): number => profile[index] ?? 0;
	const height = heightAt(top);
	const isSlope = (index: number): boolean => heightAt(index) > SLOPE * height && heightAt(index) <= height;

	// Of two equal heights, the first is the peak.
	let first = top;
	while (isSlope(first - 1) && heightAt(first - 1) < height && top - first < SOFTEST) first -= 1;
	let last = top;
	while (isSlope(last + 1) && last - top < SOFTEST) last += 1;
	if (heightAt(first - 1) >= height || heightAt(last + 1) > height) return undefined;

	let weight = 0;
	let moment = 0;
	for (let index = first - 1; index <= last + 1; index++) {
		weight += heightAt(index);
		moment += index * heightAt(index);
	}
	return {at: moment / weight, weight};
}
