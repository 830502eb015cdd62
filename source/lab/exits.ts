// The edges of a search's graph as moves, for the lab to draw and to tell of.

import type {Rules} from '../maze/maze-rules.js';
import type {Position} from '../maze/moves.js';
import type {MadeMove, Outcome} from '../maze/outcome.js';
import {findMove} from '../maze/replay.js';
import type {Recording} from '../solve/recording.js';

/** A move that is made is an edge of the graph, and one that is refused says why there is none. */
export type Exit = Outcome;

/** Thousands of linked pads may be walled in, so only this many moves are tried for each exit that is wanted. */
const TRIES_AN_EXIT = 8;

/** The first `most` exits of a position. Refused moves off another pad are left out, as are those with no brief reason. */
export function exitsOf(rules: Rules, position: Position, most: number): Exit[] {
	const exits: Exit[] = [];
	let tries = 0;
	rules.forEachMove(position.room, (pad, action) => {
		const outcome = rules.attempt(position, {action, pad});
		const isListed = outcome.kind === 'made' || (pad === position.room && outcome.refusal.brief !== undefined);
		if (isListed) exits.push(outcome);
		tries += 1;
		return exits.length === most || tries === TRIES_AN_EXIT * most;
	});
	return exits;
}

/** The move that joins an entry to its parent. On the side that searches from a goal, it leads to the parent. */
export function linkOf(recording: Recording, entry: number): MadeMove | undefined {
	const parent = recording.parents.at(entry);
	if (parent < 0) return undefined;
	const {rules} = recording;
	if (recording.isBackward(entry)) return findMove(rules, recording.positionOf(entry), recording.roomOf(parent));
	return findMove(rules, recording.positionOf(parent), recording.roomOf(entry));
}
