import type {Rules} from '../maze/maze-rules.js';
import type {Route} from '../maze/moves.js';
import type {Mark} from '../solve/marks.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Moment} from './game.js';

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

export type Review = {
	readonly detours: readonly Detour[];
	/** A shortest way, unless the trail was one or covers it. */
	readonly shortest: RouteIndex | undefined;
	markAt(room: number): Mark | undefined;
};

/** A winning trail laid over a shortest way, with where it lost its steps. */
export function* reviewWin(rules: Rules, trail: readonly Moment[], par: Route): Task<Review> {
	const parCost = rules.costAlong(par);
	const detours = yield* findDetours(rules, trail, parCost);
	const marks = new Map<number, Mark>(trail.map(({position}) => [position.room, 'trail']));
	for (const {room} of detours) marks.set(room, 'detour');
	const differs = trail.at(-1)!.cost > parCost && par.rooms.some(room => !marks.has(room));
	const shortest = differs ? yield* RouteIndex.of(rules, par) : undefined;
	return {detours, shortest, markAt: room => marks.get(room) ?? (shortest?.has(room) ? 'path' : undefined)};
}

/**
 * Where a winning trail lost its steps. The best finish still possible never falls along a trail, so only stretches
 * over which it rises are halved and searched.
 */
function* findDetours(rules: Rules, trail: readonly Moment[], par: number): Task<Detour[]> {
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
