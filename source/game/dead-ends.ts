// Finds when a player has gone where no goal can be reached any more.

import type {Rules} from '../maze/maze-rules.js';
import type {Position} from '../maze/moves.js';
import type {MadeMove} from '../maze/outcome.js';
import {algorithms} from '../search/algorithms.js';
import {run} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Game, Moment} from './game.js';

/** Moves out of one position to look through for the way back, before searching instead. */
const MOVES_TO_TRY = 8;

/** Whether a goal can be reached from a moment. That never changes, so it is worked out once for each. */
const knownAnswers = new WeakMap<Moment, boolean>();

/**
 * The greatest number of a game's moves after which a goal could still be reached: all of them, unless the player is in a
 * dead end. The maze must be known to be winnable from its start.
 */
export function* lastWinnableStep(game: Game): Task<number> {
	const {rules, steps} = game;
	if (yield* isWinnable(rules, game.now)) return steps;

	// A game that is lost stays lost, so a binary search finds the move that lost it.
	let winnable = 0;
	let lost = steps;
	while (lost - winnable > 1) {
		const middle = Math.floor((winnable + lost) / 2);
		if (yield* isWinnable(rules, game.undo(steps - middle).now)) winnable = middle;
		else lost = middle;
	}
	return winnable;
}

function* isWinnable(rules: Rules, moment: Moment): Task<boolean> {
	// A move that can be walked back changes nothing, so the answer is that of the moment before it.
	let earlier = moment;
	while (earlier.made && !knownAnswers.has(earlier) && canWalkBack(rules, earlier.made)) earlier = earlier.previous!;

	const isStart = earlier.made === undefined;
	let answer = isStart ? true : knownAnswers.get(earlier);
	if (answer === undefined) {
		const search = yield* run(rules, algorithms.astar, {from: earlier.position});
		answer = search.found;
	}
	knownAnswers.set(earlier, answer);
	knownAnswers.set(moment, answer);
	return answer;
}

/** Whether one more move could bring back the state from before this one. */
function canWalkBack(rules: Rules, {from, to}: MadeMove): boolean {
	const isAsBefore = ({room, turn, world}: Position): boolean =>
		room === from.room && world === from.world && (turn - from.turn) % rules.period === 0;
	return rules.legalMoves(to, MOVES_TO_TRY).some(next => isAsBefore(next.to));
}
