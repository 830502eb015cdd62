import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {PairIndex} from '../support/pair-index.js';
import {grouped, listed} from '../support/text.js';
import {Cell} from './cells.js';
import type {Rules} from './maze-rules.js';
import {neighbour} from './maze.js';
import {opposite, type Action, type Position} from './moves.js';

/** Up to this many states, or four layers, every state has its number in advance. */
const DENSE_STATES = 2 ** 23;
/** The same where there are no actors, since a search then meets a good part of the states. */
const DENSE_STATES_UNPATROLLED = 2 ** 30;

/**
 * Numbers each position as a state, so that a search can keep them in typed arrays. A layer is a copy of the maze: there is
 * one for each turn of the period and each world. With few layers a state is `layer * rooms + room`. With many, most
 * states are never met, so they are numbered as they are.
 */
export class StateSpace {
	readonly layers: number;
	readonly origin: number;
	private readonly rooms: number;
	private readonly worlds: number;
	private readonly originPhase: number;
	private readonly index: PairIndex | undefined;

	/** No move is offered once `horizon` moves have been made. It has no effect if the maze repeats sooner. */
	constructor(
		readonly rules: Rules,
		from: Position,
		readonly horizon = Infinity,
	) {
		this.rooms = rules.maze.cells.length;
		this.worlds = rules.worlds.count;
		this.layers = rules.layers;
		const mostDense = rules.actors.length > 0 ? DENSE_STATES : DENSE_STATES_UNPATROLLED;
		this.index = this.layers > 4 && this.layers * this.rooms > mostDense ? new PairIndex() : undefined;
		this.originPhase = from.turn % rules.period;
		this.origin = this.stateOf(from);
	}

	/** Every state met so far is below this. It grows as states are met. */
	get capacity(): number {
		return this.index?.capacity ?? this.layers * this.rooms;
	}

	get isDense(): boolean {
		return this.index === undefined;
	}

	roomOf(state: number): number {
		if (this.layers === 1) return state;
		return this.index === undefined ? state % this.rooms : this.index.firsts[state]!;
	}

	/** The state's turn is given only as far as it matters: modulo the period. */
	positionOf(state: number): Position {
		const layer = this.layerOf(state);
		return {room: this.roomOf(state), turn: this.phaseIn(layer), world: this.worldIn(layer)};
	}

	stateOf({room, turn, world}: Position): number {
		return this.stateAt(room, turn % this.rules.period, world);
	}

	/** Linked pads in one layer share their exits. The state of the first names that group. -1 off a pad. */
	padGroupOf(state: number): number {
		const pads = this.rules.linkedPads(this.roomOf(state));
		return pads ? this.stateIn(this.layerOf(state), pads[0]!) : -1;
	}

	/** The state after stepping off `from`, which is the state's own room or a linked pad; -1 if that is refused. */
	after(state: number, from: number, action: Action, to: number): number {
		const {rules} = this;
		// Half of all moves end here, before any arithmetic.
		if (to < 0 || rules.maze.cells[to] === Cell.wall) return -1;
		if (this.layers === 1) return rules.refusal(from, to, action, 0, 0) ? -1 : rules.landing(to, action, 0, 0);
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer);
		const world = this.worldIn(layer);
		if (rules.refusal(from, to, action, phase, world) !== undefined) return -1;
		const elapsed = phase >= this.originPhase ? phase - this.originPhase : phase - this.originPhase + rules.period;
		const room = rules.landing(to, action, phase, world);
		if (room < 0 || elapsed >= this.horizon) return -1;
		const next = rules.worldAfter(room, action, phase, world);
		return typeof next === 'number' ? this.stateAt(room, phase + 1 === rules.period ? 0 : phase + 1, next) : -1;
	}

	/** The same room and world a turn later, where every state has its number in advance. */
	turnLater(state: number): number {
		const later = state + this.worlds * this.rooms;
		return later < this.layers * this.rooms ? later : later - this.layers * this.rooms;
	}

	/** Whether `before` can undo a move: it came from the room next door, and left the world as it was. */
	canUndo(earlier: number, action: Action, state: number): boolean {
		return (
			this.worldIn(this.layerOf(earlier)) === this.worldIn(this.layerOf(state)) &&
			neighbour(this.rules.maze, this.roomOf(state), opposite(action)) === this.roomOf(earlier)
		);
	}

	/** The state from which such a move was made. */
	before(state: number, action: Action): number {
		const {rules} = this;
		const from = neighbour(rules.maze, this.roomOf(state), opposite(action));
		if (this.layers === 1) return from;
		const layer = this.layerOf(state);
		return this.stateAt(from, (this.phaseIn(layer) || rules.period) - 1, this.worldIn(layer));
	}

	private layerOf(state: number): number {
		return this.index === undefined ? (state / this.rooms) | 0 : this.index.seconds[state]!;
	}

	private phaseIn(layer: number): number {
		return (layer / this.worlds) | 0;
	}

	private worldIn(layer: number): number {
		return layer % this.worlds;
	}

	private stateAt(room: number, phase: number, world: number): number {
		return this.stateIn(phase * this.worlds + world, room);
	}

	private stateIn(layer: number, room: number): number {
		if (this.index === undefined) return layer * this.rooms + room;
		if (this.index.size < limits.searchStates && layer < 2 ** 31) return this.index.numberOf(room, layer);
		const causes = listed(this.rules.changing.map(({changes}) => changes!));
		throw new LimitError(
			`the search passed the limit of ${grouped(limits.searchStates)} states: ${causes} multiply every room`,
		);
	}
}
