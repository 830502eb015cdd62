import type {Rules} from '../maze/maze-rules.js';
import {Action, isDirection, type Move, type Position, type Route} from '../maze/moves.js';
import {isRefusal, type Chase, type Refusal} from '../maze/rules/rule.js';
import {roomsSlidOver} from '../maze/slides.js';
import {firstIndex, modulo} from '../support/numbers.js';

/** One go at the maze, from the start or from a restart. */
export type Attempt = {/** Whether a view, a hint, the lab or the editor was used. */ isAssisted: boolean};

export type Moment = {
	readonly position: Position;
	/** Of the attempt so far. Without mud, that is its steps. */
	readonly cost: number;
	/** What led here; undefined at the start and after a restart. */
	readonly move: Move | undefined;
	readonly attempt: Attempt;
};

/** A game in progress: every moment so far, and a cursor that undo and redo move along them. */
export class Game {
	readonly history: Moment[];
	cursor = 0;
	/** On a pad, the pad that the next move steps off. */
	chosenPad: number | undefined;

	constructor(readonly rules: Rules) {
		this.history = [{position: rules.origin, cost: 0, move: undefined, attempt: {isAssisted: false}}];
		this.goTo(0);
	}

	get now(): Moment {
		return this.history[this.cursor]!;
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

	get isWon(): boolean {
		return this.rules.isGoal(this.position.room);
	}

	get isStuck(): boolean {
		return !this.isWon && this.rules.legalMoves(this.position, 1).length === 0;
	}

	/** The chaser that would catch the player after some move from here, if one would. */
	get threat(): Chase | undefined {
		const results = Object.values(Action).map(action => this.rules.attempt(this.position, this.moveFor(action)));
		return this.rules.chasers.find(({caught}) => results.includes(caught));
	}

	/** The moments of this attempt up to now, by step. */
	get trail(): Moment[] {
		return this.history.slice(this.cursor - this.steps, this.cursor + 1);
	}

	get route(): Route {
		const {trail} = this;
		return {
			rooms: Int32Array.from(trail, ({position}) => position.room),
			actions: Uint8Array.from(trail.slice(1), ({move}) => move!.action),
		};
	}

	/** The rooms that were slid over on the way to a moment of the history. */
	slideInto(cursor: number): number[] {
		const {move, position} = this.history[cursor]!;
		if (!this.rules.slides || move === undefined) return [];
		const off = move.pad ?? this.history[cursor - 1]!.position.room;
		return roomsSlidOver(this.rules.maze, {off, action: move.action, to: position.room});
	}

	/** The move that a key for this action means now. */
	moveFor(action: Action): Move {
		const pad = this.chosenPad;
		return pad !== undefined && pad !== this.position.room && isDirection(action) ? {action, pad} : {action};
	}

	/** Makes a move, or says why it is refused. */
	play(move: Move): Refusal | undefined {
		const result = this.rules.attempt(this.position, move);
		if (isRefusal(result)) return result;
		this.append({position: result, cost: this.cost + this.rules.costOf(result.room), move, attempt: this.now.attempt});
		return undefined;
	}

	/** Begins a clean attempt. Gives false if this one is as good as new. */
	restart(): boolean {
		if (this.steps === 0 && !this.now.attempt.isAssisted) return false;
		const attempt = {isAssisted: false};
		this.append({position: this.rules.origin, cost: 0, move: undefined, attempt});
		return true;
	}

	undo(): boolean {
		return this.goTo(this.cursor - 1);
	}

	redo(): boolean {
		return this.goTo(this.cursor + 1);
	}

	goTo(cursor: number): boolean {
		if (cursor < 0 || cursor >= this.history.length) return false;
		this.cursor = cursor;
		this.chosenPad = this.padAfter(this.position.room, 1);
		return true;
	}

	cyclePad(by: 1 | -1): void {
		if (this.chosenPad !== undefined) this.chosenPad = this.padAfter(this.chosenPad, by);
	}

	private padAfter(room: number, by: number): number | undefined {
		const pads = this.rules.linkedPads(room);
		return pads?.[modulo(padIndex(pads, room) + by, pads.length)];
	}

	private append(moment: Moment): void {
		this.history.length = this.cursor + 1;
		this.history.push(moment);
		this.goTo(this.cursor + 1);
	}
}

export function padIndex(pads: Int32Array, room: number): number {
	return firstIndex(pads.length, index => pads[index]! >= room);
}
