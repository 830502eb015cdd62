import {Action} from '../maze/moves.js';
import {Search} from './search.js';

/** A search that takes one state from its frontier and adds all of that state's exits at once. */
export abstract class FrontierSearch extends Search {
	/** Decides whether a state next to the one just taken joins the frontier. */
	protected abstract consider(state: number, wayIn: Action, parent: number): void;

	/** Whether a group of pads is worth going through again from `state`. */
	protected reopens(_opener: number, _state: number): boolean {
		return false;
	}

	protected take(state: number): void {
		this.expanded++;
		this.observer?.took(state);
		if (this.isGoal(state)) {
			this.goal = state;
			this.done = true;
			return;
		}
		const room = this.space.roomOf(state);
		const pads = this.rules.linkedPads(room);
		if (pads === undefined) this.stepOff(state, room);
		else this.stepOffPads(state, room, pads);
		for (const action of this.rules.otherActions) this.tryMove(state, room, action);
		if (this.hasReachedAll) this.done = true;
	}

	/** Linked pads share their exits, so going through them once keeps the cost linear in the number of pads. */
	private stepOffPads(state: number, room: number, pads: Int32Array): void {
		const group = this.space.padGroupOf(state);
		const opener = this.padOpeners.get(group);
		if (opener !== undefined && !this.reopens(opener, state)) return;
		this.padOpeners.set(group, state);
		this.stepOff(state, room);
		for (const pad of pads) if (pad !== room) this.stepOff(state, pad);
	}

	private stepOff(state: number, from: number): void {
		this.tryMove(state, from, Action.up);
		this.tryMove(state, from, Action.down);
		this.tryMove(state, from, Action.left);
		this.tryMove(state, from, Action.right);
	}

	private tryMove(state: number, from: number, action: Action): void {
		const next = this.space.after(state, from, action);
		if (next >= 0) this.consider(next, action, state);
	}
}
