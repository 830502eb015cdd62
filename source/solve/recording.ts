import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position, Route} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import {rankOf, usesEstimate, type Algorithm} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import {LimitError} from '../support/errors.js';
import {IntList} from '../support/int-list.js';
import {firstIndex} from '../support/numbers.js';
import type {Task} from '../support/task.js';
import {grouped} from '../support/text.js';
import {estimatorFor} from './estimates.js';
import {prepare} from './run.js';

/** The step of something that has not happened. */
const NEVER = 2 ** 31 - 1;
const STEPS_A_SLICE = 2048;
const BLOCK = 256;
const ERA = 65_536;

export type Ending = {readonly route: Route | undefined; readonly line: string};

/**
 * Everything a search did, kept as *entries*: one for each time a state joined the frontier, with the step at which
 * it came and the step at which it went. What was so at any step is read straight from these, so there is no cursor to
 * move, and a step looks the same however it was come to.
 */
export class Recording implements Observer {
	/** Set once the search has ended. */
	ending: Ending | undefined;
	largestFrontier = 0;
	largestCost = 0;
	/** Set before the first entry is made. */
	space!: StateSpace;

	// By entry.
	readonly states = new IntList();
	readonly parents = new IntList();
	readonly costs = new IntList();
	/** Steps from where the search began. Without mud they are the costs. */
	readonly depths: IntList;
	/** 1 for those come to from a goal. Kept only for a search from both ends. */
	private readonly sides = new IntList();
	readonly addedAt = new IntList();
	readonly removedAt = new IntList();
	private readonly earlierInRoom = new IntList();
	/** The room's newest entry from before this one's era: a short cut through rooms that are entered very often. */
	private readonly earlierEra = new IntList();
	/** Entries still in the frontier, by block, and when each block was last touched: lets a listing skip the past. */
	private readonly blockWaiting: number[] = [];
	private readonly blockLastRemoval: number[] = [];

	// By step; step 0 is before anything is taken.
	private readonly subjects = new IntList();
	private readonly frontierSizes = new IntList();
	private readonly expansions = new IntList();
	/** The last step before the search first went to each greater depth. */
	readonly layerEnds = new IntList();
	/** The steps at which iterative deepening began again from the start. */
	private readonly restarts = new IntList();

	private readonly estimateAt: (room: number) => number;
	/** By room: its newest entry plus one. */
	private readonly newestInRoom: Int32Array;

	constructor(
		readonly rules: Rules,
		readonly algorithm: Algorithm,
		readonly from: Position,
		readonly order?: readonly Action[],
	) {
		this.depths = rules.hasCosts ? new IntList() : this.costs;
		this.estimateAt = estimatorFor(algorithm, rules);
		this.newestInRoom = new Int32Array(rules.maze.cells.length);
		for (const list of [this.subjects, this.frontierSizes, this.expansions]) list.push(0);
	}

	/** Runs the search. The steps so far can be read at every pause, and after a LimitError. */
	*record(mostEntries: number, mostSteps = Infinity): Task<void> {
		const observe = (space: StateSpace): Observer => {
			this.space = space;
			return this;
		};
		const solving = yield* prepare(this.rules, this.algorithm, {from: this.from, order: this.order, observe});
		const {search} = solving;
		while (!search.done) {
			if (this.steps >= mostSteps) return;
			if (this.states.length >= mostEntries) {
				throw new LimitError(
					`it cannot be recorded past ${grouped(mostEntries)} states, though amaze solve and trace go on`,
				);
			}
			search.advance(Math.min(STEPS_A_SLICE, mostSteps - this.steps));
			if (!search.done) yield search.expanded;
		}
		const route = yield* solving.traceRoute();
		this.ending = {route, line: solving.verdict(route)};
	}

	get steps(): number {
		return this.subjects.length - 1;
	}

	get hasBegun(): boolean {
		return this.states.length > 0;
	}

	get keepsPath(): boolean {
		return this.algorithm.frontier === 'path';
	}

	added(state: number, parent: number, cost: number, isCheaper: boolean): void {
		if (isCheaper) this.remove(this.entryOf(state));
		const parentEntry = parent < 0 ? -1 : this.subjects.last();
		this.addEntry(state, parentEntry, cost);
	}

