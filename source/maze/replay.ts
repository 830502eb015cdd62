// From where moves ended, which is all that a search keeps, back to all that they did.

import type {Rules} from './maze-rules.js';
import {neighbour, neighbourWithin} from './maze.js';
import {directions, everyAction, type Action, isDirection, type Move, type Position, type Route} from './moves.js';
import type {MadeMove} from './outcome.js';
import {forEachApproach, isSlippery} from './slides.js';

/** A route played again by the rules. Its moves can be read in any order, and each is made only when it is asked for. */
export class Replay {
	/** How many moves there are. */
	readonly length: number;
	private readonly start: Position;
	/** The world after each number of moves. A maze whose world cannot change needs none. */
	private readonly worlds: Int32Array | undefined;

	constructor(
		private readonly rules: Rules,
		private readonly route: Route,
	) {
		this.length = route.actions.length;
		this.start = route.start ?? rules.origin;
		this.worlds = rules.worlds.count > 1 ? this.worldsAlong() : undefined;
	}

	/** The position after `step` moves. */
	positionAt(step: number): Position {
		return {room: this.route.rooms[step]!, turn: this.start.turn + step, world: this.worlds?.[step] ?? 0};
	}

	/** The move that is made from `positionAt(step)`. */
	moveAt(step: number): MadeMove {
		const action = this.route.actions[step] as Action;
		const made = findMoveBy(this.rules, this.positionAt(step), action, this.route.rooms[step + 1]!);
		if (made === undefined) throw new Error(`move ${step + 1} of a route is not a legal move`);
		return made;
	}

	/** Whether a move is sure to be a plain step, as `isPlainStep` says. If it is not, `moveAt` tells what happened. */
	isPlainStep(step: number): boolean {
		const {rooms, actions} = this.route;
		return isPlainStep(this.rules, rooms[step]!, actions[step] as Action, rooms[step + 1]!);
	}

	/** The first `most` moves. */
	moves(most = Infinity): MadeMove[] {
		const moves: MadeMove[] = [];
		const count = Math.min(most, this.length);
		for (let step = 0; step < count; step++) moves.push(this.moveAt(step));
		return moves;
	}

	private worldsAlong(): Int32Array {
		const {rooms, actions} = this.route;
		const worlds = new Int32Array(rooms.length);
		worlds[0] = this.start.world;
		for (let step = 0; step < actions.length; step++) {
			const turn = this.start.turn + step;
			// The moves of a route are legal, so none gives a refusal.
			worlds[step + 1] = this.rules.worldAfter(
				rooms[step + 1]!,
				actions[step] as Action,
				turn,
				worlds[step]!,
			) as number;
		}
		return worlds;
	}
}

/**
 * A short cut for reading millions of moves: whether a legal move between two rooms is sure to be a step next door, with no
 * jump, slide or wrap. It is never sure of a move from a pad, or on to a slippery room.
 */
export function isPlainStep(rules: Rules, from: number, action: Action, to: number): boolean {
	if (!isDirection(action) || neighbourWithin(rules.maze, from, action) !== to) return false;
	if (rules.hasPads && rules.linkedPads(from)) return false;
	return !(rules.slides && isSlippery(rules.maze, to));
}

/** A legal move from a position that ends in a room, if there is one. A move that needs no jump comes first. */
export function findMove(rules: Rules, from: Position, room: number): MadeMove | undefined {
	for (const action of everyAction) {
		// The numbers rule most moves out, and far more cheaply than making each.
		const entered = neighbour(rules.maze, from.room, action);
		if (entered < 0 || rules.landing(entered, action, from.turn, from.world) !== room) continue;
		const made = ifEndsIn(rules, from, {action}, room);
		if (made) return made;
	}
	for (const direction of directions) {
		const made = findJump(rules, from, direction, room);
		if (made) return made;
	}
	return undefined;
}

/** The same, where the action is known and only the pad that was stepped off is not. */
export function findMoveBy(rules: Rules, from: Position, action: Action, room: number): MadeMove | undefined {
	return ifEndsIn(rules, from, {action}, room) ?? findJump(rules, from, action, room);
}

/**
 * The same for a move off another pad. There may be thousands of those, so this looks back from the room for one, and does
 * not try them all.
 */
export function findJump(rules: Rules, from: Position, action: Action, room: number): MadeMove | undefined {
	if (!isDirection(action) || rules.linkedPads(from.room) === undefined) return undefined;
	const {maze} = rules;
	let made: MadeMove | undefined;
	const tryPad = (pad: number, firstAction: Action): boolean => {
		const isTwin = pad !== from.room && maze.cells[pad] === maze.cells[from.room];
		if (!isTwin || firstAction !== action) return false;
		made = ifEndsIn(rules, from, {action, pad}, room);
		return made !== undefined;
	};

	const lastActions = rules.someRoomDoes('steers') ? directions : [action];
	for (const lastAction of lastActions) {
		if (forEachApproach(maze, room, lastAction, tryPad)) break;
	}
	return made;
}

function ifEndsIn(rules: Rules, from: Position, move: Move, room: number): MadeMove | undefined {
	const outcome = rules.attempt(from, move);
	return outcome.kind === 'made' && outcome.to.room === room ? outcome : undefined;
}
