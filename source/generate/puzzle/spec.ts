import type {Size} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {Random} from '../../support/random.js';
import type {Difficulty} from '../difficulty.js';
import {fitted, floorsFor, type Fit, type FloorSize} from '../fitting.js';
import {allRules, puzzleRules, recipeFor, type PuzzleRule} from './recipes.js';
import {targetsByDifficulty, type Targets} from './targets.js';

export type PuzzleRequest = {
	readonly seed: number;
	/** `medium` by default. */
	readonly difficulty?: Difficulty;
	/** The rules that must matter. Without any, the seed picks some. */
	readonly features?: readonly PuzzleRule[];
	/** The most that one floor may take, walls included. */
	readonly size?: FloorSize;
	/** Without a size, a terminal that it should fit. */
	readonly fit?: Fit;
};

/** A request that has been checked, with its defaults filled in and the targets of its difficulty. */
export type PuzzleSpec = Size &
	Targets & {
		readonly seed: number;
		readonly difficulty: Difficulty;
		readonly features: readonly PuzzleRule[];
		/** Then waiting is a move, and dead ends are kept, since he is trapped in them. */
		readonly hasMinotaur: boolean;
		/** Whether a room can be in another state when it is come back to. */
		readonly hasState: boolean;
		readonly title: string;
	};

/** Rules that play well together, from which a seed picks. */
const goodMixes: ReadonlyArray<readonly PuzzleRule[]> = [
	['one-ways', 'switches'],
	['ice', 'keys'],
	['ice', 'switches'],
	['one-ways', 'keys'],
	['teleports', 'timed'],
	['switches', 'keys'],
	['wrap', 'ice'],
	['teleports', 'switches'],
	['floors', 'switches'],
	['one-ways', 'ice'],
	['switches', 'critters'],
	['timed', 'ice'],
	['wrap', 'one-ways', 'timed'],
	['teleports', 'one-ways', 'keys'],
	['switches', 'ice', 'keys'],
	['teleports', 'timed', 'switches'],
	['one-ways', 'floors', 'keys'],
	['one-ways', 'switches', 'mud'],
	['wrap', 'one-ways', 'switches'],
	['teleports', 'ice', 'keys'],
];

const SMALLEST = {rows: 5, cols: 7};
const LARGEST = {rows: 15, cols: 25};
/** A puzzle is cut down no further than this to fit a terminal. */
const SMALLEST_FITTED = {rows: 7, cols: 11};
/** With this many rules a puzzle needs more room, and has only one key. */
const MANY_RULES = 5;

/** Throws a MazeError that says what to change if no puzzle could meet the request. */
export function puzzleSpecOf(request: PuzzleRequest): PuzzleSpec {
	const {seed, difficulty = 'medium'} = request;
	const features = featuresFor(request);
	const targets = targetsByDifficulty[difficulty];
	const floors = floorsFor(features);
	const usualSize = usualSizeFor(features, targets);
	const size = request.size ?? fitted(usualSize, floors, request.fit, SMALLEST_FITTED);
	checkSize(size);
	checkTimedWallsCanMatter(features, size);

	const {rows, cols} = size;
	const titleParts = [`Puzzle ${seed}`, difficulty];
	if (rows !== usualSize.rows || cols !== usualSize.cols) titleParts.push(`size ${rows}x${cols}`);
	const featureList = features.join(',');
	titleParts.push(featureList === allRules.join(',') ? 'with all' : `with ${featureList}`);
	return {
		...targets,
		mostKeys: features.length >= MANY_RULES ? 1 : targets.mostKeys,
		rows,
		cols,
		floors,
		seed,
		difficulty,
		features,
		hasMinotaur: features.includes('minotaur'),
		hasState: hasState(features),
		title: titleParts.join(', '),
	};
}

/** The rules in their standard order, with wrapping added if timed walls would be pointless without it. */
function featuresFor({seed, features: asked = []}: PuzzleRequest): PuzzleRule[] {
	const wanted = asked.length > 0 ? [...asked] : [...new Random(seed).pick(goodMixes)];
	const canChangeParity = wanted.some(name => recipeFor(name).changesParity);
	if (wanted.includes('timed') && !canChangeParity) wanted.push('wrap');
	return puzzleRules.filter(name => wanted.includes(name));
}

function hasState(features: readonly PuzzleRule[]): boolean {
	return features.some(name => recipeFor(name).hasState);
}

function usualSizeFor(features: readonly PuzzleRule[], {sizes}: Targets): FloorSize {
	// With no reason to come back to a room, a long way needs many rooms.
	if (!hasState(features)) return sizes.large;

	const wantsMoreRoom = features.length >= MANY_RULES;
	// A second floor, or the Minotaur among other things, multiplies the states that a player has to think through.
	const isMinotaurBusy = features.includes('minotaur') && (features.length > 2 || features.includes('critters'));
	const wantsLessRoom = features.includes('floors') || isMinotaurBusy;
	if (wantsMoreRoom === wantsLessRoom) return sizes.usual;
	return wantsMoreRoom ? sizes.large : sizes.small;
}

function checkSize({rows, cols}: FloorSize): void {
	if (rows < SMALLEST.rows || cols < SMALLEST.cols || rows > LARGEST.rows || cols > LARGEST.cols) {
		const range = `${SMALLEST.rows}x${SMALLEST.cols} to ${LARGEST.rows}x${LARGEST.cols}`;
		throw new MazeError(`the size is ${rows}x${cols}; expected a puzzle of ${range}`);
	}
}

/** If a room is always reached on an odd turn, or always on an even one, a timed wall there is plain floor or plain wall. */
function checkTimedWallsCanMatter(features: readonly PuzzleRule[], {rows, cols}: FloorSize): void {
	if (!features.includes('timed')) return;
	// With the Minotaur the player may wait, and a critter turns back at a timed wall whatever the turn.
	if (features.includes('minotaur') || features.includes('critters')) return;

	const hasOddSide = rows % 2 === 1 || cols % 2 === 1;
	const changesParity = (name: PuzzleRule): boolean =>
		name === 'wrap' ? hasOddSide : recipeFor(name).changesParity === true;
	if (features.some(changesParity)) return;
	throw new MazeError(
		`at ${rows}x${cols} every lap is of even length, so a timed wall is always open or always shut and cannot matter; expected an odd number of rows or columns, or teleports or ice`,
	);
}
