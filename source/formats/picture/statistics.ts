// Summaries of lists of measurements.

/** The value that a share of the values are below, or 0 if there are none. A share of 0.5 gives the median. */
export function quantile(values: readonly number[], share: number): number {
	const inOrder = Float64Array.from(values).sort();
	return inOrder[Math.floor(share * values.length)] ?? 0;
}

export function median(values: readonly number[]): number {
	return quantile(values, 0.5);
}

export function sumOf(values: Iterable<number>): number {
	let sum = 0;
	for (const value of values) sum += value;
	return sum;
}

/** The first of the items with the highest score, or undefined if there are none. */
export function maxBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
	let best: Item | undefined;
	let bestScore = -Infinity;
	for (const item of items) {
		const score = scoreOf(item);
		if (best === undefined || score > bestScore) {
			best = item;
			bestScore = score;
		}
	}
	return best;
}

/** The first of the items with the lowest score, or undefined if there are none. */
export function minBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
	return maxBy(items, item => -scoreOf(item));
}
