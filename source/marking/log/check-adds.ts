// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {contains, roomAt, roomName} from '../../maze/maze.js';
import type {Algorithm} from '../../search/algorithms.js';
import type {Finding} from './faults.js';
import {padGroupOf, type Found, type KnownFrontier} from './frontier.js';
import type {LoggedRoom, SearchLog} from './read-log.js';
import {missedInWords, moveInto, outsideInWords, whyNotReached} from './reasons.js';

/** Checks the `add` lines of a log: that a move leads to each room added, and that no room is left out. */
export class AddChecker {
	/** Whether the log is taken to show every room that is added. */
	private readonly showsAllAdds: boolean;
	/** The groups that the log has added. */
	private readonly added = new Set<number>();

	constructor(
		private readonly known: KnownFrontier,
		private readonly log: SearchLog,
		private readonly algorithm: Algorithm,
	) {
		this.showsAllAdds = !log.isFreeForm && !algorithm.dives && log.takes.some(({added}) => added.length > 0);
	}

	/** For the take at a step, which took the room `from`. */
	check(step: number, from: number, found: Found): Finding | undefined {
		const {known} = this;
		for (const logged of this.log.takes[step - 1]!.added) {
			const finding = this.faultInAdd(logged, from);
			if (finding) return finding;
			this.added.add(padGroupOf(known.rules, roomAt(known.rules.maze, logged)));
		}

		if (!this.mustBeComplete(step, from)) return undefined;
		const missed = found.rooms.find(room => !this.hasBeenAdded(room));
		if (missed === undefined) return undefined;
		const message = `you never added ${missedInWords(known, missed)}`;
		return {kind: 'missed-add', message, missed, missedMove: moveInto(known, missed)};
	}

	private faultInAdd(logged: LoggedRoom, from: number): Finding | undefined {
		const {maze} = this.known.rules;
		const {line} = logged;
		if (!contains(maze, logged)) return {kind: 'illegal', message: `you added ${outsideInWords(maze, logged)}`, line};
		const room = roomAt(maze, logged);
		if (this.canAdd(room, from)) return undefined;
		const message = `you added ${roomName(maze, room)}, ${whyNotReached(this.known, room, from)}`;
		return {kind: 'illegal', message, room, line};
	}

	private canAdd(room: number, from: number): boolean {
		const {known} = this;
		if (known.sourcesOf(room).includes(padGroupOf(known.rules, from))) return true;
		if (known.rules.linkedPads(room) && this.hasBeenAdded(room)) return true;
		// Recursion comes back to a room for each of its neighbours, long after it took it.
		return this.algorithm.dives === true && known.canTake(room);
	}

	private hasBeenAdded(room: number): boolean {
		return this.known.isGroupTaken(room) || this.added.has(padGroupOf(this.known.rules, room));
	}

	private mustBeComplete(step: number, from: number): boolean {
		const {rules} = this.known;
		const nextTake = this.log.takes[step];
		// A program that stops as it meets a goal, or is stopped, leaves its last adds unfinished.
		if (!this.showsAllAdds || nextTake === undefined) return false;
		// One that takes linked pads together may add the exits of them all after the last.
		const next = roomAt(rules.maze, nextTake.room);
		const isTwinNext = rules.linkedPads(from) !== undefined && padGroupOf(rules, next) === padGroupOf(rules, from);
		return !isTwinNext;
	}
}
