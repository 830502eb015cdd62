import {Random} from '../../support/random.js';
import type {Difficulty} from '../difficulty.js';
import type {FloorSize} from '../fitting.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {carverNames} from './carvers/names.js';
import {labyrinthRules, type GenerateRequest} from './request.js';

const presets: ReadonlyArray<{readonly difficulty: Difficulty; readonly ruleCount: number}> = [
	{difficulty: 'medium', ruleCount: 2},
	{difficulty: 'medium', ruleCount: 3},
	{difficulty: 'medium', ruleCount: 4},
	{difficulty: 'hard', ruleCount: 2},
	{difficulty: 'hard', ruleCount: 3},
];

const BRAID_PERCENTS = [0, 15, 30];

/** A size that fits an 80x24 terminal, with the floors side by side. */
export function surpriseSize(features: readonly PuzzleRule[]): FloorSize {
	return {rows: 17, cols: features.includes('floors') ? 19 : 39};
}

/** A request for a labyrinth with a few rules, in which the seed chooses everything. */
export function surpriseRequest(seed: number): GenerateRequest {
	const random = new Random(seed);
	const {difficulty, ruleCount} = random.pick(presets);
	const chosen = random.shuffle([...labyrinthRules]).slice(0, ruleCount);
	return {
		...surpriseSize(chosen),
		seed,
		algorithm: random.pick(carverNames),
		braid: random.pick(BRAID_PERCENTS),
		features: labyrinthRules.filter(feature => chosen.includes(feature)),
		difficulty,
	};
}
