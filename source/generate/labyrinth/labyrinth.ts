import {Cell} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import {MazeError} from '../../support/errors.js';
import {clamp} from '../../support/numbers.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {listed} from '../../support/text.js';
import {difficulties, difficultyOf, lengthsFor, yardstick, type Difficulty} from '../difficulty.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {braid, braidBetweenPosts} from './braid.js';
import {carved} from './carvers/table.js';
import {layCourse} from './course.js';
import type {Carving, Draft} from './draft.js';
import {Junctions} from './junctions.js';
import {Site} from './obstacles/site.js';
import {placeObstacles} from './obstacles/table.js';
import {orderOf, titleOf, type GenerateRequest, type LabyrinthSpec} from './request.js';
import {lowerBound, shortestLength} from './survey.js';

export type {Carving, Difficulty, GenerateRequest};

export type Generated = {
	readonly maze: Maze;
	/** The shortest length. */
	readonly steps: number;
	/** As measured. It is the one asked for, if any was. */
	readonly difficulty: Difficulty;
	/** Only if the request set `record`. */
	readonly carving?: Carving;
};

/** About what a rule's detours and dodges add to the length of the trail. */
const detourPercents: Partial<Record<PuzzleRule, number>> = {switches: 25, critters: 10};

/** Drafts are tried until they add up to this many rooms, within the two bounds below. */
const ROOMS_TO_TRY = 1_000_000;
const FEWEST_DRAFTS = 8;
const MOST_DRAFTS = 600;

/**
 * A solvable maze in which every rule asked for matters. The same request always gives the same maze.
 * Throws a MazeError that says what to change if the request cannot be met.
 */
export function* generate(request: GenerateRequest): Task<Generated> {
	const task = firstSoundDraft(orderOf(request));
	// Each stage counts from 0, so their counts are added up to one that only grows.
	for (let total = 0, last = 0; ;) {
		const step = task.next();
		if (step.done) return step.value;
		total += step.value > last ? step.value - last : step.value;
		last = step.value;
		yield total;
	}
}

function* firstSoundDraft(spec: LabyrinthSpec): Task<Generated> {
	const {rows, cols, floors} = spec;
	const random = new Random(spec.seed);
	const yard = yardstick(spec, spec.features.length);
	const {ideal} = lengthsFor(spec.difficulty ?? 'medium', yard);
	const detours = spec.features.reduce((sum, feature) => sum + (detourPercents[feature] ?? 0), 0);
	let aim = Math.floor((100 * ideal) / (100 + detours));
	const drafts = clamp(Math.floor(ROOMS_TO_TRY / (rows * cols * floors)), FEWEST_DRAFTS, MOST_DRAFTS);
	for (let count = 0; count < drafts; count++) {
		yield 0;
		const draft = yield* carved(new Junctions({rows, cols, floors}, random), spec.algorithm, random, spec.record);
		const steps = (yield* furnish(draft, spec, aim, yard, random)) ? yield* shortestLength(draft.maze) : undefined;
		if (steps === undefined) {
			// A longer trail has more room for the rules.
			aim = Math.min(aim + 1, 2 * ideal);
			continue;
		}
		const difficulty = difficultyOf(steps, yard);
		if (difficulty !== (spec.difficulty ?? difficulty)) {
			aim = clamp(Math.floor((aim * ideal) / steps), ideal >> 1, 2 * ideal);
		} else if (yield* everyRuleMatters(draft.maze, spec, steps)) {
			return {maze: {...draft.maze, title: titleOf(spec)}, steps, difficulty, carving: draft.carving};
		}
	}
	throw cannotMeet(spec);
}

/** Adds the ends, the rules and the loops to a carved draft. False if they do not fit. */
function* furnish(draft: Draft, spec: LabyrinthSpec, aim: number, yard: number, random: Random): Task<boolean> {
	const {features, difficulty} = spec;
	if (features.length === 0 && difficulty === undefined) {
		yield* braid(draft, spec.braid, random);
		draft.set(draft.junctions.junctions[0]!, Cell.start);
		draft.set(draft.junctions.junctions.at(-1)!, Cell.goal);
		return true;
	}
	const level = difficulties.indexOf(difficulty ?? 'medium');
	const mainWay = yield* layCourse(draft, {features, level, aim}, random);
	if (mainWay === undefined) return false;
	const site = new Site(draft, mainWay, level, random);
	if (!(yield* placeObstacles(site, features))) return false;
	yield* braidBetweenPosts(site, spec.braid, difficulty ? lengthsFor(difficulty, yard).fewest : 0);
	return true;
}

function* everyRuleMatters(maze: Maze, {features}: LabyrinthSpec, steps: number): Task<boolean> {
	for (const feature of features) {
		const plainer = without(maze, ruleNamed(feature));
		if ((yield* lowerBound(plainer)) <= steps && (yield* shortestLength(plainer)) === steps) return false;
	}
	return true;
}

function cannotMeet({rows, cols, features, difficulty, braid: percent}: LabyrinthSpec): MazeError {
	const kind = [difficulty, `${rows}x${cols} maze`].filter(Boolean).join(' ');
	const rules = features.length > 0 ? ` in which ${listed(features)} can matter` : '';
	const remedies = [
		Math.min(rows, cols) < 11 ? 'a size of 11 or more each way' : 'a larger size',
		...(features.length > 0 ? ['fewer rules'] : []),
		...(difficulty ? ['another difficulty'] : []),
		...(percent > 0 ? ['less braid'] : []),
	];
	return new MazeError(`found no ${kind}${rules}; try ${listed(remedies, 'or')}`);
}
