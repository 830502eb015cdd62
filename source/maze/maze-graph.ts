import type {Graph, Hubs, Node, Visit} from '../search/graph.js';
import {PlainSteps} from './fast/plain-steps.js';
import {JUMP} from './fast/room-bits.js';
import type {Candidate, Rules} from './maze-rules.js';
import {clockwise, directions, type Action, type Position} from './moves.js';
import {reversedGraph} from './reversed-graph.js';
import {StateSpace} from './state-space.js';

export type GraphOptions = {
	/** Where the search starts, if not where a game does. */
	readonly from?: Position;
	/** The order in which the four directions are tried. */
	readonly order?: readonly Action[];
	/** There are no edges once this many moves have been made. It has no effect if the maze repeats sooner. */
	readonly horizon?: number;
	/** Makes goals ordinary rooms, for exploring. */
	readonly hasNoGoals?: boolean;
	/** A guess at the cost from a room to a goal. Without one, it is 0. */
	readonly estimateAt?: (room: number) => number;
	/** Whether that guess is a whole number that changes by at most a move's cost. */
	readonly hasConsistentEstimate?: boolean;
};

/** A maze as a directed graph: a node for each state, and an edge for each legal move. Linked pads are its hubs. */
export class MazeGraph implements Graph, Hubs {
	readonly space: StateSpace;
	readonly start: Node;
	readonly order: readonly Action[];
	readonly hubs: Hubs | undefined;
	readonly compass = clockwise;
	readonly hasWholeCosts = true;
	readonly hasConsistentEstimate: boolean;
	private readonly hasGoals: boolean;
	private readonly plainSteps: PlainSteps | undefined;
	private readonly estimateAt: GraphOptions['estimateAt'];

	constructor(
		readonly rules: Rules,
		options: GraphOptions = {},
	) {
		const {from = rules.origin, order = directions, horizon, hasNoGoals = false, estimateAt} = options;
		this.space = new StateSpace(rules, from, horizon);
		this.start = this.space.origin;
		this.order = order;
		this.plainSteps = PlainSteps.of(this.space, order);
		this.estimateAt = estimateAt;
		this.hasConsistentEstimate = options.hasConsistentEstimate ?? false;
		this.hasGoals = !hasNoGoals;
		this.hubs = rules.hasPads ? this : undefined;
	}

	isGoal(node: Node): boolean {
		return this.hasGoals && this.rules.isGoal(this.space.roomOf(node));
	}

	forEachEdge(node: Node, visit: Visit): void {
		const room = this.space.roomOf(node);
		if (this.plainSteps?.understands(room)) this.plainSteps.forEachEdge(node, room, visit);
		else this.rules.forEachMove(room, this.ifLegal(node, room, visit), this.order);
	}

	estimate(node: Node): number {
		return this.estimateAt?.(this.space.roomOf(node)) ?? 0;
	}

	reversed(): Graph {
		return reversedGraph(this.rules, this.order);
	}

	hubOf(node: Node): number {
		return this.space.padGroupOf(node);
	}

	memberCount(node: Node): number {
		return this.rules.linkedPads(this.space.roomOf(node))!.length;
	}

	forEachPooledEdge(node: Node, visit: Visit, member?: number): void {
		const room = this.space.roomOf(node);
		const pad = member === undefined ? room : this.rules.linkedPads(room)![member]!;
		this.rules.forEachStepOff(pad, this.ifLegal(node, room, visit), this.order);
	}

	forEachPrivateEdge(node: Node, visit: Visit): void {
		const room = this.space.roomOf(node);
		this.rules.forEachOtherAction(room, this.ifLegal(node, room, visit));
	}

	/** Turns a visitor of edges into a visitor of moves, which passes on those that the rules allow. */
	private ifLegal(node: Node, room: number, visit: Visit): Candidate {
		return (from, action, to) => {
			const next = this.space.after(node, from, action, to);
			if (next < 0) return false;
			const cost = this.rules.hasCosts ? this.rules.costOf(this.space.roomOf(next)) : 1;
			return visit(next, cost, from === room ? action : action | JUMP);
		};
	}
}
