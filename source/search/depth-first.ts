import type {Node} from './graph.js';
import {PathSearch} from './path-search.js';

/** Depth-first search, as recursion does it: it enters each node once, and its stack is the way. */
export class DepthFirst extends PathSearch {
	protected readonly reenters = false;

	protected wants(node: Node): boolean {
		return !this.tree.has(node);
	}

	protected arrive(node: Node): void {
		if (this.graph.isGoal(node)) this.succeed(node);
	}
}
