import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {PairIndex} from '../support/pair-index.js';
import {grouped} from '../support/text.js';
import {neighbour} from './maze.js';
import {opposite, type Action, type Position} from './moves.js';
import {Cell, padDigit} from './rooms.js';
import type {Rules} from './rules.js';

/** Up to this many states, or four layers, every state has its number in advance. */
const DENSE_STATES = 2 ** 23;

/**
 * Positions as integers, so that a search can keep them in typed arrays. A layer is a clock phase and a gate setting.
 * With few layers a state is `layer * rooms + room`; with many, states are numbered as they are met.
 */
export class StateSpace {
	readonly layers: number;
	readonly origin: number;
	private readonly rooms: number;
	private readonly settings: number;
	private readonly originPhase: number;
	private readonly index: PairIndex | undefined;

	/** No move is offered once `horizon` moves have been made. It has no effect if the maze repeats sooner. */
	constructor(
		readonly rules: Rules,
		from: Position,
		private readonly horizon = Infinity,
	) {
		this.rooms = rules.maze.cells.length;
		this.settings = rules.flips ? 2 : 1;
		this.layers = rules.layers;
		this.index = this.layers > 4 && this.layers * this.rooms > DENSE_STATES ? new PairIndex() : undefined;
		this.originPhase = from.turn % rules.period;
		this.origin = this.stateOf(from);
	}

	/** Every state met so far is below this. It grows as states are met. */
	get capacity(): number {
		return this.index?.capacity ?? this.layers * this.rooms;
	}

	roomOf(state: number): number {
		if (this.layers === 1) return state;
		return this.index === undefined ? state % this.rooms : this.index.firsts[state]!;
	}

	/** The state's turn is given only as far as it matters: modulo the period. */
	positionOf(state: number): Position {
		const layer = this.layerOf(state);
		return {room: this.roomOf(state), turn: this.phaseIn(layer), flipped: this.isFlippedIn(layer)};
	}

	stateOf({room, turn, flipped}: Position): number {
		return this.stateAt(room, turn % this.rules.period, flipped);
	}

	/** All pads of one digit in one layer share their exits. This names that group, or is -1 off a pad. */
	padGroupOf(state: number): number {
		const digit = padDigit(this.rules.maze.cells[this.roomOf(state)]!);
		return digit === 0 ? -1 : this.layerOf(state) * 10 + digit;
	}

	/** The state after stepping off `from`, which is the state's own room or a linked pad; -1 if that is refused. */
	after(state: number, from: number, action: Action, to: number): number {
		const {rules} = this;
		// Half of all moves end here, before any arithmetic.
		if (to < 0 || rules.maze.cells[to] === Cell.wall) return -1;
		if (this.layers === 1) return rules.refusal(from, to, action, 0, false) === undefined ? to : -1;
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer);
		const flipped = this.isFlippedIn(layer);
		if (rules.refusal(from, to, action, phase, flipped) !== undefined) return -1;
		const elapsed = phase >= this.originPhase ? phase - this.originPhase : phase - this.originPhase + rules.period;
		if (elapsed >= this.horizon) return -1;
		return this.stateAt(to, phase + 1 === rules.period ? 0 : phase + 1, flipped !== rules.flipsGates(to, action));
	}

	/** The same room and gates a turn later, in a maze with no critters. */
	turnLater(state: number): number {
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer) + 1;
		return this.stateAt(state - layer * this.rooms, phase === this.rules.period ? 0 : phase, this.isFlippedIn(layer));
	}

	/** Undoes `after`: the state of the room stepped off. */
	before(state: number, action: Action): number {
		const {rules} = this;
		const room = this.roomOf(state);
		const from = neighbour(rules.maze, room, opposite(action));
		if (this.layers === 1) return from;
		const layer = this.layerOf(state);
		const phase = (this.phaseIn(layer) || rules.period) - 1;
		return this.stateAt(from, phase, this.isFlippedIn(layer) !== rules.flipsGates(room, action));
	}

	private layerOf(state: number): number {
		return this.index === undefined ? (state / this.rooms) | 0 : this.index.seconds[state]!;
	}

	private phaseIn(layer: number): number {
		return layer >> (this.settings - 1);
	}

	private isFlippedIn(layer: number): boolean {
		return (layer & (this.settings - 1)) === 1;
	}

	private stateAt(room: number, phase: number, flipped: boolean): number {
		const layer = phase * this.settings + (flipped ? this.settings - 1 : 0);
		if (this.index === undefined) return layer * this.rooms + room;
		if (this.index.size < limits.searchStates) return this.index.numberOf(room, layer);
		throw new LimitError(
			`the search passed the limit of ${grouped(limits.searchStates)} states: the critters' beats multiply every room`,
		);
	}
}
