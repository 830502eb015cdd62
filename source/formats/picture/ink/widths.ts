import {heightOf, quantile, scattered, widthOf, type Bounds, type Pixel} from '../raster.js';

/** How thick the walls typically are, and how wide the corridors, in pixels. Either is 0 if there are none. */
export type Widths = {readonly wall: number; readonly corridor: number};

type InkTest = (x: number, y: number) => boolean;

const SAMPLES = 800;
/** Corners and junctions are wider than corridors, so the typical width is below the middle one. */
const TYPICAL = 0.35;
const CHORDS = [
	[1, 0],
	[0, 1],
	[1, 1],
	[1, -1],
] as const;

export function widthsIn(bounds: Bounds, isInk: InkTest): Widths {
	const places = scattered(bounds, Math.min(20 * SAMPLES, 2 * widthOf(bounds) * heightOf(bounds)));
	const typical = (kind: boolean): number => {
		const ofKind = places.filter(({x, y}) => isInk(x, y) === kind).slice(0, SAMPLES);
		return quantile(ofKind.map(place => shortestChord(place, bounds, isInk)).filter(Number.isFinite), TYPICAL);
	};
	return {wall: typical(true), corridor: typical(false)};
}

/** The shortest straight line through a pixel that ends on the other kind both ways. */
function shortestChord(place: Pixel, bounds: Bounds, isInk: InkTest): number {
	const kind = isInk(place.x, place.y);
	const longest = Math.min(widthOf(bounds), heightOf(bounds));
	let shortest = Infinity;
	const reach = (across: number, down: number): number => {
		for (let steps = 1; steps <= Math.min(shortest, longest); steps++) {
			const [x, y] = [place.x + steps * across, place.y + steps * down];
			if (x < bounds.left || x >= bounds.right || y < bounds.top || y >= bounds.bottom) break;
			if (isInk(x, y) !== kind) return steps;
		}
		return Infinity;
	};
	for (const [across, down] of CHORDS)
		shortest = Math.min(shortest, (reach(across, down) + reach(-across, -down) - 1) * Math.hypot(across, down));
	return shortest;
}
