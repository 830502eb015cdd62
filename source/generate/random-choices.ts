import type {Maze} from '../maze/maze.js';
import {Random} from '../support/random.js';
import type {Task} from '../support/task.js';
import {difficulties} from './difficulty.js';
import {fitted, type Fit} from './fitting.js';
import {generate} from './labyrinth/labyrinth.js';
import {surpriseRequest, surpriseSize} from './labyrinth/presets.js';
import {labyrinthRules} from './labyrinth/request.js';
import {makePuzzle} from './puzzle/puzzle.js';
import {puzzleRules, type PuzzleRule} from './puzzle/recipes.js';

/** The first of each is the default. No word is in two lists, so that wishes can be stored as their words. */
export const randomOptions = {
	kind: ['puzzle', 'labyrinth'],
	difficulty: ['any', ...difficulties],
	size: ['usual', 'large', 'small'],
} as const;

export type ChoiceName = keyof typeof randomOptions;

/** What a player wants of a random maze. With no rules, each seed picks its own. */
export type RandomChoices = {readonly [Name in ChoiceName]: (typeof randomOptions)[Name][number]} & {
	readonly rules: readonly PuzzleRule[];
};

const sizes = {
	puzzle: {small: {rows: 7, cols: 13}, large: {rows: 11, cols: 19}},
	labyrinth: {small: {rows: 15, cols: 19}, large: {rows: 41, cols: 81}},
};

export const rulesFor = (kind: RandomChoices['kind']): readonly PuzzleRule[] =>
	kind === 'puzzle' ? puzzleRules : labyrinthRules;

export const wordsOf = ({kind, difficulty, size, rules}: RandomChoices): string =>
	[kind, difficulty, size, ...rules].join(' ');

export function choicesIn(text = ''): RandomChoices {
	const words = text.split(' ');
	const chosen = <Word extends string>(options: readonly Word[]): Word =>
		options.find(each => words.includes(each)) ?? options[0]!;
	return {
		kind: chosen(randomOptions.kind),
		difficulty: chosen(randomOptions.difficulty),
		size: chosen(randomOptions.size),
		rules: puzzleRules.filter(each => words.includes(each)),
	};
}

/** Only the usual size is cut down to fit the terminal. */
export function* makeRandomMaze(
	{kind, difficulty: level, size: sizeName, rules}: RandomChoices,
	seed: number,
	fit: Fit,
): Task<Maze> {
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
	const asked = rules.filter(rule => labyrinthRules.includes(rule));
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
