import {grown} from './int-list.js';

/** A priority queue of integers: lowest rank first, then lowest tie-breaker, then first come. */
export class Heap {
	size = 0;
	private pushed = 0;
	/** Four numbers an entry: rank, tie-breaker, arrival, value. */
	private entries = new Float64Array(4 * 64);

	get topRank(): number {
		return this.entries[0]!;
	}

	get topTie(): number {
		return this.entries[1]!;
	}

	get top(): number {
		return this.entries[3]! | 0;
	}

	push(value: number, rank: number, tie = 0): void {
		if (4 * (this.size + 1) > this.entries.length) this.entries = grown(this.entries, 2 * this.entries.length);
		const {entries} = this;
		let hole = 4 * this.size++;
		while (hole > 0) {
			const parent = ((hole - 4) >> 3) << 2;
			if (entries[parent]! < rank || (entries[parent] === rank && entries[parent + 1]! <= tie)) break;
			this.move(parent, hole);
			hole = parent;
		}
		entries[hole] = rank;
		entries[hole + 1] = tie;
		entries[hole + 2] = this.pushed++;
		entries[hole + 3] = value;
	}

	pop(): number {
		const value = this.top;
		const last = 4 * --this.size;
		let hole = 0;
		for (let child = 4; child < last; child = 2 * child + 4) {
			if (child + 4 < last && this.precedes(child + 4, child)) child += 4;
			if (!this.precedes(child, last)) break;
			this.move(child, hole);
			hole = child;
		}
		this.move(last, hole);
		return value;
	}

	private precedes(a: number, b: number): boolean {
		const {entries} = this;
		if (entries[a] !== entries[b]) return entries[a]! < entries[b]!;
		return entries[a + 1] === entries[b + 1] ? entries[a + 2]! < entries[b + 2]! : entries[a + 1]! < entries[b + 1]!;
	}

	private move(from: number, to: number): void {
		const {entries} = this;
		entries[to] = entries[from]!;
		entries[to + 1] = entries[from + 1]!;
		entries[to + 2] = entries[from + 2]!;
		entries[to + 3] = entries[from + 3]!;
	}
}
