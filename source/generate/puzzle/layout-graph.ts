import {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Position} from '../../maze/moves.js';
import {ExplicitGraph} from '../../search/explicit-graph.js';
import type {Node} from '../../search/graph.js';
import {finish} from '../../support/task.js';

/** An `ExplicitGraph` numbers its nodes in the order that it meets them. */
export const START_NODE = 0;

/** Is asked again and again as a graph grows, from when its par is known. Giving true leaves the graph unfinished. */
export type IsEnough = (soFar: LayoutGraph) => boolean;

/**
 * A small maze's graph, as far as its goals. It is laid out breadth-first, so the par is usually known long before the
 * end, and a caller who needs no more can stop there.
 */
export class LayoutGraph {
	readonly graph: ExplicitGraph;
	/** By node: its room. */
	readonly rooms: number[] = [];
	/** By room: 1 if some node is in it. */
	readonly isReached: Uint8Array;
	/** False if `isEnough` ended the work early. */
	isComplete = true;
	private readonly source: MazeGraph;
	private stepsToGoal = Infinity;
	private knownCostsToGoal: number[] | undefined;

	constructor(
		readonly rules: Rules,
		isEnough?: IsEnough,
	) {
		this.isReached = new Uint8Array(rules.maze.cells.length);
		this.source = new MazeGraph(rules);
		this.graph = new ExplicitGraph(this.source);
		finish(this.graph.layOut(node => this.shouldExpand(node, isEnough)));
	}

	/** The cost of a shortest way, or Infinity if there is none. */
	get par(): number {
		return this.rules.hasCosts ? this.costsToGoal[START_NODE]! : this.stepsToGoal;
	}

	/** By node: the least cost from there to a goal, or Infinity. It takes a search, so it is found only when asked for. */
	get costsToGoal(): number[] {
		this.knownCostsToGoal ??= this.graph.costsToGoal();
		return this.knownCostsToGoal;
	}

	positionOf(node: Node): Position {
		return this.source.space.positionOf(this.graph.originalOf(node));
	}

	private shouldExpand(node: Node, isEnough?: IsEnough): boolean {
		if (!this.isComplete) return false;
		this.noteNewNodes();
		// With mud, the way that is found first need not be the cheapest.
		const isParKnown = this.stepsToGoal < Infinity && !this.rules.hasCosts;
		if (isParKnown && isEnough?.(this)) this.isComplete = false;
		return this.isComplete && !this.rules.isGoal(this.rooms[node]!);
	}

	private noteNewNodes(): void {
		const {graph, rooms} = this;
		for (let node = rooms.length; node < graph.size; node++) {
			const room = this.source.space.roomOf(graph.originalOf(node));
			rooms.push(room);
			this.isReached[room] = 1;
			if (this.rules.isGoal(room)) this.stepsToGoal = Math.min(this.stepsToGoal, graph.depths[node]!);
		}
	}
}
