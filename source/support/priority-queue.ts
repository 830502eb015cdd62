/** A queue of integers that gives the lowest rank first, then the lowest tie-breaker, then the first to come. */
export type PriorityQueue = {
	readonly size: number;
	/** The rank and the tie-breaker of the value that `pop` gave last. */
	readonly poppedRank: number;
	readonly poppedTieBreaker: number;
	push(value: number, rank: number, tieBreaker: number): void;
	pop(): number;
};
