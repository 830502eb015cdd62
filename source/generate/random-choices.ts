import {everyFeature, features, type Feature} from '../maze/features.js';
import type {Maze} from '../maze/maze.js';
import {Random} from '../support/random.js';
import type {Task} from '../support/task.js';
import {difficulties} from './difficulty.js';
import {fitted, type Fit} from './fitting.js';
import {generate} from './labyrinth/labyrinth.js';
import {surpriseRequest, surpriseSize} from './labyrinth/presets.js';
import {makePuzzle} from './puzzle/puzzle.js';

/** The first of each is the default. No word is in two lists, so that wishes can be stored as their words. */
export const wishOptions = {
	kind: ['puzzle', 'labyrinth'],
	difficulty: ['any', ...difficulties],
	size: ['usual', 'large', 'small'],
} as const;

export type WishName = keyof typeof wishOptions;

/** What a player wants of a random maze. With no rules, each seed picks its own. */
export type Wishes = {readonly [Name in WishName]: (typeof wishOptions)[Name][number]} & {
	readonly rules: readonly Feature[];
};

const sizes = {
	puzzle: {small: {rows: 7, cols: 13}, large: {rows: 11, cols: 19}},
	labyrinth: {small: {rows: 15, cols: 19}, large: {rows: 41, cols: 81}},
};

export const rulesFor = (kind: Wishes['kind']): readonly Feature[] => (kind === 'puzzle' ? everyFeature : features);

export const wordsOf = ({kind, difficulty, size, rules}: Wishes): string =>
	[kind, difficulty, size, ...rules].join(' ');

export function wishesIn(text = ''): Wishes {
	const words = text.split(' ');
	const chosen = <Word extends string>(options: readonly Word[]): Word =>
		options.find(each => words.includes(each)) ?? options[0]!;
	return {
		kind: chosen(wishOptions.kind),
		difficulty: chosen(wishOptions.difficulty),
		size: chosen(wishOptions.size),
		rules: everyFeature.filter(each => words.includes(each)),
	};
}

/** Only the usual size is cut down to fit the terminal. */
export function* grant({kind, difficulty: level, size: sizeName, rules}: Wishes, seed: number, fit: Fit): Task<Maze> {
	const difficulty = level === 'any' ? undefined : level;
	const size = sizeName === 'usual' ? undefined : sizes[kind][sizeName];
	if (kind === 'puzzle')
		return yield* makePuzzle({
			seed,
			difficulty: difficulty ?? new Random(seed + 1).pick(difficulties),
			features: rules,
			size,
			fit,
		});
	const surprise = surpriseRequest(seed);
	const asked = rules.filter(rule => features.includes(rule));
	const chosen = asked.length > 0 ? asked : surprise.features!;
	const floors = chosen.includes('floors') ? 2 : 1;
	const usual = fitted(surpriseSize(chosen), floors, fit);
	return (yield* generate({
		...surprise,
		...(size ?? usual),
		features: chosen,
		difficulty: difficulty ?? surprise.difficulty,
	})).maze;
}
