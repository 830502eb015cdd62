// The estimates that a user can choose for A* and greedy search. An estimate guesses the cost from a room to a goal.
//
// - `rules`, the default: the steps that it would take with no walls in the way, using the maze's wrapping, pads,
//   elevators and ice. It is never too high, so A* finds a shortest way. maze/estimate.ts works it out.
// - `manhattan`: the rows, columns and floors between the two. It is too high where the maze has a short cut.
// - `zero`: no guess at all, which makes A* the same as Dijkstra's algorithm.
//
// `NO_WAY` is a huge number that stands for infinity: the estimate of a room from which no goal can be reached.

import {estimateOf, NO_WAY, type Estimate} from '../maze/estimate.js';
import type {Rules} from '../maze/maze-rules.js';
import {hasFacingGaps, placeOf, type Place} from '../maze/maze.js';
import {algorithms, usesEstimate, type Algorithm, type AlgorithmName} from '../search/algorithms.js';
import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';

export const estimateNames = ['rules', 'manhattan', 'zero'] as const;
export type EstimateName = (typeof estimateNames)[number];

/** How A* or greedy search guesses the cost to a goal: by name or by a function, times a weight. */
export type EstimateChoice = {readonly estimate: EstimateName | ((place: Place) => number); readonly weight: number};

/** A search with an estimate other than the usual one. */
type WithChoice = Algorithm & {readonly choice?: EstimateChoice};

const usual: EstimateChoice = {estimate: 'rules', weight: 1};
const LARGEST_WEIGHT = 1000;
/** A weighted estimate is rounded to a millionth, so that 3 times 1.1 is shown, and ranked, as 3.3. */
const PRECISION = 1e6;

export function choiceOf(algorithm: WithChoice): EstimateChoice {
	return algorithm.choice ?? usual;
}

/** The same search with another estimate. A search that has none is given back as it is. */
export function withEstimate(algorithm: Algorithm, change: Partial<EstimateChoice>): WithChoice {
	if (!usesEstimate(algorithm)) return algorithm;
	const estimate = change.estimate ?? choiceOf(algorithm).estimate;
	const weight = change.weight ?? choiceOf(algorithm).weight;
	const plain = algorithms[algorithm.name as AlgorithmName];
	if (estimate === usual.estimate && weight === usual.weight) return plain;

	let {title} = plain;
	if (typeof estimate === 'string' && estimate !== usual.estimate) title += ` ${estimate}`;
	if (weight !== usual.weight) title += ` x${weight}`;
	return {...plain, title, choice: {estimate, weight}};
}

/** Rows, columns and floors to the nearest goal, as if there were no wrapping, pads or ice. */
function manhattan({maze, goals}: Rules, room: number): number {
	const here = placeOf(maze, room);
	let least = NO_WAY;
	for (const goal of goals) {
		const {row, col, floor} = placeOf(maze, goal);
		const distance = Math.abs(row - here.row) + Math.abs(col - here.col) + Math.abs(floor - here.floor);
		least = Math.min(least, distance);
	}
	return least;
}

/** The function with which a search guesses the cost from a room to a goal. */
export function estimatorFor(algorithm: Algorithm, rules: Rules): (room: number) => number {
	const {estimate, weight} = choiceOf(algorithm);
	const unweighted = unweightedEstimator(estimate, rules);
	if (weight === 1) return unweighted;
	return room => {
		const guess = unweighted(room);
		// Infinity stays infinity, whatever the weight.
		return guess >= NO_WAY ? NO_WAY : Math.round(PRECISION * weight * guess) / PRECISION;
	};
}

function unweightedEstimator(estimate: EstimateChoice['estimate'], rules: Rules): (room: number) => number {
	if (typeof estimate === 'function') return room => checked(estimate(placeOf(rules.maze, room)));
	if (estimate === 'zero') return () => 0;
	if (estimate === 'manhattan') return room => manhattan(rules, room);

	// Every search is given an estimator, but few call it. So this one is worked out when it is first called.
	let byRules: Estimate | undefined;
	return room => {
		byRules ??= estimateOf(rules);
		return byRules.of(room);
	};
}

/** A library's caller may give any function, so what it returns is checked. */
function checked(guess: number): number {
	if (typeof guess === 'number' && guess >= 0) return Math.min(guess, NO_WAY);
	throw new TypeError(`an estimate is ${guess}; expected a number, 0 or more`);
}

/** Whether the estimate can be more than the true cost, so that A* may miss the shortest way. */
export function canOverestimate(algorithm: Algorithm, {maze, hasPads, slides}: Rules): boolean {
	const {estimate, weight} = choiceOf(algorithm);
	if (estimate === 'zero' || weight === 0) return false;
	// Wrapping is a short cut only where the outer wall has a gap, and another straight across on the opposite edge.
	const canCrossEdge = maze.wrap && hasFacingGaps(maze);
	const hasShortCuts = hasPads || slides || canCrossEdge;
	return weight > 1 || typeof estimate === 'function' || (estimate === 'manhattan' && hasShortCuts);
}

/** Whether the estimate is sure to be a whole number that changes by at most 1 a move. */
export function isConsistent(algorithm: Algorithm): boolean {
	const {estimate, weight} = choiceOf(algorithm);
	return estimate === 'zero' || (estimate === 'rules' && weight === 1);
}

/** The search that an estimate was given for: A*, unless another that uses one was named. */
export function algorithmForEstimate(algorithm: Algorithm = algorithms.astar): Algorithm {
	if (usesEstimate(algorithm)) return algorithm;
	throw new MazeError(`${algorithm.name} uses no estimate; expected astar or greedy with an estimate or a weight`);
}

type UncheckedChoice = {readonly estimate?: string | ((place: Place) => number); readonly weight?: number};

/** A user's choice of estimate and weight, or an error that says what is wrong with it. */
export function checkedChoice({estimate, weight}: UncheckedChoice): Partial<EstimateChoice> {
	if (typeof estimate === 'string' && !estimateNames.includes(estimate as EstimateName)) {
		throw new MazeError(`unknown estimate "${estimate}"; expected ${listed(estimateNames, 'or')}`);
	}
	if (weight !== undefined && !(weight >= 0 && weight <= LARGEST_WEIGHT)) {
		throw new MazeError(`the weight is out of range; expected a number from 0 to ${LARGEST_WEIGHT}`);
	}
	return {estimate: estimate as EstimateChoice['estimate'] | undefined, weight};
}
