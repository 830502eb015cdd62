import type {Size} from '../../maze/maze.js';
import {LimitError, MazeError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {grouped, listed} from '../../support/text.js';
import {difficulties, type Difficulty} from '../difficulty.js';
import {floorsFor} from '../fitting.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {carverNames, type CarverName} from './carvers/names.js';
import {CRITTER_PERIOD} from './obstacles/critters.js';

/** The rules that a labyrinth can have. What each seed generates depends on this list and its order. */
export const labyrinthRules: readonly PuzzleRule[] = [
	'wrap',
	'teleports',
	'one-ways',
	'floors',
	'timed',
	'switches',
	'critters',
];

/** The labyrinth that is wanted. */
export type GenerateRequest = {
	/** Of one floor, walls included. */
	readonly rows: number;
	readonly cols: number;
	readonly seed: number;
	readonly algorithm?: CarverName;
	/** The percentage of dead ends to open into loops. */
	readonly braid?: number;
	/** The rules that must matter, in any order. */
	readonly features?: readonly PuzzleRule[];
	/** Without one, any length of way will do. */
	readonly difficulty?: Difficulty;
	/** Keep the changes that made the maze, to be played back. */
	readonly record?: boolean;
};

/** A request that has been checked, with its defaults filled in and its rules in their standard order. */
export type LabyrinthSpec = Size & Required<Omit<GenerateRequest, 'difficulty'>> & Pick<GenerateRequest, 'difficulty'>;

export const defaultSize = {rows: 21, cols: 41} as const;
const DEFAULT_ALGORITHM = 'backtracker';

/** Throws a MazeError that says what to change if the request is not a sound one. */
export function labyrinthSpecOf(request: GenerateRequest): LabyrinthSpec {
	const {rows, cols, seed, algorithm = DEFAULT_ALGORITHM, braid = 0, difficulty, record = false} = request;
	const asked = request.features ?? [];
	checkName('algorithm', algorithm, carverNames);
	for (const feature of asked) checkName('rule', feature, labyrinthRules);
	if (difficulty !== undefined) checkName('difficulty', difficulty, difficulties);

	const features = labyrinthRules.filter(feature => asked.includes(feature));
	const spec = {rows, cols, floors: floorsFor(features), seed, algorithm, braid, features, difficulty, record};
	checkNumbers(spec);
	checkSize(spec);
	return spec;
}

/** Everything but the size that it takes to make the same maze again. Defaults are left out. */
export function titleOf({seed, algorithm, braid, features, difficulty}: LabyrinthSpec): string {
	const parts = [`Seed ${seed}`];
	if (difficulty !== undefined) parts.push(difficulty);
	if (algorithm !== DEFAULT_ALGORITHM) parts.push(algorithm);
	if (braid > 0) parts.push(`braid ${braid}`);
	if (features.length === labyrinthRules.length) parts.push('with all');
	else if (features.length > 0) parts.push(`with ${features.join(',')}`);
	return parts.join(', ');
}

function checkName(noun: string, name: string, known: readonly string[]): void {
	if (!known.includes(name)) throw new MazeError(`unknown ${noun} "${name}"; expected ${listed(known, 'or')}`);
}

function checkNumbers({seed, braid}: LabyrinthSpec): void {
	if (!Number.isSafeInteger(seed) || seed < 0) {
		throw new MazeError(`the seed is ${seed}; expected a whole number, 0 or more`);
	}
	if (!Number.isInteger(braid) || braid < 0 || braid > 100) {
		throw new MazeError(`the braid is ${braid}; expected a whole percentage from 0 to 100`);
	}
}

function checkSize({rows, cols, floors, features}: LabyrinthSpec): void {
	const rooms = rows * cols * floors;
	const size = floors > 1 ? `${rows}x${cols} on ${floors} floors` : `${rows}x${cols}`;
	if (rooms > limits.rooms) {
		throw new LimitError(`${size} is past the limit of ${grouped(limits.rooms)} rooms; ask for a smaller size`);
	}
	if (!Number.isInteger(rows) || !Number.isInteger(cols) || Math.min(rows, cols) < 3 || Math.max(rows, cols) < 5) {
		throw new MazeError(`${rows}x${cols} has no room for a maze; expected a size of at least 3x5 or 5x3`);
	}
	if (features.includes('critters') && rooms > mostRoomsWithCritters(features)) {
		const limit = grouped(mostRoomsWithCritters(features));
		throw new LimitError(
			`${size} is past the limit of ${limit} rooms for these rules; ask for a smaller size or leave out critters`,
		);
	}
}

/** At most two rooms in three are open. */
const ROOMS_PER_OPEN_ROOM = 1.5;

/** The solver that checks a maze may meet each open room on every turn of the critters' round, with the gates either way. */
function mostRoomsWithCritters(features: readonly PuzzleRule[]): number {
	const gateSettings = features.includes('switches') ? 2 : 1;
	return Math.floor((ROOMS_PER_OPEN_ROOM * limits.searchStates) / (CRITTER_PERIOD * gateSettings));
}
