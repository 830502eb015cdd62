/** The rows or the columns of a maze, as a measure of the fewest moves between two of them. */
export class Axis {
	/** Where there is ice: how far along each line is, and last the whole length, in half steps. */
	private readonly halves: Int32Array | undefined;

	/** A slide may cross any number of lines that hold ice, so those count for nothing. */
	constructor(
		private readonly length: number,
		private readonly wraps: boolean,
		holdsIce?: Uint8Array,
	) {
		if (holdsIce === undefined) return;
		const halves = (this.halves = new Int32Array(length + 1));
		for (let line = 0; line < length; line++)
			halves[line + 1] = halves[line]! + 2 - holdsIce[line]! - holdsIce[(line + 1) % length]!;
	}

	/** Between two ranges of lines. */
	gap(lowA: number, highA: number, lowB: number, highB: number): number {
		const {halves, length} = this;
		const plain = this.between(lowA, highA, lowB, highB, length);
		if (halves === undefined || plain === 0) return plain;
		const sliding = this.between(halves[lowA]!, halves[highA]!, halves[lowB]!, halves[highB]!, halves[length]!);
		return Math.max(1, Math.ceil(sliding / 2));
	}

	private between(lowA: number, highA: number, lowB: number, highB: number, length: number): number {
		const direct = Math.max(0, lowA - highB, lowB - highA);
		return this.wraps ? Math.min(direct, length - Math.max(highA - lowB, highB - lowA)) : direct;
	}
}
