// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import {Action} from '../../maze/moves.js';
import {ACTION} from '../../maze/fast/room-bits.js';
import type {Algorithm} from '../../search/algorithms.js';
import {NO_HUB} from '../../search/graph.js';
import type {Task} from '../../support/task.js';
import type {KnownFrontier} from './frontier.js';
import {isIdleSwitch, SPARE_STATES} from './repeats.js';

/** How many copies of a state, or of a room, can come out of the queue under each habit. repeats.ts describes them. */
type Copies = {bySkipping: number; byMarkingLate: number};

/** The two spare bits of a key. */
const ODD_TURN = 1;
const SWITCHED = 2;

/**
 * The most times that a search which takes the nearest room first can have taken each room, in any maze. It follows both
 * habits outward from the start, one distance at a time, but never past a room that the log has not taken yet.
 *
 * In the corridor `S..G`, a search that skips takes the start twice: at distance 0, and at 2 from the room beside it.
 * One with no set of visited rooms takes it again at 4, 6 and so on.
 *
 * A key is a state of the maze, times SPARE_STATES, plus the bits for what else a program may keep in its states.
 */
export class WalkCounts {
	private readonly graph: MazeGraph;
	/** By distance, and then by key: the copies that are still to come out. */
	private readonly queue = new Map<number, Map<number, Copies>>();
	/** By key: the distance at which it first came out. */
	private readonly distances = new Map<number, number>();
	/** By room: the copies of all its states that have come out, and how many states those are. */
	private readonly totals = new Map<number, Copies & {states: number}>();
	/** Rooms that have come out here, and that the log may not have taken yet. */
	private readonly due: number[] = [];
	private distance = 0;

	constructor(
		private readonly known: KnownFrontier,
		private readonly algorithm: Algorithm,
	) {
		this.graph = new MazeGraph(known.rules);
		this.enqueue(SPARE_STATES * this.graph.start, 0, {bySkipping: 1, byMarkingLate: 1});
	}

	private get rules(): Rules {
		return this.known.rules;
	}

	/** Whether a right search can have taken a room so many times by now. */
	*allows(room: number, takes: number): Task<boolean> {
		while (takes > this.mostTakes(room)) {
			if (!this.advance()) return false;
			yield this.distances.size;
		}
		return true;
	}

	/** Whether each of so many takes of a room can have been of another state. */
	*hasStatesFor(room: number, takes: number): Task<boolean> {
		while (takes > (this.totals.get(room)?.states ?? 0)) {
			if (!this.advance()) return false;
			yield this.distances.size;
		}
		return true;
	}

	private mostTakes(room: number): number {
		const total = this.totals.get(room);
		if (total === undefined) return 0;
		// Where the turn matters, a program may keep the whole count of turns in its states.
		const turns = this.rules.period > 1 ? this.distance + 1 : 1;
		return Math.max(total.byMarkingLate, total.bySkipping * turns);
	}

	/** Takes all the copies at the next distance. Gives false if the log cannot have come that far. */
	private advance(): boolean {
		const {due, queue} = this;
		while (due.length > 0 && this.known.isGroupTaken(due.at(-1)!)) due.pop();
		if (due.length > 0 || queue.size === 0) return false;

		this.distance = Math.min(...queue.keys());
		const layer = queue.get(this.distance)!;
		queue.delete(this.distance);
		for (const [key, copies] of layer) this.countOut(key, copies);
		for (const [key, copies] of layer) this.expand(key, copies);
		return true;
	}

	private countOut(key: number, copies: Copies): void {
		const room = this.graph.space.roomOf(Math.floor(key / SPARE_STATES));
		let total = this.totals.get(room);
		if (total === undefined) {
			total = {bySkipping: 0, byMarkingLate: 0, states: 0};
			this.totals.set(room, total);
			this.due.push(room);
		}
		total.bySkipping += copies.bySkipping;
		total.byMarkingLate += copies.byMarkingLate;
		if (this.distances.has(key)) return;
		this.distances.set(key, this.distance);
		total.states += 1;
	}

	private expand(key: number, copies: Copies): void {
		const {graph, distance} = this;
		const state = Math.floor(key / SPARE_STATES);
		const isFirst = this.distances.get(key) === distance;
		if (!isFirst && copies.byMarkingLate === 0) return;

		// Each of some linked pads may be taken, and may add the others.
		const pads = this.rules.linkedPads(graph.space.roomOf(state))?.length ?? 1;
		const lateCopies = copies.byMarkingLate === 0 ? 0 : copies.byMarkingLate * 2 ** (pads - 1);
		graph.forEachEdge(state, (next, cost, move) => {
			const nextKey = this.keyAfter(key, next, move);
			const isMarked = (this.distances.get(nextKey) ?? Infinity) < distance;
			if (isMarked && !isFirst) return;
			const length = this.algorithm.least === 'cost' ? cost : 1;
			this.enqueue(nextKey, distance + length, {
				bySkipping: isFirst ? pads : 0,
				byMarkingLate: isMarked ? 0 : lateCopies,
			});
		});
	}

	private keyAfter(key: number, next: number, move: number): number {
		const {graph} = this;
		const switches = (move & ACTION) !== Action.wait && isIdleSwitch(this.rules, graph.space.roomOf(next));
		const spare = (key % SPARE_STATES) ^ ODD_TURN ^ (switches ? SWITCHED : 0);
		// Linked pads all go by the state of the first.
		const hub = graph.hubs?.hubOf(next) ?? NO_HUB;
		return SPARE_STATES * (hub === NO_HUB ? next : hub) + spare;
	}

	private enqueue(key: number, distance: number, copies: Copies): void {
		let layer = this.queue.get(distance);
		if (layer === undefined) {
			layer = new Map();
			this.queue.set(distance, layer);
		}
		const waiting = layer.get(key);
		if (waiting === undefined) {
			layer.set(key, copies);
		} else {
			waiting.bySkipping += copies.bySkipping;
			waiting.byMarkingLate += copies.byMarkingLate;
		}
	}
}
