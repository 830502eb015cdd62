import type {Maze} from './maze.js';
import type {Census, WorldPart} from './rules/rule.js';

/** One part's digit in the number of a world. */
type Digit = {
	readonly part: WorldPart;
	readonly values: ArrayLike<number>;
	/** By value: where it is among `values`. */
	readonly indexes: number[];
	/** What one more in this digit adds to the number, as 10 does for the tens. */
	readonly weight: number;
};

/**
 * Numbers every way in which the rules' parts of the world can stand in one maze, without knowing what they mean.
 * Each part is a digit of that number, with as many values as it needs. The maze begins in world 0.
 *
 * With gates (2 values) and two keys (4 sets of them) there are 8 worlds, and a world's number is `gates + 2 * keys`.
 */
export class Worlds {
	readonly count: number = 1;
	/** The parts that can change in this maze. */
	readonly parts: WorldPart[] = [];
	private readonly digits: Digit[] = [];

	constructor(parts: readonly WorldPart[], maze: Maze, census: Census) {
		for (const part of parts) {
			const values = part.values(maze, census);
			const indexes: number[] = [];
			for (let index = 0; index < values.length; index++) indexes[values[index]!] = index;
			this.digits.push({part, values, indexes, weight: this.count});
			if (values.length > 1) this.parts.push(part);
			this.count *= values.length;
		}
	}

	valueIn(world: number, part: WorldPart): number {
		const digit = this.digitOf(part);
		return digit ? digit.values[indexIn(world, digit)]! : 0;
	}

	/** The world with one part changed. A value that the part cannot have in this maze changes nothing. */
	with(world: number, part: WorldPart, value: number): number {
		const digit = this.digitOf(part)!;
		const index = digit.indexes[value];
		return index === undefined ? world : world + (index - indexIn(world, digit)) * digit.weight;
	}

	private digitOf(part: WorldPart): Digit | undefined {
		for (const digit of this.digits) {
			if (digit.part === part) return digit;
		}
		return undefined;
	}
}

/** Reads one digit of a world's number. */
function indexIn(world: number, {weight, values}: Digit): number {
	return Math.floor(world / weight) % values.length;
}
