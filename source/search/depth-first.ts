import type {Route} from '../maze/moves.js';
import {StackSearch} from './stack-search.js';

/** Depth-first search: it enters each state once, and its stack is the way out. */
export class DepthFirst extends StackSearch {
	protected wants(state: number): boolean {
		return !this.isSeen(state);
	}

	protected arrive(state: number): void {
		if (!this.isGoal(state)) return;
		this.goal = state;
		this.done = true;
	}

	protected goesOn(): boolean {
		return !this.hasReachedAll;
	}

	protected override routeTo(): Route {
		const states = this.stack.toArray();
		const actions = new Uint8Array(states.length - 1).map((_, step) => this.wayInto(states[step + 1]!));
		return {rooms: states.map(state => this.space.roomOf(state)), actions};
	}
}
