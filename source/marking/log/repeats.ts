// How often a right search may take one room. Two habits make it take a room again:
//
// - Skipping: it adds every neighbour, and passes over a room that comes out again. So a room comes out at most once for
//   each move into it.
// - Marking late: it marks a room only when it takes it. So a room is added by every take beside it until then.
//
// A search that takes a room more often than either habit explains keeps no set of visited rooms: it "remembers nothing".
//
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {Rules} from '../../maze/maze-rules.js';
import {directions} from '../../maze/moves.js';
import {hooks, ruleOf} from '../../maze/rooms.js';
import type {Algorithm} from '../../search/algorithms.js';
import {padGroupOf, type KnownFrontier} from './frontier.js';

/** Whether entering a room changes something that cannot matter here, as a switch does where there is no gate. */
export function isIdleSwitch({maze, worlds}: Rules, room: number): boolean {
	const cell = maze.cells[room]!;
	return hooks.afterEntry[cell] !== undefined && !worlds.parts.includes(ruleOf(cell)!.part!);
}

/** A program for all mazes may keep an idle switch, and whether the turn is odd, in its states: two things of two values. */
export const SPARE_STATES = 4;
/** Four directions, two floors and waiting. */
const MOST_MOVES = 7;

/** What is known of one room, or one group of linked pads. */
type Tally = {
	takes: number;
	/** The takes of the rooms beside it, up to its own first. Each of them may have added it. */
	readonly lateCopies: number;
	/** Whether the way that it was first taken by has an odd number of moves. */
	readonly isOdd: boolean;
	cost: number;
	/** How often it was taken at a lower cost than before. A* then goes on from it again. */
	reopenings: number;
};

/**
 * Counts takes for a search of any order, in a maze where a room has one state. `WalkCounts` does the same for a search
 * that takes the nearest room first, in any maze.
 */
export class RepeatCounts {
	/** Set once the log could be that of a program with several states for a room. */
	private hasSpareStates = false;
	private readonly tallies = new Map<number, Tally>();

	constructor(
		private readonly known: KnownFrontier,
		private readonly algorithm: Algorithm,
	) {}

	/** A priority queue with several states for a room, each marked late, can hold any number of copies. */
	get canJudge(): boolean {
		return !this.hasSpareStates || this.algorithm.frontier !== 'priority queue';
	}

	/** Counts a take, and gives whether a right search could have made it. */
	count(room: number): boolean {
		const {rules} = this.known;
		const sources = this.known.sourcesOf(room);
		const before = sources.map(source => this.tallies.get(source)!);
		const tally = this.tallyOf(room, before);
		tally.takes += 1;
		if (isIdleSwitch(rules, room) || before.some(({isOdd}) => isOdd === tally.isOdd)) this.hasSpareStates = true;

		const cost = this.costThrough(before, room);
		if (cost < tally.cost) {
			tally.cost = cost;
			tally.reopenings += 1;
		}

		const isPad = rules.linkedPads(room) !== undefined;
		return tally.takes === 1 || isPad || !this.canJudge || tally.takes <= this.mostTakes(room, tally);
	}

	private tallyOf(room: number, before: readonly Tally[]): Tally {
		const group = padGroupOf(this.known.rules, room);
		let tally = this.tallies.get(group);
		if (tally === undefined) {
			const isStart = before.length === 0;
			tally = {
				takes: 0,
				lateCopies: isStart ? 1 : this.addsByEveryTake(room),
				isOdd: !isStart && !before[0]!.isOdd,
				cost: isStart ? 0 : this.costThrough(before, room),
				reopenings: 0,
			};
			this.tallies.set(group, tally);
		}
		return tally;
	}

	private addsByEveryTake(room: number): number {
		let adds = 0;
		for (const source of this.known.sourcesOf(room)) {
			adds += this.tallies.get(source)!.takes * this.movesBetween(source, room);
		}
		return adds;
	}

	/** At most. Pads can stand on every side of a room, and a move that wraps can end where another does. */
	private movesBetween(source: number, room: number): number {
		const {rules} = this.known;
		if (rules.linkedPads(source)) return directions.length;
		const moves = rules.legalMoves({...rules.origin, room: source});
		return moves.filter(({to}) => to.room === room).length;
	}

	private costThrough(before: readonly Tally[], room: number): number {
		const least = before.reduce((lowest, {cost}) => Math.min(lowest, cost), Infinity);
		return least + this.known.rules.costOf(room);
	}

	private mostTakes(room: number, {lateCopies}: Tally): number {
		const {known, algorithm} = this;
		const states = this.hasSpareStates ? SPARE_STATES : 1;
		let most = lateCopies;
		for (const source of known.sourcesOf(room)) {
			const {takes, reopenings} = this.tallies.get(source)!;
			const pads = known.rules.linkedPads(source)?.length ?? 1;
			const expansions = states * pads + (algorithm.ranksBy === 'g+h' ? reopenings : 0);
			most += Math.min(takes, expansions) * this.movesBetween(source, room);
		}
		// A depth-first search may print the top of its stack each time that it comes back to it.
		return algorithm.frontier === 'priority queue' ? most : most + states * MOST_MOVES;
	}
}
