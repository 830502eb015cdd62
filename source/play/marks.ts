/** What a search, an animation or a review can leave on a room. */
export type Mark =
	'path' | 'reachable' | 'visited' | 'revisited' | 'frontier' | 'examined' | 'current' | 'trail' | 'detour' | 'hint';

/** For each room, the first step of a walk that is in it, plus one; 0 for rooms off the walk. */
export function* firstSteps(roomCount: number, rooms: ArrayLike<number>): Generator<number, Int32Array> {
	const steps = new Int32Array(roomCount);
	for (let step = rooms.length - 1; step >= 0; step--) {
		steps[rooms[step]!] = step + 1;
		if (step % 16_384 === 16_383) yield rooms.length - step;
	}
	return steps;
}
