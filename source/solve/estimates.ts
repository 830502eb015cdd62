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

const usual: EstimateChoice = {estimate: 'rules', weight: 1};

export const choiceOf = (algorithm: Algorithm): EstimateChoice =>
	(algorithm as {choice?: EstimateChoice}).choice ?? usual;

/** The same search with another estimate. A search that has none is given back as it is. */
export function withEstimate(algorithm: Algorithm, change: Partial<EstimateChoice>): Algorithm {
	if (!usesEstimate(algorithm)) return algorithm;
	const {estimate = choiceOf(algorithm).estimate, weight = choiceOf(algorithm).weight} = change;
	const plain = algorithms[algorithm.name as AlgorithmName];
	if (estimate === usual.estimate && weight === usual.weight) return plain;
	const words = [
		plain.title,
		typeof estimate === 'string' && estimate !== usual.estimate && estimate,
		weight !== 1 && `x${weight}`,
	];
	const chosen = {...plain, title: words.filter(Boolean).join(' '), choice: {estimate, weight}};
	return chosen;
}

/** Rows, columns and floors to the nearest goal, as if there were no wrapping, pads or ice. */
function manhattan({maze, goals}: Rules, room: number): number {
	const here = placeOf(maze, room);
	return goals.reduce((least, goal) => {
		const {row, col, floor} = placeOf(maze, goal);
		return Math.min(least, Math.abs(row - here.row) + Math.abs(col - here.col) + Math.abs(floor - here.floor));
	}, NO_WAY);
}

export function estimatorFor(algorithm: Algorithm, rules: Rules): (room: number) => number {
	const {estimate, weight} = choiceOf(algorithm);
	let own: Estimate | undefined;
	const byName = {
		rules: (room: number) => (own ??= estimateOf(rules)).of(room),
		manhattan: (room: number) => manhattan(rules, room),
		zero: () => 0,
	};
	const unweighted =
		typeof estimate === 'string' ? byName[estimate] : (room: number) => checked(estimate(placeOf(rules.maze, room)));
	if (weight === 1) return unweighted;
	// Rounded, so that 3 times 1.1 is shown, and ranked, as 3.3.
	return room => (unweighted(room) >= NO_WAY ? NO_WAY : Math.round(1e6 * weight * unweighted(room)) / 1e6);
}

function checked(guess: number): number {
	if (typeof guess === 'number' && guess >= 0) return Math.min(guess, NO_WAY);
	throw new TypeError(`an estimate is ${guess}; expected a number, 0 or more`);
}

/** Whether the estimate can be more than the true cost, so that A* may miss the shortest way. */
export function canOverestimate(algorithm: Algorithm, {maze, hasPads, slides}: Rules): boolean {
	const {estimate, weight} = choiceOf(algorithm);
	if (estimate === 'zero' || weight === 0) return false;
	const hasShortCuts = hasPads || slides || (maze.wrap && hasFacingGaps(maze));
	return weight > 1 || typeof estimate === 'function' || (estimate === 'manhattan' && hasShortCuts);
}

/** The search that an estimate was given for: A*, unless another that uses one was named. */
export function estimating(algorithm: Algorithm = algorithms.astar): Algorithm {
	if (usesEstimate(algorithm)) return algorithm;
	throw new MazeError(`${algorithm.name} uses no estimate; expected astar or greedy with an estimate or a weight`);
}

export function checkedChoice({
	estimate,
	weight,
}: {
	estimate?: string | ((place: Place) => number);
	weight?: number;
}): Partial<EstimateChoice> {
	if (typeof estimate === 'string' && !estimateNames.includes(estimate as EstimateName))
		throw new MazeError(`unknown estimate "${estimate}"; expected ${listed(estimateNames, 'or')}`);
	if (weight !== undefined && !(weight >= 0 && weight <= 1000))
		throw new MazeError('the weight is out of range; expected a number from 0 to 1000');
	return {estimate: estimate as EstimateChoice['estimate'] | undefined, weight};
}
