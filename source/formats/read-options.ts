import type {Overrides} from '../maze/overrides.js';

export type ReadOptions = Overrides & {
	/** Names the format instead of recognising it. */
	readonly format?: string;
	/** Fixes a start that is picked at random. */
	readonly seed?: number;
	/** Pick far-apart rooms where a file that is not native has no start or goal, rather than refuse it. */
	readonly pickEnds?: boolean;
	/** Accept a native maze with no start or goal, as the editor must. Its `start` is then -1. */
	readonly unfinished?: boolean;
};
