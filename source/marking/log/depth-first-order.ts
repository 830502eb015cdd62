// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {padGroupOf, type KnownFrontier} from './frontier.js';

/** A room that a depth-first search left behind, and the room that it should have gone on from. */
export type Skip = {readonly from: number; readonly skipped: number};

/**
 * Checks that a search goes on from the newest room that has anything left. It keeps the rooms taken as a stack, each
 * with the rooms that were first found from it. A search may not go back past a room until it has taken all of those.
 *
 * That much is true of recursion and of a stack, whether rooms are marked early or late, and whatever else the program
 * keeps in its states.
 */
export class DepthFirstOrder {
	private readonly stack: Array<{readonly room: number; readonly newRooms: readonly number[]}> = [];

	constructor(private readonly known: KnownFrontier) {}

	/** Goes back to the newest room that leads to `room`. Gives the first room that this leaves behind, if there is one. */
	backUpFor(room: number): Skip | undefined {
		const {known, stack} = this;
		const sources = known.sourcesOf(room);
		while (stack.length > 0) {
			const top = stack.at(-1)!;
			if (sources.includes(padGroupOf(known.rules, top.room))) return undefined;
			const skipped = top.newRooms.find(each => !known.isGroupTaken(each));
			if (skipped !== undefined) return {from: top.room, skipped};
			stack.pop();
		}
		return undefined;
	}

	push(room: number, newRooms: readonly number[]): void {
		this.stack.push({room, newRooms});
	}
}
