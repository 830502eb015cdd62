import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {without} from '../../maze/rooms.js';
import {minotaur} from '../../maze/rules/minotaur.js';
import {
	clutterPenalty,
	dullWayPenalty,
	easinessPenalty,
	excess,
	IDLE_RULE_PENALTY,
	looseEndPenalty,
	minotaurPenalty,
	parPenalty,
	sizePenalty,
	type WalkerRuns,
} from './penalties.js';
import {recipeFor} from './recipes.js';
import type {RelevanceChecker} from './relevance.js';
import {SolvedGraph} from './solved-graph.js';
import type {PuzzleSpec} from './spec.js';
import {unreachableRooms, withWallsAt} from './tidying.js';
import {wayStatsOf, type WayStats} from './way-stats.js';

/** Nobody can plan round critters that take longer than this to repeat. */
const LONGEST_PERIOD = 12;
/** A layout in which a room can be in more states than this is too much to think through, and slow to search. */
const MOST_STATES_PER_ROOM = 32;

/** A layout, with the points that count against it. */
export type ScoredLayout = {
	readonly maze: Maze;
	/** How many states can be reached in it. */
	readonly states: number;
	/** For broken requirements. A finished puzzle has none. */
	readonly hardPenalty: number;
	/** For matters of taste, of which some are put up with. */
	readonly softPenalty: number;
};

/** What a layout is scored by. */
export type Criteria = {
	readonly spec: PuzzleSpec;
	readonly relevance: RelevanceChecker;
	readonly walkerRuns: WalkerRuns;
	/** How much soft penalty is put up with. */
	readonly tolerance: number;
};

/** A layout whose total is 0 is good enough to be a puzzle. */
export function totalPenalty({hardPenalty, softPenalty}: ScoredLayout, {tolerance}: Criteria): number {
	return hardPenalty + excess(softPenalty, tolerance);
}

/**
 * Walls up the rooms of a layout that cannot be reached, and scores what is left.
 * Gives undefined if it has no solution, or as soon as its total penalty is known to be over `limit`.
 */
export function scoreLayout(maze: Maze, criteria: Criteria, limit: number): ScoredLayout | undefined {
	const {spec} = criteria;
	// The rooms that the Minotaur keeps a player out of are not wasted: they are the way that he bars.
	const rulesUnchased = new Rules(spec.hasMinotaur ? without(maze, minotaur) : maze);
	if (rulesUnchased.period > LONGEST_PERIOD || rulesUnchased.layers > MOST_STATES_PER_ROOM) return undefined;
	const unchased = new SolvedGraph(rulesUnchased);
	if (unchased.par === Infinity) return undefined;
	const unreachable = unreachableRooms(unchased);
	if (unreachable.length > 0) return scoreLayout(withWallsAt(maze, unreachable), criteria, limit);

	const solved = spec.hasMinotaur ? new SolvedGraph(new Rules(maze)) : unchased;
	if (solved.par === Infinity) return undefined;
	const stats = wayStatsOf(solved, spec.features);
	const softPenalty = dullWayPenalty(stats, solved, spec) + clutterPenalty(stats, maze, spec) + sizePenalty(solved);
	const quickPenalty =
		parPenalty(solved.par, spec) +
		minotaurPenalty(solved.par, unchased.par, spec) +
		looseEndPenalty(stats, solved.rules, spec);

	const pointsLeft = limit - quickPenalty - excess(softPenalty, criteria.tolerance);
	const slowPenalty = slowPenaltyUpTo(pointsLeft, solved, stats, criteria);
	if (slowPenalty > pointsLeft) return undefined;
	return {maze, states: solved.rooms.length, hardPenalty: quickPenalty + slowPenalty, softPenalty};
}

/** The penalties that take walks or further searches to find. It stops counting once they are over `limit`. */
function slowPenaltyUpTo(limit: number, solved: SolvedGraph, stats: WayStats, criteria: Criteria): number {
	const {spec, relevance, walkerRuns} = criteria;
	const mayMatter = spec.features.filter(feature => recipeFor(feature).isHindrance || stats.uses.get(feature)! > 0);
	let penalty = IDLE_RULE_PENALTY * (spec.features.length - mayMatter.length);
	if (penalty > limit) return penalty;

	penalty += easinessPenalty(solved, spec, walkerRuns);
	for (const feature of mayMatter) {
		if (penalty > limit) break;
		if (!relevance.matters(feature, solved, stats.steps)) penalty += IDLE_RULE_PENALTY;
	}
	return penalty;
}
