import {MazeError} from '../support/errors.js';

/** The things one step can be, in the order that searches try them. The first four are the directions. */
export const Action = {up: 0, down: 1, left: 2, right: 3, ascend: 4, descend: 5, wait: 6} as const;
export type Action = (typeof Action)[keyof typeof Action];

export const everyAction: readonly Action[] = Object.values(Action);
export const directions: readonly Action[] = [Action.up, Action.down, Action.left, Action.right];
export const rideActions: readonly Action[] = [Action.ascend, Action.descend];
export const clockwise: readonly Action[] = [Action.up, Action.right, Action.down, Action.left];
export const actionNames = ['up', 'down', 'left', 'right', 'floor-up', 'floor-down', 'wait'] as const;
export type ActionName = (typeof actionNames)[number];

export function isDirection(action: Action): boolean {
	return action < Action.ascend;
}

/** The action that goes back the other way. Opposites are numbered in pairs, so they differ only in their last bit. */
export function opposite(action: Action): Action {
	return action === Action.wait ? action : ((action ^ 1) as Action);
}

const directionByInitial: Readonly<Record<string, Action>> = {
	U: Action.up,
	D: Action.down,
	L: Action.left,
	R: Action.right,
	N: Action.up,
	S: Action.down,
	W: Action.left,
	E: Action.right,
};

/** Reads an order of directions such as `RDLU`, `ESWN` or `right,down,left,up`. */
export function parseOrder(text: string): Action[] {
	const words = text.toUpperCase().match(/UP|DOWN|LEFT|RIGHT|NORTH|SOUTH|WEST|EAST|[^\s,]/g) ?? [];
	const order = words.map(word => directionByInitial[word[0]!]);
	const hasEachOnce = order.length === directions.length && directions.every(direction => order.includes(direction));
	if (hasEachOnce) return order as Action[];
	throw new MazeError(`the order is "${text}"; expected U, D, L and R, or N, S, W and E, once each, such as RDLU`);
}

/** What a player asks to do. `Rules.attempt` says what comes of it. */
export type Move = {
	readonly action: Action;
	/** The pad stepped off, where that is not the room stood in. */
	readonly pad?: number;
};

/** All that decides which moves are legal. */
export type Position = {
	readonly room: number;
	/** Moves made so far: the next move is on turn `turn + 1`. */
	readonly turn: number;
	/** What the moves so far have changed, such as the gates and the keys held, as one number. It begins as 0. */
	readonly world: number;
};

/**
 * A run of legal moves, packed so that it can be millions long: `actions[i]` leads from `rooms[i]` to `rooms[i + 1]`.
 * `Replay` tells all that each of those moves did.
 */
export type Route = {
	readonly rooms: Int32Array;
	readonly actions: Uint8Array;
	/** Where it begins. If this is left out, it begins as the maze does. */
	readonly start?: Position;
};

/** By direction: an arrow that points that way. */
export const arrows = ['↑', '↓', '←', '→'];
/** By direction: the side from which such a move enters a room. */
export const sidesEntered = ['below', 'above', 'the right', 'the left'];
