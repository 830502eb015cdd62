import {Random} from '../../support/random.js';
import type {Difficulty} from '../difficulty.js';
import type {FloorSize} from '../fitting.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {carverNames} from './carvers/table.js';
import {labyrinthRules, type GenerateRequest} from './request.js';

type Recipe = {readonly difficulty: Difficulty; readonly rules: number};

const surprises: readonly Recipe[] = [
	{difficulty: 'medium', rules: 2},
	{difficulty: 'medium', rules: 3},
	{difficulty: 'medium', rules: 4},
	{difficulty: 'hard', rules: 2},
	{difficulty: 'hard', rules: 3},
];

/** It fits an 80x24 terminal, with the floors side by side. */
export const surpriseSize = (rules: readonly PuzzleRule[]): FloorSize => ({
	rows: 17,
	cols: rules.includes('floors') ? 19 : 39,
});

/** A maze with a few rules, all chosen by the seed. */
export function surpriseRequest(seed: number): GenerateRequest {
	const random = new Random(seed);
	const {difficulty, rules} = random.pick(surprises);
	const chosen: PuzzleRule[] = random.shuffle([...labyrinthRules]).slice(0, rules);
	return {
		...surpriseSize(chosen),
		seed,
		algorithm: random.pick(carverNames),
		braid: random.pick([0, 15, 30]),
		features: labyrinthRules.filter(feature => chosen.includes(feature)),
		difficulty,
	};
}
