import type {Rules} from '../maze/maze-rules.js';
import {everyAction, isDirection, type Action, type Move, type Position, type Route} from '../maze/moves.js';
import type {MadeMove, Outcome} from '../maze/outcome.js';
import type {Chase} from '../maze/rules/rule.js';
import {firstIndex, modulo} from '../support/numbers.js';

/** How a game stood after some move or restart. Moments are a linked list, so that a new game shares the old one's. */
export type Moment = {
	readonly position: Position;
	/** The cost of the attempt so far. Without mud, that is its steps. */
	readonly cost: number;
	/** The move that led here. Undefined at the start and after a restart. */
	readonly made: MadeMove | undefined;
	/** How many restarts came before. */
	readonly attempt: number;
	/** How many moments came before. */
	readonly index: number;
	readonly previous: Moment | undefined;
};

/** A stack of the moments that were undone, with the next to redo on top. */
type Undone = {readonly moment: Moment; readonly rest: Undone | undefined};

type GameState = {
	readonly now: Moment;
	readonly undone: Undone | undefined;
	readonly chosenPad: number | undefined;
	/** For each attempt, whether a view, a hint, the lab or the editor was used in it. */
	readonly assisted: readonly boolean[];
};

/** A game in progress, with undo and redo. It is a value: a method that changes the game gives a new one. */
export class Game {
	private constructor(
		readonly rules: Rules,
		private readonly state: GameState,
	) {}

	static start(rules: Rules): Game {
		const now = {position: rules.origin, cost: 0, made: undefined, attempt: 0, index: 0, previous: undefined};
		const chosenPad = padAfter(rules, rules.origin.room, 1);
		return new Game(rules, {now, undone: undefined, chosenPad, assisted: [false]});
	}

	get now(): Moment {
		return this.state.now;
	}

	get position(): Position {
		return this.now.position;
	}

	get steps(): number {
		return this.position.turn;
	}

	get cost(): number {
		return this.now.cost;
	}

	/** On a pad, the pad that the next move steps off. */
	get chosenPad(): number | undefined {
		return this.state.chosenPad;
	}

	get assistedAttempts(): readonly boolean[] {
		return this.state.assisted;
	}

	/** Whether this attempt has had help. */
	get isAssisted(): boolean {
		return this.state.assisted[this.now.attempt]!;
	}

	get canUndo(): boolean {
		return this.now.previous !== undefined;
	}

	get canRedo(): boolean {
		return this.state.undone !== undefined;
	}

	/** False for an attempt that is as good as new. */
	get canRestart(): boolean {
		return this.steps > 0 || this.isAssisted;
	}

	get isUntouched(): boolean {
		return !this.canUndo && !this.canRedo;
	}

	get isWon(): boolean {
		return this.rules.isGoal(this.position.room);
	}

	get isStuck(): boolean {
		return !this.isWon && this.rules.legalMoves(this.position, 1).length === 0;
	}

	/** The chaser that would catch the player after some move from here, if one would. */
	get threat(): Chase | undefined {
		const outcomes = everyAction.map(action => this.tryAction(action));
		const refusals = outcomes.flatMap(outcome => (outcome.kind === 'refused' ? [outcome.refusal] : []));
		return this.rules.chasers.find(({caught}) => refusals.includes(caught));
	}

	/** Every moment in order, with those that can be redone. */
	get history(): Moment[] {
		const moments: Moment[] = [];
		for (let moment: Moment | undefined = this.now; moment; moment = moment.previous) moments.push(moment);
		moments.reverse();
		for (let undone = this.state.undone; undone; undone = undone.rest) moments.push(undone.moment);
		return moments;
	}

	/** The moves of this attempt, from the start up to now. */
	get moves(): MadeMove[] {
		const moves: MadeMove[] = [];
		for (let moment = this.now; moment.made; moment = moment.previous!) moves.push(moment.made);
		moves.reverse();
		return moves;
	}

	get route(): Route {
		const {moves} = this;
		return {
			rooms: Int32Array.from([this.rules.origin.room, ...moves.map(made => made.to.room)]),
			actions: Uint8Array.from(moves, made => made.move.action),
		};
	}

	/** What would come of the key for an action, stepping off the chosen pad if there is one. */
	tryAction(action: Action): Outcome {
		const pad = this.chosenPad;
		const jumps = pad !== undefined && pad !== this.position.room && isDirection(action);
		return this.tryMove(jumps ? {action, pad} : {action});
	}

	tryMove(move: Move): Outcome {
		return this.rules.attempt(this.position, move);
	}

	/** The game after a move that `tryAction` or `tryMove` has allowed. */
	after(made: MadeMove): Game {
		return this.append(made.to, this.cost + made.cost, made, this.now.attempt);
	}

	/** Begins a clean attempt. This too can be undone. */
	restart(): Game {
		return this.append(this.rules.origin, 0, undefined, this.now.attempt + 1);
	}

	undo(count = 1): Game {
		let {now, undone} = this.state;
		for (let left = count; left > 0 && now.previous; left--) {
			undone = {moment: now, rest: undone};
			now = now.previous;
		}
		return this.at(now, undone);
	}

	redo(): Game {
		const {undone} = this.state;
		return undone ? this.at(undone.moment, undone.rest) : this;
	}

	choosePad(pad: number): Game {
		return new Game(this.rules, {...this.state, chosenPad: pad});
	}

	/** Chooses the next (1) or the previous (-1) of the linked pads. */
	cyclePad(by: 1 | -1): Game {
		return this.chosenPad === undefined ? this : this.choosePad(padAfter(this.rules, this.chosenPad, by)!);
	}

	withHelp(): Game {
		return new Game(this.rules, {...this.state, assisted: this.state.assisted.with(this.now.attempt, true)});
	}

	/** Adds a moment in place of any that were undone, and forgets the attempts that went with them. */
	private append(position: Position, cost: number, made: MadeMove | undefined, attempt: number): Game {
		const moment = {position, cost, made, attempt, index: this.now.index + 1, previous: this.now};
		const assisted = this.state.assisted.slice(0, this.now.attempt + 1);
		if (attempt > this.now.attempt) assisted.push(false);
		return this.at(moment, undefined, assisted);
	}

	/** On coming to a pad, the next of its group is chosen. */
	private at(now: Moment, undone: Undone | undefined, assisted = this.state.assisted): Game {
		const chosenPad = padAfter(this.rules, now.position.room, 1);
		return new Game(this.rules, {now, undone, chosenPad, assisted});
	}
}

/** A pad's place among its linked pads, which are in reading order. */
export function padIndex(pads: Int32Array, room: number): number {
	return firstIndex(pads.length, index => pads[index]! >= room);
}

function padAfter(rules: Rules, room: number, by: number): number | undefined {
	const pads = rules.linkedPads(room);
	if (pads === undefined) return undefined;
	return pads[modulo(padIndex(pads, room) + by, pads.length)];
}
