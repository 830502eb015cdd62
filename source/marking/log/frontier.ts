// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {JUMP} from '../../maze/fast/room-bits.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Action, Position} from '../../maze/moves.js';
import {NO_HUB, type Node, type Visit} from '../../search/graph.js';

/**
 * The group of rooms that a room belongs to, known by the first room in it. Teleport pads with the same digit ("twins")
 * are one group, because the same moves can be made from each. Any other room is a group of its own.
 */
export function padGroupOf(rules: Rules, room: number): number {
	return rules.linkedPads(room)?.[0] ?? room;
}

/** In `takenAt`, for a room that has not been taken. Steps count from 1. */
const NEVER = 0;

export type FrontierOptions = {
	/** The directions that the search knows. */
	readonly order?: readonly Action[];
	/** The most states of its room that one take stands for. */
	readonly statesPerTake: number;
	/** Whether those are the newest of them, as for a stack, or the oldest. */
	readonly takesNewest: boolean;
};

/** What is known of one group of rooms. */
type Group = {
	/** States that a move has led to, and that have not been taken. */
	readonly waiting: Node[];
	readonly taken: Node[];
};

/** The rooms that a search must have found on taking a room, whichever state of it that was. */
export type Found = {
	readonly rooms: readonly number[];
	/** Those of them that no move had led to before. */
	readonly newRooms: readonly number[];
};

/**
 * What a search could know after taking some rooms. A log names rooms and not states, so taking a room counts as taking
 * the states of it that a move has led to. If it counts for all of them, no right reading of a log is ever ruled out.
 */
export class KnownFrontier {
	/** By room: the step at which it was last taken, or `NEVER`. */
	readonly takenAt: Int32Array;
	/** Whether a move from a taken room leads into a goal. */
	hasSeenGoal = false;
	/** Whether `statesPerTake` has ever held a state back, so that a search could know more than this does. */
	isPartial = false;
	private readonly graph: MazeGraph;
	private readonly seen = new Set<Node>();
	private readonly openedHubs = new Set<number>();
	private readonly groups = new Map<number, Group>();
	/** For each room that a move has led to, in the order that they were found: the groups that such moves came from. */
	private readonly sources = new Map<number, number[]>();

	constructor(
		readonly rules: Rules,
		private readonly options: FrontierOptions,
	) {
		this.graph = new MazeGraph(rules, {order: options.order});
		this.takenAt = new Int32Array(rules.maze.cells.length);
		this.sources.set(rules.maze.start, []);
		this.offer(this.graph.start, rules.maze.start);
	}

	/** Whether this very room has been taken. */
	isTaken(room: number): boolean {
		return this.takenAt[room] !== NEVER;
	}

	/** Whether a room has been taken, or is a pad whose twin has. */
	isGroupTaken(room: number): boolean {
		const group = this.groups.get(padGroupOf(this.rules, room));
		return group !== undefined && group.taken.length > 0;
	}

	canTake(room: number): boolean {
		return this.sources.has(room) || this.isGroupTaken(room);
	}

	/** The taken groups from which a move leads to a room. */
	sourcesOf(room: number): readonly number[] {
		return this.sources.get(room) ?? [];
	}

	/** The positions in which a room, or a twin of it, has been taken. */
	positionsIn(room: number): Position[] {
		const states = this.groups.get(padGroupOf(this.rules, room))?.taken ?? [];
		return states.map(state => ({...this.graph.space.positionOf(state), room}));
	}

	/** The first room to which a move has led that has not been taken. */
	firstWaiting(): number | undefined {
		for (const room of this.sources.keys()) {
			if (!this.isGroupTaken(room)) return room;
		}
		return undefined;
	}

	/** Takes a room that `canTake` allows. Programs may skip a room that they take again, so only a first take finds any. */
	take(room: number, step: number): Found {
		const isFirst = !this.isGroupTaken(room);
		const group = this.groupAt(room);
		const states = this.removeWaiting(group);
		const rooms = isFirst ? this.certainExits(room, states) : [];
		const newRooms = rooms.filter(exit => !this.sources.has(exit));

		this.takenAt[room] = step;
		for (const state of states) {
			group.taken.push(state);
			this.expand(state, padGroupOf(this.rules, room));
		}
		return {rooms, newRooms};
	}

	private groupAt(room: number): Group {
		const name = padGroupOf(this.rules, room);
		let group = this.groups.get(name);
		if (group === undefined) {
			group = {waiting: [], taken: []};
			this.groups.set(name, group);
		}
		return group;
	}

	private removeWaiting({waiting}: Group): Node[] {
		const {statesPerTake, takesNewest} = this.options;
		if (waiting.length > statesPerTake) this.isPartial = true;
		return takesNewest ? waiting.splice(-statesPerTake) : waiting.splice(0, statesPerTake);
	}

	/** The rooms that all of these states lead to. The moves off a far pad may be left until that pad is taken. */
	private certainExits(room: number, states: readonly Node[]): number[] {
		const [first = [], ...others] = states.map(state => this.ownExits(room, state));
		return first.filter(exit => others.every(exits => exits.includes(exit)));
	}

	private ownExits(room: number, state: Node): number[] {
		const {space} = this.graph;
		const exits: number[] = [];
		// The state may be that of a twin.
		const here = this.rules.linkedPads(room) ? space.stateOf({...space.positionOf(state), room}) : state;
		this.graph.forEachEdge(here, (next, _cost, move) => {
			// A pad's own moves are listed before any jump.
			if ((move & JUMP) !== 0) return true;
			exits.push(space.roomOf(next));
			return false;
		});
		return exits;
	}

	private expand(state: Node, source: number): void {
		const {graph} = this;
		const visit: Visit = next => {
			const room = graph.space.roomOf(next);
			this.noteSource(room, source);
			this.offer(next, room);
		};

		// Linked pads share their exits, which need to be gone through only once.
		const hub = graph.hubs?.hubOf(state) ?? NO_HUB;
		if (this.openedHubs.has(hub)) graph.forEachPrivateEdge(state, visit);
		else graph.forEachEdge(state, visit);
		if (hub !== NO_HUB) this.openedHubs.add(hub);
	}

	private noteSource(room: number, source: number): void {
		const sources = this.sources.get(room);
		if (sources === undefined) this.sources.set(room, [source]);
		else if (!sources.includes(source)) sources.push(source);
	}

	private offer(state: Node, room: number): void {
		if (this.seen.has(state)) return;
		this.seen.add(state);
		this.groupAt(room).waiting.push(state);
		if (this.graph.isGoal(state)) this.hasSeenGoal = true;
	}
}
