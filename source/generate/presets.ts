import {features, type Feature} from '../maze/features.js';
import {MazeError} from '../support/errors.js';
import {Random} from '../support/random.js';
import {carverNames} from './carvers/table.js';
import type {Difficulty} from './difficulty.js';
import type {GenerateRequest} from './request.js';

type Recipe = {readonly difficulty: Difficulty; readonly rules: number};

/** From Sunday. The week starts gently on Monday and ends with nearly everything. */
const week: readonly Recipe[] = [
	{difficulty: 'hard', rules: 6},
	{difficulty: 'medium', rules: 1},
	{difficulty: 'medium', rules: 2},
	{difficulty: 'medium', rules: 3},
	{difficulty: 'hard', rules: 2},
	{difficulty: 'hard', rules: 3},
	{difficulty: 'hard', rules: 4},
];

const surprises: readonly Recipe[] = [
	{difficulty: 'medium', rules: 2},
	{difficulty: 'medium', rules: 3},
	{difficulty: 'medium', rules: 4},
	{difficulty: 'hard', rules: 2},
	{difficulty: 'hard', rules: 3},
];

/** The maze of a day, given as YYYY-MM-DD. Its seed is those digits. */
export function dailyRequest(date: string): GenerateRequest {
	const day = new Date(`${date}T00:00:00Z`);
	if (!/^\d{4}-\d\d-\d\d$/.test(date) || Number.isNaN(day.getTime()) || !day.toISOString().startsWith(date)) {
		throw new MazeError(`the date is "${date}"; expected a day as YYYY-MM-DD`);
	}
	const seed = Number(date.replaceAll('-', ''));
	return requestFor(seed, week[day.getUTCDay()]!, new Random(seed));
}

/** A maze with a few rules, all chosen by the seed. */
export function surpriseRequest(seed: number): GenerateRequest {
	const random = new Random(seed);
	return requestFor(seed, random.pick(surprises), random);
}

/** It fits an 80x24 terminal at two columns a room, with the floors side by side. */
function requestFor(seed: number, {difficulty, rules}: Recipe, random: Random): GenerateRequest {
	const chosen: Feature[] = random.shuffle([...features]).slice(0, rules);
	return {
		rows: 17,
		cols: chosen.includes('floors') ? 19 : 39,
		seed,
		algorithm: random.pick(carverNames),
		braid: random.pick([0, 15, 30]),
		features: features.filter(feature => chosen.includes(feature)),
		difficulty,
	};
}
