import {Cell} from '../../maze/cells.js';
import type {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import {directions, type Position} from '../../maze/moves.js';
import {ExplicitGraph} from '../../search/explicit-graph.js';
import type {Visit} from '../../search/graph.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {PairIndex} from '../../support/pair-index.js';
import {finish} from '../../support/task.js';
import type {Report} from './report.js';

type WholeGraph = Pick<MazeGraph, 'space' | 'hubs' | 'isGoal' | 'forEachEdge'>;

/** How much of the graph to lay out. */
type Extent = {
	/** How far from the start to look. */
	readonly depth: number;
	/** How far to go on looking for as long as no goal has been met. */
	readonly deepest: number;
	/** The moves that may be tried in all. */
	readonly budget: number;
};

/** Whether a way could pass through a room and leave the grid as an answer has it. */
export function mayBeOnWay({grid, showing}: Pick<Report, 'grid' | 'showing'>, cell: number, room: number): boolean {
	const neverTakesMark = markedCells[cell] !== MARK && cell !== Cell.wall;
	return grid[room] === MARK || showing.has(cell) || neverTakesMark;
}

/**
 * The part of a maze's graph that can be reached while keeping to an answer: its X's, and the rooms that never take one.
 *
 * Every edge here costs 1, so that a node's depth is its cost. A move into mud, which costs 5, is a chain of five edges
 * through four "mid-move" nodes. `explicit` knows each node by an id: the maze's own state, or a negative number for a
 * mid-move node.
 */
export class MarkedGraph {
	readonly explicit: ExplicitGraph;
	readonly rules: Rules;
	readonly grid: Uint8Array;
	/** The nearest node on a goal, or -1. */
	goal = -1;
	/** Every node that is nearer than this has all its moves. It is finite only if the budget ran out. */
	completeDepth = Infinity;

	/** Each mid-move node, as the state that it leads to and the edges still to go. Number `n` here has the id `~n`. */
	private readonly midMoves = new PairIndex();
	/** Linked pads are one node, which is the first of them to be met. */
	private readonly firstInHub = new Map<number, number>();
	private movesTried = 0;
	/** How many nodes have been tested for being a goal. */
	private nodesTested = 0;
	private knownCostsToGoal: readonly number[] | undefined;

	constructor(
		private readonly whole: WholeGraph,
		private readonly answer: Pick<Report, 'grid' | 'showing'>,
		extent: Extent,
	) {
		this.grid = answer.grid;
		this.rules = whole.space.rules;
		this.explicit = new ExplicitGraph({
			start: this.idFor(whole.space.origin, 0),
			isGoal: id => id >= 0 && whole.isGoal(id),
			forEachEdge: (id, visit) => this.forEachEdge(id, visit),
		});
		finish(this.explicit.layOut(node => this.shouldExpand(node, extent)));
	}

	/** For each node, the least cost of going on from it to a goal. */
	get costsToGoal(): readonly number[] {
		this.knownCostsToGoal ??= this.explicit.costsToGoal();
		return this.knownCostsToGoal;
	}

	/** The cost of the cheapest way among the X's. There must be one. */
	get leastCost(): number {
		return this.explicit.depths[this.goal]!;
	}

	/** For a mid-move node, this and `roomOf` give the end of its move. */
	positionOf(node: number): Position {
		return this.whole.space.positionOf(this.stateOf(node));
	}

	roomOf(node: number): number {
		return this.whole.space.roomOf(this.stateOf(node));
	}

	isMidMove(node: number): boolean {
		return this.explicit.originalOf(node) < 0;
	}

	allows(room: number): boolean {
		return mayBeOnWay(this.answer, this.rules.maze.cells[room]!, room);
	}

	/** Asked about each node in turn, nearest first. It also watches for the first goal, and keeps to the budget. */
	private shouldExpand(node: number, {depth, deepest, budget}: Extent): boolean {
		const {explicit, rules} = this;
		this.lookForGoal();
		const nodeDepth = explicit.depths[node]!;
		if (this.movesTried > budget) {
			this.completeDepth = Math.min(this.completeDepth, nodeDepth);
			return false;
		}
		const depthWanted = this.goal < 0 ? deepest : depth;
		if (nodeDepth >= depthWanted || explicit.isGoal(node)) return false;
		const roomsToStepOff = rules.linkedPads(this.roomOf(node))?.length ?? 1;
		this.movesTried += directions.length * roomsToStepOff + rules.otherActions.length;
		return true;
	}

	private lookForGoal(): void {
		while (this.goal < 0 && this.nodesTested < this.explicit.size) {
			if (this.explicit.isGoal(this.nodesTested)) this.goal = this.nodesTested;
			this.nodesTested += 1;
		}
	}

	private stateOf(node: number): number {
		const id = this.explicit.originalOf(node);
		return id < 0 ? this.midMoves.firsts[~id]! : id;
	}

	private forEachEdge(id: number, visit: Visit): void {
		const {whole, midMoves} = this;
		if (id < 0) {
			const state = midMoves.firsts[~id]!;
			const edgesToGo = midMoves.seconds[~id]!;
			visit(this.idFor(state, edgesToGo - 1), 1, 0);
			return;
		}
		whole.forEachEdge(id, (next, cost) => {
			if (!this.allows(whole.space.roomOf(next))) return false;
			return visit(this.idFor(next, cost - 1), 1, 0);
		});
	}

	/** The id of the node that lies so many edges before a state. */
	private idFor(state: number, edgesToGo: number): number {
		if (edgesToGo > 0) return ~this.midMoves.numberOf(state, edgesToGo);
		// To a player who waits, it matters which of the linked pads a critter comes to.
		const doPadsDiffer = this.rules.maze.wait && this.rules.actorGroups.length > 0;
		if (doPadsDiffer || this.whole.isGoal(state)) return state;
		const hub = this.whole.hubs?.hubOf(state) ?? -1;
		if (hub < 0) return state;
		if (!this.firstInHub.has(hub)) this.firstInHub.set(hub, state);
		return this.firstInHub.get(hub)!;
	}
}
