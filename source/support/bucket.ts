import {grown} from './int-list.js';

/** The entries of one rank in a `BucketQueue`. Each is a value and a tie-breaker, at the same index of two arrays. */
export class Bucket {
	length = 0;
	values = new Int32Array(16);
	tieBreakers = new Int32Array(16);

	add(value: number, tieBreaker: number): void {
		const {length} = this;
		if (length === this.values.length) this.grow(length);
		this.values[length] = value;
		this.tieBreakers[length] = tieBreaker;
		this.length = length + 1;
	}

	/** Empties this on to a stack, so that the lowest tie-breaker is on top and, of equal ones, the first that came. */
	moveSortedTo(stack: Bucket): void {
		const {length, tieBreakers} = this;
		if (stack.length + length > stack.values.length) stack.grow(stack.length + length);

		let lowest = tieBreakers[0]!;
		let highest = lowest;
		for (let index = 1; index < length; index++) {
			lowest = Math.min(lowest, tieBreakers[index]!);
			highest = Math.max(highest, tieBreakers[index]!);
		}

		// Inserting takes up to length squared steps. Counting takes one for each tie-breaker that there might be.
		const range = highest - lowest + 1;
		if (range === 1 || length * length < 4 * range) this.insertionSortTo(stack);
		else this.countingSortTo(stack, lowest, range);
		stack.length += length;
		this.length = 0;
	}

	/** Puts each entry on top, the newest first, and lets it sink below any that have a lower tie-breaker. */
	private insertionSortTo({values, tieBreakers, length: bottom}: Bucket): void {
		let top = bottom;
		for (let index = this.length - 1; index >= 0; index--) {
			const tieBreaker = this.tieBreakers[index]!;
			let place = top;
			while (place > bottom && tieBreakers[place - 1]! < tieBreaker) {
				values[place] = values[place - 1]!;
				tieBreakers[place] = tieBreakers[place - 1]!;
				place -= 1;
			}
			values[place] = this.values[index]!;
			tieBreakers[place] = tieBreaker;
			top += 1;
		}
	}

	/** Counts the entries that have each tie-breaker, which tells where on the stack each one belongs. */
	private countingSortTo(stack: Bucket, lowest: number, range: number): void {
		const {length, values, tieBreakers} = this;
		const places = zeroes(range);
		for (let index = 0; index < length; index++) places[tieBreakers[index]! - lowest]! += 1;

		// Turn each count into the place of the first entry with that tie-breaker. The others go below it.
		let nextPlace = stack.length + length - 1;
		for (let offset = 0; offset < range; offset++) {
			const count = places[offset]!;
			places[offset] = nextPlace;
			nextPlace -= count;
		}

		for (let index = 0; index < length; index++) {
			const tieBreaker = tieBreakers[index]!;
			const place = places[tieBreaker - lowest]!;
			places[tieBreaker - lowest] = place - 1;
			stack.values[place] = values[index]!;
			stack.tieBreakers[place] = tieBreaker;
		}
	}

	private grow(needed: number): void {
		this.values = grown(this.values, 2 * needed);
		this.tieBreakers = grown(this.tieBreakers, 2 * needed);
	}
}

let scratch = new Int32Array(0);

/** An array that begins with `count` zeroes. Every sort is given the same one, since making one takes longer than sorting. */
function zeroes(count: number): Int32Array {
	if (count > scratch.length) scratch = new Int32Array(2 * count);
	return scratch.fill(0, 0, count);
}
