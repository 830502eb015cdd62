import type {Task} from '../support/task.js';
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

	protected override *statesTo(): Task<Int32Array> {
		yield this.expanded;
		return this.stack.toArray();
	}
}
