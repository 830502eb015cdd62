import type {Rules} from '../maze/maze-rules.js';
import type {Action, Position, Route} from '../maze/moves.js';
import type {StateSpace} from '../maze/state-space.js';
import {usesEstimate, type Algorithm} from '../search/algorithms.js';
import type {Observer} from '../search/search.js';
import {LimitError} from '../support/errors.js';
import {IntList} from '../support/int-list.js';
import {firstIndex} from '../support/numbers.js';
import type {Task} from '../support/task.js';
import {grouped} from '../support/text.js';
import {estimatorFor} from './estimates.js';
import {DueEntries, EntriesByRoom, EntryBlocks, NONE} from './recording-indexes.js';
import {prepare} from './run.js';

/** The step of something that has not happened. */
const NEVER = 2 ** 31 - 1;
const STEPS_A_SLICE = 2048;

// The sides of a search from both ends.
const FORWARD = 0;
const BACKWARD = 1;

/** How a search ended: its way, if it found one, and the report's last line. */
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
	/** FORWARD or BACKWARD. Kept only for a search from both ends. */
	private readonly sides = new IntList();
	readonly addedAt = new IntList();
	readonly removedAt = new IntList();

	// By step; step 0 is before anything is taken.
	/** The entry that the step took, entered or backed out of. */
	private readonly subjects = new IntList();
	private readonly frontierSizes = new IntList();
	private readonly expansions = new IntList();
	/** The last step before the search first went to each greater depth. */
	readonly layerEnds = new IntList();
	/** The steps at which iterative deepening began again from the start. */
	private readonly restarts = new IntList();

	private readonly estimateAt: (room: number) => number;
	private readonly byRoom: EntriesByRoom;
	private readonly blocks = new EntryBlocks();
	/** Kept only for a student's log. */
	private readonly due: DueEntries | undefined;

	constructor(
		readonly rules: Rules,
		readonly algorithm: Algorithm,
		readonly from: Position,
		readonly order?: readonly Action[],
	) {
		this.depths = rules.hasCosts ? new IntList() : this.costs;
		this.estimateAt = estimatorFor(algorithm, rules);
		this.byRoom = new EntriesByRoom(rules.maze.cells.length);
		this.due = algorithm.name === 'log' ? new DueEntries(algorithm.frontier === 'stack') : undefined;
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

	// What the search tells its observer.

	added(state: number, parent: number, cost: number, isCheaper: boolean): void {
		if (isCheaper) this.remove(this.entryOf(state));
		const parentEntry = parent < 0 ? NONE : this.subjects.last();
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

	// What was so at a step.

	/** The entry that a step took, entered or backed out of. */
	subjectAt(step: number): number {
		return this.subjects.at(step);
	}

	isBackingAt(step: number): boolean {
		return this.keepsPath && step > 0 && this.removedAt.at(this.subjectAt(step)) === step;
	}

	/** Where the search stands after a step; -1 before the first, and once a stack is empty. */
	currentAt(step: number): number {
		if (step === 0) return NONE;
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
		return entry < this.sides.length && this.sides.at(entry) === BACKWARD;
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
		return this.byRoom.newestAsOf(room, step, this.addedAt);
	}

	/** The entry for the same room before this one, or -1. */
	earlier(entry: number): number {
		return this.byRoom.before(entry);
	}

	/** Lists the frontier after a step, oldest first or for a stack newest first, until `visit` gives true. */
	forEachWaiting(step: number, visit: (entry: number) => boolean): void {
		const isStack = this.algorithm.frontier === 'stack';
		const visitIfWaiting = (entry: number): boolean => this.removedAt.at(entry) > step && visit(entry);
		this.blocks.forEachCandidate(step, this.entriesAt(step), isStack, visitIfWaiting);
	}

	// Keeping the lists.

	/** The entry that is meant when the search names a state: its newest or, in a log, the one that is due. */
	private entryOf(state: number): number {
		if (this.due) return this.due.firstOf(state, entry => this.removedAt.at(entry) === NEVER);
		let entry = this.byRoom.newestIn(this.space.roomOf(state));
		while (this.states.at(entry) !== state) entry = this.earlier(entry);
		return entry;
	}

	private beginStep(subject: number, expansions: number): void {
		this.subjects.push(subject);
		this.frontierSizes.push(this.frontierSizes.last());
		this.expansions.push(this.expansions.last() + expansions);
	}

	private noteDepth(entry: number): void {
		const distances = this.algorithm.least === 'cost' ? this.costs : this.depths;
		while (distances.at(entry) > this.layerEnds.length) this.layerEnds.push(this.steps - 1);
	}

	private addEntry(state: number, parent: number, cost: number): void {
		const entry = this.states.length;
		const hasParent = parent !== NONE;
		this.states.push(state);
		this.parents.push(parent);
		this.costs.push(hasParent ? this.costs.at(parent) + cost : 0);
		if (this.depths !== this.costs) this.depths.push(hasParent ? this.depths.at(parent) + 1 : 0);
		if (this.algorithm.frontier === 'two queues') this.sides.push(this.sideOf(entry, parent));
		this.addedAt.push(this.steps);
		this.removedAt.push(NEVER);

		this.byRoom.add(entry, this.space.roomOf(state));
		this.blocks.add(entry);
		this.due?.add(entry, state);

		this.frontierSizes.set(this.steps, this.frontierSizes.last() + 1);
		this.largestFrontier = Math.max(this.largestFrontier, this.frontierSizes.last());
		this.largestCost = Math.max(this.largestCost, this.costs.last());
	}

	/** The start comes first. Any other entry without a parent is a goal. */
	private sideOf(entry: number, parent: number): number {
		if (parent !== NONE) return this.sides.at(parent);
		return entry === 0 ? FORWARD : BACKWARD;
	}

	/** An entry may have gone already: an estimate that is too high can make A* come back to a state, and so can a log. */
	private remove(entry: number): void {
		if (this.removedAt.at(entry) !== NEVER) return;
		this.blocks.remove(entry, this.steps);
		this.removedAt.set(entry, this.steps);
		this.frontierSizes.set(this.steps, this.frontierSizes.last() - 1);
	}
}
