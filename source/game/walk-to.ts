import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour, neighbourWithin} from '../maze/maze.js';
import {Action, directions, everyAction, opposite} from '../maze/moves.js';

const LONGEST_WALK = 5000;

type Journey = {
	readonly rules: Rules;
	readonly from: number;
	readonly target: number;
	readonly isSeen: (room: number) => boolean;
};

/** Which way a walk goes on from a room that it came to by `heading`. Undefined ends the walk. */
type Onward = (rules: Rules, room: number, heading: Action) => Action | undefined;

/**
 * What a click on a room does: the moves to a room that is one move away, in a straight line, or along a corridor with no
 * choices. Nothing is searched for, so this never solves a puzzle. The rules may still refuse a move.
 */
export function movesTo(
	rules: Rules,
	from: number,
	target: number,
	isSeen: (room: number) => boolean,
): Action[] | undefined {
	if (target === from) return [Action.wait];
	const single = everyAction.find(action => neighbour(rules.maze, from, action) === target);
	if (single !== undefined) return [single];

	let shortest: Action[] | undefined;
	for (const onward of [straightOn, alongCorridor]) {
		for (const first of directions) {
			const walk = follow({rules, from, target, isSeen}, first, onward);
			if (walk && walk.length < (shortest?.length ?? Infinity)) shortest = walk;
		}
	}
	return shortest;
}

function straightOn(_rules: Rules, _room: number, heading: Action): Action {
	return heading;
}

function alongCorridor(rules: Rules, room: number, heading: Action): Action | undefined {
	const ways = directions.filter(side => side !== opposite(heading) && isOpenBeside(rules.maze, room, side));
	const hasOtherExits = rules.linkedPads(room) !== undefined || rules.ridesFrom(room).length > 0;
	return ways.length === 1 && !hasOtherExits ? ways[0] : undefined;
}

/** The moves of a walk that sets off in one direction, if it comes to the target. */
function follow({rules, from, target, isSeen}: Journey, first: Action, onward: Onward): Action[] | undefined {
	const {maze} = rules;
	const moves: Action[] = [];
	let room = from;
	let heading: Action | undefined = first;
	while (heading !== undefined && moves.length < LONGEST_WALK) {
		room = neighbourWithin(maze, room, heading);
		if (room < 0 || room === from || maze.cells[room] === Cell.wall || !isSeen(room)) return undefined;
		moves.push(heading);
		if (room === target) return moves;
		heading = onward(rules, room, heading);
	}
	return undefined;
}
