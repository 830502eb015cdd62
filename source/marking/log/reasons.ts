// Why a room may not be taken, or should have been, in the maze's own terms.

import {Cell} from '../../maze/cells.js';
import {neighbour, roomName} from '../../maze/maze.js';
import {Action, actionNames, opposite} from '../../maze/moves.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {steppedOff} from '../../maze/slides.js';
import {mannerOf} from '../../solve/manner.js';
import type {KnownFrontier} from './frontier.js';

/** Of a room that no legal move leads to from the rooms `from`: what is in the way. */
export function whyNotReached(known: KnownFrontier, room: number, from?: number): string {
	const {rules, takenAt} = known;
	const {maze} = rules;
	if (maze.cells[room] === Cell.wall) return 'which is a wall';
	// A program that wraps where it should not is told so too.
	const beside = Object.values(Action)
		.map(action => ({action, off: neighbour({...maze, wrap: true}, room, opposite(action))}))
		.filter(
			({off}) =>
				off >= 0 &&
				off !== room &&
				(from === undefined ? known.isSettled(off) : known.groupOf(off) === known.groupOf(from)),
		)
		.toSorted((a, b) => takenAt[b.off]! - takenAt[a.off]!);
	for (const {action, off} of beside) {
		const position = known.positionsIn(off).at(-1);
		const result = position && rules.attempt(position, {action});
		if (result === undefined) continue;
		const outcome = isRefusal(result) ? `is refused (${result.words})` : `slides on to ${roomName(maze, result.room)}`;
		return `but the move from ${roomName(maze, off)} ${outcome}`;
	}

	return `but no move leads there from ${from === undefined ? 'any room taken so far' : roomName(maze, from)}`;
}

/** Such as "which is over the edge from 0,0". `isUnusual` says that it is more than a plain step. */
export function howReached(known: KnownFrontier, room: number): {words: string; isUnusual: boolean} {
	const {rules, takenAt} = known;
	const {maze} = rules;
	const sources = Object.values(Action).map(action => steppedOff(maze, -1, action, room));
	for (const off of sources.filter(each => each >= 0)) {
		const from = takenAt[off]! > 0 ? off : rules.linkedPads(off)?.find(pad => takenAt[pad]! > 0);
		const stride =
			from === undefined
				? undefined
				: known
						.positionsIn(from)
						.map(position => rules.strideTo(position, room))
						.find(Boolean);
		if (stride === undefined) continue;
		const manner = mannerOf(maze, {from: from!, ...stride})
			.join(', ')
			.replace('sliding', 'a slide');
		return {
			words: `which is ${manner || `one move ${actionNames[stride.action]}`} from ${roomName(maze, from!)}`,
			isUnusual: manner !== '',
		};
	}

	return {words: 'which can be reached', isUnusual: false};
}
