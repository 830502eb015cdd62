import {grown} from './int-list.js';

/** Neighbouring rooms are looked up together, so a run of them is kept in neighbouring slots to spare the cache. */
const RUN_BITS = 5;
const RUN = 1 << RUN_BITS;

/** Numbers pairs of integers from 0 in the order they are first met. A Map would take five times the memory. */
export class PairIndex {
	size = 0;
	firsts: Int32Array;
	seconds: Int32Array;
	/** Open addressing; a slot holds a pair's number plus one. */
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

	numberOf(first: number, second: number): number {
		const slot = this.slotOf(first, second);
		if (this.slots[slot] !== 0) return this.slots[slot]! - 1;
		const number = this.size++;
		this.firsts[number] = first;
		this.seconds[number] = second;
		this.slots[slot] = number + 1;
		if (this.size === this.capacity) this.grow();
		return number;
	}

	private slotOf(first: number, second: number): number {
		const {slots, firsts, seconds} = this;
		const hash = Math.imul((first >> RUN_BITS) ^ Math.imul(second, 0x85ebca6b), 0x9e3779b1);
		for (let slot = (hash ^ (hash >>> 15)) + (first & (RUN - 1)); ; slot += RUN + 1) {
			slot &= slots.length - 1;
			const number = slots[slot]! - 1;
			if (number < 0 || (firsts[number] === first && seconds[number] === second)) return slot;
		}
	}

	private grow(): void {
		this.firsts = grown(this.firsts, 2 * this.size);
		this.seconds = grown(this.seconds, 2 * this.size);
		this.slots = new Int32Array(4 * this.size);
		for (let number = 0; number < this.size; number++) {
			this.slots[this.slotOf(this.firsts[number]!, this.seconds[number]!)] = number + 1;
		}
	}
}