	took(state: number): void {
		// A start that is also a goal has an entry on each side, and the start's is taken.
		const entry = this.steps === 0 ? 0 : this.entryOf(state);
		this.beginStep(entry, 1);
		if (!this.keepsPath) this.remove(entry);
		this.noteDepth(entry);
	}

	entered(state: number, cost: number): void {
		const parent = this.currentAt(this.steps);
		const entry = this.states.length;
		this.beginStep(entry, 1);
		if (parent < 0) this.restarts.push(this.steps);
		this.addEntry(state, parent, cost);
		this.noteDepth(entry);
	}

	left(): void {
		const entry = this.currentAt(this.steps);
		this.beginStep(entry, 0);
		this.remove(entry);
	}

	/** The entry that a step took, entered or backed out of. */
	subjectAt(step: number): number {
		return this.subjects.at(step);
	}

	isBackingAt(step: number): boolean {
		return this.keepsPath && step > 0 && this.removedAt.at(this.subjectAt(step)) === step;
	}

	/** Where the search stands after a step; -1 before the first, and once a stack is empty. */
	currentAt(step: number): number {
		if (step === 0) return -1;
		return this.isBackingAt(step) ? this.parents.at(this.subjectAt(step)) : this.subjectAt(step);
	}

	frontierSizeAt(step: number): number {
		return this.frontierSizes.at(step);
	}

	expandedAt(step: number): number {
		return this.expansions.at(step);
	}

	/** How many entries there are after a step. Entries are numbered in the order they were made. */
	entriesAt(step: number): number {
		return firstIndex(this.addedAt.length, entry => this.addedAt.at(entry) > step);
	}

	roomOf(entry: number): number {
		return this.space.roomOf(this.states.at(entry));
	}

	positionOf(entry: number): Position {
		return {...this.space.positionOf(this.states.at(entry)), turn: this.from.turn + this.depths.at(entry)};
	}

	isBackward(entry: number): boolean {
		return entry < this.sides.length && this.sides.at(entry) === 1;
	}

	/** Iterative deepening's limit at a step, which is also how often it has begun again. */
	roundAt(step: number): number {
		return firstIndex(this.restarts.length, index => this.restarts.at(index) > step);
	}

	/** The step at which it last began again, or 0. */
	roundBeganAt(step: number): number {
		const round = this.roundAt(step);
		return round === 0 ? 0 : this.restarts.at(round - 1);
	}

	estimateOf(entry: number): number {
		return usesEstimate(this.algorithm) ? this.estimateAt(this.roomOf(entry)) : 0;
	}

	/** A room's newest entry as of a step, or -1. */
	newestIn(room: number, step: number): number {
		let entry = this.newestInRoom[room]! - 1;
		while (entry >= 0 && this.addedAt.at(entry) > step) {
			entry = this.addedAt.at(entry - (entry % ERA)) > step ? this.earlierEra.at(entry) : this.earlier(entry);
		}
		return entry;
	}

	/** The entry for the same room before this one, or -1. */
	earlier(entry: number): number {
		return this.earlierInRoom.at(entry);
	}

	/** The first `most` entries of the frontier after a step, in the order they would be taken; of one side, if it has two. */
	frontierAt(step: number, most: number, isBackward = false): number[] {
		const count = Math.min(most, this.frontierSizeAt(step));
		const {frontier} = this.algorithm;
		if (frontier === 'queue') return Array.from({length: count}, (_, index) => step + index);
		if (frontier === 'priority queue') return this.bestWaitingAt(step, count);
		const entries = this.keepsPath && count > 0 ? [Math.max(0, this.currentAt(step))] : [];
		if (this.keepsPath) while (entries.length < count) entries.push(this.parents.at(entries.at(-1)!));
		else if (count > 0)
			this.forEachWaiting(step, entry => this.isBackward(entry) === isBackward && entries.push(entry) === count);
		return entries;
	}

