import type {Node} from '../../search/graph.js';
import type {Trail} from '../../search/trail.js';
import {grown, IntList} from '../../support/int-list.js';
import {PairIndex} from '../../support/pair-index.js';
import type {Action} from '../moves.js';
import type {StateSpace} from '../state-space.js';
import {ACTION, ASK_RULES, JUMP, SEEN, WAY_IN} from './room-bits.js';

const MOST_VISITS = 0xff;

/**
 * A search's memory at a byte a state, which holds the move that led in. The parent is worked out from that move, and is
 * stored only after a leap: a jump between pads, a slide, or a move that changed the world.
 */
export class MazeTrail implements Trail {
	marks: Uint8Array;
	roomsReached = 0;
	/** The state in which the newest room was first reached. */
	latest: Node;
	/** Where a room has several states: SEEN plus how often it was reached. */
	private readonly roomMarks: Uint8Array | undefined;
	private costs = new Int32Array(0);
	private readonly mayLeap: boolean;
	private readonly jumps = new PairIndex();
	private readonly jumpParents = new IntList();

	/** `roomTarget` is how many rooms there are to reach, if that is known. */
	constructor(
		private readonly space: StateSpace,
		private readonly roomTarget = Infinity,
	) {
		this.marks = new Uint8Array(space.capacity + 1);
		this.roomMarks = space.layers > 1 ? new Uint8Array(space.rules.maze.cells.length) : undefined;
		this.latest = space.origin;
		this.mayLeap = space.rules.slides || space.rules.worlds.count > 1;
	}

	/** A byte a room, with SEEN set on each room reached. */
	get reached(): Uint8Array {
		return this.roomMarks ?? this.marks.subarray(0, -1);
	}

	get isComplete(): boolean {
		return this.roomsReached >= this.roomTarget;
	}

	has(node: Node): boolean {
		return node < this.marks.length && (this.marks[node]! & SEEN) !== 0;
	}

	note(node: Node, parent: Node, move: number): void {
		if (node >= this.marks.length) this.marks = grown(this.marks, this.space.capacity);
		const {marks, roomMarks} = this;
		const room = this.space.roomOf(node);
		if (((roomMarks ?? marks)[room]! & SEEN) === 0) {
			this.roomsReached++;
			this.latest = node;
		}
		if (roomMarks) roomMarks[room] = Math.min(MOST_VISITS, (roomMarks[room]! | SEEN) + 1);
		const isLeap = this.mayLeap && parent >= 0 && !this.space.canUndo(parent, (move & ACTION) as Action, node);
		marks[node] = (marks[node]! & ASK_RULES) | SEEN | move | (isLeap ? JUMP : 0);
		if ((marks[node] & JUMP) === 0) return;
		const index = this.jumps.numberOf(node, 0);
		if (index < this.jumpParents.length) this.jumpParents.set(index, parent);
		else this.jumpParents.push(parent);
	}

	parentOf(node: Node): Node {
		const move = this.marks[node]! & WAY_IN;
		return move & JUMP ? this.jumpParents.at(this.jumps.numberOf(node, 0)) : this.space.before(node, move as Action);
	}

	moveInto(node: Node): number {
		return this.marks[node]! & WAY_IN;
	}

	costOf(node: Node): number {
		return node < this.costs.length ? this.costs[node]! : 0;
	}

	setCost(node: Node, cost: number): void {
		if (node >= this.costs.length) this.costs = grown(this.costs, this.space.capacity);
		this.costs[node] = cost;
	}

	visitsTo(node: Node): number {
		return this.roomMarks ? this.roomMarks[this.space.roomOf(node)]! : 0;
	}
}
