// Finds when a player has gone where no goal can be reached any more.

import type {Rules} from '../maze/maze-rules.js';
import type {Position} from '../maze/moves.js';
import type {MadeMove} from '../maze/outcome.js';
import {algorithms} from '../search/algorithms.js';
import {run} from '../solve/run.js';
import type {Task} from '../support/task.js';

/** Moves out of one position to look through for the way back, before searching instead. */
const MOVES_TO_TRY = 8;

/** Whether a goal can be reached after a move. That never changes, so it is worked out once for each. */
const winnableAfter = new WeakMap<MadeMove, boolean>();

/**
 * The greatest number of a game's moves after which a goal could still be reached: all of them, unless the player is in a
 * dead end. The maze must be known to be winnable from its start.
 */
export function* lastWinnableStep(rules: Rules, moves: readonly MadeMove[]): Task<number> {
	if (yield* isWinnable(rules, moves, moves.length)) return moves.length;

	// A game that is lost stays lost, so a binary search finds the move that lost it.
	let winnable = 0;
	let lost = moves.length;
	while (lost - winnable > 1) {
		const middle = Math.floor((winnable + lost) / 2);
		if (yield* isWinnable(rules, moves, middle)) winnable = middle;
		else lost = middle;
	}
	return winnable;
}

/** Whether a goal can be reached after the first `count` moves. */
function* isWinnable(rules: Rules, moves: readonly MadeMove[], count: number): Task<boolean> {
	if (count === 0) return true;

	// A move that can be walked back changes nothing, so the answer is that of the move before it.
	let index = count - 1;
	while (index >= 0 && !winnableAfter.has(moves[index]!) && canWalkBack(rules, moves[index]!)) index -= 1;

	const answer = index < 0 || (yield* isWinnableAfter(rules, moves[index]!));
	winnableAfter.set(moves[count - 1]!, answer);
	return answer;
}

function* isWinnableAfter(rules: Rules, made: MadeMove): Task<boolean> {
	const known = winnableAfter.get(made);
	if (known !== undefined) return known;
	const {found} = yield* run(rules, algorithms.astar, {from: made.to});
	winnableAfter.set(made, found);
	return found;
}

/** Whether one more move could bring back the state from before this one. */
function canWalkBack(rules: Rules, {from, to}: MadeMove): boolean {
	const isAsBefore = ({room, turn, world}: Position): boolean =>
		room === from.room && world === from.world && (turn - from.turn) % rules.period === 0;
	return rules.legalMoves(to, MOVES_TO_TRY).some(next => isAsBefore(next.to));
}
