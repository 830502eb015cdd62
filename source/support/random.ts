/** The first few numbers from a seed are thrown away, since seeds that are alike begin alike. */
const WARM_UP_ROUNDS = 15;

/**
 * The sfc32 generator, in integer arithmetic only. Seeds are promised to give the same maze in every release,
 * so it is kept here rather than taken from a library, and neither it nor its methods may change.
 */
export class Random {
	private a = 0x9e3779b9 | 0;
	private b: number;
	private c: number;
	private counter = 1;

	constructor(seed: number) {
		this.b = seed | 0;
		this.c = Math.floor(seed / 2 ** 32) | 0;
		for (let round = 0; round < WARM_UP_ROUNDS; round++) this.next();
	}

	/** A whole number from 0 up to, but not including, `limit`. */
	below(limit: number): number {
		return Math.floor((this.next() / 2 ** 32) * limit);
	}

	pick<Item>(items: ArrayLike<Item>): Item {
		return items[this.below(items.length)]!;
	}

	/** The Fisher-Yates shuffle, in place. */
	shuffle<Items extends {length: number; [index: number]: unknown}>(items: Items): Items {
		for (let last = items.length - 1; last > 0; last--) {
			const other = this.below(last + 1);
			const held = items[last];
			items[last] = items[other];
			items[other] = held;
		}
		return items;
	}

	/** 32 random bits. The shifts are those that define sfc32, and `| 0` keeps each sum to 32 bits. */
	private next(): number {
		const result = (((this.a + this.b) | 0) + this.counter) | 0;
		this.counter = (this.counter + 1) | 0;
		this.a = this.b ^ (this.b >>> 9);
		this.b = (this.c + (this.c << 3)) | 0;
		this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
		return result >>> 0;
	}
}

/** A seed for when the user gave none, short enough to type again. */
export function freshSeed(): number {
	return Math.floor(Math.random() * 1_000_000);
}
