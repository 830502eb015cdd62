import type {Visit} from '../../search/graph.js';
import {CELL_VALUES} from '../cells.js';
import type {Rules} from '../maze-rules.js';
import {isInterior, neighbourOffsets, type Maze} from '../maze.js';
import {Action, directions} from '../moves.js';
import {canEnter, doesMoreThan, entryCosts, hooks} from '../rooms.js';
import type {StateSpace} from '../state-space.js';

// What a move into a room comes to. A number above 0 is the cost of a plain step, which ends there and changes nothing.
const BARRED = 0;
const SLIDES = -1;
const FOR_THE_RULES = -2;

/** A longer slide is left to the rules, which remember where long runs of ice end. */
const LONGEST_SLIDE = 32;

/** By cell: whether it slides and does nothing else. */
const onlySlides = doesMoreThan('slides').map((doesMore, cell) => (hooks.slides[cell] && !doesMore ? 1 : 0));
const needsRulesToEnter = doesMoreThan('cost', 'bars', 'refusesWaiting', 'sharesExits', 'rides');
/** By cell: whether it has more exits than the four beside it. */
const hasFarExits = hooks.sharesExits.map((shares, cell) => shares !== undefined || hooks.rides[cell] !== undefined);

/** By `direction * CELL_VALUES + cell`: what a move into that cell comes to. */
const entries = new Int16Array(directions.length * CELL_VALUES);
for (const direction of directions) {
	for (let cell = 0; cell < CELL_VALUES; cell++) entries[direction * CELL_VALUES + cell] = entryInto(cell, direction);
}

function entryInto(cell: number, direction: Action): number {
	if (!canEnter(cell, direction)) return BARRED;
	if (onlySlides[cell]) return SLIDES;
	return needsRulesToEnter[cell] ? FOR_THE_RULES : entryCosts[cell]!;
}

/**
 * A short cut to the edges of most rooms, for any search. A step on to plain floor, a wait there or a short slide over
 * plain ice leads to the same world a turn later, so only the room need be worked out. Any other move goes to the rules.
 */
export class PlainSteps {
	private readonly rules: Rules;
	private readonly maze: Maze;
	private readonly offsets: readonly number[];
	private readonly hasActors: boolean;

	private constructor(
		private readonly space: StateSpace,
		private readonly order: readonly Action[],
	) {
		this.rules = space.rules;
		this.maze = space.rules.maze;
		this.offsets = neighbourOffsets(this.maze);
		this.hasActors = this.rules.actorGroups.length > 0;
	}

	/** Undefined where there is a chaser, since then every move changes the world. */
	static of(space: StateSpace, order: readonly Action[]): PlainSteps | undefined {
		return space.rules.chasers.length === 0 ? new PlainSteps(space, order) : undefined;
	}

	/** Whether a room's exits are just the four rooms beside it, with no wrapping, and perhaps a wait. */
	understands(room: number): boolean {
		const {maze} = this;
		return isInterior(maze, room) && !hasFarExits[maze.cells[room]!];
	}

	/** The edges of a state in a room that this understands. */
	forEachEdge(state: number, room: number, visit: Visit): void {
		const {offsets, order, space, maze} = this;
		const {cells} = maze;
		const layer = space.layerAfter(state);
		if (layer < 0) return;

		for (let index = 0; index < order.length; index++) {
			const direction = order[index]!;
			const to = room + offsets[direction]!;
			const entry = entries[direction * CELL_VALUES + cells[to]!]!;
			if (entry === BARRED) continue;
			if (entry > 0 && !this.isVisited(to)) {
				if (visit(space.stateIn(layer, to), entry, direction) === true) return;
			} else if (this.visitOtherMove(state, room, layer, direction, visit)) {
				return;
			}
		}
		if (maze.wait) this.visitWait(state, room, layer, visit);
	}

	private visitWait(state: number, room: number, layer: number, visit: Visit): void {
		const cell = this.maze.cells[room]!;
		if (hooks.refusesWaiting[cell]) return;
		if (needsRulesToEnter[cell] || this.isVisited(room)) this.visitByRules(state, room, Action.wait, room, visit);
		else visit(this.space.stateIn(layer, room), entryCosts[cell]!, Action.wait);
	}

	/** Like the next, it gives whether the listing was ended. */
	private visitOtherMove(state: number, room: number, layer: number, direction: Action, visit: Visit): boolean {
		const to = room + this.offsets[direction]!;
		const end = this.endOfPlainSlide(to, direction);
		if (end < 0) return this.visitByRules(state, room, direction, to, visit);
		return visit(this.space.stateIn(layer, end), this.rules.costOf(end), direction) === true;
	}

	private visitByRules(state: number, room: number, action: Action, to: number, visit: Visit): boolean {
		const {space} = this;
		const next = space.after(state, room, action, to);
		return next >= 0 && visit(next, this.rules.costOf(space.roomOf(next)), action) === true;
	}

	/** Where a move into a room ends, if it slides a short way and meets only plain ice, floor and walls. Otherwise -1. */
	private endOfPlainSlide(entered: number, direction: Action): number {
		const {maze} = this;
		const offset = this.offsets[direction]!;
		let room = entered;
		for (let length = 0; length < LONGEST_SLIDE; length++) {
			const entry = entries[direction * CELL_VALUES + maze.cells[room]!]!;
			if (entry === BARRED) return room - offset;
			if (entry === FOR_THE_RULES || this.isVisited(room)) break;
			if (entry !== SLIDES) return room;
			if (!isInterior(maze, room)) break;
			room += offset;
		}
		return -1;
	}

	private isVisited(room: number): boolean {
		return this.hasActors && this.rules.isVisited(room);
	}
}
