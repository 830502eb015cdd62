import type {Size} from '../maze/maze.js';
import {linesIn} from './labyrinth/junctions.js';
import {difficulties, type Difficulty} from './names.js';

export {difficulties, type Difficulty};

const STEPS_A_RULE = 6;
const STEPS_A_RULE_WHEN_CRAMPED = 2;

/**
 * The length that a way is measured against: corner to corner, and a little for each rule.
 * In a small or thin maze, which has no room to wind, it starts from a third of the open rooms.
 */
export function yardstick({rows, cols, floors}: Size, ruleCount: number): number {
	const openRooms = floors * (2 * linesIn(rows) * linesIn(cols) - 1);
	const roomy = rows + cols - 6 + STEPS_A_RULE * ruleCount;
	const cramped = Math.floor(openRooms / 3) + STEPS_A_RULE_WHEN_CRAMPED * ruleCount;
	return Math.min(roomy, cramped);
}

/** Easy is under one yardstick, medium under two, and hard is the rest. */
export function difficultyOf(steps: number, yard: number): Difficulty {
	return difficulties[Math.min(2, Math.floor(steps / yard))]!;
}

const percents = {
	easy: {fewest: 40, ideal: 75},
	medium: {fewest: 115, ideal: 155},
	hard: {fewest: 220, ideal: 280},
} as const;

/** The length to aim for, and the least that loops may bring it down to. Both lie well inside the band. */
export function lengthsFor(difficulty: Difficulty, yard: number): {fewest: number; ideal: number} {
	const {fewest, ideal} = percents[difficulty];
	return {fewest: Math.floor((yard * fewest) / 100), ideal: Math.floor((yard * ideal) / 100)};
}
