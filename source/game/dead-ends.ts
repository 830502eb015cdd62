import type {Rules} from '../maze/maze-rules.js';
import type {Position} from '../maze/moves.js';
import {algorithms} from '../search/algorithms.js';
import {run} from '../solve/run.js';
import type {Task} from '../support/task.js';
import type {Moment} from './game.js';

/** Moves out of one position to look through for the way back, before searching instead. */
const MOVES_TO_TRY = 8;

/** Whether a goal can still be reached, remembered for each moment of a game whose start is known to be winnable. */
export class DeadEnds {
	private readonly known = new WeakMap<Moment, boolean>();

	constructor(private readonly rules: Rules) {}

	/** The cursor of the last moment, up to `cursor`, from which a goal could be reached. */
	*lastWinnable(history: readonly Moment[], cursor: number): Task<number> {
		if (yield* this.isWinnable(history, cursor)) return cursor;
		let good = cursor - history[cursor]!.position.turn;
		let bad = cursor;
		while (bad - good > 1) {
			const middle = (good + bad) >> 1;
			if (yield* this.isWinnable(history, middle)) good = middle;
			else bad = middle;
		}
		return good;
	}

	private *isWinnable(history: readonly Moment[], cursor: number): Task<boolean> {
		// Most moves can be walked back, and those change nothing: only the others need a search.
		let index = cursor;
		while (this.verdictOn(history[index]!) === undefined && this.leadsTo(history[index]!, history[index - 1]!)) index--;
		const moment = history[index]!;
		const verdict = this.verdictOn(moment) ?? (yield* run(this.rules, algorithms.astar, {from: moment.position})).found;
		this.known.set(moment, verdict).set(history[cursor]!, verdict);
		return verdict;
	}

	private verdictOn(moment: Moment): boolean | undefined {
		return moment.move === undefined || this.known.get(moment);
	}

	private leadsTo(from: Moment, {position: target}: Moment): boolean {
		const {period} = this.rules;
		const isTarget = ({room, turn, world}: Position): boolean =>
			room === target.room && world === target.world && (turn - target.turn) % period === 0;
		return this.rules.legalMoves(from.position, MOVES_TO_TRY).some(({to}) => isTarget(to));
	}
}
