export function clamp(value: number, lowest: number, highest: number): number {
	return Math.max(lowest, Math.min(highest, value));
}

/** The remainder that is never negative. */
export function modulo(value: number, divisor: number): number {
	return ((value % divisor) + divisor) % divisor;
}

export function greatestCommonDivisor(first: number, second: number): number {
	let [a, b] = [first, second];
	while (b > 0) [a, b] = [b, a % b];
	return a;
}

export function leastCommonMultiple(first: number, second: number): number {
	return (first / greatestCommonDivisor(first, second)) * second;
}

/** The first index below `count` at which `isPast` holds, or `count`. Once it holds, it must hold from there on. */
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
