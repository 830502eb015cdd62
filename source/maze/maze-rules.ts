import {IceRuns} from './fast/ice-runs.js';
import {MazeFacts} from './maze-facts.js';
import {crossesEdge, isInterior, neighbour, neighbourOffsets, type Maze} from './maze.js';
import {Action, directions, isDirection, type Move, type Position} from './moves.js';
import type {ChaserStep, MadeMove, Outcome, Refusal} from './outcome.js';
import {canEnter, hooks, ruleOf} from './rooms.js';
import {refusals} from './rules/basics.js';
import {isRefusal} from './rules/rule.js';
import {headingFrom, isSlippery} from './slides.js';

/** Is shown a move that might be tried, legal or not. `to` is -1 past an edge. Giving true ends the listing. */
export type Candidate = (from: number, action: Action, to: number) => boolean | void;

/** The rooms that a slide passes over, and the direction in which it leaves each. */
type SlideLog = {readonly passed: number[]; readonly headings: Action[]};

/** Stands for the room in which a slide would end, if it never does. */
const ENDLESS = -1;

/**
 * What a move does in one maze. Play, the searches, the generator and the checker all ask here.
 *
 * A move has three stages, each with its method:
 *
 * 1. `refusal`: may the player enter the next room?
 * 2. `landing`: if that room is slippery, where does the slide end?
 * 3. `worldAfter`: what does the last room change, and what does a chaser then do?
 *
 * `attempt` runs all three, and tells all that happened. A search calls the three itself, since it makes millions of
 * moves and needs only the numbers.
 */
export class Rules extends MazeFacts {
	private readonly iceRuns = new IceRuns(this.maze, room => this.isVisited(room));
	private readonly offsets = neighbourOffsets(this.maze);

	/** All that a move does, or why it is refused. */
	attempt(from: Position, wanted: Move): Outcome {
		const {turn, world} = from;
		const {action} = wanted;
		const steppedOff = wanted.pad ?? from.room;
		const move = moveOff(from.room, steppedOff, action);
		const toward = neighbour(this.maze, steppedOff, action);

		// May the player enter the next room?
		const refusal = this.jumpRefusal(from.room, move) ?? this.refusal(steppedOff, toward, action, turn, world);
		if (refusal) return {kind: 'refused', move, refusal, toward};

		// Slide, if that room is slippery.
		const slide: SlideLog = {passed: [], headings: []};
		const room = this.landing(toward, action, turn, world, slide);
		if (room === ENDLESS) return {kind: 'refused', move, refusal: this.endlessRefusal(toward), toward};

		// The last room acts, and then the chasers take their steps.
		const chaserSteps: ChaserStep[] = [];
		const after = this.worldAfter(room, action, turn, world, chaserSteps);
		const lastWorld = isRefusal(after) ? (chaserSteps.at(-1)?.worldAfter ?? world) : after;

		const made: MadeMove = {
			kind: 'made',
			move,
			from,
			to: {room, turn: turn + 1, world: lastWorld},
			steppedOff,
			passed: slide.passed,
			headings: slide.headings,
			wrapped: crossesEdge(this.maze, steppedOff, action) || slideWraps(this.maze, slide),
			cost: this.costOf(room),
			chaserSteps,
		};
		return isRefusal(after) ? {kind: 'refused', move, refusal: after, toward, untilCaught: made} : made;
	}

	// Stage 1: may the player enter the next room?

	/** Why the move that follows `turn` moves may not go from `from`, the room stepped off, to its neighbour `to`. */
	refusal(from: number, to: number, action: Action, turn: number, world: number): Refusal | undefined {
		const byRoom = isDirection(action)
			? this.stepRefusal(to, action, turn, world)
			: this.otherRefusal(from, to, action);
		return byRoom ?? this.actorRefusal(from, to, action, turn, world);
	}

	private stepRefusal(to: number, direction: Action, turn: number, world: number): Refusal | undefined {
		if (to < 0) return refusals.edge;
		const cell = this.maze.cells[to]!;
		if (!canEnter(cell, direction)) return hooks.bars[cell]!(cell, direction);
		return this.whyShut(to, turn, world);
	}

	/** For waiting, and for riding to another floor. */
	private otherRefusal(from: number, to: number, action: Action): Refusal | undefined {
		const {cells, wait} = this.maze;
		const cell = cells[from]!;
		if (action === Action.wait) return wait ? hooks.refusesWaiting[cell] : refusals.noWaiting;

		const rides = hooks.rides[cell];
		if (rides === undefined) return refusals.noRide;
		return cells[to] === cell ? undefined : rides.noStop(action);
	}

	private actorRefusal(from: number, to: number, action: Action, turn: number, world: number): Refusal | undefined {
		for (let index = 0; index < this.actorGroups.length; index++) {
			const {actors} = this.actorGroups[index]!;
			if (!actors.visits(to)) continue;
			const refusal = actors.refusal(from, to, action, this.now(turn, world));
			if (refusal) return refusal;
		}
		return undefined;
	}

	/** A move that names another pad must be in a direction, and that pad must be linked to the room stood in. */
	private jumpRefusal(room: number, {action, pad}: Move): Refusal | undefined {
		if (pad === undefined) return undefined;
		const {cells} = this.maze;
		const isLinked = this.linkedPads(room) !== undefined && cells[pad] === cells[room];
		return isLinked && isDirection(action) ? undefined : refusals.notLinked;
	}

	// Stage 2: where does the move end?

