import {bitCount, leastCommonMultiple} from '../support/numbers.js';
import {Census} from './census.js';
import {neighbour, type Maze} from './maze.js';
import {Action, directions, isDirection, type Move, type Position, type Route} from './moves.js';
import {Cell, cellsOf, doorLatches, entryCosts, entryMasks, FLIPPED, isShut, keyLatches, padDigit} from './rooms.js';
import {Critters} from './rules/critters.js';
import {IceRuns, steppedOff, type Stride} from './slides.js';

export type Refusal =
	| 'edge'
	| 'wall'
	| 'one-way'
	| 'timed'
	| 'gate'
	| 'door'
	| 'endless-slide'
	| 'critter'
	| 'critter-swap'
	| 'not-on-elevator'
	| 'no-elevator-there'
	| 'no-waiting'
	| 'waiting-on-timed'
	| 'pad-not-linked';

/** Is shown a move that might be tried, legal or not. `to` is -1 past an edge. Giving true ends the listing. */
export type Candidate = (from: number, action: Action, to: number) => boolean | void;

const keyCells = cellsOf('key');

/** What every room does. Play, the searches, the generator and the checker all ask here. */
export class Rules {
	readonly critters: Critters;
	/** Turns until the maze looks the same again; Infinity if that is astronomical. */
	readonly period: number;
	/** Whether the gate setting can change and matters. */
	readonly flips: boolean;
	/** The latches that moves can change: the gates' and each key's. */
	readonly latches: number;
	/** Whether a move can end farther on than the room that it enters. */
	readonly slides: boolean;
	/** The actions besides the four directions that this maze has any use for. */
	readonly otherActions: readonly Action[];
	/** Whether some moves cost more than 1, so that the shortest way means the cheapest. */
	readonly hasCosts: boolean;
	/** From a room to its neighbour in each direction, away from the edges. */
	private readonly offsets: Int32Array;
	private readonly runs: IceRuns;

	/** A caller that names `critterStarts` gets the rules with only those critters. */
	constructor(
		readonly maze: Maze,
		readonly census = new Census(maze.cells),
		critterStarts = census.rooms(Cell.critter),
	) {
		this.critters = new Critters(maze, critterStarts);
		const {period} = this.critters;
		this.period = census.has('timed') && period !== Infinity ? leastCommonMultiple(period, 2) : period;
		this.flips = census.has('switch') && census.has('gate');
		this.latches = keyCells.reduce(
			(all, cell) => (census.count(cell) > 0 ? all | keyLatches[cell]! : all),
			this.flips ? FLIPPED : 0,
		);
		this.slides = census.has('ice');
		this.runs = new IceRuns(maze, this.critters);
		this.hasCosts = census.has('mud');
		this.offsets = Int32Array.of(-maze.cols, maze.cols, -1, 1);
		this.otherActions = [
			...(census.has('elevator') ? [Action.ascend, Action.descend] : []),
			...(maze.wait ? [Action.wait] : []),
		];
	}

	/** How many states a room can have: one for each clock phase and setting of the latches. */
	get layers(): number {
		return this.period * 2 ** bitCount(this.latches);
	}

	get origin(): Position {
		return {room: this.maze.start, turn: 0, latches: 0};
	}

	/** Every goal room. */
	get goals(): Int32Array {
		const marked = this.census.rooms(Cell.goal);
		return this.maze.extraGoals ? Int32Array.from([...marked, ...this.maze.extraGoals]) : marked;
	}

	isGoal(room: number): boolean {
		return this.maze.cells[room] === Cell.goal || (this.maze.extraGoals?.includes(room) ?? false);
	}

	/** All pads with this room's digit, itself included, in reading order. Undefined if it is no pad. */
	linkedPads(room: number): Int32Array | undefined {
		const cell = this.maze.cells[room]!;
		return padDigit(cell) === 0 ? undefined : this.census.rooms(cell);
	}

	/**
	 * Why the move that follows `turn` moves may not go from `from`, the room stepped off, to its neighbour `to`.
	 * Undefined if it may.
	 */
	refusal(from: number, to: number, action: Action, turn: number, latches: number): Refusal | undefined {
		const {cells} = this.maze;
		if (isDirection(action)) {
			if (to < 0) return 'edge';
			const cell = cells[to]!;
			if ((entryMasks[cell]! & (1 << action)) === 0) return cell === Cell.wall ? 'wall' : 'one-way';
			if (isShut(cell, turn, latches)) return cell === Cell.timed ? 'timed' : doorLatches[cell] ? 'door' : 'gate';
		} else if (action === Action.wait) {
			if (!this.maze.wait) return 'no-waiting';
			if (cells[from] === Cell.timed) return 'waiting-on-timed';
		} else {
			if (cells[from] !== Cell.elevator) return 'not-on-elevator';
			if (to < 0 || cells[to] !== Cell.elevator) return 'no-elevator-there';
		}
		if (!this.critters.visits(to)) return undefined;
		if (this.critters.isAt(to, turn + 1)) return 'critter';
		return this.critters.isAt(to, turn, from) ? 'critter-swap' : undefined;
	}

