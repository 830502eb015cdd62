import type {MazeTree} from '../maze/fast/maze-tree.js';
import {ASK_RULES, DOWN, LEFT, RIGHT, SEEN, UP, WAIT} from '../maze/fast/room-bits.js';
import {fillStepTable, fitsStepTable} from '../maze/fast/step-table.js';
import type {MazeGraph} from '../maze/maze-graph.js';
import {directions, type Action} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import type {Algorithm} from '../search/algorithms.js';
import {BreadthFirst} from '../search/breadth-first.js';
import type {Task} from '../support/task.js';

/** The most states one sweep takes. Short sweeps let the engine compile the loop early. */
const STATES_A_SWEEP = 2048;
/** Four steps and a wait. */
const MOST_EDGES = 5;

/**
 * Breadth-first search of a maze without actors, several times as fast and tested to be the same. The rules are a byte
 * a state, which is also the search's tree. The graph is asked only where a move may be more than a plain step.
 */
export class Sweep extends BreadthFirst {
	/** A large table takes the first few calls of `advance` to fill. */
	private filling: Task<void> | undefined;
	private readonly space: StateSpace;

	constructor(
		graph: MazeGraph,
		private readonly table: MazeTree,
	) {
		super({graph, tree: table});
		this.space = graph.space;
		this.filling = fillStepTable(graph.space, table.marks);
	}

	/** Whether this would give just what the algorithm gives on that graph. */
	static canStandIn(algorithm: Algorithm, graph: MazeGraph): boolean {
		const hasUsualOrder = directions.every((direction, index) => graph.order[index] === direction);
		return algorithm.Search === BreadthFirst && hasUsualOrder && fitsStepTable(graph.space);
	}

	override get slice(): number {
		return 16_384;
	}

	override advance(budget: number): void {
		if (this.filling) {
			if (!this.filling.next().done) return;
			this.filling = undefined;
			this.table.marks[this.graph.start]! |= SEEN;
		}

		const stop = this.expanded + budget;
		while (!this.done && this.expanded < stop) {
			const taken = this.sweep(Math.min(STATES_A_SWEEP, stop - this.expanded));
			// The next state is one for the rules, so it gets a step of ordinary breadth-first search.
			if (taken === 0) this.step();
			if (this.queue.size === 0) this.done = true;
		}
	}

	/** Takes states for as long as the table can stand in for the graph, and says how many it took. */
	private sweep(most: number): number {
		const {queue, space} = this;
		const {marks} = this.table;
		const {cols, wait: canWait} = space.rules.maze;
		const {statesPerPhase} = space;
		const lastPhaseStart = space.capacity - statesPerPhase;
		queue.reserve(MOST_EDGES * most);
		const {items} = queue;
		let {head, tail} = queue;
		const end = head + most;
		while (head < end && head < tail) {
			const state = items[head]!;
			if ((marks[state]! & ASK_RULES) !== 0) break;
			head += 1;
			// The same room a turn later. Where nothing changes with time, that is the same state.
			const later = state < lastPhaseStart ? state + statesPerPhase : state - lastPhaseStart;
			tail = enter(marks, items, tail, later - cols, UP);
			tail = enter(marks, items, tail, later + cols, DOWN);
			tail = enter(marks, items, tail, later - 1, LEFT);
			tail = enter(marks, items, tail, later + 1, RIGHT);
			if (canWait) tail = enter(marks, items, tail, later, WAIT);
		}
		const taken = head - queue.head;
		this.expanded += taken;
		this.table.countRoomsOf(items, queue.tail, tail);
		queue.head = head;
		queue.tail = tail;
		return taken;
	}
}

/** Adds a state to the queue if it is unseen and that action can lead to it. Gives the queue's new tail. */
function enter(marks: Uint8Array, items: Int32Array, tail: number, state: number, action: Action): number {
	const mark = marks[state]!;
	const entryBit = 1 << action;
	if ((mark & (SEEN | entryBit)) !== entryBit) return tail;
	marks[state] = (mark & ASK_RULES) | SEEN | action;
	items[tail] = state;
	return tail + 1;
}
