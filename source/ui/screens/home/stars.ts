import type {Score} from '../../../game/progress-store.js';
import {starsOfScore} from '../../../game/review.js';

const MOST_STARS = 3;

/** A level's best result, or undefined if it is unsolved. */
type Best = Score | undefined;

export type Tally = {readonly solved: number; readonly stars: number; readonly possibleStars: number};

export function starsOf(best: Best): number {
	return best ? starsOfScore(best) : 0;
}

/** How far the player has got with some levels. */
export function tallyOf(bests: readonly Best[]): Tally {
	return {
		solved: bests.filter(best => best !== undefined).length,
		stars: bests.reduce((sum, best) => sum + starsOf(best), 0),
		possibleStars: MOST_STARS * bests.length,
	};
}
