import type {Action} from '../maze/moves.js';
import {ASK_RULES, SEEN, WAY_IN} from '../maze/room-bits.js';
import {fillStepTable} from '../maze/step-table.js';
import {Queue} from '../support/queue.js';
import type {Task} from '../support/task.js';
import {FrontierSearch} from './frontier-search.js';
import type {SearchSetup} from './search.js';

/** The most states one sweep takes. Short sweeps let the engine compile the loop early. */
const SWEEP = 2048;

/** Breadth-first search: a queue, and for each state the way it was first reached. */
export class BreadthFirst extends FrontierSearch {
	private readonly queue = new Queue();
	private readonly hasTable: boolean;
	/** A large table takes the first few calls of `advance` to fill. */
	private filling: Task<void> | undefined;
	/** From a room to its neighbour in each direction, away from the edges. */
	private readonly offsets = Int32Array.of(-this.rules.maze.cols, this.rules.maze.cols, -1, 1);

	constructor(setup: SearchSetup) {
		super(setup);
		this.hasTable = setup.space.layers === 1 && setup.observer === undefined;
		// The table doubles as the marks, so the hot loop reads one array.
		if (this.hasTable) this.filling = fillStepTable(this.rules, this.marks);
		this.queue.push(this.space.origin);
	}

	override get slice(): number {
		return this.hasTable ? 16_384 : super.slice;
	}

	advance(budget: number): void {
		if (this.filling) {
			if (!this.filling.next().done) return;
			this.filling = undefined;
			this.marks[this.space.origin]! |= SEEN;
		}
		const stop = this.expanded + budget;
		while (!this.done && this.expanded < stop) {
			const swept = this.hasTable ? this.sweep(Math.min(SWEEP, stop - this.expanded)) : 0;
			if (swept === 0) this.take(this.queue.shift());
			if (this.queue.size === 0) this.done = true;
		}
	}

	protected consider(state: number, wayIn: Action, parent: number): void {
		if (this.isSeen(state)) return;
		this.reach(state, wayIn);
		this.queue.push(state);
		this.observer?.added(state, parent, false);
	}

	protected override parentOf(state: number): number {
		const {marks} = this;
		if (!this.hasTable || (marks[state]! & ASK_RULES) !== 0) return super.parentOf(state);
		const beside = state - this.offsets[marks[state]! & WAY_IN]!;
		return (marks[beside]! & ASK_RULES) === 0 ? beside : super.parentOf(state);
	}

	/** Takes states for as long as the rules' table can stand in for the rules, and says how many it took. */
	private sweep(most: number): number {
		const {queue, marks} = this;
		const cols = this.offsets[1]!;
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
		this.roomsReached += tail - queue.tail;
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
