/** The rows or the columns of a maze, which are its *lines*, as a measure of the fewest moves from one to another. */
export class Axis {
	/**
	 * Where there is ice: how far along each line is, and last the whole length, in half steps. Between two lines there is a
	 * half step for each that holds no ice, since one slide may cross any number of those that do.
	 */
	private readonly halfSteps: Int32Array | undefined;

	/** `holdsIce` is 1 for each line that has ice in it. */
	constructor(
		private readonly length: number,
		private readonly wraps: boolean,
		holdsIce?: Uint8Array,
	) {
		if (holdsIce === undefined) return;
		const halfSteps = new Int32Array(length + 1);
		for (let line = 0; line < length; line++) {
			const linesWithIce = holdsIce[line]! + holdsIce[(line + 1) % length]!;
			halfSteps[line + 1] = halfSteps[line]! + 2 - linesWithIce;
		}
		this.halfSteps = halfSteps;
	}

	/** The fewest moves from any of the lines `lowA` to `highA`, to any of the lines `lowB` to `highB`. */
	gap(lowA: number, highA: number, lowB: number, highB: number): number {
		const {halfSteps: halves, length} = this;
		const walking = this.between(lowA, highA, lowB, highB, length);
		if (halves === undefined || walking === 0) return walking;
		const sliding = this.between(halves[lowA]!, halves[highA]!, halves[lowB]!, halves[highB]!, halves[length]!);
		return Math.max(1, Math.ceil(sliding / 2));
	}

	private between(lowA: number, highA: number, lowB: number, highB: number, length: number): number {
		const direct = Math.max(0, lowA - highB, lowB - highA);
		if (!this.wraps) return direct;
		const overTheEdge = length - Math.max(highA - lowB, highB - lowA);
		return Math.min(direct, overTheEdge);
	}
}
