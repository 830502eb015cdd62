// Looks back over a won game: how many stars it earns, and where it lost its steps.

import type {Rules} from '../maze/maze-rules.js';
import type {MadeMove} from '../maze/outcome.js';
import {findShortest} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Score} from './progress-store.js';

/** A run of moves that each made the best possible finish longer. */
export type Detour = {
	/** The first such move, counting from 1, and the room it led to. */
	readonly move: number;
	readonly room: number;
	readonly lastMove: number;
	/** How much longer they made it in all. */
	readonly loss: number;
};

/** Part of a game, from `first` moves made to `last`, with the best finish that was still possible at each end. */
type Stretch = {readonly first: number; readonly last: number; readonly bestBefore: number; readonly bestAfter: number};

/** A long wander is reviewed up to here; the steps lost after that are left unplaced. */
const MOST_SEARCHES = 300;

/** Three stars for par, two for up to a quarter more (and at least two steps more), one for any win. */
export function starsFor(cost: number, par: number): 1 | 2 | 3 {
	if (cost <= par) return 3;
	const allowance = Math.max(2, Math.floor(par / 4));
	return cost <= par + allowance ? 2 : 1;
}

/** An attempt that had help earns none. */
export function starsOfScore({steps, par, assisted}: Score): number {
	return assisted ? 0 : starsFor(steps, par ?? steps);
}

/**
 * Where the moves of a won game lost their steps. The best finish that is still possible never improves as a game goes on,
 * so a stretch with the same best at both ends lost nothing. Any other is halved, until it is a single move.
 */
export function* detoursOf(rules: Rules, moves: readonly MadeMove[], par: number): Task<Detour[]> {
	const costAfter = [0];
	for (const {cost} of moves) costAfter.push(costAfter.at(-1)! + cost);

	const detours: Detour[] = [];
	const stretches: Stretch[] = [{first: 0, last: moves.length, bestBefore: par, bestAfter: costAfter.at(-1)!}];
	let searches = 0;
	while (stretches.length > 0 && searches < MOST_SEARCHES) {
		const {first, last, bestBefore, bestAfter} = stretches.pop()!;
		if (bestBefore === bestAfter) continue;
		if (last - first <= 1) {
			addLoss(detours, last, moves[last - 1]!.to.room, bestAfter - bestBefore);
			continue;
		}

		const middle = Math.floor((first + last) / 2);
		const rest = yield* findShortest(rules, moves[middle]!.from);
		searches += 1;
		const best = costAfter[middle]! + rules.costAlong(rest!);
		// The earlier half goes on top, so that the losses are found in order.
		stretches.push({first: middle, last, bestBefore: best, bestAfter});
		stretches.push({first, last: middle, bestBefore, bestAfter: best});
	}
	return detours;
}

/** A move that directly follows the last detour is part of it. */
function addLoss(detours: Detour[], move: number, room: number, loss: number): void {
	const latest = detours.at(-1);
	if (latest?.lastMove === move - 1) {
		detours[detours.length - 1] = {...latest, lastMove: move, loss: latest.loss + loss};
	} else {
		detours.push({move, room, lastMove: move, loss});
	}
}
