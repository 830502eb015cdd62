// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {MadeMove} from '../../maze/outcome.js';

/** What is wrong with a log. */
export type LogFault = {
	readonly kind:
		'no-log' | 'illegal' | 'missed-add' | 'not-nearest' | 'not-newest' | 'forgets' | 'stops-too-soon' | 'bad-ending';
	readonly message: string;
	/** The first take, from 1, that no right program could make, or one more than the last if the fault is in its ending. */
	readonly step: number;
	/** The line of the log at fault, from 1. */
	readonly line?: number;
	/** The room that should not have been taken or added. */
	readonly room?: number;
	/** A room that should have been, and the move that leads to it from a room that was taken. */
	readonly missed?: number;
	readonly missedMove?: MadeMove;
	/** The take itself was right, and what it added was not. */
	readonly isInAdds?: boolean;
};

/** A fault, before it is given its step. */
export type Finding = Omit<LogFault, 'step'>;
