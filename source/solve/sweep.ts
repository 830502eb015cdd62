import type {MazeTrail} from '../maze/fast/maze-trail.js';
import {ASK_RULES, SEEN} from '../maze/fast/room-bits.js';
import {fillStepTable} from '../maze/fast/step-table.js';
import type {MazeGraph} from '../maze/maze-graph.js';
import type {Action} from '../maze/moves.js';
import {BreadthFirst} from '../search/breadth-first.js';
import type {Task} from '../support/task.js';

/** The most rooms one sweep takes. Short sweeps let the engine compile the loop early. */
const SWEEP = 2048;

/**
 * Breadth-first search of a maze in which nothing changes, several times as fast and tested to be the same. The rules
 * are a byte a room, which doubles as the trail; only at edges, pads, elevators and goals is the graph asked.
 */
export class Sweep extends BreadthFirst {
	/** A large table takes the first few calls of `advance` to fill. */
	private filling: Task<void> | undefined;
	private readonly cols: number;

	constructor(
		graph: MazeGraph,
		private readonly table: MazeTrail,
	) {
		super({graph, trail: table});
		this.cols = graph.rules.maze.cols;
		this.filling = fillStepTable(graph.rules, table.marks);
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
		for (const stop = this.expanded + budget; !this.done && this.expanded < stop;) {
			if (this.sweep(Math.min(SWEEP, stop - this.expanded)) === 0) this.step();
			if (this.queue.size === 0) this.done = true;
		}
	}

	/** Takes rooms for as long as the table can stand in for the graph, and says how many it took. */
	private sweep(most: number): number {
		const {queue, cols} = this;
		const {marks} = this.table;
		queue.reserve(4 * most);
		const {items} = queue;
		let {head, tail} = queue;
		const end = head + most;
		while (head < end && head < tail) {
			const room = items[head]!;
			if ((marks[room]! & ASK_RULES) !== 0) break;
			head++;
			tail = enter(marks, items, tail, room - cols, 0);
			tail = enter(marks, items, tail, room + cols, 1);
			tail = enter(marks, items, tail, room - 1, 2);
			tail = enter(marks, items, tail, room + 1, 3);
		}
		const taken = head - queue.head;
		this.expanded += taken;
		this.table.roomsReached += tail - queue.tail;
		queue.head = head;
		queue.tail = tail;
		return taken;
	}
}

function enter(marks: Uint8Array, items: Int32Array, tail: number, room: number, direction: Action): number {
	const mark = marks[room]!;
	if ((mark & (SEEN | (1 << direction))) !== 1 << direction) return tail;
	marks[room] = (mark & ASK_RULES) | SEEN | direction;
	items[tail] = room;
	return tail + 1;
}
