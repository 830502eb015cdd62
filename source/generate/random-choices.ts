// The choices on the "Random maze" screen, and the maze that they ask for.

import type {Maze} from '../maze/maze.js';
import {Random} from '../support/random.js';
import type {Task} from '../support/task.js';
import {difficulties} from './difficulty.js';
import {fitted, floorsFor, type Fit} from './fitting.js';
import {generate} from './labyrinth/labyrinth.js';
import {surpriseRequest, surpriseSize} from './labyrinth/presets.js';
import {labyrinthRules} from './labyrinth/request.js';
import {makePuzzle} from './puzzle/puzzle.js';
import {puzzleRules, type PuzzleRule} from './puzzle/recipes.js';

/** The first of each is the default. No word is in two lists, so that choices can be stored as just their words. */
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

/** Only the usual size, which is not listed, is cut down to fit the terminal. */
const puzzleSizes = {small: {rows: 7, cols: 13}, large: {rows: 11, cols: 19}};
const labyrinthSizes = {small: {rows: 15, cols: 19}, large: {rows: 41, cols: 81}};

export function rulesFor(kind: RandomChoices['kind']): readonly PuzzleRule[] {
	return kind === 'puzzle' ? puzzleRules : labyrinthRules;
}

/** The choices as text to store, such as `puzzle hard usual ice keys`. */
export function wordsOf({kind, difficulty, size, rules}: RandomChoices): string {
	return [kind, difficulty, size, ...rules].join(' ');
}

/** Reads what `wordsOf` wrote. A choice that is not there gets its default. */
export function choicesIn(text = ''): RandomChoices {
	const words = text.split(' ');
	function chosenFrom<Word extends string>(options: readonly Word[]): Word {
		return options.find(option => words.includes(option)) ?? options[0]!;
	}
	return {
		kind: chosenFrom(randomOptions.kind),
		difficulty: chosenFrom(randomOptions.difficulty),
		size: chosenFrom(randomOptions.size),
		rules: puzzleRules.filter(rule => words.includes(rule)),
	};
}

/** The seed decides whatever the choices leave open. */
export function makeRandomMaze(choices: RandomChoices, seed: number, fit: Fit): Task<Maze> {
	return choices.kind === 'puzzle' ? randomPuzzle(choices, seed, fit) : randomLabyrinth(choices, seed, fit);
}

function randomPuzzle({difficulty, size, rules}: RandomChoices, seed: number, fit: Fit): Task<Maze> {
	return makePuzzle({
		seed,
		// The seed itself picks the rules, so another picks the difficulty, or the two would go together.
		difficulty: difficulty === 'any' ? new Random(seed + 1).pick(difficulties) : difficulty,
		features: rules,
		size: size === 'usual' ? undefined : puzzleSizes[size],
		fit,
	});
}

function* randomLabyrinth({difficulty, size, rules}: RandomChoices, seed: number, fit: Fit): Task<Maze> {
	const surprise = surpriseRequest(seed);
	const asked = rules.filter(rule => labyrinthRules.includes(rule));
	const features = asked.length > 0 ? asked : surprise.features!;
	const floorSize = size === 'usual' ? fitted(surpriseSize(features), floorsFor(features), fit) : labyrinthSizes[size];
	const {maze} = yield* generate({
		...surprise,
		...floorSize,
		features,
		difficulty: difficulty === 'any' ? surprise.difficulty : difficulty,
	});
	return maze;
}
