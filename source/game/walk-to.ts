import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour, neighbourWithin, type Maze} from '../maze/maze.js';
import {Action, directions, opposite} from '../maze/moves.js';

const LONGEST_WALK = 5000;

/** Which way a walk goes on from a room that it came to by `heading`, if it does. */
type Onward = (room: number, heading: Action) => Action | undefined;

/**
 * The moves to a room that lies in a straight line or along a corridor with no choices, or is one move away. Nothing
 * is searched for, so this never solves a puzzle. The rules may still refuse a move.
 */
export function movesTo(
	rules: Rules,
	from: number,
	target: number,
	isSeen: (room: number) => boolean,
): Action[] | undefined {
	const {maze} = rules;
	const alongCorridor: Onward = (room, heading) => {
		const ways = directions.filter(action => action !== opposite(heading) && isOpenBeside(maze, room, action));
		const hasOtherExits = rules.linkedPads(room) !== undefined || rules.ridesFrom(room).length > 0;
		return ways.length === 1 && !hasOtherExits ? ways[0] : undefined;
	};
	const straightOn: Onward = (_room, heading) => heading;
	if (target === from) return [Action.wait];
	const single = Object.values(Action).find(action => neighbour(maze, from, action) === target);
	if (single !== undefined) return [single];
	const walks = [straightOn, alongCorridor].flatMap(onward =>
		directions.map(first => follow(maze, from, first, target, onward, isSeen)),
	);
	return walks.filter(walk => walk !== undefined).toSorted((a, b) => a.length - b.length)[0];
}

function follow(
	maze: Maze,
	from: number,
	first: Action,
	target: number,
	onward: Onward,
	isSeen: (room: number) => boolean,
): Action[] | undefined {
	const moves: Action[] = [];
	let room = from;
	for (
		let action: Action | undefined = first;
		action !== undefined && moves.length < LONGEST_WALK;
		action = onward(room, action)
	) {
		room = neighbourWithin(maze, room, action);
		if (room < 0 || room === from || maze.cells[room] === Cell.wall || !isSeen(room)) return undefined;
		moves.push(action);
		if (room === target) return moves;
	}
	return undefined;
}