	/** Where a move that enters `to` ends: there or, over ice, farther on. -1 if it would slide for ever. */
	landing(to: number, action: Action, turn: number, latches: number): number {
		const {maze} = this;
		let room = to;
		for (let count = 0; maze.cells[room] === Cell.ice && isDirection(action); count++) {
			room = this.runs.endFrom(room, action);
			if (room < 0 || count > (action < Action.left ? maze.rows : maze.cols)) return -1;
			const next = neighbour(maze, room, action);
			if (this.refusal(room, next, action, turn, latches)) break;
			room = next;
		}
		return room;
	}

	/** Of a move that ends in a room. */
	costOf(to: number): number {
		return entryCosts[this.maze.cells[to]!]!;
	}

	costAlong({rooms}: Route): number {
		return this.hasCosts ? rooms.subarray(1).reduce((sum, room) => sum + this.costOf(room), 0) : rooms.length - 1;
	}

	/** The ways that an elevator goes, critters aside. */
	ridesFrom(room: number): Action[] {
		return [Action.ascend, Action.descend].filter(action => {
			const refusal = this.refusal(room, neighbour(this.maze, room, action), action, 0, 0);
			return refusal !== 'not-on-elevator' && refusal !== 'no-elevator-there';
		});
	}

	/** What a move that ends in a room makes of the latches: a switch flips the gates, and a key is taken. */
	latchesAfter(latches: number, action: Action, room: number): number {
		const cell = this.maze.cells[room]!;
		return cell === Cell.switch && this.flips && action !== Action.wait
			? latches ^ FLIPPED
			: latches | keyLatches[cell]!;
	}

	/** The position a move leads to, or why it is refused. */
	attempt(position: Position, {action, pad = position.room}: Move): Position | Refusal {
		const {room, turn, latches} = position;
		const {cells} = this.maze;
		if (pad !== room && !(isDirection(action) && padDigit(cells[room]!) > 0 && cells[pad] === cells[room])) {
			return 'pad-not-linked';
		}
		const to = neighbour(this.maze, pad, action);
		return this.refusal(pad, to, action, turn, latches) ?? this.arrive(position, action, to);
	}

	/** The position after a move into a room that admits it. */
	arrive({turn, latches}: Position, action: Action, to: number): Position | 'endless-slide' {
		const room = this.landing(to, action, turn, latches);
		return room < 0 ? 'endless-slide' : {room, turn: turn + 1, latches: this.latchesAfter(latches, action, room)};
	}

	/**
	 * The one list of a room's exits, in the order that searches try them: off the room itself, off each other linked
	 * pad, and then the actions that are no direction. Each of these gives whether the listing was ended.
	 */
	forEachMove(room: number, visit: Candidate, order = directions): boolean {
		if (this.forEachStepOff(room, visit, order)) return true;
		const pads = this.linkedPads(room);
		return (
			pads?.some(pad => pad !== room && this.forEachStepOff(pad, visit, order)) || this.forEachOtherAction(room, visit)
		);
	}

	forEachStepOff(from: number, visit: Candidate, order: readonly Action[]): boolean {
		const {maze, offsets} = this;
		const line = (from / maze.cols) | 0;
		const col = from - line * maze.cols;
		const row = line % maze.rows;
		const isInside = col > 0 && col < maze.cols - 1 && row > 0 && row < maze.rows - 1;
		for (let index = 0; index < order.length; index++) {
			const action = order[index]!;
			if (visit(from, action, isInside ? from + offsets[action]! : neighbour(maze, from, action))) return true;
		}
		return false;
	}

	forEachOtherAction(room: number, visit: Candidate): boolean {
		const {otherActions} = this;
		for (let index = 0; index < otherActions.length; index++) {
			if (visit(room, otherActions[index]!, neighbour(this.maze, room, otherActions[index]!))) return true;
		}
		return false;
	}

	/** The first `most` legal moves, with where they lead. */
	legalMoves(position: Position, most = Infinity): Array<{move: Move; to: Position}> {
		const legal: Array<{move: Move; to: Position}> = [];
		this.forEachMove(position.room, (from, action) => {
			const move = from === position.room ? {action} : {action, pad: from};
			const to = this.attempt(position, move);
			return typeof to !== 'string' && legal.push({move, to}) >= most;
		});
		return legal;
	}

	/** Step `index` of a route, counting from 0. */
	strideOf({rooms, actions}: Route, index: number): Stride {
		const [from, action, to] = [rooms[index]!, actions[index] as Action, rooms[index + 1]!];
		return {off: this.linkedPads(from) ? steppedOff(this.maze, from, action, to) : from, action, to};
	}

	/** The move that makes that step. */
	moveOf(route: Route, index: number): Move {
		const {off, action} = this.strideOf(route, index);
		return off === route.rooms[index] ? {action} : {action, pad: off};
	}
}

const compiled = new WeakMap<Maze, Rules>();

/** The rules of a maze, compiled once. */
export function rulesOf(maze: Maze): Rules {
	let rules = compiled.get(maze);
	if (rules === undefined) compiled.set(maze, (rules = new Rules(maze)));
	return rules;
}
