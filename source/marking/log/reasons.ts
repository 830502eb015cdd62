// Why a room may not be taken, or should have been, in the maze's own terms.
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {neighbour, NO_ROOM, roomName, type Maze, type Place} from '../../maze/maze.js';
import {Action, actionNames, opposite} from '../../maze/moves.js';
import type {MadeMove} from '../../maze/outcome.js';
import {findMove} from '../../maze/replay.js';
import {moveNotes} from '../../solve/move-notes.js';
import {padGroupOf, type KnownFrontier} from './frontier.js';

/**
 * Of a room that no legal move leads to: what is in the way, as in "which is a wall". The moves are those from the room
 * `from` or, without one, from any room taken.
 */
export function whyNotReached(known: KnownFrontier, room: number, from?: number): string {
	const {rules} = known;
	const {maze} = rules;
	if (maze.cells[room] === Cell.wall) return 'which is a wall';

	for (const {action, beside} of takenNeighbours(known, room)) {
		// A move from a teleport pad may leave by any pad with the same digit, so those count as `from` too.
		if (from !== undefined && padGroupOf(rules, beside) !== padGroupOf(rules, from)) continue;
		const outcome = rules.attempt(known.positionsIn(beside).at(-1)!, {action});
		// No legal move ends in `room`. So if this one is allowed, it must have slid over `room` on ice.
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
		.filter(({beside}) => beside !== NO_ROOM && beside !== room && known.isGroupTaken(beside))
		.toSorted((a, b) => known.takenAt[b.beside]! - known.takenAt[a.beside]!);
}

/** The move that first led to a room from a room that was taken. Undefined if none has. */
export function moveInto(known: KnownFrontier, room: number): MadeMove | undefined {
	const {rules} = known;
	for (const source of known.sourcesOf(room)) {
		// Of pads with the same digit, name the one that the program itself took.
		const from = rules.linkedPads(source)?.find(pad => known.isTaken(pad)) ?? source;
		for (const position of known.positionsIn(from)) {
			const made = findMove(rules, position, room);
			if (made) return made;
		}
	}
	return undefined;
}

/** Words to follow "it is", such as "over the edge from 0,0" or "one move right from 0,2". */
export function moveInWords(rules: Rules, made: MadeMove): string {
	const isPlainStep = moveNotes(rules.maze, made).length === 0;
	const words = moveInBrief(rules, made);
	return isPlainStep ? `one move ${words}` : words;
}

/** Such as "over the edge from 0,0" or "right from 0,2". */
export function moveInBrief({maze}: Rules, made: MadeMove): string {
	// The notes are such as "through pad 1" and "sliding". After "it is", the latter would say that a room slides.
	const notes = moveNotes(maze, made).map(note => (note === 'sliding' ? 'a slide' : note));
	const how = notes.length > 0 ? notes.join(', ') : actionNames[made.move.action];
	return `${how} from ${roomName(maze, made.from.room)}`;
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
