/** Changes to a grid that can be wound both ways. Each is kept as old XOR new, so applying it twice undoes it. */
export class Tape {
	private readonly grid: Uint8Array;
	private readonly differences: Uint8Array;
	private step: number;

	constructor(
		initial: Uint8Array,
		private readonly rooms: Int32Array,
		cells: Uint8Array,
	) {
		this.grid = new Uint8Array(initial);
		this.differences = new Uint8Array(rooms.length);
		for (let step = 0; step < rooms.length; step++) {
			this.differences[step] = this.grid[rooms[step]!]! ^ cells[step]!;
			this.grid[rooms[step]!] = cells[step]!;
		}
		this.step = rooms.length;
	}

	/** The grid after `step` changes. It is valid until the next call. */
	at(step: number): Uint8Array {
		const end = Math.max(step, this.step);
		for (let index = Math.min(step, this.step); index < end; index++)
			this.grid[this.rooms[index]!]! ^= this.differences[index]!;
		this.step = step;
		return this.grid;
	}
}
