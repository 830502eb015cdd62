import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {PairIndex} from '../support/pair-index.js';
import {grouped, listed} from '../support/text.js';
import {Cell} from './cells.js';
import type {Rules} from './maze-rules.js';
import {neighbour} from './maze.js';
import {opposite, type Action, type Position} from './moves.js';

/** With so few layers, every state has its number in advance, however large the maze. */
export const FEW_LAYERS = 4;
/** With more, they do up to this many states. Among actors a search meets only a small part of them. */
const MOST_DENSE_STATES_WITH_ACTORS = 2 ** 23;
const MOST_DENSE_STATES = 2 ** 30;
/** A layer's number is kept in 32 bits. */
const MOST_LAYERS = 2 ** 31;

/** Stands for the state after a move that is refused. */
const REFUSED = -1;

/** Whether there are too many states to number in advance. A search may then pass the limit on how many it meets. */
export function hasVeryManyStates({layers, actorGroups, maze}: Rules): boolean {
	const mostDense = actorGroups.length > 0 ? MOST_DENSE_STATES_WITH_ACTORS : MOST_DENSE_STATES;
	return layers > FEW_LAYERS && layers * maze.cells.length > mostDense;
}

/**
 * Gives each position a number, its *state*, so that a search can keep what it knows in typed arrays.
 *
 * The *phase* is the turn as far as it matters: the remainder after dividing by the maze's period. A *layer* is a copy of
 * the maze, and there is one for each phase and each world.
 *
 * In a *dense* space a state is `layer * rooms + room`. A maze of 100 rooms with timed walls has two layers, so room 7
 * is state 7 after an even number of moves, and state 107 after an odd number. Where there are very many layers, most
 * states are never met, so they are numbered as they are met.
 */
export class StateSpace {
	readonly layers: number;
	/** The state that a search starts from. */
	readonly origin: number;
	private readonly roomCount: number;
	private readonly worldCount: number;
	private readonly originPhase: number;
	/** Numbers each pair of a room and a layer. A dense space has none. */
	private readonly index: PairIndex | undefined;

	/** No move is offered once `horizon` moves have been made. It has no effect if the maze repeats sooner. */
	constructor(
		readonly rules: Rules,
		from: Position,
		readonly horizon = Infinity,
	) {
		this.roomCount = rules.maze.cells.length;
		this.worldCount = rules.worlds.count;
		this.layers = rules.layers;

		this.index = hasVeryManyStates(rules) ? new PairIndex() : undefined;

		this.originPhase = from.turn % rules.period;
		this.origin = this.stateOf(from);
	}

	/** Every state met so far is below this. Unless the space is dense, it grows as states are met. */
	get capacity(): number {
		return this.index?.capacity ?? this.layers * this.roomCount;
	}

	get isDense(): boolean {
		return this.index === undefined;
	}

	/** In a dense space: how far apart the states of one room and world are, from one phase to the next. */
	get statesPerPhase(): number {
		return this.worldCount * this.roomCount;
	}

	roomOf(state: number): number {
		if (this.layers === 1) return state;
		return this.index === undefined ? state % this.roomCount : this.index.firsts[state]!;
	}

	/** The position's turn is only the state's phase. */
	positionOf(state: number): Position {
		const layer = this.layerOf(state);
		return {room: this.roomOf(state), turn: this.phaseIn(layer), world: this.worldIn(layer)};
	}

	stateOf({room, turn, world}: Position): number {
		return this.stateAt(room, turn % this.rules.period, world);
	}

	/** Linked pads in one layer share their exits. The state of the first pad names that group. -1 if this is no pad. */
	padGroupOf(state: number): number {
		const pads = this.rules.linkedPads(this.roomOf(state));
		return pads ? this.stateIn(this.layerOf(state), pads[0]!) : -1;
	}

	/**
	 * `Rules.attempt` in numbers: the state after stepping from `from`, which is the state's own room or a linked pad, into
	 * its neighbour `to`. -1 if that is refused.
	 */
	after(state: number, from: number, action: Action, to: number): number {
		const {rules} = this;
		// Half of all moves end here, before any arithmetic.
		if (to < 0 || rules.maze.cells[to] === Cell.wall) return REFUSED;
		if (this.layers === 1) {
			return rules.refusal(from, to, action, 0, 0) ? REFUSED : rules.landing(to, action, 0, 0);
		}

		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer);
		const world = this.worldIn(layer);
		if (rules.refusal(from, to, action, phase, world)) return REFUSED;
		const room = rules.landing(to, action, phase, world);
		if (room < 0 || this.movesMadeBy(phase) >= this.horizon) return REFUSED;
		const nextWorld = rules.worldAfter(room, action, phase, world);
		if (typeof nextWorld !== 'number') return REFUSED;
		const nextPhase = phase + 1 === rules.period ? 0 : phase + 1;
		return this.stateAt(room, nextPhase, nextWorld);
	}

	/** The first stage of that alone: whether the player may not enter `to`. */
	refuses(state: number, from: number, action: Action, to: number): boolean {
		const layer = this.layerOf(state);
		return this.rules.refusal(from, to, action, this.phaseIn(layer), this.worldIn(layer)) !== undefined;
	}

	/** The layer of the same world as a state's, a turn later. -1 if the state is at the horizon, and so has no moves. */
	layerAfter(state: number): number {
		return this.layers === 1 ? 0 : this.nextLayer(this.layerOf(state));
	}

	stateIn(layer: number, room: number): number {
		return this.index === undefined ? layer * this.roomCount + room : this.numberOf(layer, room, this.index);
	}

	/** In a dense space: the state a turn earlier and one room back, from which a plain step would lead to this one. */
	stepBefore(state: number, action: Action): number {
		const {rules} = this;
		const room = neighbour(rules.maze, this.roomOf(state), opposite(action));
		if (this.layers === 1) return room;
		const layer = this.layerOf(state);
		const phase = this.phaseIn(layer);
		const earlierPhase = phase === 0 ? rules.period - 1 : phase - 1;
		return this.stateAt(room, earlierPhase, this.worldIn(layer));
	}

	/** The fewest moves that lead from the origin's phase to this one. */
	private movesMadeBy(phase: number): number {
		const moves = phase - this.originPhase;
		return moves >= 0 ? moves : moves + this.rules.period;
	}

	private layerOf(state: number): number {
		return this.index === undefined ? (state / this.roomCount) | 0 : this.index.seconds[state]!;
	}

	private phaseIn(layer: number): number {
		return (layer / this.worldCount) | 0;
	}

	private worldIn(layer: number): number {
		return layer % this.worldCount;
	}

	private stateAt(room: number, phase: number, world: number): number {
		return this.stateIn(phase * this.worldCount + world, room);
	}

	private nextLayer(layer: number): number {
		if (this.horizon !== Infinity && this.movesMadeBy(this.phaseIn(layer)) >= this.horizon) return REFUSED;
		const later = layer + this.worldCount;
		return later < this.layers ? later : later - this.layers;
	}

	private numberOf(layer: number, room: number, index: PairIndex): number {
		if (index.size >= limits.searchStates || layer >= MOST_LAYERS) throw tooManyStates(this.rules);
		return index.numberOf(room, layer);
	}
}

function tooManyStates(rules: Rules): LimitError {
	const causes = listed(rules.changing.map(rule => rule.changes!));
	return new LimitError(
		`the search passed the limit of ${grouped(limits.searchStates)} states: ${causes} multiply every room`,
	);
}
