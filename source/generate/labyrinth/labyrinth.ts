// A labyrinth is made in four stages:
//
// 1. `carvers/` digs a perfect maze: one with exactly one way between any two rooms. A room is any square of the grid.
//    The junctions are the rooms in every other row and column, and digging joins them up: see `junctions.ts`.
// 2. `lay-main-path.ts` places the start and the goal, and `links/` (tunnels, pads, elevators) on the path between them.
// 3. `obstacles/` puts timed walls, critters, gates and arrows on that path, and decoys off it.
// 4. `braid.ts` opens some dead ends into loops.
//
// The solver then checks the draft, and another is made if it fails. Released seeds depend on every number in this
// folder, and on the order of random choices.

import {Cell} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import {MazeError} from '../../support/errors.js';
import {clamp} from '../../support/numbers.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import type {Difficulty} from '../difficulty.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {braid, braidBetweenChokePoints} from './braid.js';
import {carvedDraft} from './carvers/table.js';
import {NEW_STAGE, type Carving, type Draft} from './draft.js';
import {Junctions} from './junctions.js';
import {layMainPath} from './lay-main-path.js';
import {difficultyOf, lengthsFor, baseLengthFor} from './lengths.js';
import {ObstacleSite} from './obstacles/site.js';
import {placeObstacles} from './obstacles/table.js';
import {labyrinthSpecOf, titleOf, type GenerateRequest, type LabyrinthSpec} from './request.js';
import {lowerBound, shortestLength} from './search-tree.js';

export type Generated = {
	readonly maze: Maze;
	/** The length of its shortest way. */
	readonly steps: number;
	/** As measured. It is the one asked for, if any was. */
	readonly difficulty: Difficulty;
	/** Only if the request set `record`. */
	readonly carving?: Carving;
};

/** About what a rule's detours and dodges add to the length of the main path. */
const detourPercents: Partial<Record<PuzzleRule, number>> = {switches: 25, critters: 10};

/** Drafts are tried until they add up to this many rooms, within the two bounds below. */
const ROOMS_TO_TRY = 1_000_000;
const FEWEST_DRAFTS = 8;
const MOST_DRAFTS = 600;
/** From this many rooms each way, any one rule fits. */
const ROOMY_SIDE = 11;

/**
 * A solvable maze in which every rule asked for matters. The same request always gives the same maze.
 * Throws a MazeError that says what to change if the request cannot be met.
 */
export function* generate(request: GenerateRequest): Task<Generated> {
	const task = firstGoodDraft(labyrinthSpecOf(request));
	// Each stage counts its progress from 0, so their counts are added up to one that only grows.
	let total = 0;
	let lastCount = 0;
	let step = task.next();
	while (!step.done) {
		const count = step.value;
		const isNewStage = count <= lastCount;
		total += isNewStage ? count : count - lastCount;
		lastCount = count;
		yield total;
		step = task.next();
	}
	return step.value;
}

function* firstGoodDraft(spec: LabyrinthSpec): Task<Generated> {
	const {rows, cols, floors} = spec;
	const random = new Random(spec.seed);
	// Difficulty is the length of the shortest way, compared with what is normal for this size and number of rules.
	const baseLength = baseLengthFor(spec, spec.features.length);
	const {ideal} = lengthsFor(spec.difficulty ?? 'medium', baseLength);
	const drafts = clamp(Math.floor(ROOMS_TO_TRY / (rows * cols * floors)), FEWEST_DRAFTS, MOST_DRAFTS);
	let pathLength = lengthBeforeDetours(ideal, spec.features);
	for (let count = 0; count < drafts; count++) {
		yield NEW_STAGE;
		const junctions = new Junctions({rows, cols, floors}, random);
		const draft = yield* carvedDraft(junctions, spec.algorithm, random, spec.record);
		const hasFitted = yield* completeDraft(draft, spec, pathLength, random);
		const steps = hasFitted ? yield* shortestLength(draft.maze) : undefined;
		if (steps === undefined) {
			// A longer main path has more room for the rules.
			pathLength = Math.min(pathLength + 1, 2 * ideal);
			continue;
		}
		const difficulty = difficultyOf(steps, baseLength);
		if (spec.difficulty !== undefined && difficulty !== spec.difficulty) {
			// The next draft's main path is scaled by as much as this one missed.
			pathLength = clamp(Math.floor((pathLength * ideal) / steps), Math.floor(ideal / 2), 2 * ideal);
			continue;
		}
		if (yield* everyRuleMatters(draft.maze, spec.features, steps)) {
			return {maze: {...draft.maze, title: titleOf(spec)}, steps, difficulty, carving: draft.carving};
		}
	}
	throw cannotMeet(spec);
}

/** How long the main path should be, for the shortest way to come out `steps` long once the obstacles are on it. */
function lengthBeforeDetours(steps: number, features: readonly PuzzleRule[]): number {
	let percent = 100;
	for (const feature of features) percent += detourPercents[feature] ?? 0;
	return Math.floor((100 * steps) / percent);
}

/** Adds the start, the goal, the rules and the loops to a carved draft. Gives false if they do not fit. */
function* completeDraft(draft: Draft, spec: LabyrinthSpec, pathLength: number, random: Random): Task<boolean> {
	const {features} = spec;
	if (features.length === 0 && spec.difficulty === undefined) {
		yield* braid(draft, spec.braid, random);
		draft.set(draft.junctions.all[0]!, Cell.start);
		draft.set(draft.junctions.all.at(-1)!, Cell.goal);
		return true;
	}

	const difficulty = spec.difficulty ?? 'medium';
	const mainPath = yield* layMainPath(draft, {features, difficulty, length: pathLength}, random);
	if (mainPath === undefined) return false;
	const site = new ObstacleSite(draft, mainPath, difficulty, random);
	const arePlaced = yield* placeObstacles(site, features);
	if (!arePlaced) return false;

	// Loops can shorten the way. That matters only if a difficulty was asked for, which the maze must not fall below.
	const {least} = lengthsFor(difficulty, baseLengthFor(spec, features.length));
	const leastSteps = spec.difficulty === undefined ? undefined : least;
	yield* braidBetweenChokePoints(site, spec.braid, leastSteps);
	return true;
}

/** A rule matters if taking it out changes the length of the shortest way, which is `steps`, or leaves no way at all. */
function* everyRuleMatters(maze: Maze, features: readonly PuzzleRule[], steps: number): Task<boolean> {
	for (const feature of features) {
		const simpler = without(maze, ruleNamed(feature));
		// A lower bound is far quicker to find than the length. If even that is above `steps`, the length has changed.
		const bound = yield* lowerBound(simpler);
		if (bound > steps) continue;
		const length = yield* shortestLength(simpler);
		if (length === steps) return false;
	}
	return true;
}

function cannotMeet(spec: LabyrinthSpec): MazeError {
	const {rows, cols, features, difficulty} = spec;
	let wanted = `${rows}x${cols} maze`;
	if (difficulty !== undefined) wanted = `${difficulty} ${wanted}`;
	if (features.length > 0) wanted += ` in which ${listed(features)} can matter`;

	const remedies = [Math.min(rows, cols) < ROOMY_SIDE ? `a size of ${ROOMY_SIDE} or more each way` : 'a larger size'];
	if (features.length > 0) remedies.push('fewer rules');
	if (difficulty !== undefined) remedies.push('another difficulty');
	if (spec.braid > 0) remedies.push('less braid');
	return new MazeError(`found no ${wanted}; try ${listed(remedies, 'or')}`);
}