	/** Oldest first, or for a stack newest first, until `visit` gives true. */
	private forEachWaiting(step: number, visit: (entry: number) => boolean | void): void {
		const end = this.entriesAt(step);
		const by = this.algorithm.frontier === 'stack' ? -1 : 1;
		for (let entry = by > 0 ? 0 : end - 1; entry >= 0 && entry < end; entry += by) {
			const block = Math.floor(entry / BLOCK);
			if (this.blockWaiting[block] === 0 && this.blockLastRemoval[block]! <= step)
				entry = block * BLOCK + (by > 0 ? BLOCK - 1 : 0);
			else if (this.removedAt.at(entry) > step && visit(entry)) return;
		}
	}

	private bestWaitingAt(step: number, count: number): number[] {
		const best: Array<{entry: number; rank: number; estimate: number}> = [];
		this.forEachWaiting(step, entry => {
			const estimate = this.estimateOf(entry);
			const rank = rankOf(this.algorithm, this.costs.at(entry), estimate);
			const place = firstIndex(
				best.length,
				index => (best[index]!.rank - rank || best[index]!.estimate - estimate) > 0,
			);
			if (place === count) return;
			best.splice(place, 0, {entry, rank, estimate});
			if (best.length > count) best.pop();
		});
		return best.map(({entry}) => entry);
	}

	/** A state's newest entry. Only a log can have it waiting twice, and then the older goes first, unless from a stack. */
	private entryOf(state: number): number {
		let entry = this.newestInRoom[this.space.roomOf(state)]! - 1;
		while (this.states.at(entry) !== state) entry = this.earlier(entry);
		for (let other = entry; this.algorithm.name === 'log' && other >= 0; other = this.earlier(other)) {
			if (this.states.at(other) !== state || this.removedAt.at(other) !== NEVER) continue;
			entry = other;
			if (this.algorithm.frontier === 'stack') break;
		}

		return entry;
	}

	private beginStep(subject: number, expansions: number): void {
		this.subjects.push(subject);
		this.frontierSizes.push(this.frontierSizes.last());
		this.expansions.push(this.expansions.last() + expansions);
	}

	private noteDepth(entry: number): void {
		const depth = (this.algorithm.least === 'cost' ? this.costs : this.depths).at(entry);
		while (depth > this.layerEnds.length) this.layerEnds.push(this.steps - 1);
	}

	private addEntry(state: number, parent: number, cost: number): void {
		const room = this.space.roomOf(state);
		const block = Math.floor(this.states.length / BLOCK);
		this.blockWaiting[block] = (this.blockWaiting[block] ?? 0) + 1;
		this.blockLastRemoval[block] ??= 0;
		const earlier = this.newestInRoom[room]! - 1;
		const eraStart = this.states.length - (this.states.length % ERA);
		this.earlierInRoom.push(earlier);
		this.earlierEra.push(earlier < eraStart ? earlier : this.earlierEra.at(earlier));
		this.states.push(state);
		this.newestInRoom[room] = this.states.length;
		this.parents.push(parent);
		this.costs.push(parent < 0 ? 0 : this.costs.at(parent) + cost);
		this.largestCost = Math.max(this.largestCost, this.costs.last());
		if (this.depths !== this.costs) this.depths.push(parent < 0 ? 0 : this.depths.at(parent) + 1);
		if (this.algorithm.frontier === 'two queues')
			this.sides.push(parent < 0 ? Number(this.sides.length > 0) : this.sides.at(parent));
		this.addedAt.push(this.steps);
		this.removedAt.push(NEVER);
		this.frontierSizes.set(this.steps, this.frontierSizes.last() + 1);
		this.largestFrontier = Math.max(this.largestFrontier, this.frontierSizes.last());
	}

	/** An entry may have gone already: an estimate that is too high can make A* come back to a state, and so can a log. */
	private remove(entry: number): void {
		if (this.removedAt.at(entry) !== NEVER) return;
		const block = Math.floor(entry / BLOCK);
		this.blockWaiting[block]!--;
		this.blockLastRemoval[block] = this.steps;
		this.removedAt.set(entry, this.steps);
		this.frontierSizes.set(this.steps, this.frontierSizes.last() - 1);
	}
}
