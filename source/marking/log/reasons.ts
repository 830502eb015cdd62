// Why a room may not be taken, or should have been, in the maze's own terms.

import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, roomName, type Maze, type Place} from '../../maze/maze.js';
import {Action, actionNames, opposite} from '../../maze/moves.js';
import type {MadeMove} from '../../maze/outcome.js';
import {findMove} from '../../maze/replay.js';
import {moveNotes} from '../../solve/move-notes.js';
import {groupOf, type KnownFrontier} from './frontier.js';

/**
 * Of a room that no legal move leads to: what is in the way, as in "which is a wall". The moves are those from the room
 * `from` or, without one, from any room taken.
 */
export function whyNotReached(known: KnownFrontier, room: number, from?: number): string {
	const {rules} = known;
	const {maze} = rules;
	if (maze.cells[room] === Cell.wall) return 'which is a wall';

	for (const {action, beside} of takenNeighbours(known, room)) {
		if (from !== undefined && groupOf(rules, beside) !== groupOf(rules, from)) continue;
		const outcome = rules.attempt(known.positionsIn(beside).at(-1)!, {action});
		const result =
			outcome.kind === 'refused'
				? `is refused (${outcome.refusal.words})`
				: `slides on to ${roomName(maze, outcome.to.room)}`;
		return `but the move from ${roomName(maze, beside)} ${result}`;
	}

	return `but no move leads there from ${from === undefined ? 'any room taken so far' : roomName(maze, from)}`;
}

/** The taken rooms beside a room, the latest first, each with the action that points from it to that room. */
function takenNeighbours(known: KnownFrontier, room: number): Array<{action: Action; beside: number}> {
	// Rooms across an edge count too, so that a program that wraps where it should not is told so.
	const wrapping = {...known.rules.maze, wrap: true};
	return Object.values(Action)
		.map(action => ({action, beside: neighbour(wrapping, room, opposite(action))}))
		.filter(({beside}) => beside >= 0 && beside !== room && known.isSettled(beside))
		.toSorted((a, b) => known.takenAt[b.beside]! - known.takenAt[a.beside]!);
}

/** The move that first led to a room from a room that was taken. Undefined if none has. */
export function moveInto(known: KnownFrontier, room: number): MadeMove | undefined {
	const {rules, takenAt} = known;
	for (const source of known.sourcesOf(room)) {
		const from = rules.linkedPads(source)?.find(pad => takenAt[pad]! > 0) ?? source;
		for (const position of known.positionsIn(from)) {
			const made = findMove(rules, position, room);
			if (made) return made;
		}
	}
	return undefined;
}

/** Such as "over the edge from 0,0" or "one move right from 0,2". */
export function moveInWords({maze}: Rules, made: MadeMove): string {
	const notes = moveNotes(maze, made).join(', ').replace('sliding', 'a slide');
	return `${notes || `one move ${actionNames[made.move.action]}`} from ${roomName(maze, made.from.room)}`;
}

/** Such as "0,6, which is over the edge from 0,0". */
export function missedInWords(known: KnownFrontier, room: number): string {
	const made = moveInto(known, room);
	const how = made ? `is ${moveInWords(known.rules, made)}` : 'can be reached';
	return `${roomName(known.rules.maze, room)}, which ${how}`;
}

export function outsideInWords(maze: Maze, {row, col, floor}: Place): string {
	const given = floor === 0 ? `${row},${col}` : `${row},${col},${floor}`;
	const range = `from ${roomName(maze, 0)} to ${roomName(maze, maze.cells.length - 1)}`;
	const hint = maze.floors === 1 && floor !== 0 ? '; a third number is a floor' : '';
	return `${given}, which is outside the maze: it runs ${range}${hint}`;
}
