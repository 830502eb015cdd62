import type {Plane} from './raster.js';

/**
 * Breadth-first search up, down, left and right over the places of a plane that are not 0.
 * It can be started again from new sources, and then passes over all that earlier fills have reached.
 */
export class FloodFill {
	/** One more than the steps to each place from its source, and 0 where no fill has come. */
	readonly steps: Int32Array;
	private readonly queue: Int32Array;
	private queueEnd = 0;

	constructor(private readonly open: Plane) {
		this.steps = new Int32Array(open.values.length);
		this.queue = new Int32Array(open.values.length);
	}

	/** Fills from the sources, and gives the places that are newly reached, nearest first. */
	from(sources: Iterable<number>): Int32Array {
		const {steps, queue} = this;
		const {width, values} = this.open;
		const first = this.queueEnd;
		let end = first;
		const enter = (place: number, count: number): void => {
			if (place < 0 || place >= values.length || values[place] === 0 || steps[place] !== 0) return;
			steps[place] = count;
			queue[end] = place;
			end += 1;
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
		this.queueEnd = end;
		return queue.subarray(first, end);
	}

	/** Fills all that is left, and gives the places of each connected part. */
	parts(): Int32Array[] {
		const {values} = this.open;
		const parts: Int32Array[] = [];
		for (let place = 0; place < values.length; place++) {
			if (values[place] !== 0 && this.steps[place] === 0) parts.push(this.from([place]));
		}
		return parts;
	}

	hasReached(place: number): boolean {
		return this.steps[place]! > 0;
	}

	/** The places on a shortest way from a place back to its source, or none if it was not reached. */
	wayBackFrom(end: number): number[] {
		if (!this.hasReached(end)) return [];
		const way = [end];
		let place = end;
		for (let nearer = this.steps[end]! - 1; nearer > 0; nearer--) {
			place = this.neighbourWith(nearer, place);
			way.push(place);
		}
		return way;
	}

	/** The first neighbour of a place that has some count of steps. One must have it. */
	private neighbourWith(count: number, place: number): number {
		const {width} = this.open;
		if (this.steps[place - width] === count) return place - width;
		if (this.steps[place + width] === count) return place + width;
		if (place % width > 0 && this.steps[place - 1] === count) return place - 1;
		return place + 1;
	}
}

/** The places on a shortest way, from the goal back to the start. There are none if there is no way. */
export function wayBetween(open: Plane, start: number, goal: number): number[] {
	const fill = new FloodFill(open);
	fill.from([start]);
	return fill.wayBackFrom(goal);
}
