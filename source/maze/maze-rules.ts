import {leastCommonMultiple} from '../support/numbers.js';
import {Cell} from './cells.js';
import {takeCensus} from './census.js';
import {isGoal, neighbour, type Maze} from './maze.js';
import {
	Action,
	directions,
	isDirection,
	rideActions,
	type Move,
	type Position,
	type Route,
	type Stride,
} from './moves.js';
import {entryCosts, entryMasks, hooks, ruleOf, specialRoomTypes} from './rooms.js';
import {refusals} from './rules/basics.js';
import {everyRule} from './rules/index.js';
import type {Look} from './rules/look.js';
import {
	isRefusal,
	type Actors,
	type Behaviour,
	type Chase,
	type Now,
	type Refusal,
	type Rule,
	type WorldPart,
} from './rules/rule.js';
import {IceRuns, isSlippery, steppedOff} from './slides.js';
import {Worlds} from './worlds.js';

/** Is shown a move that might be tried, legal or not. `to` is -1 past an edge. Giving true ends the listing. */
export type Candidate = (from: number, action: Action, to: number) => boolean | void;

/** The list of rules as it applies to one maze. Play, the searches, the generator and the checker all ask here. */
export class Rules {
	/** The rules whose rooms this maze has. */
	readonly inUse: readonly Rule[];
	readonly worlds: Worlds;
	readonly actors: ReadonlyArray<readonly [Rule, Actors]>;
	/** The actors that follow the player, each with the part of the world that is its room. */
	readonly chasers: ReadonlyArray<Chase & {readonly place: WorldPart}>;
	/** Turns until the maze looks the same again; Infinity if that is astronomical. */
	readonly period: number;
	/** Whether a move can end farther on than the room that it enters. */
	readonly slides: boolean;
	/** Whether some rooms share their exits. */
	readonly hasPads: boolean;
	/** Whether some moves cost more than 1, so that the shortest way means the cheapest. */
	readonly hasCosts: boolean;
	/** The actions besides the four directions that this maze has any use for. */
	readonly otherActions: readonly Action[];
	/** From a room to its neighbour in each direction, away from the edges. */
	private readonly offsets: Int32Array;
	private readonly runs: IceRuns;

	constructor(
		readonly maze: Maze,
		readonly census = takeCensus(maze.cells),
	) {
		const types = specialRoomTypes.filter(type => census.has(type));
		const anyDoes = (name: keyof Behaviour): boolean => types.some(({does}) => does?.[name] !== undefined);
		this.inUse = everyRule.filter(({rooms}) => rooms.some(type => types.includes(type)));
		this.worlds = new Worlds(
			this.inUse.map(({part}) => part).filter(part => part !== undefined),
			maze,
			census,
		);
		this.actors = this.inUse
			.map(rule => [rule, rule.actors?.(maze, census)] as const)
			.filter((pair): pair is [Rule, Actors] => pair[1] !== undefined);
		this.chasers = this.actors.flatMap(([{part}, {chase}]) => (chase ? {...chase, place: part!} : []));
		const periods = [...this.inUse.map(({period = 1}) => period), ...this.actors.map(([, {period}]) => period)];
		this.period = periods.includes(Infinity) ? Infinity : periods.reduce(leastCommonMultiple, 1);
		this.slides = anyDoes('slides');
		this.hasPads = anyDoes('sharesExits');
		this.hasCosts = anyDoes('cost');
		this.otherActions = [...(anyDoes('rides') ? rideActions : []), ...(maze.wait ? [Action.wait] : [])];
		this.offsets = Int32Array.of(-maze.cols, maze.cols, -1, 1);
		this.runs = new IceRuns(maze, room => this.isVisited(room));
	}

	/** How many states a room can have: one for each turn of the period and each world. */
	get layers(): number {
		return this.period * this.worlds.count;
	}

