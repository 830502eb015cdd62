import type {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import {Cell} from '../../maze/rooms.js';
import type {StateSpace} from '../../maze/state-space.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {IntList} from '../../support/int-list.js';
import {PairIndex} from '../../support/pair-index.js';

const FAR = 2 ** 30;

/**
 * The part of a maze's graph that can be reached while keeping to an answer: its X's, and the rooms that never take one.
 * An edge that costs more than 1 is a chain of that many here, so a depth is a cost. Nodes are numbered breadth-first
 * from the start, which is node 0.
 */
export class MarkedGraph {
	readonly space: StateSpace;
	readonly states = new IntList();
	/** How many links of its chain are still to come. A move ends where that is 0. */
	readonly delays = new IntList();
	readonly depths = new IntList();
	readonly parents = new IntList();
	/** Node `n` leads to `targets` from `firstEdges[n]` up to `firstEdges[n + 1]`. */
	readonly firstEdges = new IntList();
	readonly targets = new IntList();
	/** The nearest node on a goal, or -1. */
	goal = -1;
	/** Every node that is nearer than this has all its moves. Less than was asked for if the budget ran out. */
	wholeTo = FAR;
	readonly rules: Rules;
	private readonly index = new PairIndex();
	/** Linked pads are one node, unless it can matter which of them a critter comes to during a wait. */
	private readonly joinsPads: boolean;

	/** Looks `depth` steps far, and on to `deepest` for as long as it has met no goal. */
	constructor(
		private readonly whole: Pick<MazeGraph, 'space' | 'hubs' | 'isGoal' | 'forEachEdge'>,
		readonly grid: Uint8Array,
		{depth, deepest, budget}: {depth: number; deepest: number; budget: number},
	) {
		const {rules} = whole.space;
		[this.space, this.rules] = [whole.space, rules];
		this.joinsPads = !rules.maze.wait || rules.critters.count === 0;
		this.nodeOf(this.space.origin, 0, -1);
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
		return this.delays.at(node) === 0 && this.whole.isGoal(this.states.at(node));
	}

	/** Whether a way that passed through this room would leave the grid as the answer has it. */
	allows(room: number): boolean {
		const cell = this.rules.maze.cells[room]!;
		return this.grid[room] === MARK || (markedCells[cell] !== MARK && cell !== Cell.wall);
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
		const delay = this.delays.at(node);
		if (delay > 0) this.targets.push(this.nodeOf(state, delay - 1, node));
		else {
			this.whole.forEachEdge(state, (next, cost) => {
				if (this.allows(this.space.roomOf(next))) this.targets.push(this.nodeOf(next, cost - 1, node));
			});
		}
		return 4 * (this.rules.linkedPads(this.roomOf(node))?.length ?? 1) + this.rules.otherActions.length;
	}

	private nodeOf(state: number, delay: number, parent: number): number {
		const isGoal = delay === 0 && this.whole.isGoal(state);
		const hub = this.joinsPads && !isGoal ? (this.whole.hubs?.hubOf(state) ?? -1) : -1;
		const node = hub < 0 ? this.index.numberOf(state, delay) : this.index.numberOf(hub, -1);
		if (node < this.size) return node;
		this.states.push(state);
		this.delays.push(delay);
		this.parents.push(parent);
		this.depths.push(parent < 0 ? 0 : this.depths.at(parent) + 1);
		if (isGoal && this.goal < 0) this.goal = node;
		return node;
	}
}
