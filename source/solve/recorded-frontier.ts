// Lists the frontier of a recorded search, as it stood at any step.

import {rankOf} from '../search/algorithms.js';
import {firstIndex} from '../support/numbers.js';
import type {Recording} from './recording.js';

/** The first `most` entries of the frontier after a step, in the order they would be taken; of one side, if it has two. */
export function frontierAt(recording: Recording, step: number, most: number, isBackward = false): number[] {
	const count = Math.min(most, recording.frontierSizeAt(step));
	if (count === 0) return [];
	switch (recording.algorithm.frontier) {
		case 'queue':
			// Each step takes the next entry, so those that wait are the ones that follow.
			return Array.from({length: count}, (_, index) => step + index);
		case 'priority queue':
			return bestWaitingAt(recording, step, count);
		case 'path':
			return pathAt(recording, step, count);
		default:
			return firstWaitingAt(recording, step, count, isBackward);
	}
}

/** From the end of the path back towards the start. */
function pathAt(recording: Recording, step: number, count: number): number[] {
	// Before the first step there is no current entry, and the path is the start's alone.
	const entries = [Math.max(0, recording.currentAt(step))];
	while (entries.length < count) entries.push(recording.parents.at(entries.at(-1)!));
	return entries;
}

function firstWaitingAt(recording: Recording, step: number, count: number, isBackward: boolean): number[] {
	const entries: number[] = [];
	recording.forEachWaiting(step, entry => {
		if (recording.isBackward(entry) === isBackward) entries.push(entry);
		return entries.length === count;
	});
	return entries;
}

/** In the heap's order: by rank, then by estimate, and then oldest first. */
function bestWaitingAt(recording: Recording, step: number, count: number): number[] {
	const best: Array<{entry: number; rank: number; estimate: number}> = [];
	recording.forEachWaiting(step, entry => {
		const estimate = recording.estimateOf(entry);
		const rank = rankOf(recording.algorithm, recording.costs.at(entry), estimate);
		const place = firstIndex(best.length, index => {
			const other = best[index]!;
			return other.rank === rank ? other.estimate > estimate : other.rank > rank;
		});
		if (place < count) best.splice(place, 0, {entry, rank, estimate});
		if (best.length > count) best.pop();
		return false;
	});
	return best.map(({entry}) => entry);
}
