import {Cell} from '../../maze/cells.js';
import type {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import type {Draft} from './draft.js';
import {bypasses, isLink, mainWayOf, type MainWay} from './main-way.js';

const MOST_ROUNDS = 24;

/**
 * Moves walls until the trail is nearly `aim` steps long, or can grow no more: it opens a longer way round a stretch
 * and blocks the stretch. The maze stays free of loops, and the trail keeps its links.
 */
export function* lengthen(draft: Draft, goal: number, aim: number, random: Random): Task<MainWay> {
	let mainWay = yield* mainWayOf(draft, goal);
	for (let round = 0; round < MOST_ROUNDS && 10 * mainWay.rooms.length < 9 * aim; round++) {
		const {rooms} = mainWay;
		const isSettled = Uint8Array.from(rooms, room => (isLink(draft, room) ? 1 : 0));
		const detours = (yield* bypasses(draft, mainWay)).filter(({extra}) => extra > 0);
		let length = rooms.length;
		// The longest first, so that few walls move and the algorithm's texture stays.
		for (const {from, direction, leaves, rejoins, extra} of random.shuffle(detours).sort((a, b) => b.extra - a.extra)) {
			if (length + extra > aim + 2 || isSettled.subarray(leaves, rejoins + 1).includes(1)) continue;
			const block = random.pick(draft.plainPassagesAlong(rooms.subarray(leaves, rejoins + 1)));
			draft.fill(from, direction, Cell.empty);
			draft.fill(block.from, block.direction, Cell.wall);
			isSettled.fill(1, leaves, rejoins + 1);
			length += extra;
		}
		if (length === rooms.length) break;
		mainWay = yield* mainWayOf(draft, goal);
	}
	return mainWay;
}
