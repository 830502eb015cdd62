import {areaOf, isWithin, scattered, shortSideOf, type Bounds, type Pixel} from '../raster.js';
import {median, quantile} from '../statistics.js';

/** How thick the walls typically are, and how wide the corridors, in pixels. Either is 0 if there are none. */
export type Widths = {readonly wall: number; readonly corridor: number};

type InkTest = (x: number, y: number) => boolean;

/** How many pixels of wall are measured, and how many of floor. */
const SAMPLES = 800;
/** Thin walls are few of the pixels, so many more are looked at to find those. */
const MOST_TRIES = 20 * SAMPLES;
const BORDER_SAMPLES = 50;
/** Corners and junctions are wider than corridors, so the typical width is below the median. */
const TYPICAL = 0.35;
const CHORD_DIRECTIONS = [
	{across: 1, down: 0},
	{across: 0, down: 1},
	{across: 1, down: 1},
	{across: 1, down: -1},
];

/** Measures the shortest line across the wall or the corridor at each of many sample pixels. */
export function measureWidths(bounds: Bounds, isInk: InkTest): Widths {
	const samples = scattered(bounds, Math.min(MOST_TRIES, 2 * areaOf(bounds)));
	const typicalWidth = (ofInk: boolean): number => {
		const pixels = samples.filter(({x, y}) => isInk(x, y) === ofInk).slice(0, SAMPLES);
		const chords = pixels.map(pixel => shortestChord(pixel, bounds, isInk));
		return quantile(chords.filter(Number.isFinite), TYPICAL);
	};
	return {wall: typicalWidth(true), corridor: typicalWidth(false)};
}

/** How thick the outermost ink typically is on the side where it is thinnest, as it is met on going straight in. */
export function measureBorder(bounds: Bounds, isInk: InkTest): number {
	const thicknessFrom = (startX: number, startY: number, across: number, down: number): number => {
		let thickness = 0;
		for (let steps = 0; isWithin(bounds, startX + steps * across, startY + steps * down); steps++) {
			if (isInk(startX + steps * across, startY + steps * down)) thickness += 1;
			else if (thickness > 0) break;
		}
		return thickness;
	};
	const samples = scattered(bounds, BORDER_SAMPLES);
	const sides = [
		samples.map(({x}) => thicknessFrom(x, bounds.top, 0, 1)),
		samples.map(({x}) => thicknessFrom(x, bounds.bottom - 1, 0, -1)),
		samples.map(({y}) => thicknessFrom(bounds.left, y, 1, 0)),
		samples.map(({y}) => thicknessFrom(bounds.right - 1, y, -1, 0)),
	];
	return Math.min(...sides.map(side => median(side.filter(thickness => thickness > 0))));
}

/** The shortest straight line through a pixel of ink that has paper at both ends, or the other way round. */
function shortestChord(pixel: Pixel, bounds: Bounds, isInk: InkTest): number {
	const startsOnInk = isInk(pixel.x, pixel.y);
	let shortest = Infinity;
	const stepsToEdge = (across: number, down: number): number => {
		const mostSteps = Math.min(shortest, shortSideOf(bounds));
		for (let steps = 1; steps <= mostSteps; steps++) {
			const x = pixel.x + steps * across;
			const y = pixel.y + steps * down;
			if (!isWithin(bounds, x, y)) break;
			if (isInk(x, y) !== startsOnInk) return steps;
		}
		return Infinity;
	};

	for (const {across, down} of CHORD_DIRECTIONS) {
		const steps = stepsToEdge(across, down) + stepsToEdge(-across, -down) - 1;
		shortest = Math.min(shortest, steps * Math.hypot(across, down));
	}
	return shortest;
}
