import {neighbour} from '../maze/maze.js';
import {directions, type Action} from '../maze/moves.js';
import {Cell} from '../maze/rooms.js';
import type {Rules} from '../maze/rules.js';
import {StateSpace} from '../maze/state-space.js';
import {MARK, markedCells} from '../search/marking.js';
import {IntList} from '../support/int-list.js';
import {PairIndex} from '../support/pair-index.js';

const FAR = 2 ** 30;

/**
 * Every position that can be reached while keeping to an answer: its X's, and the rooms that never take one.
 * Nodes are numbered breadth-first from the start, which is node 0.
 */
export class MarkedGraph {
	readonly space: StateSpace;
	readonly states = new IntList();
	readonly depths = new IntList();
	readonly parents = new IntList();
	/** Node `n` leads to `targets` from `firstEdges[n]` up to `firstEdges[n + 1]`. */
	readonly firstEdges = new IntList();
	readonly targets = new IntList();
	/** The nearest node on a goal, or -1. */
	goal = -1;
	/** Every node that is nearer than this has all its moves. Less than was asked for if the budget ran out. */
	wholeTo = FAR;
	private readonly index = new PairIndex();
	/** Linked pads are one node, unless it can matter which of them a critter comes to during a wait. */
	private readonly joinsPads: boolean;

	/** Looks `depth` steps far, and on to `deepest` for as long as it has met no goal. */
	constructor(
		readonly rules: Rules,
		readonly grid: Uint8Array,
		{depth, deepest, budget}: {depth: number; deepest: number; budget: number},
	) {
		this.space = new StateSpace(rules, rules.origin);
		this.joinsPads = !rules.maze.wait || rules.critters.count === 0;
		this.nodeOf(this.space.origin, -1);
		let spent = 0;
		for (let node = 0; node < this.size; node++) {
			this.firstEdges.push(this.targets.length);
			const own = this.depths.at(node);
			if (spent > budget) this.wholeTo = Math.min(this.wholeTo, own);
			else if (own < (this.goal < 0 ? deepest : depth) && !this.isGoal(node)) spent += this.expand(node);
		}
		this.firstEdges.push(this.targets.length);
	}

	get size(): number {
		return this.states.length;
	}

	roomOf(node: number): number {
		return this.space.roomOf(this.states.at(node));
	}

	isGoal(node: number): boolean {
		return this.rules.isGoal(this.roomOf(node));
	}

	/** Whether a way that passed through this room would leave the grid as the answer has it. */
	allows(room: number): boolean {
		const cell = this.rules.maze.cells[room]!;
		return this.grid[room] === MARK || (markedCells[cell] !== MARK && cell !== Cell.wall);
	}

	/** Calls `visit` with each move that might be tried from a node, legal or not. */
	eachMove(node: number, visit: (from: number, action: Action, to: number) => void): void {
		const {rules} = this;
		const room = this.roomOf(node);
		for (const from of rules.linkedPads(room) ?? [room]) {
			for (const action of directions) visit(from, action, neighbour(rules.maze, from, action));
		}
		for (const action of rules.otherActions) visit(room, action, neighbour(rules.maze, room, action));
	}

	/** For each node, the fewest steps to a goal, or FAR. */
	stepsToGoal(): Int32Array {
		const {size, targets, firstEdges} = this;
		// The edges turned round, as a linked list for each node.
		const firstInto = new Int32Array(size).fill(-1);
		const nextInto = new Int32Array(targets.length);
		const sources = new Int32Array(targets.length);
		const steps = new Int32Array(size).fill(FAR);
		const queue = new Int32Array(size);
		let tail = 0;
		for (let node = 0; node < size; node++) {
			for (let edge = firstEdges.at(node); edge < firstEdges.at(node + 1); edge++) {
				sources[edge] = node;
				nextInto[edge] = firstInto[targets.at(edge)]!;
				firstInto[targets.at(edge)] = edge;
			}
			if (this.isGoal(node)) steps[(queue[tail++] = node)] = 0;
		}
		for (let head = 0; head < tail; head++) {
			const node = queue[head]!;
			for (let edge = firstInto[node]!; edge >= 0; edge = nextInto[edge]!) {
				if (steps[sources[edge]!] === FAR) steps[(queue[tail++] = sources[edge]!)] = steps[node]! + 1;
			}
		}
		return steps;
	}

	/** Gives the number of moves tried. */
	private expand(node: number): number {
		const state = this.states.at(node);
		let tried = 0;
		this.eachMove(node, (from, action, to) => {
			tried++;
			const next = to >= 0 && this.allows(to) ? this.space.after(state, from, action) : -1;
			if (next >= 0) this.targets.push(this.nodeOf(next, node));
		});
		return tried;
	}

	private nodeOf(state: number, parent: number): number {
		const room = this.space.roomOf(state);
		const isGoal = this.rules.isGoal(room);
		const isJoined = this.joinsPads && !isGoal && this.rules.linkedPads(room) !== undefined;
		const node = isJoined ? this.index.numberOf(this.space.padGroupOf(state), 1) : this.index.numberOf(state, 0);
		if (node < this.size) return node;
		this.states.push(state);
		this.parents.push(parent);
		this.depths.push(parent < 0 ? 0 : this.depths.at(parent) + 1);
		if (isGoal && this.goal < 0) this.goal = node;
		return node;
	}
}
