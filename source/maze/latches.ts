import type {Rules} from './maze-rules.js';
import {isFlipped, keyLetters} from './rooms.js';

/** A position's latches as the library and JSON give them, as far as its maze has them. */
export type PublicLatches = {
	/** With switches: whether the gates are the other way round from how they began. */
	readonly flipped?: boolean;
	/** With keys: the letters of those held. */
	readonly keys?: string;
};

export const publicLatches = ({flips, census}: Rules, latches: number): PublicLatches => ({
	...(flips && {flipped: isFlipped(latches)}),
	...(census.has('key') && {keys: keyLetters(latches)}),
});
