import {Cell} from '../../maze/cells.js';
import type {MazeGraph} from '../../maze/maze-graph.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Position} from '../../maze/moves.js';
import {ExplicitGraph} from '../../search/explicit-graph.js';
import type {Visit} from '../../search/graph.js';
import {MARK, markedCells} from '../../solve/marking.js';
import {PairIndex} from '../../support/pair-index.js';
import {finish} from '../../support/task.js';
import type {Report} from './report.js';

type Whole = Pick<MazeGraph, 'space' | 'hubs' | 'isGoal' | 'forEachEdge'>;

/**
 * The part of a maze's graph that can be reached while keeping to an answer: its X's, and the rooms that never take one.
 * A move that costs more than 1 is a chain of that many edges here, so a depth is a cost.
 */
export class MarkedGraph {
	readonly explicit: ExplicitGraph;
	readonly rules: Rules;
	readonly grid: Uint8Array;
	private readonly showing: Report['showing'];
	/** The nearest node on a goal, or -1. */
	goal = -1;
	/** Every node that is nearer than this has all its moves. Less than was asked for if the budget ran out. */
	wholeTo = Infinity;
	/** The links of chains, each by the state that it leads to and how far off that is. Link `n` is given to `explicit` as `~n`. */
	private readonly links = new PairIndex();
	/** Linked pads are one node, which is the first of them to be met. */
	private readonly firstInHub = new Map<number, number>();

	/** Looks `depth` steps far, and on to `deepest` for as long as it has met no goal. */
	constructor(
		private readonly whole: Whole,
		{grid, showing}: Pick<Report, 'grid' | 'showing'>,
		{depth, deepest, budget}: {depth: number; deepest: number; budget: number},
	) {
		[this.grid, this.showing] = [grid, showing];
		const rules = (this.rules = whole.space.rules);
		const explicit = (this.explicit = new ExplicitGraph({
			start: this.linkTo(whole.space.origin, 0),
			isGoal: original => original >= 0 && whole.isGoal(original),
			forEachEdge: (original, visit) => this.forEachEdge(original, visit),
		}));
		let [spent, looked] = [0, 0];
		const expands = (node: number): boolean => {
			for (; this.goal < 0 && looked < explicit.size; looked++) if (explicit.isGoal(looked)) this.goal = looked;
			const own = explicit.depths[node]!;
			if (spent > budget) this.wholeTo = Math.min(this.wholeTo, own);
			if (spent > budget || own >= (this.goal < 0 ? deepest : depth) || explicit.isGoal(node)) return false;
			spent += 4 * (rules.linkedPads(this.roomOf(node))?.length ?? 1) + rules.otherActions.length;
			return true;
		};

		finish(explicit.layOut(expands));
	}

	/** Of a node, or of the end of the move that it is in the middle of. */
	positionOf(node: number): Position {
		return this.whole.space.positionOf(this.stateOf(node));
	}

	roomOf(node: number): number {
		return this.whole.space.roomOf(this.stateOf(node));
	}

	isMidMove(node: number): boolean {
		return this.explicit.originalOf(node) < 0;
	}

	/** Whether a way that passed through this room would leave the grid as the answer has it. */
	allows(room: number): boolean {
		const cell = this.rules.maze.cells[room]!;
		return this.grid[room] === MARK || this.showing.has(cell) || (markedCells[cell] !== MARK && cell !== Cell.wall);
	}

	private stateOf(node: number): number {
		const original = this.explicit.originalOf(node);
		return original < 0 ? this.links.firsts[~original]! : original;
	}

	private forEachEdge(original: number, visit: Visit): void {
		const {whole, links} = this;
		if (original < 0) return void visit(this.linkTo(links.firsts[~original]!, links.seconds[~original]! - 1), 1, 0);
		whole.forEachEdge(
			original,
			(next, cost) => this.allows(whole.space.roomOf(next)) && visit(this.linkTo(next, cost - 1), 1, 0),
		);
	}

	private linkTo(state: number, distance: number): number {
		if (distance > 0) return ~this.links.numberOf(state, distance);
		// During a wait it matters which of the pads an actor comes to.
		const isApart = (this.rules.maze.wait && this.rules.actors.length > 0) || this.whole.isGoal(state);
		const hub = isApart ? -1 : (this.whole.hubs?.hubOf(state) ?? -1);
		if (hub >= 0 && !this.firstInHub.has(hub)) this.firstInHub.set(hub, state);
		return this.firstInHub.get(hub) ?? state;
	}
}
