// What counts against a layout, and by how much. Released seeds depend on every number in this file.

import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {ELEVATOR, loneElevators} from '../../maze/rules/floors.js';
import {keysAndDoors} from '../../maze/rules/keys.js';
import {padCells, teleports} from '../../maze/rules/teleports.js';
import {Random} from '../../support/random.js';
import {
	countDoubledDoors,
	countOpenSquares,
	countRemoteRooms,
	countSolidSquares,
	isEmptyDeadEnd,
	openNeighbours,
} from './patterns.js';
import {isPiece} from './pieces.js';
import {recipeFor} from './recipes.js';
import type {SolvedGraph} from './solved-graph.js';
import type {PuzzleSpec} from './spec.js';
import {greedyWalkers, randomWalker, WalkSimulator} from './walkers.js';
import type {WayStats} from './way-stats.js';

/** The points for each of a thing, or for each step by which a target is missed. Those not listed cost 1. */
const weights = {
	parOutOfRange: 4,
	weakMinotaur: 2,
	looseEnd: 3,
	greedyWalkerWin: 8,
	randomWalkerWins: 3,

	shortWay: 2,
	missingChoice: 3,
	extraTie: 2,
	nearestKeyFirst: 7,
	closeKeys: 2,
	longForcedRun: 2,
	revisits: 2,
	missingRuleUse: 4,

	openSquare: 3,
	doubledDoor: 3,
	extraPiece: 2,
} as const;

/** The points for a rule that does not matter. */
export const IDLE_RULE_PENALTY = 20;

/** By how much a value is over the most that it should be, or 0. */
export function excess(value: number, most: number): number {
	return Math.max(0, value - most);
}

/** By how much a value is under the least that it should be, or 0. */
function shortfall(value: number, least: number): number {
	return Math.max(0, least - value);
}

function distanceFromRange(value: number, least: number, most: number): number {
	return shortfall(value, least) + excess(value, most);
}

// Hard penalties, for what a puzzle must be.

export function parPenalty(par: number, {leastPar, mostPar}: PuzzleSpec): number {
	return weights.parOutOfRange * distanceFromRange(par, leastPar, mostPar);
}

/** For a Minotaur who makes the way too little longer. If he does not change its length at all, his rule is idle too. */
export function minotaurPenalty(par: number, parWithoutHim: number, spec: PuzzleSpec): number {
	if (!spec.hasMinotaur) return 0;
	const forWeakness = weights.weakMinotaur * shortfall(par, Math.ceil(spec.minotaurFactor * parWithoutHim));
	return par === parWithoutHim ? forWeakness + IDLE_RULE_PENALTY : forWeakness;
}

/** For pieces that lack their other half, and pads and elevators that are walled in. */
export function loosePiecePenalty({maze, census}: Rules): number {
	let count = teleports.problems(maze, census).length;
	count += keysAndDoors.problems(maze, census).length;
	count += loneElevators(maze, census).length;
	for (const cell of [ELEVATOR, ...padCells]) {
		for (const room of census.rooms(cell)) {
			if (openNeighbours(maze, room).length === 0) count += 1;
		}
	}
	return weights.looseEnd * count;
}

/** For dead ends that the way has no use for. With the Minotaur any may be of use, to trap him in. */
export function deadEndPenalty({visits}: WayStats, maze: Maze, spec: PuzzleSpec): number {
	if (spec.hasMinotaur) return 0;
	let count = 0;
	for (let room = 0; room < visits.length; room++) {
		if (visits[room] === 0 && isEmptyDeadEnd(maze, room)) count += 1;
	}
	return weights.looseEnd * count;
}

/** The walkers' random seed, and how many runs the random walker gets. */
export type WalkerRuns = {readonly seed: number; readonly count: number};

/** Each greedy walker gets a batch of runs for each so many of the random walker's. */
const RUNS_PER_GREEDY_BATCH = 32;
const GREEDY_BATCH = 4;
/** On hard, only this share of the runs may even come near the goal. */
const MOST_NEAR_MISSES = 1 / 8;
/** Runs that went too well are counted as if out of this many, whatever the real number. */
const RUNS_SCALE = 250;

/** For a layout that can be solved without planning. */
export function easinessPenalty(solved: SolvedGraph, spec: PuzzleSpec, {seed, count}: WalkerRuns): number {
	const simulator = new WalkSimulator(solved, new Random(seed));
	const greedyRuns = GREEDY_BATCH * Math.floor(count / RUNS_PER_GREEDY_BATCH);
	const greedyWinners = greedyWalkers.filter(walker => simulator.run(walker, greedyRuns).wins > 0);

	const {wins, nearMisses} = simulator.run(randomWalker, count);
	let tooMany = excess(wins, Math.floor((spec.mostWinsPerThousand * count) / 1000));
	if (spec.difficulty === 'hard') tooMany += excess(nearMisses, Math.floor(MOST_NEAR_MISSES * count));
	// Counted in doublings, so that the step from rare to very rare is worth as much as any other.
	const doublings = binaryDigits(Math.ceil((RUNS_SCALE * tooMany) / count));
	return weights.greedyWalkerWin * greedyWinners.length + weights.randomWalkerWins * doublings;
}

