import type {Random} from '../../../support/random.js';
import type {Draft} from '../draft.js';

/** A rule that joins two junctions which are not neighbours: a `near` one, on the way from the start, and a `far` one. */
export type Link = {
	/** It is asked only about empty junctions. */
	canStartAt(draft: Draft, near: number): boolean;
	/** A place for the other end. It may be a poor one: the caller checks it and asks again. */
	farEnd(draft: Draft, near: number, random: Random): number | undefined;
	/** Puts the link into the draft. Gives a room that every way over the link passes. */
	build(draft: Draft, near: number, far: number): number;
};
