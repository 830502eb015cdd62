import {Bucket} from './bucket.js';
import type {PriorityQueue} from './priority-queue.js';

const FIRST_BUCKET_COUNT = 8;
/** So far below any rank that the first push finds no bucket for it. */
const NO_RANK = -FIRST_BUCKET_COUNT;

/**
 * A priority queue with a bucket for each rank (Dial's method). It gives the same order as a heap, and takes about the
 * same time for an entry however many there are.
 *
 * In return it asks two things. Ranks and tie-breakers are whole numbers, 0 or more. And each new entry has a higher rank
 * than the last one popped, or else the same rank and a lower tie-breaker. It keeps a bucket for every rank from the
 * lowest to the highest that it holds, so those should be close together.
 */
export class BucketQueue implements PriorityQueue {
	size = 0;
	/** No entry has a lower rank than this. Until there has been a pop, it is that of the first entry. */
	poppedRank = NO_RANK;
	poppedTieBreaker = 0;
	/** A ring, in which a rank has the bucket `rank % length`. The length is a power of two. */
	private buckets = newBuckets(FIRST_BUCKET_COUNT);
	/** Entries of the popped rank that have been moved out of its bucket, and sorted so that the next is last. */
	private readonly sorted = new Bucket();

	push(value: number, rank: number, tieBreaker: number): void {
		const ahead = rank - this.poppedRank;
		if (ahead < 0 || ahead >= this.buckets.length) this.makeRoomFor(rank);
		this.bucketOf(rank).add(value, tieBreaker);
		this.size += 1;
	}

	pop(): number {
		const {sorted} = this;
		if (sorted.length === 0 || this.bucketOf(this.poppedRank).length > 0) this.sortNextBucket();
		this.size -= 1;
		sorted.length -= 1;
		this.poppedTieBreaker = sorted.tieBreakers[sorted.length]!;
		return sorted.values[sorted.length]!;
	}

	private bucketOf(rank: number): Bucket {
		return this.buckets[rank & (this.buckets.length - 1)]!;
	}

	private sortNextBucket(): void {
		while (this.bucketOf(this.poppedRank).length === 0) this.poppedRank += 1;
		this.bucketOf(this.poppedRank).moveSortedTo(this.sorted);
	}

	private makeRoomFor(rank: number): void {
		if (this.poppedRank === NO_RANK) this.poppedRank = rank;
		const lowest = this.poppedRank;
		if (rank < lowest) throw new RangeError(`rank ${rank} was pushed after rank ${lowest}`);
		while (rank - lowest >= this.buckets.length) {
			const larger = newBuckets(2 * this.buckets.length);
			for (let each = lowest; each < lowest + this.buckets.length; each++) {
				larger[each & (larger.length - 1)] = this.bucketOf(each);
			}
			this.buckets = larger;
		}
	}
}

function newBuckets(count: number): Bucket[] {
	const buckets: Bucket[] = [];
	while (buckets.length < count) buckets.push(new Bucket());
	return buckets;
}
