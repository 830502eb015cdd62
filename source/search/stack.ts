import {BreadthFirst} from './breadth-first.js';
import type {Node} from './graph.js';

/** The depth-first search that most courses teach: breadth-first search, but for taking the newest node first. */
export class Stack extends BreadthFirst {
	protected override next(): Node {
		return this.queue.pop();
	}
}
