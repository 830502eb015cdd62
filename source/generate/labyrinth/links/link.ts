import type {Random} from '../../../support/random.js';
import type {Draft} from '../draft.js';

/** A rule that joins two junctions which are not neighbours. Both ends are empty when it is asked. */
export type Link = {
	canStartAt(draft: Draft, near: number): boolean;
	/** A place for the other end. It may be a poor one: the caller checks it and asks again. */
	farEnd(draft: Draft, near: number, random: Random): number | undefined;
	/** Gives the room that every way over the link then passes. */
	build(draft: Draft, near: number, far: number): number;
};
