// Simulated players that do not plan. A puzzle is hard if they seldom solve it.

import type {Node} from '../../search/graph.js';
import type {Random} from '../../support/random.js';
import {START_NODE} from './layout-graph.js';
import type {SolvedGraph} from './solved-graph.js';

/**
 * A walker gives each room that it could move to a score, and moves to the lowest, breaking ties at random.
 * The score is the times that it has been there and the room's Manhattan distance from the goal, each times a weight.
 */
export type Walker = {readonly visitWeight: number; readonly distanceWeight: number};

/** It moves at random among the rooms that it has entered least. */
export const randomWalker: Walker = {visitWeight: 1, distanceWeight: 0};

/** Both head for the goal: the first among the rooms entered least, and the second until it has tried that way too often. */
export const greedyWalkers: readonly Walker[] = [
	{visitWeight: 1000, distanceWeight: 1},
	{visitWeight: 2, distanceWeight: 1},
];

/** A run that costs up to this many times par is a win. */
const WINNING_FACTOR = 1.25;
/** A lost run is a near miss if it came within this share of par of the goal. */
const NEAR_MISS_SHARE = 0.25;

export type WalkResults = {readonly wins: number; readonly nearMisses: number};

/** Runs walkers through one layout. */
export class WalkSimulator {
	private readonly distances: readonly number[];
	/** By room: how often this run has been there. */
	private readonly visits: number[];

	constructor(
		private readonly solved: SolvedGraph,
		private readonly random: Random,
	) {
		this.distances = solved.manhattanDistances();
		this.visits = Array<number>(this.distances.length);
	}

	run(walker: Walker, runs: number): WalkResults {
		let wins = 0;
		let nearMisses = 0;
		for (let run = 0; run < runs; run++) {
			const nearest = this.walk(walker);
			if (nearest === 0) wins += 1;
			else if (nearest <= NEAR_MISS_SHARE * this.solved.par) nearMisses += 1;
		}
		return {wins, nearMisses};
	}

	/** One run. Gives how near it came to the goal, as the cost that was left: 0 for a win. */
	private walk(walker: Walker): number {
		const {rooms, costsToGoal, par, graph} = this.solved;
		const allowance = Math.ceil(WINNING_FACTOR * par);
		this.visits.fill(0);
		let node = START_NODE;
		let spent = 0;
		let nearest = par;
		// A run is given up as soon as not even perfect play could win it.
		while (spent + costsToGoal[node]! <= allowance) {
			nearest = Math.min(nearest, costsToGoal[node]!);
			if (nearest === 0) break;
			this.visits[rooms[node]!]! += 1;
			const edge = this.chooseEdge(walker, node);
			node = graph.targets[edge]!;
			spent += graph.costs[edge]!;
		}
		return nearest;
	}

	private chooseEdge({visitWeight, distanceWeight}: Walker, node: Node): number {
		const {rooms, graph} = this.solved;
		const {firstEdges, targets} = graph;
		let chosen = firstEdges[node]!;
		let lowest = Infinity;
		let ties = 0;
		for (let edge = firstEdges[node]!; edge < firstEdges[node + 1]!; edge++) {
			const room = rooms[targets[edge]!]!;
			const score = visitWeight * this.visits[room]! + distanceWeight * this.distances[room]!;
			if (score < lowest) {
				chosen = edge;
				lowest = score;
				ties = 1;
			} else if (score === lowest) {
				// Reservoir sampling: taking the nth tie one time in n leaves each of them as likely.
				ties += 1;
				if (this.random.below(ties) === 0) chosen = edge;
			}
		}
		return chosen;
	}
}
