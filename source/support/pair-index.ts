// This file imports nothing, because only then does the bundler write its constants into the hot loops.

/** Neighbouring rooms are looked up together, so a run of them is kept in neighbouring slots to spare the cache. */
const RUN_BITS = 5;
const RUN = 1 << RUN_BITS;

// Two large odd numbers. Multiplying by them scatters pairs that are alike.
const SCATTER_SECOND = 0x85ebca6b;
const SCATTER_BOTH = 0x9e3779b1;

const EMPTY = 0;

/**
 * Numbers pairs of integers from 0, in the order they are first met. It is a hash table in typed arrays, since a Map would
 * take five times the memory.
 */
export class PairIndex {
	size = 0;
	/** By number: the two halves of the pair. */
	firsts: Int32Array;
	seconds: Int32Array;
	/** A slot is EMPTY, or holds a pair's number plus one. At most half of them are in use. */
	private slots: Int32Array;

	/** `capacity` is a power of two. Small typed arrays are far cheaper to make than large ones. */
	constructor(capacity = 8) {
		this.firsts = new Int32Array(capacity);
		this.seconds = new Int32Array(capacity);
		this.slots = new Int32Array(2 * capacity);
	}

	get capacity(): number {
		return this.firsts.length;
	}

	/** The pair's number. A new pair is given the next one. */
	numberOf(first: number, second: number): number {
		const slot = this.slotOf(first, second);
		if (this.slots[slot] !== EMPTY) return this.slots[slot]! - 1;
		const number = this.size;
		this.size += 1;
		this.firsts[number] = first;
		this.seconds[number] = second;
		this.slots[slot] = number + 1;
		if (this.size === this.capacity) this.grow();
		return number;
	}

	/** The slot that holds a pair, or else the empty one in which it belongs. */
	private slotOf(first: number, second: number): number {
		const {slots, firsts, seconds} = this;
		const run = first >> RUN_BITS;
		const placeInRun = first & (RUN - 1);
		const hash = Math.imul(run ^ Math.imul(second, SCATTER_SECOND), SCATTER_BOTH);
		// The count of slots is a power of two, so this mask takes the remainder. The hash's best bits are its highest.
		const mask = slots.length - 1;
		let slot = ((hash ^ (hash >>> 15)) + placeInRun) & mask;
		while (slots[slot] !== EMPTY) {
			const number = slots[slot]! - 1;
			if (firsts[number] === first && seconds[number] === second) break;
			slot = (slot + RUN + 1) & mask;
		}
		return slot;
	}

	private grow(): void {
		this.firsts = doubled(this.firsts);
		this.seconds = doubled(this.seconds);
		this.slots = new Int32Array(4 * this.size);
		for (let number = 0; number < this.size; number++) {
			this.slots[this.slotOf(this.firsts[number]!, this.seconds[number]!)] = number + 1;
		}
	}
}

function doubled(array: Int32Array): Int32Array {
	const larger = new Int32Array(2 * array.length);
	larger.set(array);
	return larger;
}