/** 0 for 0, 1 for 1, 2 for 2 and 3, 3 for 4 to 7, and so on. */
function binaryDigits(number: number): number {
	return 32 - Math.clz32(number);
}

// Soft penalties, for what a puzzle should be.

/** More states than these are a lot to think through. Each so many more cost a point. */
const AMPLE_STATES = 800;
const STATES_PER_POINT = 32;

export function sizePenalty(solved: SolvedGraph): number {
	return Math.floor(excess(solved.rooms.length, AMPLE_STATES) / STATES_PER_POINT);
}

/** A slide covers several rooms, so a way with ice need be only this share as long. */
const PAR_SHARE_ON_ICE = 0.75;
const MOST_MOVES_PER_CHOICE = 3;
const MOST_TIES = 1;
const LONGEST_FORCED_RUN = 5;
const LEAST_KEY_GAP = 4;

export function shortWayPenalty(par: number, {slides}: Rules, spec: PuzzleSpec): number {
	const wantedPar = slides ? Math.floor(PAR_SHARE_ON_ICE * spec.wantedPar) : spec.wantedPar;
	return weights.shortWay * shortfall(par, wantedPar);
}

/** For a way that is forced, one of many, or little concerned with the rules. */
export function dullWayPenalty(stats: WayStats, rules: Rules, spec: PuzzleSpec): number {
	let penalty = weights.missingChoice * shortfall(stats.choices, Math.ceil(stats.steps / MOST_MOVES_PER_CHOICE));
	penalty += weights.extraTie * excess(stats.ties, MOST_TIES);
	for (const run of stats.forcedRuns) penalty += weights.longForcedRun * excess(run, LONGEST_FORCED_RUN);

	if (stats.takesNearestKeyFirst) penalty += weights.nearestKeyFirst;
	for (const gap of stats.keyGaps) penalty += weights.closeKeys * shortfall(gap, LEAST_KEY_GAP);

	// A shortest way comes back to a room only if something has changed, or to cross itself on ice.
	if (spec.hasState || rules.slides) {
		const least = spec.roomsEnteredTwice;
		const most = 2 * (least + 1);
		penalty += weights.revisits * distanceFromRange(stats.roomsEnteredTwice, least, most);
	}

	const share = Math.ceil(spec.ruleUses / spec.features.length);
	for (const [feature, uses] of stats.uses) {
		penalty += weights.missingRuleUse * shortfall(uses, recipeFor(feature).wantedUses(share, spec.mostKeys));
	}
	return penalty;
}

/** A decoy that is farther than this from the way tempts nobody. */
const DECOY_REACH = 3;

/** For too many or too few rooms off the way, and for those that are far from it. */
export function decoyPenalty({visits}: WayStats, maze: Maze): number {
	let openRooms = 0;
	let roomsOffWay = 0;
	for (let room = 0; room < visits.length; room++) {
		if (maze.cells[room] === Cell.wall) continue;
		openRooms += 1;
		if (visits[room] === 0) roomsOffWay += 1;
	}

	const aFifth = Math.floor(openRooms / 5);
	const aHalf = Math.floor(openRooms / 2);
	return distanceFromRange(roomsOffWay, aFifth, aHalf) + countRemoteRooms(maze, visits, DECOY_REACH);
}

const ROOMS_PER_SOLID_SQUARE = 20;
/** Besides one piece for each use of a rule, a layout may have so many for each rule, and so many more. */
const PIECES_PER_RULE = 2;
const SPARE_PIECES = 2;

/** For open halls, solid blocks, doors side by side, and a crowd of pieces. */
export function clutterPenalty(maze: Maze, spec: PuzzleSpec): number {
	let pieces = 0;
	for (let room = 0; room < maze.cells.length; room++) {
		if (isPiece(maze.cells[room]!)) pieces += 1;
	}

	const mostSolidSquares = Math.floor(maze.cells.length / ROOMS_PER_SOLID_SQUARE);
	const mostPieces = spec.ruleUses + PIECES_PER_RULE * spec.features.length + SPARE_PIECES;
	return (
		excess(countSolidSquares(maze), mostSolidSquares) +
		weights.openSquare * countOpenSquares(maze) +
		weights.doubledDoor * countDoubledDoors(maze) +
		weights.extraPiece * excess(pieces, mostPieces)
	);
}
