/**
 * Plays the changes that carved a maze, forwards or backwards.
 * Each is kept as the old cell XOR the new one, so the same operation both makes it and undoes it.
 */
export class Tape {
	private readonly grid: Uint8Array;
	private readonly differences: Uint8Array;
	/** How many of the changes `grid` has had. */
	private step: number;

	/** Change `i` puts `cells[i]` into room `rooms[i]`. */
	constructor(
		initial: Uint8Array,
		private readonly rooms: Int32Array,
		cells: Uint8Array,
	) {
		this.grid = new Uint8Array(initial);
		this.differences = new Uint8Array(rooms.length);
		for (let step = 0; step < rooms.length; step++) {
			const room = rooms[step]!;
			this.differences[step] = this.grid[room]! ^ cells[step]!;
			this.grid[room] = cells[step]!;
		}
		this.step = rooms.length;
	}

	/** The grid after `step` changes. It is valid until the next call. */
	at(step: number): Uint8Array {
		const first = Math.min(step, this.step);
		const end = Math.max(step, this.step);
		for (let change = first; change < end; change++) {
			const room = this.rooms[change]!;
			this.grid[room]! ^= this.differences[change]!;
		}
		this.step = step;
		return this.grid;
	}
}
