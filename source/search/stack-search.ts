import {directions, type Action} from '../maze/moves.js';
import {IntList} from '../support/int-list.js';
import {Search} from './search.js';

/** A search whose stack is the path it is on. Each step goes one state deeper or backs out of one. */
export abstract class StackSearch extends Search {
	protected readonly stack = new IntList();
	/** For each group of linked pads, how many of them have nothing more to offer. */
	protected readonly padCursors = new Map<number, number>();
	private choice = -1;
	private choiceWayIn: Action = 0;

	/** Whether a state next to the top of the stack is worth entering. */
	protected abstract wants(state: number): boolean;

	/** Called with each state as it goes on the stack. */
	protected abstract arrive(state: number): void;

	/** Whether the search may go deeper from the top of its stack. */
	protected abstract goesOn(state: number): boolean;

	advance(budget: number): void {
		for (let step = 0; step < budget && !this.done; step++) {
			if (this.expanded === 0) {
				this.observer?.took(this.space.origin);
				this.push(this.space.origin);
			} else if (this.goesOn(this.stack.last()) && this.choose(this.stack.last())) {
				this.reach(this.choice, this.choiceWayIn);
				this.observer?.entered(this.choice);
				this.push(this.choice);
			} else {
				const state = this.stack.pop();
				this.observer?.left(state);
				this.done = this.stack.length === 0;
			}
		}
	}

	/** Whether the exits of a pad's group may be taken from this state. */
	protected usesPads(_state: number): boolean {
		return true;
	}

	private push(state: number): void {
		this.expanded++;
		this.stack.push(state);
		this.arrive(state);
	}

	private choose(state: number): boolean {
		this.choice = -1;
		const room = this.space.roomOf(state);
		const pads = this.rules.linkedPads(room);
		if (pads === undefined) this.offerAll(state, room, directions);
		else if (this.usesPads(state)) {
			this.offerAll(state, room, directions);
			// The cursor is shared by the group, so no pad is looked over again for every other pad.
			const group = this.space.padGroupOf(state);
			let cursor = this.padCursors.get(group) ?? 0;
			while (cursor < pads.length && !this.offerAll(state, pads[cursor]!, directions)) cursor++;
			this.padCursors.set(group, cursor);
		}
		this.offerAll(state, room, this.rules.otherActions);
		return this.choice >= 0;
	}

	/**
	 * The first wanted exit is chosen, unless a later one leads to a room that has been visited less. Without that,
	 * a search among critters would pace between two rooms for their whole period before trying a third.
	 */
	private offerAll(state: number, from: number, actions: readonly Action[]): boolean {
		let isAnyWanted = false;
		for (const action of actions) {
			const next = this.space.after(state, from, action);
			if (next < 0 || !this.wants(next)) continue;
			isAnyWanted = true;
			if (this.choice < 0 || this.visitsTo(next) < this.visitsTo(this.choice)) {
				this.choice = next;
				this.choiceWayIn = action;
			}
			if (this.visitsTo(this.choice) === 0) break;
		}
		return isAnyWanted;
	}
}
