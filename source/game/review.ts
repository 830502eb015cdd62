import type {Rules} from '../maze/maze-rules.js';
import {findShortest} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Moment} from './game.js';
import type {Score} from './progress-store.js';

/** A run of moves that each made the best possible finish longer. */
export type Detour = {
	/** The first such move, counting from 1, and the room it led to. */
	readonly move: number;
	readonly room: number;
	lastMove: number;
	loss: number;
};

/** A long wander is reviewed up to here; the steps lost after that are left unplaced. */
const MOST_SEARCHES = 300;

/** Three stars for par, two for up to a quarter more (and at least two steps more), one for any win. */
export function starsFor(cost: number, par: number): 1 | 2 | 3 {
	if (cost <= par) return 3;
	return cost <= par + Math.max(2, Math.floor(par / 4)) ? 2 : 1;
}

/** An attempt that had help earns none. */
export const starsOfScore = ({steps, par, assisted}: Score): number => (assisted ? 0 : starsFor(steps, par ?? steps));

/**
 * Where a winning trail lost its steps. The best finish still possible never falls along a trail, so only stretches
 * over which it rises are halved and searched.
 */
export function* findDetours(rules: Rules, trail: readonly Moment[], par: number): Task<Detour[]> {
	const detours: Detour[] = [];
	const end = trail.length - 1;
	const stretches = [{first: 0, last: end, before: par, after: trail[end]!.cost}];
	for (let searches = 0; stretches.length > 0 && searches < MOST_SEARCHES;) {
		const {first, last, before, after} = stretches.pop()!;
		if (before === after) continue;
		if (last - first > 1) {
			const middle = (first + last) >> 1;
			const best = trail[middle]!.cost + rules.costAlong((yield* findShortest(rules, trail[middle]!.position))!);
			searches++;
			stretches.push({first: middle, last, before: best, after}, {first, last: middle, before, after: best});
			continue;
		}
		if (detours.at(-1)?.lastMove !== first)
			detours.push({move: last, room: trail[last]!.position.room, lastMove: last, loss: 0});
		detours.at(-1)!.lastMove = last;
		detours.at(-1)!.loss += after - before;
	}
	return detours;
}
