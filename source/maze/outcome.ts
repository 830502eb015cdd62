// What comes of trying a move. Whatever shows a move, or tells of one, reads these values and works nothing out again.

import {isDirection, type Action, type Move, type Position} from './moves.js';

export type Outcome = MadeMove | RefusedMove;

/**
 * All that happened in a legal move. In the row `S==.`, a move to the right from room 0 has `steppedOff: 0`,
 * `passed: [1, 2]` and `to.room: 3`.
 */
export type MadeMove = {
	readonly kind: 'made';
	/** It has a `pad` only if the player jumped to another pad first. */
	readonly move: Move;
	readonly from: Position;
	readonly to: Position;
	/** The room that was stood in, or the pad that was jumped to. */
	readonly steppedOff: number;
	/** The rooms that were slid over without stopping, in order. */
	readonly passed: readonly number[];
	/** The direction in which each of those rooms was left. */
	readonly headings: readonly Action[];
	/** Whether it went over an edge of the grid, anywhere along its length. */
	readonly wrapped: boolean;
	readonly cost: number;
	/** The steps that chasers took once the player had arrived. Standing still is not a step. */
	readonly chaserSteps: readonly ChaserStep[];
};

export type RefusedMove = {
	readonly kind: 'refused';
	readonly move: Move;
	readonly refusal: Refusal;
	/** The room that the move would have entered first, or -1 past an edge. */
	readonly toward: number;
	/** If it is refused because a chaser would catch the player: the move as it would have gone, up to the catch. */
	readonly untilCaught?: MadeMove;
};

/** Why a move may not be made. */
export type Refusal = {
	readonly name: string;
	/** For a player. */
	readonly words: string;
	/** For a list of a room's exits. Without it the move is not listed at all, like a ride from plain floor. */
	readonly brief?: string;
};

/** One step of a chaser between two rooms, with the whole world as it stood before and after. */
export type ChaserStep = {
	readonly from: number;
	readonly to: number;
	readonly worldBefore: number;
	readonly worldAfter: number;
};

/** The part of a move that goes from one room to the room beside it. */
export type Hop = {readonly from: number; readonly direction: Action; readonly to: number};

/** Whether the player jumped to another pad before stepping off. */
export function hasJumped(made: MadeMove): boolean {
	return made.steppedOff !== made.from.room;
}

/** Whether the move went on past the first room that it entered. */
export function hasSlid(made: MadeMove): boolean {
	return made.passed.length > 0;
}

/** The action by which the last room was entered. It is the move's own, unless a room on the way steered it. */
export function lastHeading(made: MadeMove): Action {
	return made.headings.at(-1) ?? made.move.action;
}

/** A move room by room, for drawing it as a line. Waiting and riding an elevator have no hops. */
export function hopsOf(made: MadeMove): Hop[] {
	if (!isDirection(made.move.action)) return [];
	const hops: Hop[] = [];
	let from = made.steppedOff;
	let direction = made.move.action;
	for (const [index, room] of made.passed.entries()) {
		hops.push({from, direction, to: room});
		from = room;
		direction = made.headings[index]!;
	}
	hops.push({from, direction, to: made.to.room});
	return hops;
}
