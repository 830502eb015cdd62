import type {MazeTree} from '../maze/fast/maze-tree.js';
import {ASK_RULES, DOWN, LEFT, RIGHT, SEEN, UP} from '../maze/fast/room-bits.js';
import {fillStepTable, fitsStepTable} from '../maze/fast/step-table.js';
import type {MazeGraph} from '../maze/maze-graph.js';
import {directions, type Action} from '../maze/moves.js';
import type {Algorithm} from '../search/algorithms.js';
import {BreadthFirst} from '../search/breadth-first.js';
import type {Task} from '../support/task.js';

/** The most rooms one sweep takes. Short sweeps let the engine compile the loop early. */
const ROOMS_A_SWEEP = 2048;

/**
 * Breadth-first search of a maze in which nothing changes, several times as fast and tested to be the same. The rules
 * are a byte a room, which is also the search's tree; only at edges, pads, elevators and goals is the graph asked.
 */
export class Sweep extends BreadthFirst {
	/** A large table takes the first few calls of `advance` to fill. */
	private filling: Task<void> | undefined;
	private readonly cols: number;

	constructor(
		graph: MazeGraph,
		private readonly table: MazeTree,
	) {
		super({graph, tree: table});
		this.cols = graph.rules.maze.cols;
		this.filling = fillStepTable(graph.rules, table.marks);
	}

	/** Whether this would give just what the algorithm gives on that graph. */
	static canStandIn(algorithm: Algorithm, graph: MazeGraph): boolean {
		const hasUsualOrder = directions.every((direction, index) => graph.order[index] === direction);
		return algorithm.Search === BreadthFirst && hasUsualOrder && fitsStepTable(graph.rules);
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
			const taken = this.sweep(Math.min(ROOMS_A_SWEEP, stop - this.expanded));
			// The next room is one for the rules, so it gets a step of ordinary breadth-first search.
			if (taken === 0) this.step();
			if (this.queue.size === 0) this.done = true;
		}
	}

	/** Takes rooms for as long as the table can stand in for the graph, and says how many it took. */
	private sweep(most: number): number {
		const {queue, cols} = this;
		const {marks} = this.table;
		queue.reserve(directions.length * most);
		const {items} = queue;
		let {head, tail} = queue;
		const end = head + most;
		while (head < end && head < tail) {
			const room = items[head]!;
			if ((marks[room]! & ASK_RULES) !== 0) break;
			head += 1;
			tail = enter(marks, items, tail, room - cols, UP);
			tail = enter(marks, items, tail, room + cols, DOWN);
			tail = enter(marks, items, tail, room - 1, LEFT);
			tail = enter(marks, items, tail, room + 1, RIGHT);
		}
		const taken = head - queue.head;
		this.expanded += taken;
		this.table.roomsReached += tail - queue.tail;
		queue.head = head;
		queue.tail = tail;
		return taken;
	}
}

/** Adds a room to the queue if it is unseen and can be entered in that direction. Gives the queue's new tail. */
function enter(marks: Uint8Array, items: Int32Array, tail: number, room: number, direction: Action): number {
	const mark = marks[room]!;
	const entryBit = 1 << direction;
	if ((mark & (SEEN | entryBit)) !== entryBit) return tail;
	marks[room] = (mark & ASK_RULES) | SEEN | direction;
	items[tail] = room;
	return tail + 1;
}
