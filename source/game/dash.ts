import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {isOpenBeside, neighbour} from '../maze/maze.js';
import {directions, opposite, type Action} from '../maze/moves.js';
import {hasSlid, type MadeMove} from '../maze/outcome.js';
import {typeOf} from '../maze/rooms.js';

/** A run is cut off here, so that one key never holds the screen up for long. */
const LONGEST_RUN = 5000;

/**
 * The moves of a run, which is what Shift with an arrow does, starting with `first`. It follows a corridor round its bends
 * to the next junction or dead end. In the open it goes straight until the walls beside it change. It stops on a special
 * room that it was aimed at, and before any other.
 */
export function runFrom(rules: Rules, first: MadeMove): MadeMove[] {
	const moves = [first];
	// Where a slide ends is a place to think.
	if (hasSlid(first)) return moves;

	const visited = new Set<number>();
	let last = first;
	while (isPlain(rules, last.to.room) && !visited.has(last.to.room) && visited.size < LONGEST_RUN) {
		visited.add(last.to.room);
		const next = nextMove(rules, last);
		if (next === undefined) break;
		moves.push(next);
		last = next;
	}
	return moves;
}

function nextMove(rules: Rules, last: MadeMove): MadeMove | undefined {
	const action = wayOn(rules, last.to.room, last.move.action);
	if (action === undefined) return undefined;
	const next = neighbour(rules.maze, last.to.room, action);
	if (!isPlain(rules, next) && !rules.isGoal(next)) return undefined;
	const outcome = rules.attempt(last.to, {action});
	return outcome.kind === 'made' && !outcome.wrapped ? outcome : undefined;
}

/** Whether a room does nothing, and nothing that moves comes to it. */
function isPlain(rules: Rules, room: number): boolean {
	const cell = rules.maze.cells[room]!;
	return typeOf(cell)!.does === undefined && cell !== Cell.goal && !rules.isVisited(room);
}

/** The direction in which a run goes on from a room, if there is no choice worth stopping for. */
function wayOn(rules: Rules, room: number, heading: Action): Action | undefined {
	const {maze} = rules;
	const ways = directions.filter(action => action !== opposite(heading) && isOpenBeside(maze, room, action));
	if (ways.length === 1) return ways[0];

	const behind = neighbour(maze, room, opposite(heading));
	function isAsBefore(side: Action): boolean {
		const isOpen = isOpenBeside(maze, room, side);
		if (isOpen !== isOpenBeside(maze, behind, side)) return false;
		return !isOpen || isPlain(rules, neighbour(maze, room, side));
	}

	const sides = directions.filter(action => action !== heading && action !== opposite(heading));
	return ways.includes(heading) && sides.every(isAsBefore) ? heading : undefined;
}
