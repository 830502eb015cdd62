import {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import {minotaur, MINOTAUR} from '../../maze/rules/minotaur.js';
import {LayoutGraph} from './layout-graph.js';
import {
	clutterPenalty,
	deadEndPenalty,
	decoyPenalty,
	dullWayPenalty,
	easinessPenalty,
	excess,
	IDLE_RULE_PENALTY,
	loosePiecePenalty,
	minotaurPenalty,
	parPenalty,
	shortWayPenalty,
	sizePenalty,
	type WalkerRuns,
} from './penalties.js';
import {recipeFor, type PuzzleRule} from './recipes.js';
import type {RelevanceChecker} from './relevance.js';
import {SolvedGraph} from './solved-graph.js';
import type {PuzzleSpec} from './spec.js';
import {unreachableRooms, untilAllReached, withWallsAt} from './tidying.js';
import {wayStatsOf, type WayStats} from './way-stats.js';

/** Nobody can plan round critters that take longer than this to repeat. */
const LONGEST_PERIOD = 12;
/** A layout in which a room can be in more states than this is too much to think through, and slow to search. */
const MOST_STATES_PER_ROOM = 32;

/** The points that count against a layout. */
type Penalties = {
	/** For broken requirements. A finished puzzle has none. */
	readonly hardPenalty: number;
	/** For matters of taste, of which some are put up with. */
	readonly softPenalty: number;
};

export type ScoredLayout = Penalties & {
	readonly maze: Maze;
	/** How many states can be reached in it. */
	readonly states: number;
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
export function totalPenalty({hardPenalty, softPenalty}: Penalties, {tolerance}: Criteria): number {
	return hardPenalty + excess(softPenalty, tolerance);
}

/**
 * Walls up the rooms of a layout that cannot be reached, and scores what is left.
 * Gives undefined if it has no solution, or as soon as its total penalty is known to be over `limit`.
 */
export function scoreLayout(maze: Maze, criteria: Criteria, limit: number): ScoredLayout | undefined {
	const isChased = hasMinotaur(maze);
	// The rooms that the Minotaur keeps a player out of are not wasted: they are the way that he bars.
	const rules = new Rules(isChased ? without(maze, minotaur) : maze);
	if (rules.period > LONGEST_PERIOD || rules.layers > MOST_STATES_PER_ROOM) return undefined;
	// If he is to be put back, this graph is wanted only for its par and its rooms.
	const unchased = new LayoutGraph(rules, isChased ? untilAllReached(rules) : undefined);
	if (unchased.par === Infinity) return undefined;

	const unreachable = unreachableRooms(unchased);
	if (unreachable.length > 0) return scoreLayout(withWallsAt(maze, unreachable), criteria, limit);
	return scoreInStages(maze, unchased, criteria, limit);
}

/** A layout may lack him even where he was asked for, since a change can remove any piece. */
function hasMinotaur(maze: Maze): boolean {
	return maze.cells.includes(MINOTAUR);
}

/**
 * Most layouts are turned down, and penalties only add up. So the quickest to find come first: those that the grid
 * shows, then those that need the par, then the whole way, and last those that need walks and further searches.
 */
function scoreInStages(maze: Maze, unchased: LayoutGraph, criteria: Criteria, limit: number): ScoredLayout | undefined {
	const {spec} = criteria;
	const isChased = hasMinotaur(maze);
	const rules = isChased ? new Rules(maze) : unchased.rules;
	const forGrid = {hardPenalty: loosePiecePenalty(rules), softPenalty: clutterPenalty(maze, spec)};

	const forGridAndPar = ({par}: LayoutGraph): Penalties => ({
		hardPenalty: forGrid.hardPenalty + parPenalty(par, spec) + minotaurPenalty(par, unchased.par, spec),
		softPenalty: forGrid.softPenalty + shortWayPenalty(par, rules, spec),
	});
	const isHopeless = (graph: LayoutGraph): boolean => totalPenalty(forGridAndPar(graph), criteria) > limit;
	const graph = isChased ? new LayoutGraph(rules, isHopeless) : unchased;
	if (graph.par === Infinity || isHopeless(graph)) return undefined;

	const solved = new SolvedGraph(graph);
	const stats = wayStatsOf(solved, spec.features);
	let {hardPenalty, softPenalty} = forGridAndPar(graph);
	hardPenalty += deadEndPenalty(stats, maze, spec);
	softPenalty += dullWayPenalty(stats, rules, spec) + decoyPenalty(stats, maze) + sizePenalty(solved);

	const pointsLeft = limit - totalPenalty({hardPenalty, softPenalty}, criteria);
	const slowPenalty = slowPenaltyUpTo(pointsLeft, solved, stats, criteria);
	if (slowPenalty > pointsLeft) return undefined;
	return {maze, states: solved.rooms.length, hardPenalty: hardPenalty + slowPenalty, softPenalty};
}

/** The penalties that take walks or further searches to find. It stops counting once they are over `limit`. */
function slowPenaltyUpTo(limit: number, solved: SolvedGraph, stats: WayStats, criteria: Criteria): number {
	const {spec, relevance, walkerRuns} = criteria;
	// `minotaurPenalty` has counted whether the Minotaur matters.
	const features = spec.features.filter(feature => feature !== 'minotaur');
	const mayMatter = features.filter(feature => couldMatter(feature, solved.rules, stats));
	let penalty = IDLE_RULE_PENALTY * (features.length - mayMatter.length);
	if (penalty > limit) return penalty;

	penalty += easinessPenalty(solved, spec, walkerRuns);
	for (const feature of relevance.likeliestIdleFirst(mayMatter)) {
		if (penalty > limit) break;
		if (!relevance.matters(feature, solved, stats.steps)) penalty += IDLE_RULE_PENALTY;
	}
	return penalty;
}

/** A rule can matter only if the way uses it, or it is in the layout and of a kind that may bar other ways. */
function couldMatter(feature: PuzzleRule, {inUse}: Rules, {uses}: WayStats): boolean {
	if (uses.get(feature)! > 0) return true;
	return recipeFor(feature).isHindrance === true && inUse.includes(ruleNamed(feature));
}
