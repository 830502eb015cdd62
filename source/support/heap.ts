import {grown} from './int-list.js';

/** A priority queue of integers: lowest rank first, then lowest tie-breaker, then first come. */
export class Heap {
	size = 0;
	private pushed = 0;
	/** Four numbers an entry: rank, tie-breaker, arrival, value. */
	private entries = new Int32Array(4 * 64);

	get topRank(): number {
		return this.entries[0]!;
	}

	get top(): number {
		return this.entries[3]!;
	}

	push(value: number, rank: number, tie = 0): void {
		if (4 * (this.size + 1) > this.entries.length) this.entries = grown(this.entries, 2 * this.entries.length);
		let index = this.size++;
		const {entries} = this;
		entries[4 * index] = rank;
		entries[4 * index + 1] = tie;
		entries[4 * index + 2] = this.pushed++;
		entries[4 * index + 3] = value;
		while (index > 0 && this.precedes(index, (index - 1) >> 1)) {
			this.swap(index, (index - 1) >> 1);
			index = (index - 1) >> 1;
		}
	}

	pop(): number {
		const value = this.top;
		this.swap(0, --this.size);
		for (let index = 0, child = 1; child < this.size; index = child, child = 2 * child + 1) {
			if (child + 1 < this.size && this.precedes(child + 1, child)) child++;
			if (!this.precedes(child, index)) break;
			this.swap(index, child);
		}
		return value;
	}

	private precedes(a: number, b: number): boolean {
		const {entries} = this;
		const difference =
			entries[4 * a]! - entries[4 * b]! ||
			entries[4 * a + 1]! - entries[4 * b + 1]! ||
			entries[4 * a + 2]! - entries[4 * b + 2]!;
		return difference < 0;
	}

	private swap(a: number, b: number): void {
		const {entries} = this;
		for (let field = 0; field < 4; field++) {
			const held = entries[4 * a + field]!;
			entries[4 * a + field] = entries[4 * b + field]!;
			entries[4 * b + field] = held;
		}
	}
}
