export function clamp(value: number, lowest: number, highest: number): number {
	return Math.max(lowest, Math.min(highest, value));
}

/** The remainder of a whole number, never negative. */
export function modulo(value: number, divisor: number): number {
	if (value >= 0) return value % divisor;
	// `%` of a negative number can give -0, which would turn a search's arithmetic into slow floating point.
	return divisor - 1 - ((-value - 1) % divisor);
}

/** Euclid's algorithm. */
export function greatestCommonDivisor(first: number, second: number): number {
	return second > 0 ? greatestCommonDivisor(second, first % second) : first;
}

export function leastCommonMultiple(first: number, second: number): number {
	return (first / greatestCommonDivisor(first, second)) * second;
}

/**
 * Binary search: the first index below `count` at which `isPast` holds, or `count`. Once it holds, it must hold from
 * there on.
 */
export function firstIndex(count: number, isPast: (index: number) => boolean): number {
	let low = 0;
	let high = count;
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (isPast(middle)) high = middle;
		else low = middle + 1;
	}
	return low;
}
