import fc from 'fast-check';
import {expect, test} from 'vitest';
import {BucketQueue} from '../../source/support/bucket-queue.js';
import {Heap} from '../../source/support/heap.js';
import {seeded} from '../helpers/mazes.js';

/** Mostly the next few ranks, and at times one far enough ahead to make the ring grow. */
const entry = fc.record({rise: fc.constantFrom(0, 0, 1, 2, 2, 5, 9, 300), tieBreaker: fc.nat(40)});
/** What is pushed after each pop. */
const rounds = fc.array(fc.array(entry, {maxLength: 12}), {maxLength: 60, size: 'max'});

function orderIn(queue, firstRank, pushes) {
	const popped: number[][] = [];
	let count = 0;
	queue.push(count, firstRank, 20);
	while (queue.size > 0) {
		const value = queue.pop();
		const {poppedRank, poppedTieBreaker} = queue;
		for (const {rise, tieBreaker} of pushes[popped.length] ?? []) {
			count += 1;
			if (rise > 0 || tieBreaker < poppedTieBreaker) queue.push(count, poppedRank + rise, tieBreaker);
		}
		popped.push([value, poppedRank, poppedTieBreaker]);
	}
	return popped;
}

test('buckets give the same order as a heap', () => {
	fc.assert(
		fc.property(fc.constantFrom(0, 7, 2 ** 30), rounds, (firstRank, pushes) => {
			expect(orderIn(new BucketQueue(), firstRank, pushes)).toEqual(orderIn(new Heap(), firstRank, pushes));
		}),
		seeded(200),
	);
});

test('a rank that falls is refused', () => {
	const queue = new BucketQueue();
	queue.push(1, 5, 0);
	expect(() => queue.push(2, 4, 0)).toThrow('rank 4 was pushed after rank 5');
});
