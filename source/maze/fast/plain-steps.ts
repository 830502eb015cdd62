import type {Visit} from '../../search/graph.js';
import {CELL_VALUES} from '../cells.js';
import type {Rules} from '../maze-rules.js';
import {isInterior, neighbourOffsets, type Maze} from '../maze.js';
import {Action, directions} from '../moves.js';
import {actsOnEntry, canEnter, doesMoreThan, entryCosts, hooks} from '../rooms.js';
import type {StateSpace} from '../state-space.js';
import {BARRED, FOR_THE_RULES, PLAIN, PLAIN_IF_OPEN, REFUSED, SLIDES, UNKNOWN} from './entry-kinds.js';

/** A longer slide is left to the rules, which remember where long runs of ice end. */
const LONGEST_SLIDE = 32;

const doesMoreThanSlide = doesMoreThan('slides');
/** By cell: whether it has more exits than the four beside it. */
const hasFarExits = hooks.sharesExits.map((shares, cell) => shares !== undefined || hooks.rides[cell] !== undefined);

/** By `direction * CELL_VALUES + cell`: the kind of a move into that cell. */
const entries = new Uint8Array(directions.length * CELL_VALUES);
for (const direction of directions) {
	for (let cell = 0; cell < CELL_VALUES; cell++) entries[direction * CELL_VALUES + cell] = entryInto(cell, direction);
}

function entryInto(cell: number, direction: Action): number {
	if (!canEnter(cell, direction)) return BARRED;
	if (!actsOnEntry[cell]) return hooks.shuts[cell] ? PLAIN_IF_OPEN : PLAIN;
	return doesMoreThanSlide[cell] ? FOR_THE_RULES : SLIDES;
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

			const end = entry === PLAIN && !this.isVisited(to) ? to : this.endOfOtherMove(state, room, direction, entry);
			if (end === REFUSED) continue;
			const isEnded =
				end === UNKNOWN
					? this.visitByRules(state, room, direction, to, visit)
					: visit(space.stateIn(layer, end), entryCosts[cells[end]!]!, direction);
			if (isEnded === true) return;
		}
		if (maze.wait) this.visitWait(state, room, layer, visit);
	}

	private visitWait(state: number, room: number, layer: number, visit: Visit): void {
		const cell = this.maze.cells[room]!;
		if (hooks.refusesWaiting[cell]) return;
		if (actsOnEntry[cell] || this.isVisited(room)) this.visitByRules(state, room, Action.wait, room, visit);
		else visit(this.space.stateIn(layer, room), entryCosts[cell]!, Action.wait);
	}

	/** The room in which a move ends that is not sure to be a plain step; or REFUSED or UNKNOWN. */
	private endOfOtherMove(state: number, room: number, direction: Action, entry: number): number {
		const to = room + this.offsets[direction]!;
		if (entry === FOR_THE_RULES) return UNKNOWN;
		if (entry === SLIDES) return this.endOfPlainSlide(to, direction);
		return this.space.refuses(state, room, direction, to) ? REFUSED : to;
	}

	/** Gives whether the listing was ended. */
	private visitByRules(state: number, room: number, action: Action, to: number, visit: Visit): boolean {
		const {space} = this;
		const next = space.after(state, room, action, to);
		return next >= 0 && visit(next, this.rules.costOf(space.roomOf(next)), action) === true;
	}

	/** Where a move into a room ends, if it slides a short way and meets only plain ice, floor and walls. Else UNKNOWN. */
	private endOfPlainSlide(entered: number, direction: Action): number {
		const {maze} = this;
		const offset = this.offsets[direction]!;
		let room = entered;
		for (let length = 0; length < LONGEST_SLIDE; length++) {
			const entry = entries[direction * CELL_VALUES + maze.cells[room]!]!;
			if (entry === BARRED) return room - offset;
			if (this.isVisited(room)) break;
			if (entry === PLAIN) return room;
			if (entry !== SLIDES || !isInterior(maze, room)) break;
			room += offset;
		}
		return UNKNOWN;
	}

	private isVisited(room: number): boolean {
		return this.hasActors && this.rules.isVisited(room);
	}
}
