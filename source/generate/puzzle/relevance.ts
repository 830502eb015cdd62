import {Rules} from '../../maze/maze-rules.js';
import type {Move} from '../../maze/moves.js';
import {Replay} from '../../maze/replay.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import {algorithms} from '../../search/algorithms.js';
import {Solving} from '../../solve/solving.js';
import {finish} from '../../support/task.js';
import type {PuzzleRule} from './recipes.js';
import type {SolvedGraph} from './solved-graph.js';

/** Finds whether a rule matters to a layout: whether, without it, the shortest way has another cost or is gone. */
export class RelevanceChecker {
	/**
	 * By rule: a way that was shorter without it, in an earlier layout.
	 * One layout is much like the last, so trying that way first mostly spares a search.
	 */
	private readonly knownShortCuts = new Map<PuzzleRule, readonly Move[]>();

	/** The rules that have been found idle (not to matter), the latest first. */
	private lastFoundIdle: PuzzleRule[] = [];

	/** A layout is turned down once enough of its rules are idle, so checking them in this order spares searches. */
	likeliestIdleFirst(features: readonly PuzzleRule[]): PuzzleRule[] {
		const suspects = this.lastFoundIdle.filter(feature => features.includes(feature));
		const others = features.filter(feature => !suspects.includes(feature));
		return [...suspects, ...others];
	}

	/** `steps` is the length of the layout's shortest way. */
	matters(feature: PuzzleRule, solved: SolvedGraph, steps: number): boolean {
		if (this.changesTheWay(feature, solved, steps)) return true;
		this.lastFoundIdle = [feature, ...this.lastFoundIdle.filter(other => other !== feature)];
		return false;
	}

	private changesTheWay(feature: PuzzleRule, {rules, par}: SolvedGraph, steps: number): boolean {
		const rulesWithout = new Rules(without(rules.maze, ruleNamed(feature)));
		// Taking mud off a way always makes it cheaper. To matter, the mud must have forced a way of more steps.
		const costToBeat = feature === 'mud' ? steps : par;
		const shortCut = this.knownShortCuts.get(feature) ?? [];
		if (costToGoal(rulesWithout, shortCut) < costToBeat) return true;

		// A way of more than `par` moves gives the same answer as none, so the search need not look so far.
		const solving = new Solving(rulesWithout, algorithms.astar, {horizon: par});
		const route = finish(solving.complete()).route();
		if (route === undefined) return true;
		const cost = rulesWithout.costAlong(route);
		if (cost >= costToBeat) return cost > par;

		const moves = new Replay(rulesWithout, route).moves().map(made => made.move);
		this.knownShortCuts.set(feature, moves);
		return true;
	}
}

/** What it costs to reach a goal by these moves, or Infinity if they reach none. */
function costToGoal(rules: Rules, moves: readonly Move[]): number {
	let position = rules.origin;
	let cost = 0;
	for (const move of moves) {
		const outcome = rules.attempt(position, move);
		if (outcome.kind === 'refused') break;
		position = outcome.to;
		cost += outcome.cost;
		if (rules.isGoal(position.room)) return cost;
	}
	return Infinity;
}
