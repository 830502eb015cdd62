// A labyrinth's difficulty is the length of its shortest way, compared with a base length that grows with the maze.

import type {Size} from '../../maze/maze.js';
import type {Difficulty} from '../difficulty.js';
import {junctionsAlong} from './junctions.js';

const STEPS_PER_RULE = 6;
const STEPS_PER_RULE_WHEN_CRAMPED = 2;

/**
 * The number of steps at which easy ends and medium begins: those from corner to corner, and a few for each rule.
 * A small or thin maze has no room to wind, so there it starts from a third of the open rooms.
 */
export function baseLengthFor({rows, cols, floors}: Size, ruleCount: number): number {
	// Inside the outer walls a side has two rooms fewer, and it takes one step fewer than that to cross them.
	const cornerToCorner = rows - 3 + (cols - 3);
	// A maze without loops has one passage fewer than it has junctions.
	const openRooms = floors * (2 * junctionsAlong(rows) * junctionsAlong(cols) - 1);
	const roomy = cornerToCorner + STEPS_PER_RULE * ruleCount;
	const cramped = Math.floor(openRooms / 3) + STEPS_PER_RULE_WHEN_CRAMPED * ruleCount;
	return Math.min(roomy, cramped);
}

export function difficultyOf(steps: number, baseLength: number): Difficulty {
	if (steps < baseLength) return 'easy';
	if (steps < 2 * baseLength) return 'medium';
	return 'hard';
}

/** The length to aim for, and the least that loops may bring it down to. */
type Lengths = {readonly ideal: number; readonly least: number};

/** As percentages of the base length. Both lie well inside their difficulty's range. */
const percents: Readonly<Record<Difficulty, Lengths>> = {
	easy: {ideal: 75, least: 40},
	medium: {ideal: 155, least: 115},
	hard: {ideal: 280, least: 220},
};

export function lengthsFor(difficulty: Difficulty, baseLength: number): Lengths {
	const {ideal, least} = percents[difficulty];
	return {ideal: Math.floor((baseLength * ideal) / 100), least: Math.floor((baseLength * least) / 100)};
}
