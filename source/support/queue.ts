/** A first-in, first-out queue of integers. Its fields are open so that a hot loop can keep them in locals. */
export class Queue {
	items = new Int32Array(256);
	head = 0;
	tail = 0;

	get size(): number {
		return this.tail - this.head;
	}

	push(value: number): void {
		this.reserve(1);
		this.items[this.tail] = value;
		this.tail += 1;
	}

	shift(): number {
		const value = this.items[this.head]!;
		this.head += 1;
		return value;
	}

	/** Makes sure that `count` more items fit after the tail. */
	reserve(count: number): void {
		if (this.tail + count <= this.items.length) return;
		// Move what is waiting to the front: of a larger array, if this one would then be more than half full.
		const waiting = this.items.subarray(this.head, this.tail);
		const needed = 2 * (waiting.length + count);
		if (needed > this.items.length) this.items = new Int32Array(2 * needed);
		this.items.set(waiting);
		this.head = 0;
		this.tail = waiting.length;
	}
}
