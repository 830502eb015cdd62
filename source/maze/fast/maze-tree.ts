import type {Node} from '../../search/graph.js';
import type {SearchTree} from '../../search/search-tree.js';
import {grown} from '../../support/int-list.js';
import {PairIndex} from '../../support/pair-index.js';
import type {Action} from '../moves.js';
import type {StateSpace} from '../state-space.js';
import {ACTION, ASK_RULES, HAS_STORED_PARENT, JUMP, SEEN, WAY_IN} from './room-bits.js';

/** A room's count of visits shares a byte with SEEN, and stops when that is full. */
const FULL_BYTE = 0xff;

/** Up to this many states, an array with a place for the parent of each is small enough to be worth its speed. */
const MOST_STATES_FOR_ARRAY = 2 ** 24;

/** Every parent is stored unless the space is dense. In a dense one, only slides make them common. */
function storesManyParents({isDense, capacity, rules}: StateSpace): boolean {
	return !isDense || (rules.slides && rules.actorGroups.length === 0 && capacity <= MOST_STATES_FOR_ARRAY);
}

/**
 * A search's tree at one byte a state, which holds the move that led in. Most parents are one plain step back from that
 * move, and need no storing. Any other, as after a jump, a slide or a change to the world, is stored.
 */
export class MazeTree implements SearchTree {
	/** By state: the byte that `room-bits.ts` describes. */
	marks: Uint8Array;
	roomsReached = 0;
	/** The state in which the newest room was first reached. */
	latest: Node;
	/** Where a room has several states, by room: SEEN plus how often it was reached. */
	private readonly roomMarks: Uint8Array | undefined;
	private costs = new Int32Array(0);
	/** Whether every move but a jump is sure to be a plain step, so that none need be checked. */
	private readonly hasOnlyPlainSteps: boolean;
	/** By state or, where few of the states are likely to need one, by the number that `storedStates` gives a state. */
	private storedParents = new Int32Array(16);
	private readonly storedStates: PairIndex | undefined;

	constructor(private readonly space: StateSpace) {
		const {rules} = space;
		this.marks = new Uint8Array(space.capacity);
		this.roomMarks = space.layers > 1 ? new Uint8Array(rules.maze.cells.length) : undefined;
		this.latest = space.origin;
		this.storedStates = storesManyParents(space) ? undefined : new PairIndex();
		this.hasOnlyPlainSteps =
			space.isDense &&
			rules.worlds.count === 1 &&
			rules.roomsDoOnly(['cost', 'bars', 'shuts', 'refusesWaiting', 'afterEntry', 'sharesExits', 'rides']);
	}

	/** A byte a room, with SEEN set on each room reached. */
	get reached(): Uint8Array {
		return this.roomMarks ?? this.marks;
	}

	has(node: Node): boolean {
		return node < this.marks.length && (this.marks[node]! & SEEN) !== 0;
	}

	note(node: Node, parent: Node, move: number): void {
		if (node >= this.marks.length) this.growMarks();
		const {marks} = this;
		const mark = marks[node]!;
		marks[node] = (mark & ASK_RULES) | SEEN | move;

		if (this.roomMarks !== undefined) this.countVisit(node, this.roomMarks);
		else if ((mark & SEEN) === 0) this.countRoom(node);

		const isPlainStep = this.hasOnlyPlainSteps && (move & JUMP) === 0;
		if (!isPlainStep) this.storeParentIfFar(node, parent, move);
	}

	/** Counts the rooms of some new states, whose marks a short cut has written itself. */
	countRoomsOf(states: Int32Array, start: number, end: number): void {
		const {roomMarks} = this;
		if (roomMarks === undefined) {
			this.roomsReached += end - start;
			return;
		}
		for (let index = start; index < end; index++) this.countVisit(states[index]!, roomMarks);
	}

	parentOf(node: Node): Node {
		const mark = this.marks[node]!;
		if ((mark & HAS_STORED_PARENT) === 0) return this.space.stepBefore(node, (mark & ACTION) as Action);
		return this.storedParents[this.storageIndexOf(node)]!;
	}

	moveInto(node: Node): number {
		return this.marks[node]! & WAY_IN;
	}

	costOf(node: Node): number {
		return node < this.costs.length ? this.costs[node]! : 0;
	}

	setCost(node: Node, cost: number): void {
		if (node >= this.costs.length) this.growCosts();
		this.costs[node] = cost;
	}

	visitsTo(node: Node): number {
		return this.roomMarks ? this.roomMarks[this.space.roomOf(node)]! : 0;
	}

	private growMarks(): void {
		this.marks = grown(this.marks, this.space.capacity);
	}

	private growCosts(): void {
		this.costs = grown(this.costs, this.space.capacity);
	}

	private countVisit(node: Node, roomMarks: Uint8Array): void {
		const room = this.space.roomOf(node);
		const roomMark = roomMarks[room]!;
		if ((roomMark & SEEN) === 0) this.countRoom(node);
		roomMarks[room] = Math.min(FULL_BYTE, (roomMark | SEEN) + 1);
	}

	private countRoom(node: Node): void {
		this.roomsReached += 1;
		this.latest = node;
	}

	/** Stores a parent, unless `parentOf` would find it one step back. */
	private storeParentIfFar(node: Node, parent: Node, move: number): void {
		if (parent < 0) return;
		const {space} = this;
		// Where every state has a place for its parent, storing is quicker than finding out whether that is needed.
		const isWorthChecking = this.storedStates !== undefined && (move & JUMP) === 0;
		if (isWorthChecking && space.stepBefore(node, move as Action) === parent) return;

		const index = this.storageIndexOf(node);
		if (index >= this.storedParents.length) {
			this.storedParents = grown(this.storedParents, (this.storedStates ?? space).capacity);
		}
		this.storedParents[index] = parent;
		this.marks[node]! |= HAS_STORED_PARENT;
	}

	private storageIndexOf(node: Node): number {
		return this.storedStates ? this.storedStates.numberOf(node, 0) : node;
	}
}
