import {IntList} from '../support/int-list.js';
import {Search, type SearchSetup} from './search.js';

/** The depth-first search that most courses teach. It is breadth-first search with a stack in place of the queue. */
export class Stack extends Search {
	private readonly stack = new IntList();

	constructor(setup: SearchSetup) {
		super(setup);
		// Put the start on the stack.
		this.stack.push(this.graph.start);
	}

	protected step(): void {
		const {graph, stack, tree} = this;

		// Take the newest node. If it is a goal, stop.
		const node = stack.pop();
		this.reportTaken(node);
		if (graph.isGoal(node)) {
			this.succeed(node);
			return;
		}

		// Add each unseen neighbour, with this node as its parent.
		this.forEachEdge(node, (neighbour, cost, move) => {
			if (tree.has(neighbour)) return;
			tree.note(neighbour, node, move);
			stack.push(neighbour);
			this.observer?.added?.(neighbour, node, cost, false);
		});

		// Repeat until the stack is empty.
		this.done = stack.length === 0;
	}
}
