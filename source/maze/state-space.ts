import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {bitCount} from '../support/numbers.js';
import {PairIndex} from '../support/pair-index.js';
import {grouped} from '../support/text.js';
import type {Rules} from './maze-rules.js';
import {neighbour} from './maze.js';
import {opposite, type Action, type Position} from './moves.js';
import {Cell, FLIPPED, padDigit} from './rooms.js';

/** Up to this many states, or four layers, every state has its number in advance. */
const DENSE_STATES = 2 ** 23;
/** The same where there are no critters, since a search then meets a good part of the states. */
const DENSE_STATES_UNPATROLLED = 2 ** 30;

/** For each set of latches that can change: all its settings in order, and the place of each in that order. */
const everySetting = [...Array(32).keys()];
const settingsOf = everySetting.map(latches => Uint8Array.from(everySetting.filter(each => (each & ~latches) === 0)));
const placesOf = settingsOf.map((settings, latches) =>
	Uint8Array.from(everySetting, each => settings.indexOf(each & latches)),
);

/**
 * Positions as integers, so that a search can keep them in typed arrays. A layer is a clock phase and a setting of the latches.
 * With few layers a state is `layer * rooms + room`; with many, states are numbered as they are met.
 */
export class StateSpace {
	readonly layers: number;
	readonly origin: number;
	private readonly rooms: number;
	private readonly settings: Uint8Array;
	private readonly settingPlaces: Uint8Array;
	private readonly settingBits: number;
	private readonly originPhase: number;
	private readonly index: PairIndex | undefined;

	/** No move is offered once `horizon` moves have been made. It has no effect if the maze repeats sooner. */
	constructor(
		readonly rules: Rules,
		from: Position,
		private readonly horizon = Infinity,
	) {
		this.rooms = rules.maze.cells.length;
		this.settings = settingsOf[rules.latches]!;
		this.settingPlaces = placesOf[rules.latches]!;
		this.settingBits = bitCount(rules.latches);
		this.layers = rules.layers;
		const mostDense = rules.critters.count > 0 ? DENSE_STATES : DENSE_STATES_UNPATROLLED;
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
		return {room: this.roomOf(state), turn: this.phaseIn(layer), latches: this.latchesIn(layer)};
	}

	stateOf({room, turn, latches}: Position): number {
		return this.stateAt(room, turn % this.rules.period, latches);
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
		if (this.layers === 1) return rules.refusal(from, to, action, 0, 0) ? -1 : rules.landing(to, action, 0, 0);
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer);
		const latches = this.latchesIn(layer);
		if (rules.refusal(from, to, action, phase, latches) !== undefined) return -1;
		const elapsed = phase >= this.originPhase ? phase - this.originPhase : phase - this.originPhase + rules.period;
		const room = rules.landing(to, action, phase, latches);
		if (room < 0 || elapsed >= this.horizon) return -1;
		return this.stateAt(room, phase + 1 === rules.period ? 0 : phase + 1, rules.latchesAfter(latches, action, room));
	}

	/** The same room and latches a turn later, in a dense space. */
	turnLater(state: number): number {
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer) + 1;
		return this.stateAt(state - layer * this.rooms, phase === this.rules.period ? 0 : phase, this.latchesIn(layer));
	}

	/** Whether `before` can undo a move. It cannot tell how far a slide came, or whether a key was held already. */
	canUndo(earlier: number, action: Action, state: number): boolean {
		const change = this.latchesIn(this.layerOf(earlier)) ^ this.latchesIn(this.layerOf(state));
		return (
			change <= FLIPPED && neighbour(this.rules.maze, this.roomOf(state), opposite(action)) === this.roomOf(earlier)
		);
	}

	/** Undoes `after`: the state of the room stepped off. */
	before(state: number, action: Action): number {
		const {rules} = this;
		const room = this.roomOf(state);
		const from = neighbour(rules.maze, room, opposite(action));
		if (this.layers === 1) return from;
		const layer = this.layerOf(state);
		const phase = (this.phaseIn(layer) || rules.period) - 1;
		return this.stateAt(from, phase, rules.latchesAfter(this.latchesIn(layer), action, room));
	}

	private layerOf(state: number): number {
		return this.index === undefined ? (state / this.rooms) | 0 : this.index.seconds[state]!;
	}

	private phaseIn(layer: number): number {
		return layer >> this.settingBits;
	}

	private latchesIn(layer: number): number {
		return this.settings[layer & (this.settings.length - 1)]!;
	}

	private stateAt(room: number, phase: number, latches: number): number {
		const layer = phase * this.settings.length + this.settingPlaces[latches]!;
		if (this.index === undefined) return layer * this.rooms + room;
		if (this.index.size < limits.searchStates) return this.index.numberOf(room, layer);
		const cause = this.rules.critters.count > 0 ? "the critters' beats" : 'the keys';
		throw new LimitError(
			`the search passed the limit of ${grouped(limits.searchStates)} states: ${cause} multiply every room`,
		);
	}
}
