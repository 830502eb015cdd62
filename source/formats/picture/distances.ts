// Distances over a plane of pixels or rooms.
import {apart, type Pixel, type Plane} from './raster.js';

/** A clearance counts in thirds of a pixel, so that 4 can stand for a diagonal step. */
export const THIRDS = 3;

/** How far each place is from the nearest one that is set, up to 255 thirds. */
export function clearanceFrom({width, height, values: set}: Plane): Plane {
	const values = set.map(value => (value === 0 ? 255 : 0));
	for (const step of [1, -1]) {
		const [firstX, firstY] = step > 0 ? [0, 0] : [width - 1, height - 1];
		for (let y = firstY; y >= 0 && y < height; y += step) {
			for (let x = firstX; x >= 0 && x < width; x += step) {
				const at = y * width + x;
				let least = values[at]!;
				if (least === 0) continue;
				if (x !== firstX) least = Math.min(least, values[at - step]! + THIRDS);
				if (y !== firstY) {
					const before = at - step * width;
					least = Math.min(least, values[before]! + THIRDS);
					if (x > 0) least = Math.min(least, values[before - 1]! + 4);
					if (x < width - 1) least = Math.min(least, values[before + 1]! + 4);
				}
				values[at] = least;
			}
		}
	}
	return {width, height, values};
}

/** Counts steps up, down, left and right over the places that are set. Each place is reached once, by the first flood. */
export class Flood {
	/** One more than the steps to each place, and 0 where no flood has come. */
	readonly steps: Int32Array;
	private readonly queue: Int32Array;
	private end = 0;

	constructor(private readonly open: Plane) {
		this.steps = new Int32Array(open.values.length);
		this.queue = new Int32Array(open.values.length);
	}

	/** The places that this flood reaches, nearest first. */
	from(sources: Iterable<number>): Int32Array {
		const {steps, queue} = this;
		const {width, values} = this.open;
		const first = this.end;
		let end = first;
		const enter = (place: number, count: number): void => {
			if (place < 0 || place >= values.length || values[place] === 0 || steps[place] !== 0) return;
			steps[place] = count;
			queue[end++] = place;
		};
		for (const source of sources) enter(source, 1);
		for (let next = first; next < end; next++) {
			const place = queue[next]!;
			const count = steps[place]! + 1;
			enter(place - width, count);
			enter(place + width, count);
			if (place % width > 0) enter(place - 1, count);
			if (place % width < width - 1) enter(place + 1, count);
		}
		this.end = end;
		return queue.subarray(first, end);
	}

	/** The places on a shortest way back to the source, or none if the place was not reached. */
	wayFrom(place: number): number[] {
		const {width} = this.open;
		const way = this.steps[place]! > 0 ? [place] : [];
		for (let at = place; this.steps[at]! > 1; way.push(at)) {
			const nearer = this.steps[at]! - 1;
			const besides = [at - width, at + width, at % width > 0 ? at - 1 : -1, at + 1];
			at = besides.find(other => this.steps[other] === nearer)!;
		}
		return way;
	}
}

export function wayBetween(open: Plane, start: number, goal: number): number[] {
	const flood = new Flood(open);
	flood.from([start]);
	return flood.wayFrom(goal);
}

export const pixelAt = ({width}: Plane, place: number): Pixel => ({x: place % width, y: Math.floor(place / width)});

/** The roomiest place, if it is near the centre of the floor and clearly roomier than any place away from it. */
export function chamberIn(clearance: Plane): number | undefined {
	const {width, height, values} = clearance;
	let [most, count, sumX, sumY] = [0, 0, 0, 0];
	for (let place = 0; place < values.length; place++) {
		if (values[place] === 0) continue;
		most = Math.max(most, values[place]!);
		count++;
		sumX += place % width;
		sumY += Math.floor(place / width);
	}
	const centre = {x: sumX / count, y: sumY / count};
	const offCentre = (place: number): number => apart(pixelAt(clearance, place), centre);
	let best = values.indexOf(most);
	for (let place = best; place >= 0; place = values.indexOf(most, place + 1))
		if (offCentre(place) < offCentre(best)) best = place;
	const middle = pixelAt(clearance, best);
	const hasRival = values.some(
		(value, place) => value > 0.85 * most && apart(pixelAt(clearance, place), middle) > (2 * most) / THIRDS,
	);
	return !hasRival && offCentre(best) < Math.min(width, height) / 8 ? best : undefined;
}
