import type {Size} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {Random} from '../../support/random.js';
import type {Difficulty} from '../difficulty.js';
import {fitted, type Fit, type FloorSize} from '../fitting.js';
import {allRules, puzzleRules, recipeFor, type PuzzleRule} from './recipes.js';

export type PuzzleRequest = {
	readonly seed: number;
	readonly difficulty?: Difficulty;
	/** Without any, the seed picks some. */
	readonly features?: readonly PuzzleRule[];
	/** The most that one floor may take, walls included. */
	readonly size?: FloorSize;
	/** Without a size, a terminal that it should fit. */
	readonly fit?: Fit;
};

type Standard = {
	readonly par: readonly [least: number, most: number];
	/** The par to aim above, if it can be had. */
	readonly fullPar: number;
	/** Of a thousand runs of the wanderer. */
	readonly mostWins: number;
	readonly roomsEnteredTwice: number;
	/** How often the way should turn on its rules, all together. */
	readonly uses: number;
	/** How many times as long the Minotaur must make the way. */
	readonly stretch: number;
	/** The most keys; and there may be one more pair of pads. */
	readonly pairs: number;
	/** Of a floor. Two floors, or the Minotaur in company, take a size less; many rules, or none with a memory, a size more. */
	readonly sizes: ReadonlyArray<readonly [rows: number, cols: number]>;
};

// prettier-ignore
const standards: Readonly<Record<Difficulty, Standard>> = {
	easy: {par: [8, 30], fullPar: 12, mostWins: 250, roomsEnteredTwice: 1, uses: 2, stretch: 1.4, pairs: 1, sizes: [[7, 7], [7, 9], [9, 13]]},
	medium: {par: [12, 45], fullPar: 20, mostWins: 40, roomsEnteredTwice: 4, uses: 4, stretch: 2, pairs: 2, sizes: [[7, 9], [7, 13], [9, 15]]},
	hard: {par: [15, 60], fullPar: 30, mostWins: 3, roomsEnteredTwice: 8, uses: 7, stretch: 2.5, pairs: 3, sizes: [[7, 11], [9, 15], [11, 17]]},
};

/** Rules that play well together. */
// prettier-ignore
const blends: ReadonlyArray<readonly PuzzleRule[]> = [
	['one-ways', 'switches'], ['ice', 'keys'], ['ice', 'switches'], ['one-ways', 'keys'], ['teleports', 'timed'], ['switches', 'keys'],
	['wrap', 'ice'], ['teleports', 'switches'], ['floors', 'switches'], ['one-ways', 'ice'], ['switches', 'critters'], ['timed', 'ice'],
	['wrap', 'one-ways', 'timed'], ['teleports', 'one-ways', 'keys'], ['switches', 'ice', 'keys'], ['teleports', 'timed', 'switches'],
	['one-ways', 'floors', 'keys'], ['one-ways', 'switches', 'mud'], ['wrap', 'one-ways', 'switches'], ['teleports', 'ice', 'keys'],
];

export const hasMemory = (features: readonly PuzzleRule[]): boolean => features.some(name => recipeFor(name).hasMemory);

const puzzleSizes = {least: {rows: 5, cols: 7}, most: {rows: 15, cols: 25}} as const;

/** A sound request, with all that a puzzle is held to. */
export type PuzzleSpec = Size &
	Standard & {
		readonly seed: number;
		readonly difficulty: Difficulty;
		readonly features: readonly PuzzleRule[];
		/** Then waiting is a move, and dead ends are kept, since he is caught in them. */
		readonly hasMinotaur: boolean;
		readonly title: string;
	};

export function puzzleSpecOf({
	seed,
	difficulty = 'medium',
	features: asked = [],
	size,
	fit,
}: PuzzleRequest): PuzzleSpec {
	const wanted = asked.length > 0 ? asked : new Random(seed).pick(blends);
	const needsWrap = wanted.includes('timed') && !wanted.some(name => recipeFor(name).changesTurn);
	const features = puzzleRules.filter(each => wanted.includes(each) || (each === 'wrap' && needsWrap));
	const standard = standards[difficulty];
	const floors = features.includes('floors') ? 2 : 1;
	const hasMinotaur = features.includes('minotaur');
	const isCrowded = hasMinotaur && (features.length > 2 || features.includes('critters'));
	const roominess =
		Number(features.length > 4 || !hasMemory(features)) + Number((floors === 1 && !isCrowded) || !hasMemory(features));
	const [usualRows, usualCols] = standard.sizes[roominess]!;
	const {rows, cols} = size ?? fitted({rows: usualRows, cols: usualCols}, floors, fit, {rows: 7, cols: 11});
	const {least, most} = puzzleSizes;
	if (rows < least.rows || cols < least.cols || rows > most.rows || cols > most.cols) {
		throw new MazeError(
			`the size is ${rows}x${cols}; expected a puzzle of ${least.rows}x${least.cols} to ${most.rows}x${most.cols}`,
		);
	}
	// Where nothing changes the beat, a timed wall is plain wall or plain floor, except to a critter, which turns back at it.
	const changesBeat = (name: PuzzleRule): boolean =>
		name === 'wrap' ? rows % 2 === 1 || cols % 2 === 1 : recipeFor(name).changesTurn === true;
	if (features.includes('timed') && !features.some(changesBeat) && !hasMinotaur && !features.includes('critters')) {
		throw new MazeError(
			`at ${rows}x${cols} every lap is of even length, so a timed wall is always open or always shut and cannot matter; expected an odd number of rows or columns, or teleports or ice`,
		);
	}

	const title = [
		`Puzzle ${seed}`,
		difficulty,
		...(rows !== usualRows || cols !== usualCols ? [`size ${rows}x${cols}`] : []),
		`with ${String(features) === String(allRules) ? 'all' : features.join(',')}`,
	].join(', ');
	return {
		...standard,
		pairs: features.length > 4 ? 1 : standard.pairs,
		rows,
		cols,
		floors,
		seed,
		difficulty,
		features,
		hasMinotaur,
		title,
	};
}
