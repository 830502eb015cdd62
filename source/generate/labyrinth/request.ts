import type {Size} from '../../maze/maze.js';
import {LimitError, MazeError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {grouped, listed} from '../../support/text.js';
import {difficulties, type Difficulty} from '../difficulty.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {carverNames, type CarverName} from './carvers/table.js';
import {FLOORS} from './links/floors.js';
import {CRITTER_PERIOD} from './obstacles/critters.js';

/** The rules that a carved maze can have. What each seed generates depends on this list. */
export const labyrinthRules: readonly PuzzleRule[] = [
	'wrap',
	'teleports',
	'one-ways',
	'floors',
	'timed',
	'switches',
	'critters',
];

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
	readonly difficulty?: Difficulty;
	/** Keep the changes that made the maze, to be played back. */
	readonly record?: boolean;
};

/** A sound request with its defaults filled in and its rules in their one order. */
export type LabyrinthSpec = Size & Required<Omit<GenerateRequest, 'difficulty'>> & Pick<GenerateRequest, 'difficulty'>;

export const defaultSize = {rows: 21, cols: 41} as const;
const DEFAULT_ALGORITHM = 'backtracker';

export function floorsFor(rules: readonly PuzzleRule[]): number {
	return rules.includes('floors') ? FLOORS : 1;
}

export function orderOf(request: GenerateRequest): LabyrinthSpec {
	const {rows, cols, seed, algorithm = DEFAULT_ALGORITHM, braid = 0, difficulty, record = false} = request;
	const asked = request.features ?? [];
	expectOneOf('algorithm', algorithm, carverNames);
	for (const feature of asked) expectOneOf('rule', feature, labyrinthRules);
	if (difficulty !== undefined) expectOneOf('difficulty', difficulty, difficulties);
	if (!Number.isSafeInteger(seed) || seed < 0) {
		throw new MazeError(`the seed is ${seed}; expected a whole number, 0 or more`);
	}
	if (!Number.isInteger(braid) || braid < 0 || braid > 100) {
		throw new MazeError(`the braid is ${braid}; expected a whole percentage from 0 to 100`);
	}
	const floors = floorsFor(asked);
	const sorted = labyrinthRules.filter(feature => asked.includes(feature));
	const spec = {rows, cols, floors, seed, algorithm, braid, features: sorted, difficulty, record};
	checkSize(spec);
	return spec;
}

/** Everything but the size that it takes to make the same maze again. Defaults are left out. */
export function titleOf({seed, algorithm, braid, features: asked, difficulty}: LabyrinthSpec): string {
	return [
		`Seed ${seed}`,
		...(difficulty ? [difficulty] : []),
		...(algorithm === DEFAULT_ALGORITHM ? [] : [algorithm]),
		...(braid > 0 ? [`braid ${braid}`] : []),
		...(asked.length > 0 ? [`with ${asked.length === labyrinthRules.length ? 'all' : asked.join(',')}`] : []),
	].join(', ');
}

function expectOneOf(what: string, name: string, known: readonly string[]): void {
	if (!known.includes(name)) throw new MazeError(`unknown ${what} "${name}"; expected ${listed(known, 'or')}`);
}

function checkSize({rows, cols, floors, features: asked}: LabyrinthSpec): void {
	const rooms = rows * cols * floors;
	const tooLarge = (limit: number, what: string, remedy: string): LimitError =>
		new LimitError(
			`${rows}x${cols}${floors > 1 ? ` on ${floors} floors` : ''} is past the limit of ${grouped(limit)} rooms${what}; ${remedy}`,
		);
	if (rooms > limits.rooms) throw tooLarge(limits.rooms, '', 'ask for a smaller size');
	if (!Number.isInteger(rows) || !Number.isInteger(cols) || Math.min(rows, cols) < 3 || Math.max(rows, cols) < 5) {
		throw new MazeError(`${rows}x${cols} has no room for a maze; expected a size of at least 3x5 or 5x3`);
	}
	if (!asked.includes('critters')) return;
	// The solver may meet every open room, which is a little over half of them, in every phase and gate setting.
	const most = Math.floor((3 * limits.searchStates) / (2 * CRITTER_PERIOD * (asked.includes('switches') ? 2 : 1)));
	if (rooms > most) throw tooLarge(most, ' for these rules', 'ask for a smaller size or leave out critters');
}
