import type {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import type {Draft} from './draft.js';
import {bypassesOf, isSpecial, mainPathOf, type MainPath} from './main-path.js';

const MOST_ROUNDS = 24;
/** A path is long enough from this percentage of the length wanted, and may go this many rooms over it. */
const ENOUGH_PERCENT = 90;
const MOST_OVERSHOOT = 2;

/**
 * Moves walls until the main path is nearly `wantedLength` long, or can grow no more. Each move opens a longer way round
 * a stretch of the path and blocks that stretch, so the maze stays free of loops. The path keeps its links.
 */
export function* lengthen(draft: Draft, goal: number, wantedLength: number, random: Random): Task<MainPath> {
	let mainPath = yield* mainPathOf(draft, goal);
	for (let round = 0; round < MOST_ROUNDS; round++) {
		if (100 * mainPath.rooms.length >= ENOUGH_PERCENT * wantedLength) break;
		const hasGrown = yield* addDetours(draft, mainPath, wantedLength, random);
		if (!hasGrown) break;
		mainPath = yield* mainPathOf(draft, goal);
	}
	return mainPath;
}

/** Adds as many detours as fit without overlapping. Gives whether there were any. */
function* addDetours(draft: Draft, mainPath: MainPath, wantedLength: number, random: Random): Task<boolean> {
	const {rooms} = mainPath;
	/** By step: 1 if no detour may go round it. */
	const isFixed = Uint8Array.from(rooms, room => (isSpecial(draft, room) ? 1 : 0));
	const bypasses = yield* bypassesOf(draft, mainPath);
	const detours = random.shuffle(bypasses.filter(bypass => bypass.extraSteps > 0));
	// The longest first, so that few walls move and the maze still looks like its algorithm's.
	detours.sort((a, b) => b.extraSteps - a.extraSteps);

	let length = rooms.length;
	for (const {from, direction, leaves, rejoins, extraSteps} of detours) {
		if (length + extraSteps > wantedLength + MOST_OVERSHOOT) continue;
		if (isFixed.subarray(leaves, rejoins + 1).includes(1)) continue;
		const blocked = random.pick(draft.plainPassagesAlong(rooms.subarray(leaves, rejoins + 1)));
		draft.openPassage(from, direction);
		draft.blockPassage(blocked);
		isFixed.fill(1, leaves, rejoins + 1);
		length += extraSteps;
	}
	return length > rooms.length;
}