	/** Where a move that enters a room ends: there or, after a slide, farther on. -1 if it would slide for ever. */
	landing(entered: number, action: Action, turn: number, world: number, log?: SlideLog): number {
		if (!this.slides || !isDirection(action)) return entered;
		const {maze} = this;
		let room = entered;
		let heading = action;

		// A slide that comes to the same room with the same heading is in a circle. To notice that without keeping a list,
		// it remembers one place, and moves that on after 1, 2, 4, 8... rooms (Brent's method).
		let markedRoom = room;
		let markedHeading = heading;
		let nextMarkAt = 1;

		for (let count = 1; isSlippery(maze, room); count++) {
			heading = headingFrom(maze, room, heading);
			if (log === undefined) room = this.iceRuns.endFrom(room, heading);
			if (room === ENDLESS) return ENDLESS;

			const next = neighbour(maze, room, heading);
			if (this.refusal(room, next, heading, turn, world)) break;
			log?.passed.push(room);
			log?.headings.push(heading);
			room = next;

			if (room === markedRoom && heading === markedHeading) return ENDLESS;
			if (count === nextMarkAt) {
				markedRoom = room;
				markedHeading = heading;
				nextMarkAt *= 2;
			}
		}
		return room;
	}

	private endlessRefusal(entered: number): Refusal {
		return hooks.slides[this.maze.cells[entered]!]!.endless;
	}

	// Stage 3: what changes?

	/** The world after a move that ends in a room, or a refusal if a chaser would catch the player there. */
	worldAfter(room: number, action: Action, turn: number, world: number, log?: ChaserStep[]): number | Refusal {
		let next = this.afterEntering(room, action, world);
		for (let index = 0; index < this.chasers.length; index++) {
			const chaser = this.chasers[index]!;
			const now = this.now(turn, next);
			let at = this.worlds.valueIn(next, chaser.place);
			for (let count = 0; count < chaser.steps; count++) {
				const to = chaser.step(room, at, now);
				if (to === at) continue;
				const worldAfter = this.worlds.with(next, chaser.place, to);
				log?.push({from: at, to, worldBefore: next, worldAfter});
				at = to;
				next = worldAfter;
			}
			if (at === room) return chaser.caught;
		}
		return next;
	}

	/** The world once a room has acted, as a key or a switch does. */
	private afterEntering(room: number, action: Action, world: number): number {
		const cell = this.maze.cells[room]!;
		const afterEntry = hooks.afterEntry[cell];
		if (afterEntry === undefined) return world;
		const part = ruleOf(cell)!.part!;
		const value = afterEntry(cell, this.worlds.valueIn(world, part), action);
		return this.worlds.with(world, part, value);
	}

	/** Stages 2 and 3 alone: the position after a move into a room, whether or not that room would admit it. */
	arrive({turn, world}: Position, action: Action, entered: number): Position | Refusal {
		const room = this.landing(entered, action, turn, world);
		if (room === ENDLESS) return this.endlessRefusal(entered);
		const after = this.worldAfter(room, action, turn, world);
		return isRefusal(after) ? after : {room, turn: turn + 1, world: after};
	}

	// Which moves are there?

	/**
	 * Lists a room's exits, legal or not, in the order that searches try them: off the room itself, off each other
	 * linked pad, and then the actions that are no direction. Like the next two, it gives whether the listing was ended.
	 */
	forEachMove(room: number, visit: Candidate, order = directions): boolean {
		if (this.forEachStepOff(room, visit, order)) return true;
		const pads = this.linkedPads(room);
		if (pads?.some(pad => pad !== room && this.forEachStepOff(pad, visit, order))) return true;
		return this.forEachOtherAction(room, visit);
	}

	forEachStepOff(from: number, visit: Candidate, order: readonly Action[]): boolean {
		const isAwayFromEdges = isInterior(this.maze, from);
		for (let index = 0; index < order.length; index++) {
			const direction = order[index]!;
			const to = isAwayFromEdges ? from + this.offsets[direction]! : neighbour(this.maze, from, direction);
			if (visit(from, direction, to)) return true;
		}
		return false;
	}

	forEachOtherAction(room: number, visit: Candidate): boolean {
		for (let index = 0; index < this.otherActions.length; index++) {
			const action = this.otherActions[index]!;
			if (visit(room, action, neighbour(this.maze, room, action))) return true;
		}
		return false;
	}

	/** The first `most` legal moves, with where they lead. */
	legalMoves(position: Position, most = Infinity): Array<{move: Move; to: Position}> {
		const legal: Array<{move: Move; to: Position}> = [];
		this.forEachMove(position.room, (steppedOff, action, entered) => {
			if (this.refusal(steppedOff, entered, action, position.turn, position.world)) return false;
			const to = this.arrive(position, action, entered);
			if (isRefusal(to)) return false;
			legal.push({move: moveOff(position.room, steppedOff, action), to});
			return legal.length >= most;
		});
		return legal;
	}
}

/** The move from `room` that steps off `steppedOff`, which is that room or a pad linked to it. */
function moveOff(room: number, steppedOff: number, action: Action): Move {
	return steppedOff === room ? {action} : {action, pad: steppedOff};
}

function slideWraps(maze: Maze, {passed, headings}: SlideLog): boolean {
	for (let index = 0; index < passed.length; index++) {
		if (crossesEdge(maze, passed[index]!, headings[index]!)) return true;
	}
	return false;
}

const rulesByMaze = new WeakMap<Maze, Rules>();

/** The rules of a maze, worked out once. */
export function rulesOf(maze: Maze): Rules {
	let rules = rulesByMaze.get(maze);
	if (rules === undefined) {
		rules = new Rules(maze);
		rulesByMaze.set(maze, rules);
	}
	return rules;
}