	/** The rules that give a room more than one state. */
	get changing(): Rule[] {
		const isMoving = (rule: Rule): boolean => this.actors.some(([own, {period}]) => own === rule && period > 1);
		return this.inUse.filter(rule => rule.period ?? (isMoving(rule) || this.worlds.parts.includes(rule.part!)));
	}

	get origin(): Position {
		return {room: this.maze.start, turn: 0, world: 0};
	}

	/** Every goal room. */
	get goals(): Int32Array {
		const marked = this.census.rooms(Cell.goal);
		return this.maze.extraGoals ? Int32Array.from([...marked, ...this.maze.extraGoals]) : marked;
	}

	isGoal(room: number): boolean {
		return isGoal(this.maze, room);
	}

	/** All the rooms that share this one's exits, itself included, in reading order. Undefined if it is no pad. */
	linkedPads(room: number): Int32Array | undefined {
		const cell = this.maze.cells[room]!;
		return hooks.sharesExits[cell] && this.census.rooms(cell);
	}

	/** Whether an actor can ever be in a room. */
	isVisited(room: number): boolean {
		for (let index = 0; index < this.actors.length; index++) if (this.actors[index]![1].visits(room)) return true;
		return false;
	}

	/** The look of the actor that stands in a room, if one does. */
	figureIn(room: number, now: Now): Look | undefined {
		return this.actors.map(([, actors]) => actors.figureIn(room, now)).findLast(Boolean);
	}

	/** What a rule is told of the moment before a move. */
	now(turn: number, world: number): Now {
		return new Instant(this, turn, world);
	}

	/** Why a room refuses every move in after `turn` moves, if it does. */
	whyShut(room: number, turn: number, world: number): Refusal | undefined {
		const cell = this.maze.cells[room]!;
		return hooks.shuts[cell]?.(cell, this.now(turn, world));
	}

	/** Why the move that follows `turn` moves may not go from `from`, the room stepped off, to its neighbour `to`. */
	refusal(from: number, to: number, action: Action, turn: number, world: number): Refusal | undefined {
		const {cells, wait} = this.maze;
		let refusal: Refusal | undefined;
		if (isDirection(action)) {
			if (to < 0) return refusals.edge;
			const cell = cells[to]!;
			refusal = entryMasks[cell]! & (1 << action) ? this.whyShut(to, turn, world) : hooks.bars[cell]!(cell, action);
		} else if (action === Action.wait) refusal = wait ? hooks.refusesWaiting[cells[from]!] : refusals.noWaiting;
		else if (hooks.rides[cells[from]!] === undefined) refusal = refusals.noRide;
		else if (cells[to] !== cells[from]) refusal = hooks.rides[cells[from]!]!.noStop(action);

		for (let index = 0; index < this.actors.length && !refusal; index++) {
			const actors = this.actors[index]![1];
			if (actors.visits(to)) refusal = actors.refusal(from, to, action, this.now(turn, world));
		}

		return refusal;
	}

	/** Where a move that enters `to` ends: there or, after a slide, farther on. -1 if it would slide for ever. */
	landing(to: number, action: Action, turn: number, world: number): number {
		const {maze} = this;
		let room = to;
		for (let count = 0; this.slides && isSlippery(maze, room) && isDirection(action); count++) {
			room = this.runs.endFrom(room, action);
			if (room < 0 || count > (action < Action.left ? maze.rows : maze.cols)) return -1;
			const next = neighbour(maze, room, action);
			if (this.refusal(room, next, action, turn, world)) break;
			room = next;
		}

		return room;
	}

