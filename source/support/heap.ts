// This file imports nothing, because only then does the bundler write its constants into the hot loops.

// An entry is four numbers side by side in one array, so that the heap makes no objects.
const RANK = 0;
const TIE_BREAKER = 1;
const ARRIVAL = 2;
const VALUE = 3;
const ENTRY = 4;

/**
 * A priority queue of integers: lowest rank first, then lowest tie-breaker, then first come.
 *
 * It is a binary heap. The children of entry `n` are the entries `2n + 1` and `2n + 2`, and no child comes before its
 * parent. Below, an entry is named by its offset in the array, which is `n * ENTRY`.
 */
export class Heap {
	size = 0;
	poppedRank = 0;
	poppedTieBreaker = 0;
	private arrivals = 0;
	private entries = new Float64Array(64 * ENTRY);

	get topRank(): number {
		return this.entries[RANK]!;
	}

	/** The value that `pop` would give. `| 0` tells the engine that it is a small integer. */
	get top(): number {
		return this.entries[VALUE]! | 0;
	}

	push(value: number, rank: number, tieBreaker = 0): void {
		if ((this.size + 1) * ENTRY > this.entries.length) this.grow();
		const {entries} = this;

		// Make a hole at the end, and move it up for as long as the new entry comes before its parent.
		let n = this.size;
		let hole = n * ENTRY;
		while (n > 0) {
			n = (n - 1) >> 1;
			const parent = n * ENTRY;
			const parentRank = entries[parent + RANK]!;
			if (parentRank < rank || (parentRank === rank && entries[parent + TIE_BREAKER]! <= tieBreaker)) break;
			this.copy(parent, hole);
			hole = parent;
		}

		entries[hole + RANK] = rank;
		entries[hole + TIE_BREAKER] = tieBreaker;
		entries[hole + ARRIVAL] = this.arrivals;
		entries[hole + VALUE] = value;
		this.arrivals += 1;
		this.size += 1;
	}

	pop(): number {
		const value = this.top;
		this.poppedRank = this.topRank;
		this.poppedTieBreaker = this.entries[TIE_BREAKER]!;
		this.size -= 1;

		// The top leaves a hole. Move it down for as long as a child comes before the last entry, which then fills it.
		const last = this.size * ENTRY;
		let hole = 0;
		for (let child = ENTRY; child < last; child = 2 * child + ENTRY) {
			const sibling = child + ENTRY;
			if (sibling < last && this.precedes(sibling, child)) child = sibling;
			if (!this.precedes(child, last)) break;
			this.copy(child, hole);
			hole = child;
		}
		this.copy(last, hole);
		return value;
	}

	private grow(): void {
		const larger = new Float64Array(2 * this.entries.length);
		larger.set(this.entries);
		this.entries = larger;
	}

	private precedes(a: number, b: number): boolean {
		const {entries} = this;
		if (entries[a + RANK] !== entries[b + RANK]) return entries[a + RANK]! < entries[b + RANK]!;
		if (entries[a + TIE_BREAKER] !== entries[b + TIE_BREAKER])
			return entries[a + TIE_BREAKER]! < entries[b + TIE_BREAKER]!;
		return entries[a + ARRIVAL]! < entries[b + ARRIVAL]!;
	}

	private copy(from: number, to: number): void {
		const {entries} = this;
		entries[to + RANK] = entries[from + RANK]!;
		entries[to + TIE_BREAKER] = entries[from + TIE_BREAKER]!;
		entries[to + ARRIVAL] = entries[from + ARRIVAL]!;
		entries[to + VALUE] = entries[from + VALUE]!;
	}
}