	/**
	 * The world after a move that ends in a room. First the room acts, and then any chaser takes its steps, which may
	 * refuse the move. `stages` is given the world as it stands before each of those steps and after the last.
	 */
	worldAfter(room: number, action: Action, turn: number, world: number, stages?: number[]): number | Refusal {
		const {worlds} = this;
		const cell = this.maze.cells[room]!;
		const afterEntry = hooks.afterEntry[cell];
		const part = afterEntry && ruleOf(cell)!.part;
		let next = part ? worlds.with(world, part, afterEntry(cell, worlds.valueIn(world, part), action)) : world;
		for (let index = 0; index < this.chasers.length; index++) {
			const chase = this.chasers[index]!;
			const now = this.now(turn, next);
			let at = worlds.valueIn(next, chase.place);
			stages?.push(next);
			for (let step = 0; step < chase.steps; step++) {
				at = chase.step(room, at, now);
				next = worlds.with(next, chase.place, at);
				stages?.push(next);
			}

			if (at === room) return chase.caught;
		}

		return next;
	}

	/** Of a move that ends in a room. */
	costOf(to: number): number {
		return entryCosts[this.maze.cells[to]!]!;
	}

	costAlong({rooms}: Route): number {
		return this.hasCosts ? rooms.subarray(1).reduce((sum, room) => sum + this.costOf(room), 0) : rooms.length - 1;
	}

	/** The floors that a room leads to, whoever may be standing there. */
	ridesFrom(room: number): Action[] {
		const {cells} = this.maze;
		return hooks.rides[cells[room]!]
			? rideActions.filter(action => cells[neighbour(this.maze, room, action)] === cells[room])
			: [];
	}

	/** The position a move leads to, or why it is refused. */
	attempt(position: Position, {action, pad = position.room}: Move): Position | Refusal {
		const {room, turn, world} = position;
		const {cells} = this.maze;
		if (pad !== room && !(isDirection(action) && this.linkedPads(room) && cells[pad] === cells[room]))
			return refusals.notLinked;
		const to = neighbour(this.maze, pad, action);
		return this.refusal(pad, to, action, turn, world) ?? this.arrive(position, action, to);
	}

	/** The position after a move into a room that admits it. */
	arrive({turn, world}: Position, action: Action, to: number): Position | Refusal {
		const room = this.landing(to, action, turn, world);
		if (room < 0) return hooks.slides[this.maze.cells[to]!]!.endless;
		const next = this.worldAfter(room, action, turn, world);
		return isRefusal(next) ? next : {room, turn: turn + 1, world: next};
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
			return !isRefusal(to) && legal.push({move, to}) >= most;
		});
		return legal;
	}

	/** Step `index` of a route, counting from 0. */
	strideOf({rooms, actions}: Route, index: number): Stride {
		const [from, action, to] = [rooms[index]!, actions[index] as Action, rooms[index + 1]!];
		return {off: this.linkedPads(from) ? steppedOff(this.maze, from, action, to) : from, action, to};
	}

	/** A legal move from a position that ends in a room, if there is one. One that needs no jump comes first. */
	strideTo(position: Position, to: number): Stride | undefined {
		const strides = Object.values(Action)
			.map(action => ({off: steppedOff(this.maze, position.room, action, to), action, to}))
			.filter(
				({off, action}) => off >= 0 && (this.attempt(position, {action, pad: off}) as Partial<Position>).room === to,
			);
		return strides.find(({off}) => off === position.room) ?? strides[0];
	}

	/** The move that makes that step. */
	moveOf(route: Route, index: number): Move {
		const {off, action} = this.strideOf(route, index);
		return off === route.rooms[index] ? {action} : {action, pad: off};
	}
}

class Instant implements Now {
	constructor(
		private readonly rules: Rules,
		readonly turn: number,
		private readonly world: number,
	) {}

	valueIn(part: WorldPart): number {
		return this.rules.worlds.valueIn(this.world, part);
	}

	admits(room: number, direction: Action): boolean {
		return (
			(entryMasks[this.rules.maze.cells[room]!]! & (1 << direction)) > 0 &&
			!this.rules.whyShut(room, this.turn, this.world)
		);
	}
}

const compiled = new WeakMap<Maze, Rules>();

/** The rules of a maze, compiled once. */
export function rulesOf(maze: Maze): Rules {
	let rules = compiled.get(maze);
	if (rules === undefined) compiled.set(maze, (rules = new Rules(maze)));
	return rules;
}
